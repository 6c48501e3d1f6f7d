// esbuild's `build`, with the licence notices of what each script holds at that script's end.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as esbuild from "esbuild";
import { notices } from "./licence.mjs";

function packageIn(folder) {
  return { ...JSON.parse(readFileSync(join(folder, "package.json"))), folder };
}

/** Some packages come prebuilt with their dependencies inside, so those are credited too. */
function packagesOf(inputs) {
  const folders = new Set(
    inputs.flatMap((path) => path.match(/^.*node_modules\/(@.+?\/)?[^/]+/)?.[0] ?? []),
  );
  for (const folder of folders) {
    const names = Object.keys(packageIn(folder).dependencies ?? {});
    for (const name of names.filter((name) => !name.startsWith("@types/"))) {
      const places = [join(folder, "node_modules", name), `node_modules/${name}`];
      folders.add(places.find(existsSync));
    }
  }
  return [...folders].sort().map(packageIn);
}

function ownNotice() {
  return notices([packageIn(".")]);
}

/** The notices for a script made of these files. */
export function comment(inputs) {
  const engines = inputs.filter((path) => path.endsWith(".deflate"));
  const crates = engines.map((path) => readFileSync(path.replace(/deflate$/, "notices"), "utf8"));
  const text = [ownNotice(), notices(packagesOf(inputs)), ...crates].filter(Boolean).join("\n");
  return `/*! ${text.replaceAll("*/", "* /")}*/\n`;
}

/** Returns the scripts as `outputFiles`, and writes them unless `write` is false. */
export async function build({ write = true, ...settings }) {
  const built = await esbuild.build({ ...settings, write: false, metafile: true });
  const outputs = Object.values(built.metafile.outputs);
  const outputFiles = built.outputFiles.map(({ path, text }, index) => {
    const inputs = Object.entries(outputs[index].inputs).filter(([, use]) => use.bytesInOutput > 0);
    return { path, text: text + comment(inputs.map(([input]) => input)) };
  });
  for (const { path, text } of write ? outputFiles : []) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return { outputFiles };
}
