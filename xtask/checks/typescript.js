// Reads TypeScript as syntax trees.

import { Lang, parse } from "@ast-grep/napi";
import { unescaped } from "./escapes.js";
import { filesMatching } from "./project.js";

export function typescriptFiles(files) {
  return filesMatching(files, /^www\/.*\.ts$/).map(({ path, text }) => {
    return { path, root: parse(Lang.TypeScript, text).root() };
  });
}

export function lineOf(node) {
  return node.range().start.line + 1;
}

/** A list's items, without its punctuation and comments. */
export function itemsOf(list) {
  return list.children().filter((node) => node.isNamed() && !node.is("comment"));
}

/** A string literal's value; undefined for any other expression. */
export function stringOf(node) {
  const isLiteral =
    node?.is("string") ||
    (node?.is("template_string") && !node.find({ rule: { kind: "template_substitution" } }));
  return isLiteral ? unescaped(node.text().slice(1, -1)) : undefined;
}
