// Checks the order of the top-level Rust modules, which docs/architecture.md gives in words.
// biome.json has the rules for TypeScript.

import { listAt, rustFiles } from "./rust-tokens.js";

/** A top-level module may use only those in the rows above its own. */
const ORDER = [
  ["messages"],
  ["model"],
  ["input", "options"],
  ["scene"],
  ["debugger"],
  ["puzzles"],
  ["homework"],
  ["player", "text"],
  ["render"],
  ["wasm", "cli", "typescript"],
];

/** Crates that one module alone may use. */
const OWN_CRATES = { wasm: ["wasm_bindgen", "serde_wasm_bindgen", "web_sys", "js_sys"] };

const rowOf = (module) => ORDER.findIndex((row) => row.includes(module));

export function checkLayers(files) {
  const all = rustFiles(files);
  // The crate's root declares every module, and so may name them all.
  const inModules = all.filter(({ module }) => module.length > 0);
  const modules = new Set(inModules.map(({ module }) => module[0]));
  const unlisted = [...modules].filter((module) => rowOf(module) < 0);
  if (unlisted.length > 0) {
    return unlisted.map((module) => `src/${module}: Add it to xtask/checks/layers.js.`);
  }
  const uses = inModules.flatMap(usesOf);
  return [...uses.flatMap(orderProblems), ...all.flatMap(crateProblems)];
}

function usesOf({ path, module: [from], tokens }) {
  return tokens.flatMap((token, index) => {
    const starts = ["crate", "$crate", "super"].includes(token.text);
    if (!starts || tokens[index - 1]?.text === "::" || tokens[index + 1]?.text !== "::") return [];
    const others = topNames(tokens, index, token.module.length).filter(({ text }) => text !== from);
    return others.map(({ text, line }) => ({ path, line, from, to: text }));
  });
}

/** The names at the crate's root that the path at `index` leads to, from `depth` modules down. */
function topNames(tokens, index, depth) {
  const token = tokens[index];
  if (!token) return [];
  if (token.text === "{") return listAt(tokens, index).flatMap((item) => topNames(item, 0, depth));
  if (token.text === "super") return topNames(tokens, index + 2, depth - 1);
  if (["crate", "$crate"].includes(token.text)) return topNames(tokens, index + 2, 0);
  return depth === 0 ? [token] : [];
}

function orderProblems({ path, line, from, to }) {
  // What the root re-exports would hide which module is used.
  if (rowOf(to) < 0) return [`${path}:${line}: Name the module that defines crate::${to}.`];
  if (rowOf(to) < rowOf(from)) return [];
  return [`${path}:${line}: ${from} may not use ${to}, which does not come before it.`];
}

function crateProblems({ path, module, tokens }) {
  return Object.entries(OWN_CRATES)
    .filter(([owner]) => owner !== module[0])
    .flatMap(([owner, crates]) =>
      tokens
        .filter(({ text }) => crates.includes(text))
        .map(({ text, line }) => `${path}:${line}: Only src/${owner} may use ${text}.`),
    );
}
