// Reads a .pot or .po file, and compares its entries with those of the code.

import { po } from "gettext-parser";
import { quoted } from "./template.js";

/** The file's headers, those of its entries that the code uses, and what is amiss with the rest. */
export function compare(text, entries) {
  let parsed;
  try {
    parsed = po.parse(text);
  } catch (error) {
    return { used: [], problems: [`It cannot be read: ${error.message}`] };
  }
  const listed = Object.values(parsed.translations)
    .flatMap((context) => Object.values(context))
    .filter((entry) => entry.msgid !== "");
  const isUsed = ({ msgctxt, msgid, msgid_plural }) =>
    !msgctxt && entries.has(msgid) && entries.get(msgid).forms[1] === msgid_plural;
  const used = listed.filter(isUsed);
  const present = new Set(used.map((entry) => entry.msgid));
  const missing = [...entries.keys()].filter((msgid) => !present.has(msgid));
  const unused = listed.filter((entry) => !isUsed(entry));
  const problems = [
    ...missing.map((msgid) => `${quoted(msgid)} is missing.`),
    ...unused.map(({ msgid }) => `${quoted(msgid)} is not used in the code.`),
  ];
  return { headers: parsed.headers ?? {}, used, problems };
}
