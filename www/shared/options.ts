// Options as pairs of a name and a value.

import type { OptionPairs } from "../engine/generated";

/** Long enough that two students of a large class hardly ever draw the same. */
export function drawSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}

export function only(options: OptionPairs, names: string[]): OptionPairs {
  return options.filter(([name]) => names.includes(name));
}

export function without(options: OptionPairs, names: string[]): OptionPairs {
  return options.filter(([name]) => !names.includes(name));
}

export function withOption(options: OptionPairs, name: string, value: string): OptionPairs {
  return [...without(options, [name]), [name, value]];
}
