// Checks a list or marks a pile off the main thread. The bundler turns this file into its own
// source text.

import type { OptionPairs, PileRow, Report } from "../engine/generated";
import { initSync, is_pile, limits, Pile, review } from "../engine/toolkit";
import { messageOf } from "../shared/dom";
import { speak } from "../shared/messages";
import { readText } from "./files";

export interface CheckRequest {
  module: WebAssembly.Module;
  puzzle: OptionPairs;
  /** As typed; empty where a quiz may have any number of questions. */
  questions: string;
  work: string | File[];
  language: string;
  sentences: typeof hanoiSentences;
}

export interface Reviewed {
  report: Report;
  moves: Uint32Array;
  fault: Uint32Array;
  /** The line of each move. */
  lines: Uint32Array;
  /** The lines that were not read as moves, in order. */
  unread: Uint32Array;
}

export interface Marked {
  rows: PileRow[];
  table: Blob;
}

interface Refused {
  problem: string;
  line?: number;
}

export type CheckReply = Reviewed | Marked | Refused;

/** Reading a file is mostly waiting, so several are read at once. */
const READ_AHEAD = 8;

async function addFiles(pile: Pile, files: File[]): Promise<void> {
  const [, mostBytes = 0] = limits();
  for (let first = 0; first < files.length; first += READ_AHEAD) {
    const some = files.slice(first, first + READ_AHEAD);
    const texts = await Promise.allSettled(some.map((file) => readText(file, mostBytes)));
    texts.forEach((text, index) => {
      const name = some[index]?.name ?? "";
      if (text.status === "fulfilled") pile.add(name, text.value);
      else pile.add_unread(name, messageOf(text.reason));
    });
  }
}

async function answer({ module, puzzle, questions, work }: CheckRequest): Promise<CheckReply> {
  initSync({ module });
  if (typeof work === "string" && !is_pile(work)) {
    const [report, moves, fault, lines, unread] = review(puzzle, work);
    return { report, moves, fault, lines, unread };
  }
  const pile = new Pile(puzzle, questions);
  if (typeof work === "string") pile.add(undefined, work);
  else await addFiles(pile, work);
  const [rows, table] = pile.finish();
  return { rows, table: new Blob([table], { type: "text/csv" }) };
}

addEventListener("message", async ({ data }: MessageEvent<CheckRequest>) => {
  globalThis.hanoiSentences = data.sentences;
  speak(data.language);
  const refused = (error: { line?: number | null }): Refused => ({
    problem: messageOf(error),
    line: error.line ?? undefined,
  });
  postMessage(await answer(data).catch(refused));
});

export default "" as string;
