// The escapes in string literals, which Rust and TypeScript share.

const LETTERS = { n: "\n", r: "\r", t: "\t", 0: "\0", "\n": "" };
const ESCAPE = /\\(?:u\{([\da-fA-F]+)\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))/gs;

export function unescaped(text) {
  return text.replace(ESCAPE, (_, braced, four, two, letter) => {
    if (letter !== undefined) return LETTERS[letter] ?? letter;
    return String.fromCodePoint(Number.parseInt(braced ?? four ?? two, 16));
  });
}
