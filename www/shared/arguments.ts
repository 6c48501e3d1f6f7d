import { say } from "./messages";

/** Plain JavaScript can pass anything, and the wasm would take it for a string. */
export function textOf(name: string, value: string): string {
  if (typeof value === "string") return value;
  throw new TypeError(say("{name} must be a string.", { name }));
}
