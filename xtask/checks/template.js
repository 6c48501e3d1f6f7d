// What a template is made of.

// Braces after a backslash command are text, as in `\usepackage{tikz}`.
const BLANK = /(?<!\\[a-zA-Z]+(?:\[[^\]]*\])?)\{(\w+)\}/g;

export function blanksOf(template) {
  return [...template.matchAll(BLANK)].map(([, name]) => name);
}

export function hasBracesAsText(template) {
  return /[{}]/.test(template.replace(BLANK, ""));
}

/** Whether it opens with `**stressed words**`. */
export function isStressed(template) {
  return /^\*\*.+?\*\*/s.test(template);
}

/** `{a} {b}`: the same for the same names, in whatever order and however often they come. */
export function braced(names) {
  const sorted = [...new Set(names)].sort();
  return sorted.map((name) => `{${name}}`).join(" ") || "no blanks";
}

export function quoted(template) {
  return JSON.stringify(template);
}
