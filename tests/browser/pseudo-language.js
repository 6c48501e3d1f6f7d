// A language made from hanoi.pot, in which no Latin letter is left. So any word on show has
// escaped the catalogue.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { languageScript, sentencesOf, withLanguages } from "../../xtask/bundle/languages.js";
import { ROOT, SITE } from "./support.js";

/** Its plurals are those of English. */
export const CODE = "eo";

/** Each letter becomes a Cyrillic one. */
export function disguised(template) {
  const letter = (latin) => String.fromCharCode(0x430 + latin.toLowerCase().charCodeAt(0) - 97);
  return template.replace(/\\\w+|\{\w+\}|[a-z]/gi, (part) =>
    part.length > 1 ? part : letter(part),
  );
}

export function pseudoCatalogue() {
  const catalogue = po.parse(readFileSync(join(ROOT, "src/messages/hanoi.pot")));
  for (const entry of Object.values(catalogue.translations[""]).filter(({ msgid }) => msgid)) {
    entry.msgstr = [entry.msgid, entry.msgid_plural].filter(Boolean).map(disguised);
  }
  catalogue.translations[""]["1,000"].msgstr = ["1\u00a0000"];
  return po.compile(catalogue);
}

export const PSEUDO_SCRIPT = languageScript(CODE, sentencesOf(pseudoCatalogue()));

/** Serves the site as if the language had been built into it. */
export async function addPseudoLanguage(page) {
  await page.route(`**/hanoi-player.${CODE}.js`, (route) =>
    route.fulfill({ contentType: "text/javascript", body: PSEUDO_SCRIPT }),
  );
  for (const [pattern, file] of [
    ["**/site/", "index.html"],
    ["**/site/embed.html", "embed.html"],
  ]) {
    const built = readFileSync(join(SITE, file), "utf8");
    const body = await withLanguages(built, { [CODE]: disguised("English") });
    await page.route(pattern, (route) => route.fulfill({ contentType: "text/html", body }));
  }
}
