// The catalogue: gathered from the code, and compared with hanoi.pot and with its translations.

import { checkPot, potText } from "./pot.js";
import { filesMatching } from "./project.js";
import { sentencesIn } from "./sentences.js";
import { blanksOf, braced, quoted } from "./template.js";
import { checkTranslation } from "./translation.js";

/** What translators need to know of a template that does not explain itself. */
const NOTES = "src/messages/notes.json";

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

/** The entries are a Map from the first template to `{ forms, paths, note }`, in order of first use. */
export function gather(files) {
  const entries = new Map();
  const problems = [];
  const notes = notesIn(files);
  for (const sentence of sentencesIn(files)) {
    const { path, line, forms } = sentence;
    const problem =
      sentence.problem ?? formsProblem(forms, entries.get(forms[0])) ?? blanksProblem(sentence);
    if (problem) problems.push(`${path}:${line}: ${problem}`);
    if (!forms?.[0]) continue;
    if (!entries.has(forms[0]))
      entries.set(forms[0], { forms, paths: new Set(), note: notes.get(forms[0]) });
    entries.get(forms[0]).paths.add(path);
  }
  return { entries, problems };
}

function formsProblem(forms, earlier) {
  if (forms.includes("")) return "The template is empty.";
  if (forms.length > 2) return "English has two forms, the singular and the plural.";
  // gettext finds an entry by its first form alone.
  if (earlier && earlier.forms[1] !== forms[1]) {
    return `${quoted(forms[0])} has other plural forms in ${[...earlier.paths][0]}.`;
  }
}

function blanksProblem({ forms, blanks }) {
  const wanted = braced(forms.flatMap(blanksOf));
  if (wanted !== braced(blanks)) {
    return `${quoted(forms[0])} has ${wanted}, but is given ${braced(blanks)}.`;
  }
}

function notesIn(files) {
  return new Map(Object.entries(JSON.parse(files.get(NOTES) ?? "{}")));
}

function checkNotes(files, entries) {
  const unused = [...notesIn(files).keys()].filter((template) => !entries.has(template));
  return unused.map((template) => `${NOTES}: ${quoted(template)} is not used in the code.`);
}
