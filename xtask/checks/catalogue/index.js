// The catalogue: gathered from the code, and compared with the code and with its translations.

import { filesMatching } from "../project.js";
import { gather } from "./gather.js";
import { checkNotes } from "./notes.js";
import { checkPot, potText } from "./pot.js";
import { checkTranslation } from "./translation.js";

export function generateCatalogue(files) {
  const { entries, problems } = gather(files);
  return { text: potText(entries), problems };
}

export function checkCatalogue(files) {
  const { entries, problems } = gather(files);
  const translations = filesMatching(files, /^src\/messages\/.+\.po$/);
  return [
    ...problems,
    ...checkPot(files, entries),
    ...checkNotes(files, entries),
    ...translations.flatMap((file) => checkTranslation(file, entries)),
  ];
}
