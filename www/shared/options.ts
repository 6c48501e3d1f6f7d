import type { Step } from "./types";

/** A URL fragment as the engine takes options: names and values in turn. */
export function pairsOf(fragment: string): string[] {
  return [...new URLSearchParams(fragment.replace(/^#/, ""))].flat();
}

/** Refuses a `number` that has already lost digits. */
export function digitsOf(step: Step): string {
  if (typeof step === "number" && Math.abs(step) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`${step} is too large to be exact as a number. Use a bigint.`);
  }
  return String(step);
}
