// A solver lives in the wasm's memory, which a loop can fill before any finalizer has run. So only
// the latest few are kept, and an older solution builds its solver again when it is used.

import type { OptionPairs } from "../engine/generated";
import { Solver } from "../engine/player";

const MOST_KEPT = 16;

/** By the identity of their options, the one used longest ago first. */
const kept = new Map<OptionPairs, Solver>();

/** Use the solver at once: a later call may free it. */
export function solverFor(options: OptionPairs): Solver {
  const solver = kept.get(options) ?? new Solver(options);
  kept.delete(options);
  kept.set(options, solver);
  for (const [oldest, unused] of kept) {
    if (kept.size <= MOST_KEPT) break;
    kept.delete(oldest);
    unused.free();
  }
  return solver;
}
