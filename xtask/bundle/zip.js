// Zips a folder so that it unpacks into one with the zip's name: `zip.js FOLDER FILE`.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { zipSync } from "fflate";

const UNIX = 3;
const [folder, file] = process.argv.slice(2);

const entries = {};
for (const name of readdirSync(folder, { recursive: true }).sort()) {
  const path = join(folder, name);
  const status = statSync(path);
  if (status.isDirectory()) continue;
  // The mode keeps a program executable.
  const settings = { os: UNIX, attrs: status.mode << 16, level: 9 };
  entries[join(basename(file, ".zip"), name).replaceAll(sep, "/")] = [readFileSync(path), settings];
}
writeFileSync(file, zipSync(entries));
