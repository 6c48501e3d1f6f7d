// Bundles www/ and the wasm into dist/ and pkg/. `cargo xtask build` runs this after compiling the wasm.

import { cp, readFile, rm } from "node:fs/promises";
import { deflateRawSync } from "node:zlib";
import { build, transform } from "esbuild";
import { writePackage } from "./package.mjs";

const common = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

/** Turns wasm, style sheets and workers into strings, so that each script is one file. */
const inline = {
  name: "inline",
  setup(bundler) {
    // Deflated first, since gzip does poorly on plain base64.
    bundler.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: deflateRawSync(await readFile(path), { level: 9 }),
      loader: "base64",
    }));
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
  build({ ...common, entryPoints: ["www/page/page.css"], outdir: "dist" }),
  ...["index.html", "embed.html", "lesson.html"].map((page) => cp(`www/${page}`, `dist/${page}`)),
]);
await writePackage({ ...common, plugins: [inline] });
