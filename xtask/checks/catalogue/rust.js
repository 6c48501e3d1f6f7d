// Finds `say!` and `label!`.

import { unescaped } from "../escapes.js";
import { listAt, rustFiles, STRINGS } from "../rust.js";

export function rustSentences(files) {
  return rustFiles(files).flatMap(({ path, tokens }) =>
    tokens.flatMap(({ text, line }, index) => {
      const isCall = ["say", "label"].includes(text) && tokens[index + 1]?.text === "!";
      return isCall ? [{ path, line, ...readCall(text, listAt(tokens, index + 2)) }] : [];
    }),
  );
}

function readCall(name, [template = [], ...blanks]) {
  const forms = template.filter((token) => token.text !== "|");
  if (forms.length === 0 || !forms.every((token) => STRINGS.includes(token.kind))) {
    return { problem: `The template of ${name}! must be a string literal.` };
  }
  // The comma in `|a, b|` or `::<A, B>` starts no new blank.
  const named = blanks.filter((blank) => blank.length === 1 || blank[1].text === "=");
  return { forms: forms.map(stringOf), blanks: named.map(([first]) => first.text) };
}

function stringOf({ kind, text }) {
  const inside = text.slice(text.indexOf('"') + 1, text.lastIndexOf('"'));
  if (kind === "raw_string_literal") return inside;
  // A backslash at the end of a line also takes the space that follows, unless it is itself escaped.
  return unescaped(inside.replace(/(\\\\)|\\\n[ \t\n\r]*/g, "$1"));
}
