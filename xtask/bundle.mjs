// Bundles www/ and the wasm into dist/ and pkg/. `cargo xtask build` runs this after compiling the wasm.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { bundle } from "lightningcss";
import { writeLanguages } from "./languages.mjs";
import { build } from "./notices/scripts.mjs";
import { writePackage } from "./package.mjs";
import { stillFiller } from "./stills.mjs";

/** The oldest browsers that docs/element.md promises. Lightning CSS takes a byte for each part. */
const OLDEST = { safari: (16 << 16) | (4 << 8), chrome: 111 << 16, firefox: 115 << 16 };

/** A style sheet with its imports, as the oldest browsers can read it. */
function styleSheet(filename) {
  return bundle({ filename, minify: true, targets: OLDEST }).code.toString();
}

const common = {
  bundle: true,
  minify: true,
  // Older than what we need, so that a browser that is too old gets as far as saying so.
  target: ["es2022", "safari15"],
  logLevel: "warning",
  loader: { ".deflate": "base64" },
};

/** Turns style sheets and workers into strings, so that each script is one file. */
const inline = {
  name: "inline",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: styleSheet(path),
      loader: "text",
    }));
    bundler.onLoad({ filter: /\.worker\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

const withStills = await stillFiller(common);

async function writePage(name) {
  await writeFile(`dist/${name}`, withStills(await readFile(`www/${name}`, "utf8")));
}

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
await Promise.all([
  // Classic scripts, since modules do not load from file://.
  build({
    ...common,
    entryPoints: {
      "hanoi-player": "www/player/index.ts",
      page: "www/page/main.ts",
      tools: "www/page/tools.ts",
      embed: "www/embed/main.ts",
      encoders: "www/page/export/encoders/index.ts",
      packager: "www/page/embed/packager.ts",
      slides: "www/page/export/slides.ts",
    },
    outdir: "dist",
    plugins: [inline],
  }),
  writeFile("dist/page.css", styleSheet("www/page/page.css")),
  ...["index.html", "embed.html", "lesson.html"].map(writePage),
]);
await writePackage({ ...common, plugins: [inline] });

// The Embed dialog puts the player's script into a file, and a page on file:// cannot fetch it.
const playerSource = JSON.stringify(await readFile("dist/hanoi-player.js", "utf8"));
await writeFile("dist/player-source.js", `window.hanoiPlayerSource=${playerSource};\n`);
const scorm = await build({ ...common, entryPoints: ["www/embed/scorm.ts"], write: false });
const scormSource = JSON.stringify(scorm.outputFiles[0].text);
await writeFile("dist/scorm-source.js", `window.hanoiScormSource=${scormSource};\n`);

await writeLanguages();
