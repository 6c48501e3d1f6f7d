/** A step or a move number. A `number` must be a safe integer. */
export type Step = bigint | number | string;

/** A ball's `from` is null. */
export interface Move {
  disk: number;
  from: string | null;
  to: string;
}

/** Each occupied peg's disks, bottom to top. */
export type Position = Record<string, number[]>;

/** Options that were refused. */
export interface Refusal extends Error {
  /** The option to change, where one is at fault. */
  option?: string;
}

export interface Summary {
  /** What the number is, such as "Minimum number of moves". */
  label: string;
  /** The number as people read it, or "Impossible". */
  headline: string;
  arithmetic: string;
}

/** A move as a list shows it. */
export interface Row {
  name: string;
  way: string;
  colour: string;
}

/** A checked list: its legal moves and the offending one, as pairs of peg numbers from 1. */
export interface Review {
  moves: Uint32Array;
  fault: Uint32Array;
  verdict: string;
  solved: boolean;
}
