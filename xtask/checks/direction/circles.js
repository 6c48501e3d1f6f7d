// Finds circles among `{ from, to }` pairs.

/** At least one circle through every tangle, each as a problem. */
export function circleProblems(uses) {
  const graph = new Map();
  for (const { from, to } of uses) graph.set(from, (graph.get(from) ?? new Set()).add(to));

  const problems = [];
  const finished = new Set();
  function visit(name, trail) {
    if (trail.includes(name)) {
      problems.push(`A circle: ${[...trail.slice(trail.indexOf(name)), name].join(" → ")}`);
    } else if (!finished.has(name)) {
      for (const next of graph.get(name) ?? []) visit(next, [...trail, name]);
      finished.add(name);
    }
  }
  for (const name of graph.keys()) visit(name, []);
  return problems;
}
