// Writes the licence notices of the crates in one build: `crate-notices.js FILE`.
// Its input is a line from `rustc --version`, a line from `cargo metadata`, and `cargo tree`.

import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { notices } from "./notices.js";

const [rustc, metadata, ...tree] = (await text(process.stdin)).split("\n");
const linked = new Set(tree.map((line) => line.split(" ", 2).join(" ")));
// This project's own notice heads every file that includes these.
const crates = JSON.parse(metadata)
  .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
  .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
const library = `The Rust standard library ${rustc.split(" ")[1]} (MIT OR Apache-2.0)
Copyright (c) The Rust Project Contributors`;
writeFileSync(process.argv[2], `${library}\n\n${notices(crates)}`);
