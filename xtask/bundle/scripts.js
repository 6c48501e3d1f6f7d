// Bundles TypeScript and CSS. Each script is one file, and ends with its licence notices.

import { basename } from "node:path";
import { build } from "esbuild";
import { bundle } from "lightningcss";
import { noticeComment } from "./notices.js";

/** esbuild's settings for what is shipped. */
export const SHIPPED = { minify: true };

/** The condition has package.json's `imports` give the draft's wasm for both shipped builds. */
export const DRAFT = {
  conditions: ["draft", "module"],
  banner: { js: "// A draft, large and slow. Publish what `cargo xtask build` writes to dist/." },
};

/** The oldest browsers that docs/element.md promises. Lightning CSS takes a byte for each part. */
const OLDEST = { safari: (16 << 16) | (4 << 8), chrome: 111 << 16, firefox: 115 << 16 };

/** A style sheet with its imports, as the oldest browsers can read it. */
export function styleSheet(filename) {
  try {
    return bundle({ filename, minify: true, targets: OLDEST }).code.toString();
  } catch (error) {
    throw new Error(`${error.fileName ?? filename}:${error.loc?.line ?? 1}: ${error.message}`);
  }
}

/** Turns style sheets, workers and the scripts of frames into strings. */
function inlining(settings) {
  return {
    name: "inlining",
    setup(bundler) {
      bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({
        contents: styleSheet(path),
        loader: "text",
      }));
      bundler.onLoad({ filter: /\.(worker|frame)\.ts$/ }, async ({ path }) => ({
        contents: await script(settings, path),
        loader: "text",
      }));
    },
  };
}

/** A Map from each script's file name to its text. `more` are further settings of esbuild's. */
export async function scripts(settings, more) {
  const { outputFiles, metafile } = await build({
    bundle: true,
    // Older than what we need, so that a browser that is too old gets as far as saying so.
    target: ["es2022", "safari15"],
    loader: { ".deflate": "base64", ".py": "text" },
    plugins: [inlining(settings)],
    logLevel: "warning",
    outdir: ".",
    write: false,
    metafile: true,
    ...settings,
    ...more,
  });
  const files = new Map();
  for (const { path, text } of outputFiles) {
    const { inputs } = metafile.outputs[basename(path)];
    const used = Object.keys(inputs).filter((input) => inputs[input].bytesInOutput > 0);
    files.set(basename(path), text + noticeComment(used));
  }
  return files;
}

/** One script, with no worker of its own. */
export async function script(settings, path, more) {
  const [text] = (await scripts(settings, { entryPoints: [path], plugins: [], ...more })).values();
  return text;
}
