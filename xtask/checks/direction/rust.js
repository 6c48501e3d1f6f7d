// The direction between the top-level Rust modules.

import { listAt, rustFiles } from "../rust.js";
import { circleProblems } from "./circles.js";
import { RUST_CRATES, RUST_ORDER } from "./rules.js";

const rowOf = (module) => RUST_ORDER.findIndex((row) => row.includes(module));

export function checkRust(files) {
  const all = rustFiles(files);
  // The crate's root declares every module, and so may name them all.
  const inModules = all.filter(({ module }) => module.length > 0);
  const modules = new Set(inModules.map(({ module }) => module[0]));
  const unlisted = [...modules].filter((module) => rowOf(module) < 0);
  if (unlisted.length > 0) {
    return unlisted.map((module) => `src/${module}: Add it to xtask/checks/direction/rules.js.`);
  }
  const uses = inModules.flatMap(usesOf);
  return [...uses.flatMap(orderProblems), ...circleProblems(uses), ...all.flatMap(crateProblems)];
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
  return Object.entries(RUST_CRATES)
    .filter(([owner]) => owner !== module[0])
    .flatMap(([owner, crates]) =>
      tokens
        .filter(({ text }) => crates.includes(text))
        .map(({ text, line }) => `${path}:${line}: Only src/${owner} may use ${text}.`),
    );
}
