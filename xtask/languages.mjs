// Makes a script of each .po file, and tells our own pages which languages there are.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { po } from "gettext-parser";
import { comment } from "./notices/scripts.mjs";

const FOLDER = "src/messages/languages";

/** What is not yet translated is left out, and so stays English. */
export function sentencesOf(text) {
  const entries = Object.values(po.parse(text).translations[""]);
  const done = entries.filter(({ msgid, msgstr }) => msgid && msgstr.every(Boolean));
  return Object.fromEntries(
    done.map(({ msgid, msgstr }) => [msgid, msgstr.length > 1 ? msgstr : msgstr[0]]),
  );
}

/** In ASCII, since a host's page may be in any encoding, and with no `<` to end a script. */
function literal(value) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]|</g, escaped);
}

/** It runs as a classic script or as a module, in a page or on a server. */
export function languageScript(language, sentences) {
  return (
    `globalThis.hanoiSentences={...globalThis.hanoiSentences,${language}:${literal(sentences)}};\n` +
    'globalThis.dispatchEvent?.(new Event("hanoi-language"));\n'
  );
}

/** One of our pages, with the script that chooses among these languages. */
export async function withLanguages(page, names) {
  const { outputFiles } = await build({
    entryPoints: ["www/language/main.ts"],
    define: { LANGUAGE_NAMES: JSON.stringify({ en: "English", ...names }) },
    bundle: true,
    minify: true,
    target: "es2020",
    write: false,
  });
  const script = `<script id="language">${outputFiles[0].text.trim()}</script>`;
  return page.replace(
    /<\/title>(<script id="language">.*?<\/script>)?/s,
    () => `</title>${script}`,
  );
}

/** The site must be in dist/ already, and the npm package in pkg/. */
export async function writeLanguages() {
  const names = {};
  for (const file of (await readdir(FOLDER)).filter((name) => name.endsWith(".po")).sort()) {
    const language = file.slice(0, -".po".length);
    const sentences = sentencesOf(await readFile(`${FOLDER}/${file}`));
    names[language] = sentences.English ?? language;
    for (const folder of ["dist", "pkg"]) {
      await writeFile(
        `${folder}/hanoi-player.${language}.js`,
        languageScript(language, sentences) + comment([]),
      );
    }
  }
  for (const page of ["dist/index.html", "dist/embed.html"]) {
    await writeFile(page, await withLanguages(await readFile(page, "utf8"), names));
  }
}
