// Writes the licence notices of the crates in one build: `crates.mjs TARGET FEATURES FILE`.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { notices } from "./licence.mjs";

const [target, features, file] = process.argv.slice(2);

function output(line) {
  const [program, ...words] = line.split(" ");
  return execFileSync(program, words, { encoding: "utf8", maxBuffer: 1 << 26 });
}

const selection = `--locked --no-default-features --features ${features}`;
const tree = output(
  `cargo tree ${selection} --target ${target} --edges normal,no-proc-macro --prefix none`,
);
const linked = new Set(tree.match(/^\S+ v\S+/gm));
const { packages } = JSON.parse(
  output(`cargo metadata ${selection} --filter-platform ${target} --format-version 1`),
);
// This project's own notice heads every file that includes these.
const crates = packages
  .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
  .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
const release = output("rustc --version").split(" ")[1];
const library = `The Rust standard library ${release} (MIT OR Apache-2.0)
Copyright (c) The Rust Project Contributors`;
writeFileSync(file, `${library}\n\n${notices(crates)}`);
