// Checks one list off the main thread. The bundler turns this file into its own source text.

import type { OptionPairs, Report } from "../engine/generated";
import { initSync, review } from "../engine/toolkit";
import { messageOf } from "../shared/dom";
import { speak } from "../shared/messages";

export interface CheckRequest {
  module: WebAssembly.Module;
  puzzle: OptionPairs;
  list: string;
  language: string;
  sentences: typeof hanoiSentences;
}

export type CheckReply =
  { report: Report; moves: Uint32Array; fault: Uint32Array } | { problem: string };

addEventListener("message", ({ data }: MessageEvent<CheckRequest>) => {
  globalThis.hanoiSentences = data.sentences;
  speak(data.language);
  try {
    initSync({ module: data.module });
    const [report, moves, fault] = review(data.puzzle, data.list);
    postMessage({ report, moves, fault } satisfies CheckReply, { transfer: [moves.buffer] });
  } catch (error) {
    postMessage({ problem: messageOf(error) } satisfies CheckReply);
  }
});

export default "" as string;
