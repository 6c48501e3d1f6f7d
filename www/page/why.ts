import type { HanoiPlayer } from "../player/types";
import { make } from "../shared/dom";
import { say } from "../shared/messages";
import { followProof, proofList, showProofStep } from "../shared/proof";
import type { Panel } from "./tabs";

/** The proof's steps, which follow and drive the board. The board shows the proof while it is open. */
export function whyPanel(player: HanoiPlayer, element: HTMLElement): Panel {
  const { forPage } = player;
  const anchor = make("a", { href: "lesson.html" }, say("A short lesson with this player"));
  const lesson = make("p", { class: "note" }, anchor);
  let listed = "";
  /** Where the listed proof was last. */
  let place = 0;
  /** The kind of puzzle whose proof is on the board. */
  let provedKind: string | undefined;
  const show = (step: number): void => showProofStep(player, forPage.outline?.mode, step);
  const choose = (step: number): void => {
    show(step);
    player.scrollIntoView({ block: "nearest" });
  };
  const showStep = (): void => {
    const { outline } = forPage;
    if (outline?.mode === "proof") place = Number(player.step);
    if (outline) followProof(element, outline, String(player.step));
  };
  return {
    showPuzzle({ link, kind, outline }) {
      if (link !== listed) {
        listed = link;
        place = 0;
        element.replaceChildren(proofList(forPage.proof(), choose), lesson);
      }
      const hasChangedKind = provedKind !== undefined && provedKind !== kind.name;
      provedKind = outline.mode === "proof" ? kind.name : undefined;
      if (hasChangedKind && outline.mode === "watch") show(0);
      showStep();
    },
    showStep,
    open() {
      if (forPage.outline?.mode !== "proof") show(place);
    },
    close() {
      if (forPage.outline?.mode === "proof") player.why = null;
    },
  };
}
