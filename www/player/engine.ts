// The one wasm instance that all players share, and the shapes of what it reports.

import wasm from "#bindings/player.deflate";
import instantiate, { option_names } from "#bindings/player.js";
import { messageOf } from "../shared/dom";
import type { Summary } from "../shared/types";
import { compileInlined } from "../shared/wasm";

export { Core, palette } from "#bindings/player.js";

export interface Outline {
  count: string | null;
  disks: number;
  summary: Summary;
  mode: "watch" | "try" | "review";
  theme: "auto" | "light" | "dark";
  controls: "full" | "minimal" | "none";
  autoplay: boolean;
  loops: boolean;
  view: string | null;
  views: string[];
  speed: string;
  speeds: { label: string; value: string }[];
  chapters: [title: string, width: number][];
  bounds: [first: string, last: string];
}

export interface Status {
  step: string;
  counter: string;
  caption: { lead: string; rest: string };
  mood: "plain" | "good" | "bad";
  place: number;
  playing: boolean;
  ended: boolean;
  zoomed: boolean;
  buttons: [command: string, label: string, enabled: boolean][];
}

export const engine: { optionNames?: Set<string>; failure?: Error } = {};

let settled: Promise<void> | undefined;

async function start(): Promise<void> {
  try {
    await instantiate({ module_or_path: await compileInlined(wasm) });
    engine.optionNames = new Set(option_names());
  } catch (cause) {
    const advice = "A Content Security Policy must allow 'wasm-unsafe-eval'.";
    engine.failure = new Error(`WebAssembly did not start. ${advice} (${messageOf(cause)})`);
  }
}

/** Starts the engine once. Never rejects: afterwards `engine` has its option names or a failure. */
export function engineSettled(): Promise<void> {
  settled ??= start();
  return settled;
}
