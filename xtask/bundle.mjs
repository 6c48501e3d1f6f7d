// Bundles www/ and the wasm into dist/ and pkg/. `cargo xtask build` runs this after compiling the wasm.

import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import { writePackage } from "./package.mjs";

const common = {
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
  loader: { ".deflate": "base64" },
};

/** Turns style sheets and workers into strings, so that each script is one file. */
const inline = {
  name: "inline",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
    bundler.onLoad({ filter: /\.worker\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** The comment that credits a bundled package. */
async function notice(name, licence) {
  const { version } = JSON.parse(await readFile(`node_modules/${name}/package.json`));
  return `/*! Includes the npm package ${name} ${version}, which has its source.\n${licence} */\n`;
}

await rm("dist", { recursive: true, force: true });
await Promise.all([
  // Classic scripts, since modules do not load from file://.
  build({
    ...common,
    entryPoints: {
      "hanoi-player": "www/player/index.ts",
      page: "www/page/main.ts",
      embed: "www/embed/main.ts",
    },
    outdir: "dist",
    plugins: [inline],
  }),
  build({
    ...common,
    entryPoints: { encoders: "www/page/export/encoders/index.ts" },
    outdir: "dist",
    plugins: [inline],
    banner: {
      js:
        (await notice("gifenc", await readFile("node_modules/gifenc/LICENSE.md"))) +
        (await notice("mediabunny", "Its licence notice ends this file.")),
    },
  }),
  build({ ...common, entryPoints: ["www/page/page.css"], outdir: "dist" }),
  ...["index.html", "embed.html", "lesson.html"].map((page) => cp(`www/${page}`, `dist/${page}`)),
]);
await writePackage({ ...common, plugins: [inline] });

// The Embed dialog puts the player's script into a file, and a page on file:// cannot fetch it.
const playerSource = JSON.stringify(await readFile("dist/hanoi-player.js", "utf8"));
await writeFile("dist/player-source.js", `window.hanoiPlayerSource=${playerSource};\n`);
