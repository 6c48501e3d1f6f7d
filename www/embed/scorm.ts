// The script inside a SCORM 1.2 package. Without a course system the player works as it is.

import { type ModeName, OPTION_NAMES, type OptionPairs, type Progress } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { make, messageOf, setText } from "../shared/dom";
import { keepNothing, outlineOf } from "../shared/engine";
import { loadedLanguage, say, speak } from "../shared/messages";
import { drawSeed, only, without } from "../shared/options";
import { type Api, Gradebook, LONGEST_RECORD, RECORD, succeeded } from "./gradebook";
import { Exercise } from "./progress";
import { SpareCopy } from "./spare-copy";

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

const warning = make("p", { role: "alert" });
const notice = make("p", { role: "status" });

function showSaved(isSaved: boolean): void {
  const text = say(
    "Your course system is not recording this. When you finish, use “Copy my result”.",
  );
  setText(warning, isSaved ? "" : text);
}

/** Open edX passes on no score until the work is complete. */
function reminder({ score, done, isWhole }: Progress, mode?: ModeName): string {
  if (mode === "code" && !isWhole) {
    return say("This program is too long for your course system to keep. Save it as a file.");
  }
  if (done) return "";
  if (mode === "quiz") {
    return say("Answer every question. Your course system may not count your score until then.");
  }
  return score > 0
    ? say("Go on to full marks. Your course system may not count your score until then.")
    : "";
}

async function record(player: HanoiPlayer, api: Api, options: OptionPairs): Promise<void> {
  const exercise = Exercise.of(player, options, LONGEST_RECORD);
  if (!exercise) {
    const gradebook = new Gradebook(api, () => {});
    gradebook.save({ score: 1, done: true, record: "", isWhole: true }, true);
    return gradebook.commit();
  }
  const student = String(api.LMSGetValue("cmi.core.student_id"));
  const fromCourse = api.LMSGetValue(RECORD);
  const owner = String([student, location.pathname, options]);
  const copy = student ? new SpareCopy(owner, fromCourse) : undefined;
  // A package cannot tell a second attempt from the first, so each draws its own questions.
  await exercise.resume(copy?.record ?? fromCourse, drawSeed());
  const gradebook = new Gradebook(api, (isSaved) => {
    showSaved(isSaved);
    if (isSaved) copy?.noteArrival();
  });
  const mode = outlineOf(player)?.mode;
  const save = (progress: Progress): void => {
    copy?.keep(progress.record);
    gradebook.save(progress, player.submission !== null);
    setText(notice, reminder(progress, mode));
  };
  const progress = exercise.progress();
  if (progress) save(progress);
  gradebook.commit();
  exercise.onProgress(save);
  // A wrong answer leaves the score as it is, but must not be given again.
  player.addEventListener("hanoi-change", ({ detail }) => {
    if (mode === "quiz" && detail.options) gradebook.commitAfter(0);
  });
}

/** What is done here counts for nothing, and must not explain the questions that will. */
async function showUnrecorded(
  player: HanoiPlayer,
  api: Api,
  options: OptionPairs,
  isReview: boolean,
) {
  // It never calls LMSFinish, on which Moodle would complete the attempt with no score.
  const exercise = Exercise.of(player, without(options, ["seed"]), LONGEST_RECORD);
  await exercise?.resume(isReview ? api.LMSGetValue(RECORD) : "", drawSeed());
  notice.textContent = isReview
    ? say("This is a review of your work. Nothing is recorded.")
    : say("This is a preview. Nothing is recorded.");
}

async function start(player: HanoiPlayer): Promise<void> {
  speak(loadedLanguage(player.lang));
  player.before(warning, notice);
  addEventListener("hashchange", () => location.reload());
  if (location.hash.includes("=")) {
    return player.open(location.hash).catch((error) => setText(warning, messageOf(error)));
  }
  const attributes: OptionPairs = [...player.attributes].map(({ name, value }) => [name, value]);
  const options = only(attributes, [...OPTION_NAMES]);
  await player.ready;
  const api = findApi(window);
  if (!api || !succeeded(api.LMSInitialize(""))) return showSaved(player.grade === null);
  keepNothing(player);
  const mode = api.LMSGetValue("cmi.core.lesson_mode");
  if (mode === "browse" || mode === "review")
    await showUnrecorded(player, api, options, mode === "review");
  else await record(player, api, options);
}

for (const player of document.querySelectorAll("hanoi-player")) void start(player);
