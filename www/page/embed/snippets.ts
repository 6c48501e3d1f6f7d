// A player with given options, as markup for someone else's page.

import type { OptionPairs } from "../../engine/generated";
import { say } from "../../shared/messages";
import { runScript } from "../files";

declare global {
  interface Window {
    /** The text of hanoi-player.js, once player-source.js has run. */
    hanoiPlayerSource?: string;
  }
}

/** In pixels. The first fits under a heading on a slide; on a phone a view goes under the board. */
const HEIGHT = 520;
const STACKED_HEIGHT = 740;

function hasView(options: OptionPairs): boolean {
  return new Map(options).has("view");
}

function heightStyle(options: OptionPairs): string {
  const byWidth = `clamp(${HEIGHT}px, (640px - 100vw) * 99, ${STACKED_HEIGHT}px)`;
  return `height: ${hasView(options) ? byWidth : `${HEIGHT}px`}`;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
}

function attribute(name: string, value: string): string {
  return value === "" ? name : `${name}="${escaped(value)}"`;
}

/** Where one of the site's files is really served from. */
function addressOf(file: string): string {
  const address = new URL(file, location.href);
  address.username = address.password = "";
  return address.href;
}

function tag(options: OptionPairs): string {
  const attributes = options.map(([name, value]) => attribute(name, value));
  return `<hanoi-player ${attributes.join(" ")}></hanoi-player>`;
}

export function scriptAndTag(options: OptionPairs): string {
  const source = attribute("src", addressOf("hanoi-player.js"));
  return `<script ${source}></script>\n${tag([...options, ["style", heightStyle(options)]])}`;
}

export function iframe(options: OptionPairs, fragment: string): string {
  const source = attribute("src", addressOf(`embed.html#${fragment}`));
  const title = attribute("title", say("Towers of Hanoi"));
  // The attribute is for course systems that strip styles.
  const height = hasView(options) ? STACKED_HEIGHT : HEIGHT;
  const sizeAndBorder = `width="100%" height="${height}" style="border: 0; ${heightStyle(options)}"`;
  return `<iframe ${source} ${title} ${sizeAndBorder} allowfullscreen></iframe>`;
}

/** A whole page with the script inside. The bundler leaves no `</script` in it to end it early. */
export async function standalonePage(options: OptionPairs): Promise<string> {
  if (!window.hanoiPlayerSource) await runScript("player-source.js");
  const title = escaped(say("Towers of Hanoi"));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0 } hanoi-player { height: 100vh }</style>
<main>${tag(options)}</main>
<script>${window.hanoiPlayerSource}</script>
</html>
`;
}
