// Makes a script of each .po file, and tells our own pages which languages there are.

import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { po } from "gettext-parser";
import { noticeComment } from "./notices.js";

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

/** Each language's code, its own name for itself, and its sentences. */
export async function readLanguages() {
  const files = (await readdir(FOLDER)).filter((file) => file.endsWith(".po")).sort();
  return Promise.all(files.map((file) => readLanguage(`${FOLDER}/${file}`)));
}

async function readLanguage(path) {
  const code = basename(path, ".po");
  try {
    const sentences = sentencesOf(await readFile(path));
    return { code, name: sentences.English ?? code, sentences };
  } catch (error) {
    throw new Error(`${path}: ${error.message}`);
  }
}

/** Each language's file name and script. */
export function languageScripts(languages) {
  return languages.map(({ code, sentences }) => [
    `hanoi-player.${code}.js`,
    languageScript(code, sentences) + noticeComment([]),
  ]);
}
