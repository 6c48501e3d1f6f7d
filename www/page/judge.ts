import type { Toolkit } from "../api/toolkit";
import type { HanoiPlayer } from "../player";
import { button, make, messageOf } from "../shared/dom";
import type { Kind } from "./catalogue";
import { download } from "./files";
import { Intake } from "./intake";
import { LongList } from "./list";
import type { Panel } from "./tabs";
import { copy } from "./toast";

const MOST_SHOWN = 20_000;

/** Contest input to contest output. A click on a case plays it. */
export function judgePanel(player: HanoiPlayer, element: HTMLElement, toolkit: Toolkit): Panel {
  let kind: Kind | undefined;
  let judged: InstanceType<Toolkit["Judged"]> | undefined;
  /** Each kind of puzzle keeps its own input. */
  const inputs = new Map<Kind, string>();

  const intake = new Intake("Contest input", toolkit.limits()[0] ?? 0, () => run());
  const format = make("p", { class: "note" });
  const withMoves = make("input", { type: "checkbox" });
  const movesChoice = make("label", {}, withMoves, " with the moves");
  const output = make("pre", { tabindex: "0", role: "group", "aria-label": "Contest output" });
  const cases: LongList = new LongList("case-list", "Cases", {
    cells: (first, count) =>
      Array.from({ length: count }, (_, offset) => {
        const index = Number(first) + offset;
        const options = [...new URLSearchParams(judged?.case(index))].slice(1);
        const text = options.map((option) => option.join(" ")).join(", ");
        return [`Case ${index + 1}: ${text}`, make("span", { class: "end link" }, "Watch")];
      }),
    async choose(row) {
      cases.show(BigInt(judged?.cases() ?? 0), row);
      await player.open(judged?.case(Number(row)) ?? "");
      player.scrollIntoView({ block: "nearest" });
      player.play();
    },
  });
  const results = make(
    "div",
    { class: "stack", hidden: true },
    cases.element,
    make(
      "div",
      { class: "actions" },
      button({}, "Copy output", () => void copy(judged?.output() ?? "", "Output copied.")),
      button({}, "Save output", () => download("output.txt", new Blob([judged?.output() ?? ""]))),
    ),
  );

  function run(): void {
    judged?.free();
    judged = undefined;
    intake.problem.textContent = "";
    try {
      const moves = withMoves.checked && !movesChoice.hidden;
      if (kind && intake.text.trim()) judged = new toolkit.Judged(kind.name, intake.text, moves);
    } catch (error) {
      intake.problem.textContent = messageOf(error);
    }
    results.hidden = output.hidden = !judged;
    const text = judged?.output() ?? "";
    output.textContent =
      text.length > MOST_SHOWN
        ? `${text.slice(0, MOST_SHOWN)}\n… copy or save for all of it`
        : text;
    cases.show(BigInt(judged?.cases() ?? 0), -1n);
  }

  withMoves.addEventListener("change", run);
  const sample = button({}, "Sample", () => intake.take(kind?.guide.sample ?? ""));
  const actions = make("div", { class: "actions" }, intake.openButton, sample, movesChoice);
  element.append(
    format,
    make("div", { class: "pair" }, intake.area, output),
    actions,
    intake.problem,
    results,
  );

  return {
    showSubject(subject) {
      if (subject.kind === kind) return;
      if (kind) inputs.set(kind, intake.text);
      kind = subject.kind;
      format.textContent = kind.guide.input;
      movesChoice.hidden = !kind.guide.listsMoves;
      intake.prompt = "Paste the contest input";
      intake.take(inputs.get(kind) ?? "");
    },
  };
}
