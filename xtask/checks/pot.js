// Writes hanoi.pot, which translations start from, and compares such a file with the code.

import { po } from "gettext-parser";
import { blanksOf, hasBracesAsText, quoted } from "./template.js";

export const POT = "src/messages/hanoi.pot";

const HEADERS = {
  "Project-Id-Version": "hanoi-grid",
  // msgfmt asks for these four. A translator's tool fills them in.
  "PO-Revision-Date": "",
  "Last-Translator": "",
  "Language-Team": "",
  Language: "",
  "MIME-Version": "1.0",
  "Content-Type": "text/plain; charset=UTF-8",
  "Content-Transfer-Encoding": "8bit",
  "Plural-Forms": "nplurals=2; plural=(n != 1);",
};

const NOTE = `Written by \`cargo xtask generate\` from the code. Do not edit.
A translation keeps each {blank}, in any order, and opens with **stressed words** where the English does.`;

export function potText(entries) {
  const header = { msgid: "", msgstr: [""], comments: { translator: NOTE } };
  const listed = [header, ...[...entries.values()].map(potEntry)];
  const translations = { "": Object.fromEntries(listed.map((entry) => [entry.msgid, entry])) };
  return po.compile({ charset: "utf-8", headers: { ...HEADERS }, translations }).toString();
}

function potEntry({ forms, paths, note }) {
  // The flag has translators' tools check the blanks. They would take any other braces for blanks.
  const isFormat = forms.flatMap(blanksOf).length > 0 && !forms.some(hasBracesAsText);
  return {
    msgid: forms[0],
    msgid_plural: forms[1],
    msgstr: forms.map(() => ""),
    comments: {
      extracted: note,
      reference: [...paths].join("\n"),
      flag: isFormat ? "python-brace-format" : "",
    },
  };
}

export function checkPot(files, entries) {
  const text = files.get(POT) ?? "";
  if (text === potText(entries)) return [];
  const { problems } = compare(text, entries);
  problems.push("It is out of date. Run `cargo xtask generate`.");
  return problems.map((problem) => `${POT}: ${problem}`);
}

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
