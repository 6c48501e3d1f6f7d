// Checks a list or marks a class off the main thread. The bundler turns this file into its own
// source text.

import type { ListTerms, Marks, OptionPairs, Reading, Report } from "../engine/generated";
import { initSync, limits, Pile, review, text_in } from "../engine/toolkit";
import { messageOf } from "../shared/dom";
import { readBytes } from "../shared/files";
import { speak } from "../shared/messages";

export interface Source {
  /** Pasted text has no name. */
  file: File;
  /** Whether each line of a plain text is another student's. */
  isList: boolean;
}

interface ListTask {
  puzzle: OptionPairs;
  list: string | File;
  /** Which file of a zip. */
  entry?: number;
  reading?: Reading;
}

interface ClassTask {
  assignment: OptionPairs;
  sources: Source[];
  lists: Partial<ListTerms>;
}

export type CheckTask = ListTask | ClassTask;

export interface CheckRequest {
  task: CheckTask;
  module: WebAssembly.Module;
  language: string;
  sentences: typeof hanoiSentences;
}

export interface Reviewed {
  report: Report;
  reading: Reading;
  solves: boolean;
  moves: Uint32Array;
  fault: Uint32Array;
  /** The line of each move. */
  lines: Uint32Array;
  /** The lines that were not read as moves, in order. */
  unread: Uint32Array;
}

export interface Marked {
  marks: Marks;
  table: Blob;
  /** In words. */
  puzzle: string;
}

export interface Refused {
  problem: string;
  line?: number;
  /** The readings that answer a question with yes and with no. */
  offer?: Reading;
  otherwise?: Reading;
}

export type CheckReply = Reviewed | Marked | Refused;

/** Reading a file is mostly waiting, so several are read at once. */
const READ_AHEAD = 8;

const bytesOf = (file: File): Promise<Uint8Array> => readBytes(file, limits()[1] ?? 0);

async function checkList({ puzzle, list, entry, reading: given }: ListTask): Promise<Reviewed> {
  const text = typeof list === "string" ? list : text_in(await bytesOf(list), entry);
  const [report, moves, fault, lines, unread, solves, reading] = review(
    puzzle,
    text ?? "",
    given ?? {},
  );
  return { report, reading, moves, fault, lines, unread, solves };
}

async function markClass({ assignment, sources, lists }: ClassTask): Promise<Marked> {
  const pile = new Pile(assignment, lists);
  for (let first = 0; first < sources.length; first += READ_AHEAD) {
    const some = sources.slice(first, first + READ_AHEAD);
    const contents = await Promise.allSettled(some.map(({ file }) => bytesOf(file)));
    some.forEach(({ file, isList }, index) => {
      const bytes = contents[index];
      if (bytes?.status === "fulfilled") pile.add(file.name || undefined, bytes.value, isList);
      else pile.add_unread(file.name, messageOf(bytes?.reason));
    });
  }
  const [marks, table, described] = pile.finish();
  return { marks, table: new Blob([table], { type: "text/csv" }), puzzle: described };
}

async function answer({ task, module }: CheckRequest): Promise<CheckReply> {
  initSync({ module });
  return "list" in task ? checkList(task) : markClass(task);
}

addEventListener("message", async ({ data }: MessageEvent<CheckRequest>) => {
  globalThis.hanoiSentences = data.sentences;
  speak(data.language);
  const refused = (error: Partial<Omit<Refused, "problem">>): Refused => ({
    problem: messageOf(error),
    line: error.line ?? undefined,
    offer: error.offer ?? undefined,
    otherwise: error.otherwise ?? undefined,
  });
  postMessage(await answer(data).catch(refused));
});

export default "" as string;
