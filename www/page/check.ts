import type { Report } from "../api";
import { type Toolkit, toolkitModule } from "../api/toolkit";
import type { HanoiPlayer } from "../player";
import { button, make } from "../shared/dom";
import type { Subject } from "./catalogue";
import workerSource, { type Job } from "./check.worker";
import { Intake } from "./intake";
import type { Panel } from "./tabs";

type Outcome = { problem: string } | { report: Report; moves: Uint32Array; fault: Uint32Array };

const TITLES: Record<Report["verdict"], string> = {
  optimal: "✓ Optimal",
  solved: "✓ Solved",
  unfinished: "Unfinished",
  illegal: "✗ Illegal",
};

/** Referees a program's output against the current puzzle, and plays it. */
export function checkPanel(player: HanoiPlayer, element: HTMLElement, toolkit: Toolkit): Panel {
  const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  let subject: Subject | undefined;
  let worker: Worker | undefined;

  const intake = new Intake("Moves to check", toolkit.limits()[1] ?? 0, (complete) =>
    complete ? void run() : reset(),
  );
  intake.prompt = "Paste what the program printed";
  const against = make(
    "p",
    { class: "note" },
    "Your program’s moves, judged by the rules of the puzzle above.",
  );
  const result = make("div", { class: "stack", role: "status" });

  function reset(): void {
    worker?.terminate();
    intake.problem.textContent = "";
    result.replaceChildren();
  }

  function show(outcome: Outcome): void {
    reset();
    if ("problem" in outcome) {
      intake.problem.textContent = outcome.problem;
      return;
    }
    const { report, moves, fault } = outcome;
    const solved = report.verdict === "optimal" || report.verdict === "solved";
    const replay = (toEnd: boolean): void => {
      player.review({ moves, fault, verdict: report.summary, solved });
      if (toEnd) player.step = player.bounds[1];
      else player.play();
    };
    const watch = (label: string, toEnd: boolean): HTMLElement =>
      button({}, label, () => {
        replay(toEnd);
        player.scrollIntoView({ block: "nearest" });
      });
    result.append(
      make("h3", { class: solved ? "good" : "bad" }, TITLES[report.verdict]),
      make("p", {}, report.summary),
      make(
        "div",
        { class: "actions" },
        watch("Play the list", false),
        watch("Show where it ends", true),
      ),
      ...[report.reading, ...(report.notes ?? [])].map((note) =>
        make("p", { class: "note" }, note),
      ),
    );
    result.scrollIntoView({ block: "nearest" });
    replay(false);
  }

  async function run(): Promise<void> {
    const pairs = [...(subject?.options ?? [])].flat();
    const job: Job = { module: await toolkitModule(), pairs, list: intake.text };
    reset();
    result.append(make("p", { class: "note" }, "Checking…"));
    worker = new Worker(workerUrl);
    worker.addEventListener("message", ({ data }: MessageEvent<Outcome>) => show(data));
    worker.addEventListener("error", () =>
      show({ problem: "The browser did not let the check run." }),
    );
    worker.postMessage(job);
  }

  const actions = make(
    "div",
    { class: "actions" },
    button({ class: "primary" }, "Check", () => void run()),
    intake.openButton,
  );
  element.append(against, intake.area, actions, intake.problem, result);

  return {
    showSubject(next) {
      // A verdict holds only for the puzzle that it was reached on.
      if (next.options.toString() !== subject?.options.toString()) reset();
      subject = next;
    },
  };
}
