// Makes the npm package's files: the modules, their types, and the player's classic scripts.

import { readFile } from "node:fs/promises";
import { posix } from "node:path";
import { SHIPPED, scripts } from "./scripts.js";

const MODULES = { index: "www/api/index.ts", player: "www/player/index.ts" };
/** Where `cargo xtask build` has had TypeScript write the types of all of www/. */
const DECLARATIONS = "target/declarations";
const RELATIVE_IMPORT = /(?<=from ")\.[^"]*/g;

/** These modules' types and all that they import, with the extensions that Node demands. */
async function typeFiles(...roots) {
  const files = new Map();
  const modules = new Set(roots);
  for (const module of modules) {
    const text = await readFile(`${DECLARATIONS}/${module}.d.ts`, "utf8");
    files.set(`types/${module}.d.ts`, text.replace(RELATIVE_IMPORT, "$&.js"));
    for (const path of text.match(RELATIVE_IMPORT) ?? []) {
      modules.add(posix.join(posix.dirname(module), path));
    }
  }
  return files;
}

/** A Map from each file's path to its text. `site` is the shipped site's. */
export async function packageFiles(site) {
  return new Map([
    ...(await scripts(SHIPPED, { entryPoints: MODULES, format: "esm", splitting: true })),
    ...(await typeFiles("api/index", "player/index")),
    ...[...site].filter(([name]) => /^hanoi-(player|python)\./.test(name)),
  ]);
}
