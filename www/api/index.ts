import { digitsOf } from "../shared/options";
import type { Move, Position, Step } from "../shared/types";
import { loadToolkit } from "./toolkit";

export type { Move, Position, Refusal, Step } from "../shared/types";

export type PuzzleName = "grid" | "classic" | "balls";

type Whole = bigint | number | string;

export interface Options {
  /** Default: `grid`. */
  puzzle?: PuzzleName;
  disks?: Whole;
  /** Grid: both sides at once. */
  size?: Whole;
  rows?: Whole;
  cols?: Whole;
  order?: "single" | "convoy";
  pegs?: Whole;
  rule?: "any" | "adjacent" | "cyclic";
  /** Classic: a peg, or one letter for each disk, smallest first. */
  from?: string;
  to?: string;
}

export interface Solution {
  /** null when the puzzle is impossible. */
  readonly count: bigint | null;
  /** Move `number`, counted from 1. */
  move(number: Step): Move;
  /** The position after `step` moves. */
  position(step: Step): Position;
  /** The moves after the first `skip`, made as they are asked for. */
  moves(skip?: Step): IterableIterator<Move>;
}

export interface Report {
  verdict: "optimal" | "solved" | "unfinished" | "illegal";
  /** How many legal moves were made. */
  moves: number;
  /** The verdict in a sentence or two. */
  summary: string;
  /** How the list was read. */
  reading: string;
  /** Remarks, such as which lines were not read as moves. */
  notes?: string[];
  line?: number;
  /** The offending line. */
  text?: string;
  reason?: string;
  /** The moves beyond the minimum, in decimal digits. */
  excess?: string;
  outlook?: "winnable" | "stuck" | "unknown";
  hint?: Move;
  /** The moves left on the hinted way, in decimal digits. */
  remaining?: string;
}

const BATCH = 4096;

function namesAndValues(options: Options): string[] {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.flatMap(([name, value]) => [name, String(value)]);
}

/** Rejects with an error that names the `option` at fault. */
export async function solve(options: Options = {}): Promise<Solution> {
  const solver = new (await loadToolkit()).Solver(namesAndValues(options));
  const digits = solver.count();
  const count = digits === undefined ? null : BigInt(digits);
  const names = new Map<number, string>();
  const name = (peg: number): string => {
    const known = names.get(peg) ?? solver.peg_name(peg);
    names.set(peg, known);
    return known;
  };
  const moveAt = (numbers: Uint32Array, index: number): Move => {
    const from = numbers[index + 1];
    return {
      disk: numbers[index] ?? 0,
      from: from ? name(from) : null,
      to: name(numbers[index + 2] ?? 0),
    };
  };
  return {
    count,
    move: (number) => moveAt(solver.move_numbered(digitsOf(number)), 0),
    position: (step) => solver.position(digitsOf(step)),
    *moves(skip = 0) {
      let batch = solver.moves_after(digitsOf(skip), BATCH);
      for (
        let step = BigInt(skip);
        batch.length > 0;
        batch = solver.moves_after(String(step), BATCH)
      ) {
        for (let index = 0; index < batch.length; index += 3) yield moveAt(batch, index);
        step += BigInt(batch.length / 3);
      }
    },
  };
}

/** The contest output for a contest input. `moves` adds the classic puzzle's moves. */
export async function judge(
  puzzle: PuzzleName,
  input: string,
  { moves = false } = {},
): Promise<string> {
  const judged = new (await loadToolkit()).Judged(puzzle, input, moves);
  try {
    return judged.output();
  } finally {
    judged.free();
  }
}

/** Referees a list of moves, as a program printed it. Rejects if the list cannot be read. */
export async function check(options: Options, list: string): Promise<Report> {
  return (await loadToolkit()).check(namesAndValues(options), list);
}
