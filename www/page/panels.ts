// The side panel. The mode decides what it holds.

import type { ModeName } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { byId, make } from "../shared/dom";
import { say } from "../shared/messages";
import { followProof, proofList } from "../shared/proof";
import { movesPanel } from "./moves";
import { codePanelOnDemand } from "./on-demand";
import type { Panel } from "./shown-puzzle";

function proofPanel(player: HanoiPlayer): Panel {
  const element = make("div", { id: "why", class: "panel" });
  let listed = "";
  const showStep = (): void => followProof(element, String(player.step));
  return {
    element,
    show({ outline: { proof } }) {
      if (listed !== JSON.stringify(proof)) element.replaceChildren(proofList(proof, player));
      listed = JSON.stringify(proof);
      showStep();
    },
    showStep,
  };
}

function questionsPanel(): Panel {
  const element = make("div", { id: "questions", class: "panel", tabindex: "0" });
  const row = (isRight: boolean | null, index: number): HTMLElement => {
    const title = say("Question {number}", { number: index + 1 });
    if (isRight === null) return make("li", {}, title);
    const [tone, mark] = isRight ? ["good", say("✓ Right")] : ["bad", say("✗ Wrong")];
    return make("li", {}, title, make("b", { class: tone }, mark));
  };
  return {
    element,
    show: ({ outline }) =>
      element.replaceChildren(make("ul", {}, ...outline.questionMarks.map(row))),
  };
}

/** Only the panel on show is in the document, and only that one hears of changes. */
export function sidePanel(player: HanoiPlayer): Panel {
  const moves = movesPanel(player);
  const panels: Record<ModeName, Panel> = {
    watch: moves,
    why: proofPanel(player),
    try: moves,
    quiz: questionsPanel(),
    code: codePanelOnDemand(player),
  };
  const element = byId("panel");
  let shown: Panel | undefined;
  return {
    element,
    show(puzzle) {
      shown = panels[puzzle.outline.mode];
      if (!shown.element.parentNode) element.replaceChildren(shown.element);
      shown.show(puzzle);
    },
    showStep: () => shown?.showStep?.(),
  };
}
