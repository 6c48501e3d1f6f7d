// What translators need to know of a template that does not explain itself.

import { quoted } from "./template.js";

const NOTES = "src/messages/notes.json";

export function notesIn(files) {
  return new Map(Object.entries(JSON.parse(files.get(NOTES) ?? "{}")));
}

export function checkNotes(files, entries) {
  const unused = [...notesIn(files).keys()].filter((template) => !entries.has(template));
  return unused.map((template) => `${NOTES}: ${quoted(template)} is not used in the code.`);
}
