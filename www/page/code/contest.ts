import type { OptionPairs } from "../../engine/generated";
import type { Judged, Toolkit } from "../../engine/toolkit";
import type { HanoiPlayer } from "../../player/types";
import { button, make, messageOf } from "../../shared/dom";
import { writeLink } from "../../shared/engine";
import { download, readText, takeFiles } from "../../shared/files";
import { listed, say } from "../../shared/messages";
import { LongList } from "../list";
import type { Panel, ShownPuzzle } from "../shown-puzzle";
import { copy } from "../toast";
import { TextBox } from "./text-box";

const MOST_SHOWN = 20_000;
const NOTHING = "—";

function caseTitle(index: number, options: OptionPairs, { kind }: ShownPuzzle): string {
  const values = new Map(options);
  const parts = kind.options.flatMap(({ name, label }) => {
    const value = values.get(name);
    return value ? [say("{label} {value}", { label, value })] : [];
  });
  // Ungrouped, as the contest output numbers its cases.
  return say("Case {number}: {options}", { number: String(index + 1), options: listed(parts) });
}

function shortened(output: string): string {
  if (output.length <= MOST_SHOWN) return output;
  return `${output.slice(0, MOST_SHOWN)}\n${say("… copy or save for all of it")}`;
}

function column(title: string, content: HTMLElement, ...actions: HTMLElement[]): HTMLElement[] {
  return [make("h3", {}, title), content, make("div", { class: "actions" }, ...actions)];
}

/** A contest input, its expected output, and a program's. A click on a case plays it. */
export function contestPanel(player: HanoiPlayer, toolkit: Toolkit): Panel {
  let puzzle: ShownPuzzle;
  let judged: Judged | undefined;

  const input = new TextBox(say("Contest input"), say("Paste the contest input"), judge);
  const output = new TextBox(
    say("The program’s output"),
    say("Paste what the program prints for that input"),
    compare,
  );
  const expected = make("pre", {
    tabindex: "0",
    role: "group",
    "aria-label": say("Expected output"),
  });
  const description = make("p", { class: "note" });
  const withMoves = make("input", { type: "checkbox" });
  const withMovesLabel = make("label", {}, withMoves, " ", say("with the moves"));
  const problem = make("p", { class: "problem", role: "alert" });
  const verdict = make("p", { role: "status" });
  const rowCount = (): bigint => BigInt(judged?.rows() ?? 0);

  const cases: LongList = new LongList("case-list", say("Cases"), {
    cells: (first, count) =>
      Array.from({ length: count }, (_, offset) => cells(Number(first) + offset)),
    async choose(row) {
      cases.show(rowCount(), row);
      const isWrong = judged?.failure(Number(row)) !== undefined;
      await player.switchTo(writeLink(judged?.board(Number(row)) ?? []));
      player.scrollIntoView({ block: "nearest" });
      if (!isWrong) player.play();
    },
  });

  function cells(index: number): HTMLElement[] {
    const [numbers, right, given] = judged?.failure(index) ?? [];
    const title = numbers ?? caseTitle(index, judged?.board(index) ?? [], puzzle);
    const wanted = puzzle.outline.hidesAnswers ? "?" : right || NOTHING;
    const answers = say("expected {expected}, got {got}", {
      expected: wanted,
      got: given || NOTHING,
    });
    return [
      make("span", { class: "link" }, title),
      make("span", { class: "answers" }, numbers ? answers : ""),
    ];
  }

  function judge(): void {
    judged?.free();
    judged = undefined;
    let refusal = "";
    try {
      const wantsMoves = withMoves.checked && !withMovesLabel.hidden;
      if (input.text.trim()) judged = new toolkit.Judged(puzzle.kind.name, input.text, wantsMoves);
    } catch (error) {
      refusal = messageOf(error);
    }
    const isHidden = puzzle.outline.hidesAnswers;
    expected.textContent = isHidden
      ? say("Reveal, under the board, shows it.")
      : shortened(judged?.output() ?? "");
    copyButton.disabled = saveButton.disabled = isHidden || !judged;
    compare();
    if (refusal) problem.textContent = refusal;
  }

  function compare(): void {
    problem.textContent = verdict.textContent = "";
    try {
      if (judged) {
        const [isAccepted, sentence] = judged.compare(output.text, puzzle.outline.hidesAnswers);
        verdict.textContent = sentence;
        verdict.className = isAccepted ? "good" : "bad";
      } else if (output.text.trim()) {
        problem.textContent = say("Give the contest input that the program has answered.");
      }
    } catch (error) {
      problem.textContent = messageOf(error);
    }
    cases.show(rowCount(), -1n);
  }

  function openButton(label: string, box: TextBox, mostBytes: number): HTMLElement {
    const pick = takeFiles(box.element, async ([file]) => {
      try {
        if (file) await box.replace(await readText(file, mostBytes));
      } catch (error) {
        problem.textContent = messageOf(error);
      }
    });
    return button({}, label, pick);
  }

  const sample = button({}, say("Sample"), () =>
    input.replace(toolkit.contest(puzzle.kind.name).sample),
  );
  const allCases = button({}, say("Save all cases"), () => {
    const text = toolkit.allCases(puzzle.kind.name) ?? "";
    download(`${puzzle.kind.name}-all-cases.txt`, new Blob([text]));
    void input.replace(text);
  });
  const copyButton = button({}, say("Copy output"), () =>
    copy(judged?.output() ?? "", say("Output copied.")),
  );
  const saveButton = button({}, say("Save output"), () =>
    download("output.txt", new Blob([judged?.output() ?? ""])),
  );
  withMoves.addEventListener("change", judge);
  const openInput = openButton(say("Open file…"), input, toolkit.limits()[0] ?? 0);
  const openOutput = openButton(say("Open output…"), output, toolkit.outputLimit());
  const columns = make(
    "div",
    { class: "columns" },
    ...column(say("Contest input"), input.element, sample, openInput, allCases),
    ...column(say("Expected output"), expected, copyButton, saveButton, withMovesLabel),
    ...column(say("The program’s output"), output.element, openOutput),
  );

  return {
    element: make(
      "div",
      { id: "contest", class: "stack" },
      description,
      columns,
      problem,
      verdict,
      cases.element,
    ),
    show(next) {
      const before: ShownPuzzle | undefined = puzzle;
      puzzle = next;
      const { name } = next.kind;
      if (name !== before?.kind.name) {
        const contest = toolkit.contest(name);
        description.textContent = contest.input;
        withMovesLabel.hidden = !contest.listsMoves;
        allCases.hidden = !toolkit.allCases(name);
        void Promise.all([
          input.restore(`judge ${name}`),
          output.restore(`program output ${name}`),
        ]).then(judge);
      } else if (next.outline.hidesAnswers !== before.outline.hidesAnswers) {
        judge();
      }
    },
  };
}
