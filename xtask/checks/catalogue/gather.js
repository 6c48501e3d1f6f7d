// Makes the catalogue's entries from the sentences in the code.
//
// A sentence is `{ path, line, forms, blanks }`: its one or two templates, and the names that its
// call fills. One that cannot be read is `{ path, line, problem }`.

import { htmlSentences } from "./html.js";
import { notesIn } from "./notes.js";
import { rustSentences } from "./rust.js";
import { blanksOf, braced, quoted } from "./template.js";
import { typescriptSentences } from "./typescript.js";

/** The entries are a Map from the first template to `{ forms, paths, note }`, in order of first use. */
export function gather(files) {
  const entries = new Map();
  const problems = [];
  const notes = notesIn(files);
  const readers = [rustSentences, typescriptSentences, htmlSentences];
  for (const sentence of readers.flatMap((read) => read(files))) {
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
