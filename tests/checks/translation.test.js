import { test } from "node:test";
import { checkCatalogue, generateCatalogue } from "../../xtask/checks/catalogue.js";
import { POT } from "../../xtask/checks/pot.js";
import { assertProblems, project } from "./support.js";

const CODE = {
  "src/a.rs": `fn f() {
    say!("**Disk {disk}** goes to {to}.", disk, to);
    say!("One move" | "{n} moves", n);
  }`,
};

const SPANISH = String.raw`
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

#, python-brace-format
msgid "**Disk {disk}** goes to {to}."
msgstr "**A {to}** va el disco {disk}."

msgid "One move"
msgid_plural "{n} moves"
msgstr[0] "Un paso"
msgstr[1] "{n} pasos"
`;

function check(translation) {
  const pot = generateCatalogue(project(CODE)).text;
  return checkCatalogue(
    project({ ...CODE, [POT]: pot, "src/messages/languages/es.po": translation }),
  );
}

test("accepts a whole translation, with its blanks in any order", () => {
  assertProblems(check(SPANISH));
});

test("a language's only form stands for the plural", () => {
  const oneForm = SPANISH.replace("nplurals=2", "nplurals=1").replace(/msgstr\[1.*/, "");
  assertProblems(check(oneForm.replace("Un paso", "{n}번")));
  assertProblems(check(oneForm), "has {n}, but");
});

test("digits are grouped only as they can be typed", () => {
  const code = { "src/a.rs": 'fn f() { say!("1,000"); }' };
  const pot = generateCatalogue(project(code)).text;
  const grouping = (thousand, path = "src/messages/languages/es.po") => {
    const translation = `${SPANISH.split("\n\n")[0]}\n\nmsgid "1,000"\nmsgstr "${thousand}"\n`;
    return checkCatalogue(project({ ...code, [POT]: pot, [path]: translation }));
  };
  assertProblems(grouping("1\u00a0000"));
  assertProblems(grouping("1.000"), "must be grouped");
  assertProblems(grouping("1000", "src/messages/es.po"), "belongs in");
});

for (const [fault, old, changed, ...problems] of [
  ["a missing entry", /msgid "One.*/s, "", 'src/messages/languages/es.po: "One move" is missing.'],
  ["an unused entry", /$/, '\nmsgid "Old"\nmsgstr "Viejo"\n', '"Old" is not used'],
  ["an outdated plural", "{n} moves", "{n} steps", "is missing", "is not used"],
  ["an empty entry", /"\*\*A .*/, '""', "empty"],
  ["an empty form", "{n} pasos", "", "empty"],
  ["a fuzzy entry", "#, ", "#, fuzzy, ", "fuzzy"],
  ["a lost blank", "disco {disk}", "disco", "has {disk} {to}, but"],
  ["a translated blank", "{n} pasos", "{número} pasos", "has {n}, but"],
  ["lost stress", "**A {to}**", "A {to}", "stressed"],
  ["added stress", "Un paso", "**Un** paso", "stressed"],
  ["too few forms", /msgstr\[1.*/, "", "forms: 1, not 2"],
  ["too many forms", "nplurals=2", "nplurals=1", "forms: 2, not 1"],
  ["a header without plurals", "Plural-Forms", "Other", "needs Plural-Forms"],
  ["broken syntax", "msgid_plural", "plural", "cannot be read"],
]) {
  test(`refuses ${fault}`, () => assertProblems(check(SPANISH.replace(old, changed)), ...problems));
}
