// Dependencies point one way.

import { checkRust } from "./rust.js";
import { checkWww } from "./www.js";

export function checkDirection(files) {
  return [...checkRust(files), ...checkWww(files)];
}
