// Writes the npm package's files to pkg/: the modules, their types, and the classic script.

import { execFileSync } from "node:child_process";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { build } from "./notices/scripts.mjs";

const ENTRIES = { index: "www/api/index.ts", player: "www/player/index.ts" };
const DECLARATIONS = "target/declarations";
const RELATIVE_IMPORT = /(?<=from ")\.[^"]*/g;

/** Gives the player the engine that has the solver too, so that an app with both loads one. */
const oneEngine = {
  name: "one engine",
  setup(bundler) {
    bundler.onResolve({ filter: /^#bindings\/player\./ }, ({ path }) => ({
      path: resolve(path.replace("#bindings/player", "target/bindings/package")),
    }));
  },
};

/** Copies a module's types and those that they import, with the extensions that Node demands. */
async function copyTypes(module) {
  const text = await readFile(join(DECLARATIONS, `${module}.d.ts`), "utf8");
  const destination = join("pkg/types", `${module}.d.ts`);
  await mkdir(dirname(destination), { recursive: true });
  await writeFile(destination, text.replace(RELATIVE_IMPORT, "$&.js"));
  for (const path of text.match(RELATIVE_IMPORT) ?? []) {
    await copyTypes(join(dirname(module), path));
  }
}

/** `settings` are esbuild's. The site must be in dist/ already. */
export async function writePackage(settings) {
  await rm("pkg", { recursive: true, force: true });
  await build({
    ...settings,
    plugins: [...settings.plugins, oneEngine],
    entryPoints: ENTRIES,
    format: "esm",
    splitting: true,
    outdir: "pkg",
  });
  await cp("dist/hanoi-player.js", "pkg/hanoi-player.js");

  const emit = "--noEmit false --noCheck --declaration --emitDeclarationOnly --rootDir www";
  const tsc = ["node_modules/typescript/bin/tsc", ...emit.split(" "), "--outDir", DECLARATIONS];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
  await copyTypes("api/index");
  await copyTypes("player/index");
}
