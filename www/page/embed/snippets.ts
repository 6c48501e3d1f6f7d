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
  return `<script ${attribute("src", addressOf("hanoi-player.js"))}></script>\n${tag(options)}`;
}

export function iframe(fragment: string): string {
  const source = attribute("src", addressOf(`embed.html#${fragment}`));
  const title = attribute("title", say("Towers of Hanoi"));
  const sizeAndBorder = 'width="100%" height="520" style="border: 0"';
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
