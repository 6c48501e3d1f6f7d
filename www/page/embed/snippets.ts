// A player with given options, as markup for someone else's page.

import type { OptionPairs } from "../../engine/generated";
import { loadRuntime } from "../../lab/sandbox";
import { runScript } from "../../shared/files";
import { frameHeight, isLab, STACKING_WIDTH } from "../../shared/heights";
import { isTranslating, say, spokenLanguage } from "../../shared/messages";
import { withOption } from "../../shared/options";

declare global {
  interface Window {
    /** The text of hanoi-player.js, once player-source.js has run. */
    hanoiPlayerSource?: string;
    /** The text of lab.js, once lab-source.js has run. */
    hanoiLabSource?: string;
  }
}

function heightStyle(options: OptionPairs): string {
  const [wide, narrow] = [STACKING_WIDTH, 0].map((width) => frameHeight(options, width));
  const byWidth = `clamp(${wide}px, (${STACKING_WIDTH}px - 100vw) * 99, ${narrow}px)`;
  return `height: ${wide === narrow ? `${wide}px` : byWidth}`;
}

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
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

/** The page's language may be the browser's, which no link names. */
export function inPageLanguage(options: OptionPairs): OptionPairs {
  return isTranslating() ? withOption(options, "lang", spokenLanguage()) : options;
}

/** A script that holds the page's language, unless that is English. */
function inlinedLanguage(): string {
  if (!isTranslating()) return "";
  const sentences = JSON.stringify(globalThis.hanoiSentences).replaceAll("<", "\\u003c");
  return `<script>globalThis.hanoiSentences=${sentences}</script>\n`;
}

/** The tag opens on a line of its own, or Markdown would read its still as text. */
function tag(options: OptionPairs, still: string): string {
  const attributes = options.map(([name, value]) => attribute(name, value));
  return `<hanoi-player ${attributes.join(" ")}>${still && `\n${still}\n`}</hanoi-player>`;
}

/** With a still to show meanwhile, the page need not wait for the scripts. */
export function scriptAndTag(options: OptionPairs, still: string): string {
  const language = isTranslating() ? [`hanoi-player.${spokenLanguage()}.js`] : [];
  const script = (file: string): string =>
    `<script ${attribute("src", addressOf(file))}${still && " async"}></script>\n`;
  const scripts = [...language, "hanoi-player.js", ...(isLab(options) ? ["hanoi-python.js"] : [])]
    .map(script)
    .join("");
  return `${scripts}${tag([...options, ["style", heightStyle(options)]], still)}`;
}

export function embedAddress(fragment: string): string {
  return addressOf(`embed.html#${fragment}`);
}

export function iframe(options: OptionPairs, fragment: string): string {
  const source = attribute("src", embedAddress(fragment));
  const title = attribute("title", say("Towers of Hanoi"));
  // The attribute is for course systems that strip styles.
  const height = frameHeight(options, 0);
  const sizeAndBorder = `width="100%" height="${height}" style="border: 0; ${heightStyle(options)}"`;
  return `<iframe ${source} ${title} ${sizeAndBorder} allow="clipboard-write" allowfullscreen></iframe>`;
}

/** It opens the links that "Copy my result" makes of its own address. */
export function standalonePage(options: OptionPairs, still: string): Promise<string> {
  const opener = `const player = document.querySelector("hanoi-player");
if (location.hash) player.open(location.hash).catch((error) => player.before(error.message));
addEventListener("hashchange", () => location.reload());`;
  return pageWithPlayer(options, still, opener);
}

/** What hanoi-python.js holds. */
async function inlinedLab(): Promise<string> {
  if (!window.hanoiLabSource) await runScript("lab-source.js");
  const runtime = JSON.stringify(await loadRuntime()).replaceAll("<", "\\u003c");
  return `<script>globalThis.hanoiPythonRuntime=${runtime}</script>\n<script>${window.hanoiLabSource}</script>\n`;
}

/** A whole page with the scripts inside. The bundler leaves no `</script` to end one early. */
export async function pageWithPlayer(
  options: OptionPairs,
  still: string,
  script: string,
): Promise<string> {
  if (!window.hanoiPlayerSource) await runScript("player-source.js");
  const title = escaped(say("Towers of Hanoi"));
  return `<!doctype html>
<html lang="${spokenLanguage()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>
body { margin: 0; font-family: system-ui, sans-serif }
main { display: flex; flex-direction: column; height: 100vh; height: 100dvh }
hanoi-player { height: 100vh; height: 100dvh }
@media (width < ${STACKING_WIDTH}px) { [mode=code] { min-height: ${frameHeight(options, 0)}px } }
p { margin: 0 }
p:not(:empty) { padding: 0.4em 1em }
</style>
<main>${tag(options, still)}</main>
<script>if (location.hash) document.querySelector("[slot=still]").remove();</script>
${inlinedLanguage()}<script>${window.hanoiPlayerSource}</script>
${isLab(options) ? await inlinedLab() : ""}<script>${script}</script>
</html>
`;
}
