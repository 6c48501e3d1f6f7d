import type { OptionPairs, ProgramMark } from "../../engine/generated";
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
        try {
          await runTest(test, running.signal);
          running.signal.throwIfAborted();
          this.#marks.set(program, markOf(test));
          onProgress(++done);
        } finally {
          test.free();
        }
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

function markOf(test: Test): ProgramMark {
  try {
    const { verdict, moves, summary, notes = [] } = test.report();
    return { verdict, moves, summary: inTurn([summary, ...notes]) };
  } catch (error) {
    return { verdict: null, moves: 0, summary: messageOf(error) };
  }
}
