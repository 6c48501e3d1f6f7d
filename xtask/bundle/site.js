// Makes the site's files from www/ and the wasm in target/bindings/.

import { readdir, readFile } from "node:fs/promises";
import { languageScripts, readLanguages, withLanguages } from "./languages.js";
import { pythonRuntime } from "./python.js";
import { script, scripts, styleSheet } from "./scripts.js";
import { stillFiller } from "./stills.js";

/** Classic scripts, since modules do not load from file://. */
const SCRIPTS = {
  "hanoi-player": "www/player/index.ts",
  page: "www/page/main.ts",
  tools: "www/page/tools.ts",
  code: "www/page/code/main.ts",
  lab: "www/lab/main.ts",
  embed: "www/embed/main.ts",
  encoders: "www/page/export/encoders/index.ts",
  slides: "www/page/export/slides.ts",
};

const TRANSLATED_PAGES = ["index.html", "embed.html"];

/** The Embed dialog puts scripts into files, and a page on file:// cannot fetch their text. */
function sourceScript(name, text) {
  return `window.${name}=${JSON.stringify(text)};\n`;
}

/** A Map from each file's name to its text. `settings` are SHIPPED or DRAFT. */
export async function siteFiles(settings) {
  const [bundled, python, scorm, withStills, languages] = await Promise.all([
    scripts(settings, { entryPoints: SCRIPTS }),
    pythonRuntime(),
    script(settings, "www/embed/scorm.ts"),
    stillFiller(settings),
    readLanguages(),
  ]);
  const names = Object.fromEntries(languages.map(({ code, name }) => [code, name]));
  const page = async (name) => {
    const html = withStills(await readFile(`www/${name}`, "utf8"));
    return [name, TRANSLATED_PAGES.includes(name) ? await withLanguages(html, names) : html];
  };
  const pages = (await readdir("www")).filter((name) => /^\w.*\.html$/.test(name));
  return new Map([
    ...bundled,
    ...languageScripts(languages),
    ["player-source.js", sourceScript("hanoiPlayerSource", bundled.get("hanoi-player.js"))],
    ["python-runtime.js", python],
    ["hanoi-python.js", python + bundled.get("lab.js")],
    ["lab-source.js", sourceScript("hanoiLabSource", bundled.get("lab.js"))],
    ["scorm-source.js", sourceScript("hanoiScormSource", scorm)],
    ["page.css", styleSheet("www/page/page.css")],
    ...(await Promise.all(pages.map(page))),
  ]);
}
