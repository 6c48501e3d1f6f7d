// What the engine tells about each kind of puzzle. The page knows nothing more of them.

import type { HanoiPlayer } from "../player";

export interface OptionSpec {
  name: string;
  label: string;
  values: { number?: { min: number; max: number }; choice?: string[]; text?: string };
  default: string;
}

export interface Kind {
  name: string;
  options: OptionSpec[];
  guide: {
    title: string;
    mainOptions: number;
    shorthand: [name: string, standsFor: string[]] | null;
    examples: [label: string, options: string][];
    input: string;
    sample: string;
    listsMoves: boolean;
  };
}

/** The puzzle that the player shows: its kind, and its own options alone. */
export interface Subject {
  kind: Kind;
  options: URLSearchParams;
}

export function subjectOf(player: HanoiPlayer, kinds: Kind[]): Subject | undefined {
  const all = new URLSearchParams(player.fragment);
  const kind = kinds.find(({ name }) => name === all.get("puzzle"));
  const own = [...all].filter(
    ([name]) => name === "puzzle" || kind?.options.some((spec) => spec.name === name),
  );
  return kind && { kind, options: new URLSearchParams(own) };
}
