// The direction between the files of www/.

import { filesMatching } from "../project.js";
import { circleProblems } from "./circles.js";
import { importsOf } from "./imports.js";
import { WWW_BANNED, WWW_IMPORTS } from "./rules.js";

export function checkWww(files) {
  const imports = importsOf(files);
  return [
    ...imports.flatMap(importProblems),
    ...circleProblems(imports),
    ...filesMatching(files, /^www\//).flatMap(bannedProblems),
  ];
}

function importProblems({ from, line, to, isTypeOnly }) {
  const folder = Object.keys(WWW_IMPORTS).find((folder) => from.startsWith(folder));
  if (!folder || to.startsWith(folder)) return [];
  const { only, typesOnly, never } = WWW_IMPORTS[folder];
  const isIn = (starts) => starts?.some((start) => to.startsWith(start));
  const opening = `${from}:${line}: ${folder} may`;
  if (only && !isIn(only)) return [`${opening} import only ${only.join(" and ")}, not ${to}.`];
  if (isIn(never)) return [`${opening} not import ${to}.`];
  if (isIn(typesOnly) && !isTypeOnly) return [`${opening} only \`import type\` from ${to}.`];
  return [];
}

function bannedProblems({ path, text }) {
  return text.split("\n").flatMap((line, index) => {
    const banned = line.match(WWW_BANNED)?.[0];
    return banned ? [`${path}:${index + 1}: No ${banned}: the engine reads and writes links.`] : [];
  });
}
