import type { Position } from "./generated";

/** Reads what `src/wasm/position.rs` has packed. */
export function unpackPosition([names, numbers]: [string, Uint32Array]): Position {
  const position: Position = {};
  let index = 0;
  for (const name of names.split(" ").slice(0, -1)) {
    const stack = new Array<number>(numbers[index++] ?? 0);
    for (let level = stack.length - 1; level >= 0; level--) stack[level] = numbers[index++] ?? 0;
    position[name] = stack;
  }
  return position;
}
