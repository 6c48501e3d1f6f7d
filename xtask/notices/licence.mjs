// Turns packages into the notices that their licences ask for.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const LICENCE_FILE = /^(licen[cs]e|notice|copyright)/i;
const COPYRIGHT = /^Copyright /;

/** Where a package lets its user choose MIT, the far longer Apache text is left out. */
function licenceTexts(folder) {
  const files = readdirSync(folder).filter((name) => LICENCE_FILE.test(name));
  const offersMit = files.some((name) => /mit/i.test(name));
  const chosen = files.filter((name) => !(offersMit && /apache/i.test(name))).sort();
  return chosen.map((name) => readFileSync(join(folder, name), "utf8"));
}

/** One paragraph to a line, so that copies of a licence are alike however they were wrapped. */
function unwrapped(text) {
  const paragraphs = text.trim().split(/\n\s*\n/);
  return paragraphs.map((paragraph) => paragraph.replace(/\s+/g, " ").trim());
}

/** Each package has a name, version, license and folder. Terms that several share stand once. */
export function notices(packages) {
  const holdersByTerms = new Map();
  for (const { name, version, license, folder } of packages) {
    const paragraphs = licenceTexts(folder).flatMap(unwrapped);
    const copyrights = paragraphs.filter((paragraph) => COPYRIGHT.test(paragraph));
    const terms = paragraphs.filter((paragraph) => !COPYRIGHT.test(paragraph)).join("\n");
    const holder = [`${name} ${version} (${license})`, ...copyrights].join(": ");
    holdersByTerms.set(terms, [...(holdersByTerms.get(terms) ?? []), holder]);
  }
  return [...holdersByTerms]
    .map(([terms, holders]) => [...holders, terms, ""].join("\n"))
    .join("\n");
}
