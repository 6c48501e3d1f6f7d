// Checks the catalogue and the order of the Rust modules.
// With `generate`, writes the catalogue instead.

import { writeFileSync } from "node:fs";
import { checkCatalogue, generateCatalogue } from "./catalogue.js";
import { checkLayers } from "./layers.js";
import { POT } from "./pot.js";
import { readProject } from "./project.js";

function generate(files) {
  const { text, problems } = generateCatalogue(files);
  if (problems.length === 0) writeFileSync(POT, text);
  return problems;
}

function check(files) {
  return [...checkCatalogue(files), ...checkLayers(files)];
}

const task = process.argv[2] === "generate" ? generate : check;
const problems = task(readProject());
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
