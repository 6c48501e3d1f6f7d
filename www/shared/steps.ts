import { say } from "./messages";

/** A step or a move number. A `number` must be a safe integer. */
export type Step = bigint | number | string;

/** Refuses a `number` that has already lost digits. */
export function digitsOf(step: Step): string {
  const digits = String(step);
  if (typeof step === "number" && Math.abs(step) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(
      say("{digits} is too large to be exact as a number. Use a bigint.", { digits }),
    );
  }
  return digits;
}
