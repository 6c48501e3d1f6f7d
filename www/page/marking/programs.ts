import type { OptionPairs, ProgramMark, Report } from "../../engine/generated";
import { loadToolkit, type Test } from "../../engine/toolkit";
import { messageOf } from "../../shared/dom";
import { inTurn } from "../../shared/messages";
import { loadCode } from "../code/load";

/** Each gets a core, so that none takes another's time. */
const AT_ONCE = Math.min(navigator.hardwareConcurrency || 1, 4);

/** Runs a class's programs, each in a Python of its own. It keeps the marks while the terms stay. */
export class Programs {
  #terms: [link: OptionPairs, anyGoal: boolean] = [[], false];
  #marks = new Map<string, ProgramMark>();
  #running = new AbortController();

  /** Ends the runs that are under way, and gives the marks that hold for these terms. */
  setTerms(link: OptionPairs, anyGoal: boolean): Record<string, ProgramMark> {
    this.#running.abort();
    if (String([link, anyGoal]) !== String(this.#terms)) this.#marks = new Map();
    this.#terms = [link, anyGoal];
    return Object.fromEntries(this.#marks);
  }

  /** Tells whether the program was waiting for that verdict. */
  settle(program: string, report: Report): boolean {
    const wasWithheld = this.#marks.get(program)?.verdict === null;
    if (wasWithheld) this.#marks.set(program, markOf(report));
    return wasWithheld;
  }

  unmarked(programs: string[]): string[] {
    return [...new Set(programs)].filter((program) => !this.#marks.has(program));
  }

  /** Tells whether it got to the end. It rejects if Python does not start, since that is nobody's mark. */
  async mark(programs: string[], onProgress: (done: number) => void): Promise<boolean> {
    const running = new AbortController();
    this.#running = running;
    const [waiting, [link, anyGoal]] = [[...programs], this.#terms];
    const [toolkit, { runTest }] = await Promise.all([loadToolkit(), loadCode()]);
    let done = 0;
    const work = async (): Promise<void> => {
      for (let program = waiting.shift(); program !== undefined; program = waiting.shift()) {
        const test = new toolkit.Test(link, program, anyGoal, undefined);
        const mark = await runTest(test, running.signal).then(() => markAfter(test), unreadable);
        running.signal.throwIfAborted();
        this.#marks.set(program, mark);
        onProgress(++done);
      }
    };
    try {
      await Promise.all(Array.from({ length: AT_ONCE }, work));
      return true;
    } catch (error) {
      if (running.signal.aborted) return false;
      running.abort();
      throw error;
    }
  }
}

function markOf({ verdict, moves, summary, notes = [] }: Report): ProgramMark {
  return { verdict, moves, summary: inTurn([summary, ...notes]) };
}

const withheld = (cause: unknown): ProgramMark => ({
  verdict: null,
  moves: 0,
  summary: messageOf(cause),
});

function markAfter(test: Test): ProgramMark {
  try {
    return markOf(test.report());
  } catch (question) {
    return withheld(question);
  } finally {
    test.free();
  }
}

/** A program can tamper with the record of its run, and that must not cost the others their marks. */
function unreadable(error: unknown): ProgramMark {
  if (error instanceof WebAssembly.RuntimeError) return withheld(error);
  throw error;
}
