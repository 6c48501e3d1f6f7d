// The checks take the project as a Map from path to text, so that a test can make one up.

import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";

export function readProject() {
  const paths = ["src", "www"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path}`))
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.(rs|ts|html|pot?|json)$/.test(path));
  // An editor may save files with CR LF.
  const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  return new Map(paths.map((path) => [path, read(path)]));
}

/** The files whose paths match, in an order that is the same on every machine. */
export function filesMatching(files, pattern) {
  const paths = [...files.keys()].filter((path) => pattern.test(path)).sort();
  return paths.map((path) => ({ path, text: files.get(path) }));
}
