// The one wasm instance that all players share, and in the npm package `solve` too.

import wasm from "#bindings/player.deflate";
import instantiate from "#bindings/player.js";
import { messageOf } from "../shared/dom";
import { say } from "../shared/messages";
import { compileInlined } from "./compile";

export * as bindings from "#bindings/player.js";
export {
  Engine,
  palette,
  read_link,
  resumed_link,
  Solver,
  unfold_result,
  write_link,
} from "#bindings/player.js";

export const loading: { settled: boolean; failure?: Error } = { settled: false };

let instantiated: Promise<unknown> | undefined;
let started: Promise<void> | undefined;

/** Needs no browser. */
export function loadEngine(): Promise<unknown> {
  instantiated ??= compileInlined(wasm).then((module) => instantiate({ module_or_path: module }));
  return instantiated;
}

/** Why this browser cannot run the engine, if it cannot. */
function obstacle(): string | undefined {
  // The last of the features that we need to have arrived, in Safari and Firefox and in Chrome.
  if (!globalThis.DecompressionStream || !CSS.supports("color", "color-mix(in srgb, red, red)")) {
    return say("This browser is too old. Use Safari 16.4, Chrome 111, Firefox 115 or later.");
  }
  return globalThis.WebAssembly ? undefined : say("WebAssembly is turned off in this browser.");
}

async function start(): Promise<void> {
  try {
    await loadEngine();
  } catch (error) {
    const blocked = say(
      "WebAssembly did not start. A Content Security Policy must allow 'wasm-unsafe-eval'. ({cause})",
      { cause: messageOf(error) },
    );
    loading.failure = new Error(blocked);
  }
  const message = obstacle();
  if (message) loading.failure = new Error(message);
  loading.settled = true;
}

/** Starts the engine once. Never rejects: `loading` has any failure. */
export function engineSettled(): Promise<void> {
  started ??= start();
  return started;
}
