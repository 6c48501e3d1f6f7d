import type { HanoiPlayer } from "../player";
import type { Panel } from "./tabs";

/** The proof, which is painted again only for another puzzle or theme. */
export function whyPanel(player: HanoiPlayer, element: HTMLElement): Panel {
  // It scrolls and holds no control, so the keyboard needs a stop here.
  element.tabIndex = 0;
  let painted = "";
  return {
    showPuzzle({ link }) {
      const wanted = `${link} ${player.dark}`;
      if (wanted === painted) return;
      painted = wanted;
      const { scrollTop } = element;
      element.replaceChildren(player.proof() ?? "");
      element.scrollTop = scrollTop;
    },
  };
}
