import type { Test } from "../engine/toolkit";
import { speak, spokenLanguage } from "../shared/messages";
import { Python } from "./sandbox";

/** Gives each of a test's jobs to Python, until the test has its outcome. */
export async function runTest(test: Test, signal: AbortSignal): Promise<void> {
  const language = spokenLanguage();
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
  });
  stopped.catch(() => {});
  let python: Promise<Python> | undefined;
  const end = (): void =>
    void python?.then(
      (it) => it.end(),
      () => {},
    );
  try {
    for (let job = test.next_job(); job; job = test.next_job()) {
      python ??= Python.take();
      const reply = await (await Promise.race([python, stopped])).answer(job, signal);
      if (!reply) {
        end();
        python = undefined;
      }
      // Meanwhile, another player may have spoken.
      speak(language);
      test.take(reply);
    }
  } finally {
    end();
  }
}
