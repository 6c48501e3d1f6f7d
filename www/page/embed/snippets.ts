// A player with given options, as markup for someone else's page.

import { runScript } from "../files";

declare global {
  interface Window {
    /** The text of hanoi-player.js, once player-source.js has run. */
    hanoiPlayerSource?: string;
  }
}

function attribute(name: string, value: string): string {
  const escaped = value.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return value === "" ? name : `${name}="${escaped}"`;
}

/** Where one of the site's files is really served from. */
function addressOf(file: string): string {
  const address = new URL(file, location.href);
  address.username = address.password = "";
  return address.href;
}

function tag(options: URLSearchParams): string {
  const attributes = [...options].map(([name, value]) => attribute(name, value));
  return `<hanoi-player ${attributes.join(" ")}></hanoi-player>`;
}

export function scriptAndTag(options: URLSearchParams): string {
  return `<script ${attribute("src", addressOf("hanoi-player.js"))}></script>\n${tag(options)}`;
}

export function iframe(options: URLSearchParams): string {
  const fragment = options.toString().replaceAll("%2C", ",");
  const source = attribute("src", addressOf(`embed.html#${fragment}`));
  const looks = 'width="100%" height="520" style="border: 0"';
  return `<iframe ${source} title="Towers of Hanoi" ${looks} allowfullscreen></iframe>`;
}

/** A whole page with the script inside. The bundler leaves no `</script` in it to end it early. */
export async function standalonePage(options: URLSearchParams): Promise<string> {
  if (!window.hanoiPlayerSource) await runScript("player-source.js");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Towers of Hanoi</title>
<link rel="icon" href="data:,">
<style>body { margin: 0 } hanoi-player { height: 100vh }</style>
<main>${tag(options)}</main>
<script>${window.hanoiPlayerSource}</script>
</html>
`;
}
