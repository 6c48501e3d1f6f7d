// Reads Rust as tokens, since a syntax tree does not reach into macros and attributes.

import grammar from "@ast-grep/lang-rust";
import { parse, registerDynamicLanguage } from "@ast-grep/napi";
import { filesMatching } from "./project.js";

registerDynamicLanguage({ rust: grammar });

const COMMENTS = ["line_comment", "block_comment"];
export const STRINGS = ["string_literal", "raw_string_literal"];

/** Both checks ask, and reading takes seconds. */
const parsed = new WeakMap();

/**
 * Each file's path, module and tokens, without comments and without all under `#[cfg(test)]`.
 * A token has a kind, a text, a line and the module that it stands in.
 */
export function rustFiles(files) {
  if (!parsed.has(files)) parsed.set(files, readFiles(files));
  return parsed.get(files);
}

function readFiles(files) {
  const read = filesMatching(files, /^src\/.*\.rs$/).map(readFile);
  const testModules = read.flatMap((file) => file.testModules);
  const isTest = ({ module }) =>
    testModules.some((test) => test.every((name, index) => module[index] === name));
  return read.filter((file) => !isTest(file));
}

/** `src/a/b.rs` and `src/a/b/mod.rs` are both `["a", "b"]`. */
function moduleOf(path) {
  if (["src/lib.rs", "src/main.rs"].includes(path)) return [];
  const [, ...names] = path.replace(/(\/mod)?\.rs$/, "").split("/");
  return names;
}

function readFile({ path, text }) {
  const file = { path, module: moduleOf(path), tokens: [], testModules: [] };
  readChildren(parse("rust", text).root(), file.module, file);
  return file;
}

function readChildren(parent, module, file) {
  let isTest = false;
  for (const node of parent.children()) {
    const kind = node.kind();
    if (COMMENTS.includes(kind)) continue;
    const inner = kind === "mod_item" ? [...module, node.field("name").text()] : module;
    if (kind === "attribute_item" && (isTest || node.text() === "#[cfg(test)]")) {
      isTest = true;
    } else if (isTest) {
      if (kind === "mod_item") file.testModules.push(inner);
      isTest = false;
    } else if (node.isLeaf() || STRINGS.includes(kind)) {
      file.tokens.push({ kind, text: node.text(), line: node.range().start.line + 1, module });
    } else {
      readChildren(node, inner, file);
    }
  }
}

/** The tokens between the bracket at `open` and its partner, split at their own commas. */
export function listAt(tokens, open) {
  const items = [[]];
  let depth = 0;
  for (const token of tokens.slice(open + 1)) {
    if (["(", "[", "{"].includes(token.text)) depth += 1;
    if ([")", "]", "}"].includes(token.text)) depth -= 1;
    if (depth < 0) break;
    if (depth === 0 && token.text === ",") items.push([]);
    else items.at(-1).push(token);
  }
  return items.filter((item) => item.length > 0);
}
