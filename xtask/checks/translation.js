// Checks one language's .po file.

import { compare } from "./pot.js";
import { blanksOf, braced, isStressed, quoted } from "./template.js";

const NAME = /^src\/messages\/languages\/[a-z]{2,3}\.po$/;
/** The separators that numbers may be typed with. A point would make a fraction. */
const THOUSAND = /^1[,\u00a0\u202f]?000$/;

export function checkTranslation({ path, text }, entries) {
  const { headers, used, problems } = compare(text, entries);
  const plurals = Number(headers?.["Plural-Forms"]?.match(/nplurals\s*=\s*(\d+)/)?.[1]);
  if (plurals > 0) {
    for (const entry of used) {
      const problem = entryProblem(entry, plurals);
      if (problem) problems.push(`${quoted(entry.msgid)} ${problem}`);
    }
  } else if (headers) {
    problems.push("Its header needs Plural-Forms, with nplurals.");
  }
  if (!NAME.test(path)) problems.push("It belongs in src/messages/languages/, named like es.po.");
  return problems.map((problem) => `${path}: ${problem}`);
}

function entryProblem({ msgid, msgid_plural, msgstr, comments }, plurals) {
  if (/\bfuzzy\b/.test(comments?.flag ?? "")) return "is marked fuzzy.";
  if (msgid === "1,000" && !THOUSAND.test(msgstr[0])) {
    return "must be grouped by a comma, a no-break space or nothing.";
  }
  const wanted = msgid_plural ? plurals : 1;
  if (msgstr.length !== wanted) {
    return `has the wrong number of forms: ${msgstr.length}, not ${wanted}.`;
  }
  // Where a language has one form for all numbers, that stands for the plural.
  const english = (index) => (!msgid_plural || (index === 0 && plurals > 1) ? msgid : msgid_plural);
  return msgstr.map((form, index) => formProblem(form, english(index))).find(Boolean);
}

function formProblem(form, english) {
  if (form.trim() === "") return "has an empty translation.";
  const [wanted, given] = [english, form].map((template) => braced(blanksOf(template)));
  if (wanted !== given) return `has ${wanted}, but ${quoted(form)} has ${given}.`;
  if (isStressed(english) !== isStressed(form)) {
    return `and ${quoted(form)} must both open with **stressed words**, or neither.`;
  }
}
