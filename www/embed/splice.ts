// SPLICE (cssplice.org): the score and the state go to the page around the frame, if it listens.

import type { OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { frameHeight } from "../shared/heights";
import { Exercise } from "./progress";

interface Saved {
  work?: unknown;
  score?: unknown;
}

function post(subject: string, content: object = {}): string {
  const id = `hanoi-${Math.random()}`;
  parent.postMessage({ subject, message_id: id, ...content }, "*");
  return id;
}

export function speakSplice(player: HanoiPlayer, options: OptionPairs): void {
  const height = frameHeight(options, innerWidth);
  if (innerHeight < height) post("lti.frameResize", { height });
  const exercise = new Exercise(player, options);
  if (exercise.isWatched) return;

  /** Starting again after a solution does not take its score away. */
  let best = 0;
  let hasReported = false;
  exercise.onProgress((grade, state) => {
    hasReported = true;
    best = Math.max(best, grade.score);
    post("SPLICE.reportScoreAndState", { score: best, state: { work: state, score: best } });
  });

  const request = post("SPLICE.getState");
  addEventListener("message", ({ source, data }) => {
    const isResponse = data?.subject === "SPLICE.getState.response" && data.message_id === request;
    if (source !== parent || !isResponse) return;
    const { work, score }: Saved = data.state ?? {};
    if (typeof score === "number") best = Math.max(best, score);
    const state = typeof work === "string" ? work : "";
    const student = String(data.user_id ?? "");
    // A late response must not take away what has been done meanwhile.
    if (!hasReported && (state || student)) void exercise.resume(state, student);
  });
}
