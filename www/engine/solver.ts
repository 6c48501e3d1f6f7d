// The npm package's engine is the player's with the solver added: see xtask/package.mjs.

export { Solver } from "#bindings/package.js";
export { loadEngine } from "./player";
