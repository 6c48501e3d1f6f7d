// The one wasm instance that all players share.

import wasm from "#bindings/player.deflate";
import instantiate from "#bindings/player.js";
import { messageOf } from "../shared/dom";
import { say } from "../shared/messages";
import { compileInlined } from "./compile";

export {
  Engine,
  edit_field,
  field_values,
  kinds,
  type ProofStep,
  palette,
  read_link,
  write_link,
} from "#bindings/player.js";

export const loading: { settled: boolean; failure?: Error } = { settled: false };

let started: Promise<void> | undefined;

async function start(): Promise<void> {
  try {
    await instantiate({ module_or_path: await compileInlined(wasm) });
  } catch (error) {
    const message = say(
      "WebAssembly did not start. A Content Security Policy must allow 'wasm-unsafe-eval'. ({cause})",
      { cause: messageOf(error) },
    );
    loading.failure = new Error(message);
  }
  loading.settled = true;
}

/** Starts the engine once. Never rejects: `loading` has any failure. */
export function engineSettled(): Promise<void> {
  started ??= start();
  return started;
}
