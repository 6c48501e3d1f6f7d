// Checks one list off the main thread. The bundler turns this file into its own source text.

import type { OptionPairs, Report } from "../engine/generated";
import { initSync, review } from "../engine/toolkit";
import { messageOf } from "../shared/dom";

export interface CheckRequest {
  module: WebAssembly.Module;
  puzzle: OptionPairs;
  list: string;
}

export type CheckReply =
  { report: Report; moves: Uint32Array; fault: Uint32Array } | { problem: string };

addEventListener("message", ({ data }: MessageEvent<CheckRequest>) => {
  try {
    initSync({ module: data.module });
    const [report, moves, fault] = review(data.puzzle, data.list);
    postMessage({ report, moves, fault } satisfies CheckReply, { transfer: [moves.buffer] });
  } catch (error) {
    postMessage({ problem: messageOf(error) } satisfies CheckReply);
  }
});

export default "" as string;
