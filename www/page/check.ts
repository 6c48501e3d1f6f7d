import type { Verdict } from "../engine/generated";
import { type Toolkit, toolkitModule } from "../engine/toolkit";
import type { HanoiPlayer } from "../player";
import { button, make } from "../shared/dom";
import { say, spokenLanguage } from "../shared/messages";
import workerSource, { type CheckReply, type CheckRequest } from "./check.worker";
import { type ShownPuzzle, shownPuzzle } from "./shown-puzzle";
import type { Panel } from "./tabs";
import { TextInput } from "./text-input";

function titleOf(verdict: Verdict): string {
  const titles: Record<Verdict, string> = {
    optimal: say("✓ Optimal"),
    solved: say("✓ Solved"),
    assisted: say("Solved with help"),
    unfinished: say("Unfinished"),
    illegal: say("✗ Illegal"),
  };
  return titles[verdict];
}

function note(text: string): HTMLElement {
  return make("p", { class: "note" }, text);
}

/** Referees a program's output against the current puzzle, and plays it. */
export function checkPanel(player: HanoiPlayer, element: HTMLElement, toolkit: Toolkit): Panel {
  const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  let puzzle: ShownPuzzle | undefined;
  let worker: Worker | undefined;

  const [, mostBytes = 0] = toolkit.limits();
  const input = new TextInput(
    { label: say("Moves to check"), placeholder: say("Paste what the program printed"), mostBytes },
    (arrival) => (arrival === "whole" ? void run() : withdraw()),
  );
  input.restore("check");
  const result = make("div", { class: "stack", role: "status" });

  function reset(): void {
    worker?.terminate();
    input.problem.textContent = "";
    result.replaceChildren();
  }

  /** The player's caption tells the verdict too. */
  function withdraw(): void {
    reset();
    if (player.forPage.outline?.mode === "review") void player.open(player.fragment);
  }

  function show(reply: CheckReply): void {
    reset();
    if ("problem" in reply) {
      input.problem.textContent = reply.problem;
      return;
    }
    const { report, moves, fault } = reply;
    const solves = report.verdict === "optimal" || report.verdict === "solved";
    const review = (): void =>
      player.forPage.review({ moves, fault, verdict: report.summary, solves });
    const playButton = button({}, say("Play the list"), () => {
      review();
      player.play();
      player.scrollIntoView({ block: "nearest" });
    });
    const endButton = button({}, say("Show where it ends"), () => {
      review();
      player.step = player.bounds[1];
      player.scrollIntoView({ block: "nearest" });
    });
    const notes = [report.reading, ...(report.notes ?? [])];
    result.append(
      make("h3", { class: solves ? "good" : "bad" }, titleOf(report.verdict)),
      make("p", {}, report.summary),
      make("div", { class: "actions" }, playButton, endButton),
      ...notes.map(note),
    );
    result.scrollIntoView({ block: "nearest" });
    review();
    player.play();
  }

  async function run(): Promise<void> {
    const request: CheckRequest = {
      puzzle: puzzle?.options ?? [],
      module: await toolkitModule(),
      list: input.text,
      language: spokenLanguage(),
      sentences: globalThis.hanoiSentences,
    };
    withdraw();
    result.append(note(say("Checking…")));
    worker = new Worker(workerUrl);
    worker.addEventListener("message", ({ data }: MessageEvent<CheckReply>) => show(data));
    worker.addEventListener("error", () =>
      show({ problem: say("The browser did not let the check run.") }),
    );
    worker.postMessage(request);
  }

  const checkButton = button({ class: "primary" }, say("Check"), () => void run());
  element.append(
    note(say("Your program’s moves, judged by the rules of the puzzle above.")),
    input.area,
    make("div", { class: "actions" }, checkButton, input.openButton),
    input.problem,
    result,
  );

  const showPuzzle = (next?: ShownPuzzle): void => {
    // A verdict holds only for the puzzle that it was reached on.
    if (next?.link !== puzzle?.link) reset();
    puzzle = next;
  };
  // A check may still be running behind another tab.
  player.addEventListener("hanoi-change", ({ detail }) => {
    if (detail.options) showPuzzle(shownPuzzle(player));
  });
  return { showPuzzle };
}
