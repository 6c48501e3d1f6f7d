import assert from "node:assert/strict";
import { test } from "node:test";
import { checkCatalogue, gather, generateCatalogue } from "../../xtask/checks/catalogue.js";
import { POT } from "../../xtask/checks/pot.js";
import { assertProblems, project } from "./support.js";

const rust = (code) => ({ "src/a.rs": `fn f() { ${code} }` });
const typescript = (code) => ({ "www/a.ts": code });
const problemsOf = (files) => gather(project(files)).problems;
const potOf = (files) => generateCatalogue(project(files)).text;

/** Each entry's forms, joined by a bar. */
function gathered(files) {
  const { entries, problems } = gather(project(files));
  assertProblems(problems);
  return [...entries.values()].map(({ forms }) => forms.join("|"));
}

test("finds Rust's sentences in code, in macros and in attributes", () => {
  const code = `
    const A: Label = label!("Label");
    #[command(about = say!("About"))]
    struct B;
    fn f() {
      format!("{}", say!("{n} move" | "{n} moves", n));
      messages::say!("{a} {b}", a = x.fold(0, |p, q| p + q), b = say!("Inner"),);
      say!("{c}", c = [',', ')'].f::<A, B>(")"));
    }`;
  const expected = ["Label", "About", "{n} move|{n} moves", "{a} {b}", "Inner", "{c}"];
  assert.deepEqual(gathered({ "src/a.rs": code }), expected);
});

test("reads Rust's escapes", () => {
  const code = String.raw`say!("\"a\"\n\u{2026}\x41 \
      b\\n"); say!(r#"raw \n "c""#); say!("d\\
 e"); say!("Needs \\usepackage{tikz}");`;
  const expected = ['"a"\n…A b\\n', 'raw \\n "c"', "d\\\n e", "Needs \\usepackage{tikz}"];
  assert.deepEqual(gathered(rust(code)), expected);
});

test("passes over Rust's comments, strings and tests", () => {
  const code = `
    /// say!("Doc")
    fn f() { /* say!("Comment") */ g("say!(text)"); }
    #[cfg(test)]
    #[allow(unused)]
    mod tests { fn f() { say!("Test"); } }
    #[cfg(test)]
    mod census;
    fn g() { say!("Kept"); }`;
  const census = 'fn f() { say!("Census"); }';
  assert.deepEqual(gathered({ "src/a/mod.rs": code, "src/a/census.rs": census }), ["Kept"]);
});

test("finds TypeScript's sentences", () => {
  const code = `
    import { say } from "./shared/messages";
    // say("Comment")
    say('It\\'s\\u2026');
    say(\`{a} {b}\`, { a, b: say(/* why */ "Inner") });`;
  assert.deepEqual(gathered(typescript(code)), ["It's…", "{a} {b}", "Inner"]);
});

test("finds the pages' words", () => {
  const page = `<meta name="description" content="About"><meta name="viewport" content="no">
    <title>Title</title><nav aria-label="Label" title="Tip">Unmarked</nav>
    <noscript><p data-say>
      This &amp;
      that
    </p></noscript>`;
  const expected = ["About", "Title", "Label", "Tip", "This & that"];
  assert.deepEqual(gathered({ "www/index.html": page, "www/lesson.html": "<title>No" }), expected);
  assertProblems(problemsOf({ "www/embed.html": "<p data-say>A <b>b</b></p>" }), "only text");
});

for (const [files, problem] of [
  [rust('say!("On {peg}")'), 'src/a.rs:1: "On {peg}" has {peg}, but is given no blanks.'],
  [rust('say!("On {peg}", peg, disk = 1)'), "has {peg}, but is given {disk} {peg}"],
  [rust('say!("{n} move" | "{m} moves", n)'), "has {m} {n}, but is given {n}"],
  [rust('label!("On {peg}")'), "is given no blanks"],
  [rust("say!(WORDS)"), "say! must be a string literal"],
  [rust('label!(concat!("a", "b"))'), "label! must be a string literal"],
  [rust('say!("")'), "empty"],
  [rust('say!("a {n}" | "b {n}" | "c {n}", n)'), "two forms"],
  [rust('say!("{n} a", n); say!("{n} a" | "{n} b", n)'), "other plural forms"],
  [typescript('\nsay("On {peg}", { pegs })'), 'www/a.ts:2: "On {peg}" has {peg}, but is given'],
  [typescript('say("On {peg}", blanks)'), "written out"],
  [typescript('say("On {peg}", { ...blanks })'), "written out"],
  [typescript('say(a ? "A" : "B")'), "string literal"],
  [typescript(`say(\`On \${peg}\`)`), "string literal"],
  [typescript("words.map(say)"), "string literal"],
  [typescript('import { say as tell } from "./shared/messages"'), "string literal"],
]) {
  test(`refuses ${Object.values(files)[0].trim()}`, () => {
    assertProblems(problemsOf(files), problem);
  });
}

test("an entry names its files without lines, and flags only blanks", () => {
  const pot = potOf({
    ...typescript('say("On {peg}", { peg })'),
    ...rust(String.raw`say!("On {peg}", peg); say!("\\usepackage{tikz}");`),
  });
  assert.ok(pot.includes('#: src/a.rs\n#: www/a.ts\n#, python-brace-format\nmsgid "On {peg}"'));
  assert.ok(pot.includes('#: src/a.rs\nmsgid "\\\\usepackage{tikz}"'));
});

test("the .pot must follow the code", () => {
  const check = (files) => checkCatalogue(project({ ...files, [POT]: potOf(rust('say!("A")')) }));
  assertProblems(check(rust('\n\nsay!("A")')));
  assertProblems(check(rust('say!("B")')), '"B" is missing', '"A" is not used', "xtask generate");
  assertProblems(check(typescript('say("A")')), "out of date");
});
