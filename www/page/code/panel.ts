// Code: a Python program, or the output of any other. Either is judged as moves or as a contest's answers.

import type { Task } from "../../engine/generated";
import type { Toolkit } from "../../engine/toolkit";
import { withToolkit } from "../../lab/engine";
import type { HanoiPlayer } from "../../player/types";
import { button, make } from "../../shared/dom";
import { hostOf, labOf, playerOptions } from "../../shared/engine";
import { say } from "../../shared/messages";
import { recall, remember } from "../../shared/session";
import { choicesOf } from "../../shared/specs";
import { type Panel, shownPuzzle } from "../shown-puzzle";
import { contestPanel } from "./contest";
import { MovesCheck } from "./moves";

const SOURCE = "code source";
const [PYTHON, OUTPUT] = ["python", "output"];

function segments(label: string, buttons: HTMLElement[]): HTMLElement {
  return make("div", { class: "segments", role: "group", "aria-label": label }, ...buttons);
}

export async function codePanel(
  player: HanoiPlayer,
  element: HTMLElement,
  toolkit: Toolkit,
): Promise<Panel> {
  const [lab, engine] = [await labOf(player), withToolkit(hostOf(player), toolkit)];
  const editor: Panel = { element: make("div", { id: "python" }), show() {} };
  // In full screen, the editor goes along with the board.
  const placeEditor = (): void => {
    lab.home = player.matches(":fullscreen") ? undefined : editor.element;
    lab.show();
  };
  player.addEventListener("fullscreenchange", placeEditor);
  placeEditor();

  const runAsPython = (program: string): void => {
    choose(PYTHON);
    lab.open(program);
  };
  let moves: MovesCheck | undefined;
  let contest: Panel | undefined;
  function panelFor(source: string, task: Task): Panel {
    if (source === PYTHON) return editor;
    if (task === "contest") contest ??= contestPanel(player, toolkit);
    else moves ??= new MovesCheck(player, toolkit, engine, runAsPython);
    return (task === "contest" ? contest : moves) ?? editor;
  }

  /** The board has room for the moves of only one of them. */
  function choose(source: string): void {
    remember(SOURCE, source);
    if (source === PYTHON) moves?.withdraw();
    else lab.withdraw();
    const puzzle = shownPuzzle(player);
    if (puzzle) panel.show(puzzle);
  }

  const sources = [
    button({ value: PYTHON }, say("Python"), () => choose(PYTHON)),
    button({ value: OUTPUT }, say("Paste output"), () => choose(OUTPUT)),
  ];
  const tasks = playerOptions()
    .filter(({ name }) => name === "task")
    .flatMap(choicesOf)
    .map(({ value, label }) => button({ value }, label, () => player.setAttribute("task", value)));
  const choices = make(
    "div",
    { class: "choices" },
    segments(say("What is checked"), sources),
    segments(say("Task"), tasks),
  );
  let shown = editor;
  element.replaceChildren(choices, shown.element);
  // A link or Edit this program may bring a program.
  let given: string | null = null;
  const panel: Panel = {
    element,
    show(puzzle) {
      const isNewlyGiven = ![null, given].includes(player.getAttribute("packed-program"));
      given = player.getAttribute("packed-program");
      if (isNewlyGiven) return choose(PYTHON);
      const chosen = [recall(SOURCE) || PYTHON, puzzle.outline.task] as const;
      for (const each of [...sources, ...tasks]) {
        each.setAttribute("aria-pressed", String(chosen.some((value) => value === each.value)));
      }
      const next = panelFor(...chosen);
      if (shown !== next) shown.element.replaceWith(next.element);
      shown = next;
      shown.show(puzzle);
    },
    showStep: () => shown.showStep?.(),
  };
  return panel;
}
