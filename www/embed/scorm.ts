// The script inside a SCORM 1.2 package. Without a course system the player works as it is.

import { OPTION_NAMES, type OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { make } from "../shared/dom";
import { loadedLanguage, say, speak } from "../shared/messages";
import { only } from "../shared/work";
import { Exercise, type Grade } from "./progress";

interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

const LONGEST_STATE = 4096;

/** The course system puts it on a window above this one, or above the one that opened it. */
function findApi(frame: (Window & { API?: Api }) | null): Api | undefined {
  try {
    if (!frame) return undefined;
    return frame.API ?? findApi(frame === frame.parent ? frame.opener : frame.parent);
  } catch {
    // That window belongs to another site.
    return undefined;
  }
}

/** Some course systems answer with a boolean. */
const succeeded = (answer: string): boolean => String(answer) === "true";

const warning = make("p", { role: "alert" });

function showSaved(isSaved: boolean): void {
  warning.textContent = isSaved
    ? ""
    : say("Your course system is not recording this. When you finish, use “Copy my result”.");
}

/** Neither the score nor the status ever goes down, so it is safe to play again. */
function record(api: Api, { score, isComplete }: Grade, state: string): void {
  const best = Math.max(Number(api.LMSGetValue("cmi.core.score.raw")) || 0, score * 100);
  const values = [
    ["cmi.core.score.min", "0"],
    ["cmi.core.score.max", "100"],
    ["cmi.core.score.raw", String(Math.round(best * 100) / 100)],
    ...(isComplete ? [["cmi.core.lesson_status", "completed"]] : []),
    // A longer attempt resumes from the last moment that fitted.
    ...(state.length <= LONGEST_STATE ? [["cmi.suspend_data", state]] : []),
  ];
  const answers = values.map(([name = "", value = ""]) => api.LMSSetValue(name, value));
  showSaved([...answers, api.LMSCommit("")].every(succeeded));
}

async function start(player: HanoiPlayer): Promise<void> {
  speak(loadedLanguage(player.lang));
  player.before(warning);
  const attributes: OptionPairs = [...player.attributes].map(({ name, value }) => [name, value]);
  await player.ready;
  const exercise = new Exercise(player, only(attributes, [...OPTION_NAMES]));
  const api = findApi(window);
  if (!api || !succeeded(api.LMSInitialize(""))) return showSaved(exercise.isWatched);
  addEventListener("pagehide", () => api.LMSFinish(""));
  api.LMSSetValue("cmi.core.exit", "suspend");
  if (exercise.isWatched) api.LMSSetValue("cmi.core.lesson_status", "completed");
  else if (["", "not attempted"].includes(api.LMSGetValue("cmi.core.lesson_status"))) {
    api.LMSSetValue("cmi.core.lesson_status", "incomplete");
  }
  api.LMSCommit("");
  if (exercise.isWatched) return;

  await exercise.resume(
    api.LMSGetValue("cmi.suspend_data"),
    String(api.LMSGetValue("cmi.core.student_id")),
  );
  exercise.onProgress((grade, state) => record(api, grade, state));
}

for (const player of document.querySelectorAll("hanoi-player")) void start(player);
