// SPLICE (cssplice.org): the score and the state go to the page around the frame, if it listens.

import type { OptionPairs, Progress } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { alias } from "../shared/engine";
import { frameHeight, isLab } from "../shared/heights";
import { Exercise } from "./progress";

/** In milliseconds. A report before the host's answer would overwrite what it has kept. */
const PATIENCE = 3000;
const TYPING_PAUSE = 500;
const LONGEST_RECORD = 2 ** 30;

interface Answer {
  record: string;
  score: number;
  student: string;
}

function post(subject: string, content: object = {}): string {
  const id = `hanoi-${Math.random()}`;
  parent.postMessage({ subject, message_id: id, ...content }, "*");
  return id;
}

/** A page that does not speak SPLICE never answers. */
function askForState(): Promise<Answer> {
  const request = post("SPLICE.getState");
  return new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => {
      const isAnswer = data?.subject === "SPLICE.getState.response" && data.message_id === request;
      if (source !== parent || !isAnswer) return;
      const { work, score } = data.state ?? {};
      resolve({
        record: typeof work === "string" ? work : "",
        score: typeof score === "number" ? score : 0,
        student: String(data.user_id ?? ""),
      });
    });
  });
}

/** `onHost` is called once the host has shown that it keeps the work. */
export async function speakSplice(
  player: HanoiPlayer,
  options: OptionPairs,
  onHost: () => void,
): Promise<void> {
  const height = frameHeight(options, innerWidth);
  if (innerHeight < height) post("lti.frameResize", { height });
  const exercise = Exercise.of(player, options, LONGEST_RECORD);
  if (!exercise) return;

  let scoreAtHost = 0;
  let isWaiting = true;
  /** The latest that the viewer has done here. */
  let latest: Progress | null = null;
  const report = (): void => {
    if (!latest || isWaiting) return;
    const score = Math.max(scoreAtHost, latest.score);
    post("SPLICE.reportScoreAndState", { score, state: { work: latest.record, score } });
  };
  const stopWaiting = (): void => {
    clearTimeout(timer);
    isWaiting = false;
    report();
  };
  const timer = setTimeout(stopWaiting, PATIENCE);
  let pause = 0;
  exercise.onProgress((progress) => {
    // A program changes with each key, so its report waits for a pause, unless the score has risen.
    const isTyping = isLab(options) && progress.score <= (latest?.score ?? 0);
    latest = progress;
    clearTimeout(pause);
    if (isTyping) pause = setTimeout(report, TYPING_PAUSE);
    else report();
  });

  // Work that the browser has kept may be another student's.
  const beganWithWork = player.submission !== null;
  const { record, score, student } = await askForState();
  onHost();
  scoreAtHost = score;
  const ownScore = beganWithWork || !player.submission ? undefined : exercise.progress()?.score;
  const isAheadOfHost = ownScore !== undefined && (!record || ownScore > score);
  if (!isAheadOfHost) {
    const hasReported = latest !== null && !isWaiting;
    await exercise.resume(record, student && alias(student));
    // That report has taken the place of the host's record, which must be sent back.
    latest = hasReported ? exercise.progress() : null;
  }
  stopWaiting();
}
