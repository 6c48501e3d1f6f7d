// Checks one list off the main thread. The bundler turns this file into its own source text.

import { initSync, review } from "#bindings/toolkit.js";
import { messageOf } from "../shared/dom";

export interface Job {
  module: WebAssembly.Module;
  pairs: string[];
  list: string;
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  try {
    initSync({ module: data.module });
    const [report, moves, fault] = review(data.pairs, data.list);
    postMessage({ report, moves, fault }, { transfer: [moves.buffer] });
  } catch (error) {
    postMessage({ problem: messageOf(error) });
  }
});

export default "" as string;
