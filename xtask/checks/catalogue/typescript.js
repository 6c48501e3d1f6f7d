// Finds `say` and `sayCount`.

import { itemsOf, lineOf, stringOf, typescriptFiles } from "../typescript.js";

/** How many templates each takes. */
const FORMS = { say: 1, sayCount: 2 };
const DEFINITION = "www/shared/messages.ts";

// Every mention but a plain import, so that `words.map(say)` cannot pass unseen.
const MENTION = {
  rule: {
    kind: "identifier",
    regex: `^(${Object.keys(FORMS).join("|")})$`,
    not: { inside: { kind: "import_specifier", regex: "^\\w+$" } },
  },
};

export function typescriptSentences(files) {
  return typescriptFiles(files)
    .filter(({ path }) => path !== DEFINITION)
    .flatMap(({ path, root }) =>
      root.findAll(MENTION).map((name) => ({ path, line: lineOf(name), ...readCall(name) })),
    );
}

function readCall(mention) {
  const [name, call] = [mention.text(), mention.parent()];
  const given = call.is("call_expression") ? itemsOf(call.field("arguments")) : [];
  const forms = Array.from({ length: FORMS[name] }, (_, index) => stringOf(given[index]));
  if (forms.includes(undefined)) {
    return { problem: `The template of ${name} must be a string literal.` };
  }
  const blanks = namesOf(given[forms.length]);
  if (blanks.includes(undefined)) {
    return { forms, problem: `The blanks of ${name} must be written out, as in { disk, peg }.` };
  }
  return { forms, blanks };
}

/** The keys of an object literal, with undefined for any that only running the code would tell. */
function namesOf(object) {
  if (!object) return [];
  if (!object.is("object")) return [undefined];
  return itemsOf(object).map((item) => {
    const key = item.is("pair") ? item.field("key") : item;
    const isName = key.is("property_identifier") || key.is("shorthand_property_identifier");
    return isName ? key.text() : stringOf(key);
  });
}
