// Puts a still inside each <hanoi-player> of our own pages, so that none is kept by hand.

import { build } from "esbuild";
import { parseFragment } from "parse5";

const EMPTY_TAG = /(<hanoi-player\b[^>]*>)(<\/hanoi-player>)/g;

/** Returns what fills the tags of a page. `settings` are esbuild's. */
export async function stillFiller(settings) {
  const contents = 'export * from "./toolkit"; export * from "./generated";';
  const stdin = { contents, resolveDir: "www/engine" };
  const { outputFiles } = await build({ ...settings, stdin, format: "esm", write: false });
  const source = Buffer.from(outputFiles[0].contents).toString("base64");
  const { loadToolkit, OPTION_NAMES } = await import(`data:text/javascript;base64,${source}`);
  const { standIn } = await loadToolkit();
  return (page) =>
    page.replace(EMPTY_TAG, (tag, opening, closing) => {
      const { attrs } = parseFragment(tag).childNodes[0];
      const options = attrs.filter(({ name }) => OPTION_NAMES.includes(name));
      return opening + standIn(options.map(({ name, value }) => [name, value])) + closing;
    });
}
