// Code: a program's output, judged as moves or as a contest's answers.

import type { Task } from "../../engine/generated";
import type { Toolkit } from "../../engine/toolkit";
import type { HanoiPlayer } from "../../player/types";
import { button, make } from "../../shared/dom";
import { playerOptions } from "../../shared/engine";
import { say } from "../../shared/messages";
import { choicesOf } from "../../shared/specs";
import type { Panel } from "../shown-puzzle";
import { contestPanel } from "./contest";
import { MovesCheck } from "./moves";

export function codePanel(player: HanoiPlayer, element: HTMLElement, toolkit: Toolkit): Panel {
  const panels: Record<Task, Panel> = {
    moves: new MovesCheck(player, toolkit),
    contest: contestPanel(player, toolkit),
  };
  const tasks = playerOptions()
    .filter(({ name }) => name === "task")
    .flatMap(choicesOf);
  const buttons = tasks.map(({ value, label }) =>
    button({ value }, label, () => player.setAttribute("task", value)),
  );
  const group = { class: "segments", role: "group", "aria-label": say("What the program prints") };
  let shown = panels.moves;
  element.replaceChildren(make("div", group, ...buttons), shown.element);
  return {
    element,
    show(puzzle) {
      const { task } = puzzle.outline;
      for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === task));
      if (shown !== panels[task]) shown.element.replaceWith(panels[task].element);
      shown = panels[task];
      shown.show(puzzle);
    },
    showStep: () => shown.showStep?.(),
  };
}
