// Puts a still inside each <hanoi-player> of our own pages, so that none is kept by hand.

import { parseFragment } from "parse5";
import { scripts } from "./scripts.js";

const EMPTY_TAG = /(<hanoi-player\b[^>]*>)(<\/hanoi-player>)/g;

/** Returns what fills the tags of a page. `settings` are SHIPPED or DRAFT. */
export async function stillFiller(settings) {
  const contents = 'export * from "./toolkit"; export * from "./generated";';
  const stdin = { contents, resolveDir: "www/engine" };
  const [source] = (await scripts(settings, { stdin, globalName: "engine" })).values();
  // Not imported, since a server would then keep each edit's engine for ever.
  const { loadToolkit, OPTION_NAMES } = new Function(`${source}return engine`)();
  const { standIn } = await loadToolkit();
  return (page) =>
    page.replace(EMPTY_TAG, (tag, opening, closing) => {
      const { attrs } = parseFragment(tag).childNodes[0];
      const options = attrs.filter(({ name }) => OPTION_NAMES.includes(name));
      return opening + standIn(options.map(({ name, value }) => [name, value])) + closing;
    });
}
