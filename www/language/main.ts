// Stands in the head of our own pages. It loads their language before anything is shown.

import { loadedLanguage, speak, translate } from "../shared/messages";
import { chosenLanguage } from "../shared/site-language";

/** The bundler fills this in. */
declare const LANGUAGE_NAMES: Record<string, string>;

const language = chosenLanguage(`${location.hash}&${location.search}`, LANGUAGE_NAMES);
globalThis.hanoiSite = { language, names: LANGUAGE_NAMES };

function replace(english: string | null, set: (translation: string) => void): void {
  const translation = translate(english?.replace(/\s+/g, " ").trim() ?? "");
  if (translation && translation !== english) set(translation);
}

function translateMarkup(): void {
  const loaded = loadedLanguage(language);
  speak(loaded);
  document.documentElement.lang = loaded;
  for (const element of document.querySelectorAll("[data-say]")) {
    replace(element.textContent, (text) => element.replaceChildren(text));
  }
  for (const name of ["aria-label", "title", "content"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      replace(element.getAttribute(name), (text) => element.setAttribute(name, text));
    }
  }
}

if (language !== "en") {
  // The parser waits for a written script, so all later ones find the language there.
  document.write(`<script src="hanoi-player.${language}.js"></script>`);
  // An observer has its turn between the parsing of an element and its first paint.
  const observer = new MutationObserver(translateMarkup);
  observer.observe(document, { subtree: true, childList: true, characterData: true });
  addEventListener("DOMContentLoaded", () => observer.disconnect());
}
