// Finds the sentences in the code: `say!` and `label!` in Rust, `say` in TypeScript, and the words
// in the pages' own markup.

import { Lang, parse } from "@ast-grep/napi";
import { parse as parseHtml } from "parse5";
import { filesMatching } from "./project.js";
import { listAt, rustFiles, STRINGS } from "./rust-tokens.js";

/**
 * Each is `{ path, line, forms, blanks }`: its one or two templates, and the names that its call
 * fills. One that cannot be read is `{ path, line, problem }`.
 */
export function sentencesIn(files) {
  return [...rustSentences(files), ...typescriptSentences(files), ...htmlSentences(files)];
}

function rustSentences(files) {
  return rustFiles(files).flatMap(({ path, tokens }) =>
    tokens.flatMap(({ text, line }, index) => {
      const isCall = ["say", "label"].includes(text) && tokens[index + 1]?.text === "!";
      return isCall ? [{ path, line, ...readMacro(text, listAt(tokens, index + 2)) }] : [];
    }),
  );
}

function readMacro(name, [template = [], ...blanks]) {
  const forms = template.filter((token) => token.text !== "|");
  if (forms.length === 0 || !forms.every((token) => STRINGS.includes(token.kind))) {
    return { problem: `The template of ${name}! must be a string literal.` };
  }
  // The comma in `|a, b|` or `::<A, B>` starts no new blank.
  const named = blanks.filter((blank) => blank.length === 1 || blank[1].text === "=");
  return { forms: forms.map(rustString), blanks: named.map(([first]) => first.text) };
}

function rustString({ kind, text }) {
  const inside = text.slice(text.indexOf('"') + 1, text.lastIndexOf('"'));
  if (kind === "raw_string_literal") return inside;
  // A backslash at the end of a line also takes the space that follows, unless it is itself escaped.
  return unescaped(inside.replace(/(\\\\)|\\\n[ \t\n\r]*/g, "$1"));
}

const DEFINITION = "www/shared/messages.ts";

// Every mention but a plain import, so that `words.map(say)` cannot pass unseen.
const MENTION = {
  rule: {
    kind: "identifier",
    regex: "^say$",
    not: { inside: { kind: "import_specifier", regex: "^\\w+$" } },
  },
};

function typescriptSentences(files) {
  const users = filesMatching(files, /^www\/.*\.ts$/).filter(({ path }) => path !== DEFINITION);
  return users.flatMap(({ path, text }) => {
    const mentions = parse(Lang.TypeScript, text).root().findAll(MENTION);
    return mentions.map((name) => ({ path, line: name.range().start.line + 1, ...readSay(name) }));
  });
}

function readSay(mention) {
  const call = mention.parent();
  const [template, object] = call.is("call_expression") ? itemsOf(call.field("arguments")) : [];
  const forms = [stringOf(template)];
  if (forms[0] === undefined) return { problem: "The template of say must be a string literal." };
  const blanks = namesOf(object);
  if (blanks.includes(undefined)) {
    return { forms, problem: "The blanks of say must be written out, as in { disk, peg }." };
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

/** A list's items, without its punctuation and comments. */
function itemsOf(list) {
  return list.children().filter((node) => node.isNamed() && !node.is("comment"));
}

/** A string literal's value; undefined for any other expression. */
function stringOf(node) {
  const isLiteral =
    node?.is("string") ||
    (node?.is("template_string") && !node.find({ rule: { kind: "template_substitution" } }));
  return isLiteral ? unescaped(node.text().slice(1, -1)) : undefined;
}

const PAGES = /^www\/(index|embed)\.html$/;

function htmlSentences(files) {
  return filesMatching(files, PAGES).flatMap(({ path, text }) => {
    // With scripting on, what is in <noscript> would be mere text.
    const page = parseHtml(text, { scriptingEnabled: false, sourceCodeLocationInfo: true });
    return elementsIn(page).flatMap((element) => {
      const line = element.sourceCodeLocation?.startLine;
      return sentencesOf(element).map((sentence) => ({ path, line, ...sentence }));
    });
  });
}

function elementsIn(node) {
  const children = (node.content ?? node).childNodes.filter((child) => child.tagName);
  return children.flatMap((child) => [child, ...elementsIn(child)]);
}

function sentencesOf(element) {
  const attributes = Object.fromEntries(element.attrs.map(({ name, value }) => [name, value]));
  const texts = [attributes["aria-label"], attributes.title];
  if (element.tagName === "meta" && attributes.name === "description") {
    texts.push(attributes.content);
  }
  if (element.tagName === "title" || "data-say" in attributes) {
    if (elementsIn(element).length > 0) {
      return [{ problem: "An element with data-say may hold only text." }];
    }
    const text = element.childNodes.map((child) => child.value ?? "").join("");
    texts.push(text.replace(/[ \t\n]+/g, " ").trim());
  }
  return texts.filter((text) => text !== undefined).map((text) => ({ forms: [text], blanks: [] }));
}

const LETTERS = { n: "\n", r: "\r", t: "\t", 0: "\0", "\n": "" };
const ESCAPE = /\\(?:u\{([\da-fA-F]+)\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))/gs;

/** Rust and TypeScript share their escapes. */
function unescaped(text) {
  return text.replace(ESCAPE, (_, braced, four, two, letter) => {
    if (letter !== undefined) return LETTERS[letter] ?? letter;
    return String.fromCodePoint(Number.parseInt(braced ?? four ?? two, 16));
  });
}
