import assert from "node:assert/strict";

/** A made-up project, from each path to its text. */
export function project(files) {
  return new Map(Object.entries(files));
}

/** There is exactly one problem for each of the parts, which it contains. */
export function assertProblems(problems, ...parts) {
  const matched = problems.map((problem, index) => {
    return problem.includes(parts[index]) ? parts[index] : problem;
  });
  assert.deepEqual(matched, parts);
}
