// The card with the count, or with the viewer's standing while the count is hidden.

import type { Best, Outline } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { button, byId, make, setText } from "../shared/dom";
import { linkOf, outlineOf, writeLink } from "../shared/engine";
import type { Address } from "../shared/link";
import { grouped, say } from "../shared/messages";
import { drawSeed, without } from "../shared/options";
import { noteDrawnSeed } from "./share";
import { copy } from "./toast";

/** A longer count is set smaller, and can be copied in full. */
const SHORT_COUNT = 11;

function bestButton(player: HanoiPlayer, { board, disks, isOnShow, next }: Best): HTMLElement {
  const open = button({ "aria-current": isOnShow && "true" }, board, () => {
    if (isOnShow) return;
    void player.switchTo(writeLink(next));
    player.focus();
  });
  open.append(" ", make("b", {}, disks > 0 ? grouped(disks) : "?"));
  return open;
}

/** Returns what shows an outline there. */
export function countCard(player: HanoiPlayer, address: Address): (outline: Outline) => void {
  byId("copy-count").addEventListener("click", () => {
    void copy(String(player.count), say("Copied every digit."));
  });
  byId("challenge").addEventListener("click", () => {
    void address.open(outlineOf(player)?.challenge ?? []);
    player.focus({ preventScroll: true });
  });
  byId("new-questions").addEventListener("click", () => {
    const seed = drawSeed();
    noteDrawnSeed(seed);
    void address.open([
      ...without(linkOf(player), ["seed", "edition", "responses"]),
      ["seed", seed],
    ]);
  });

  return ({ summary, count, hidesAnswers, challenge, bests, mode }) => {
    const { label, headline, arithmetic } = summary;
    const isLong = !hidesAnswers && headline.length > SHORT_COUNT;
    setText(byId("count-label"), label);
    setText(byId("count"), headline);
    setText(byId("arithmetic"), arithmetic);
    byId("count").style.setProperty("--characters", String(headline.length));
    byId("count").classList.toggle("bad", !hidesAnswers && count === null);
    byId("result").classList.toggle("long", isLong);
    byId("challenge").hidden = !challenge || isLong;
    byId("new-questions").hidden = mode !== "quiz";
    byId("bests").hidden = bests.length === 0;
    byId("bests").replaceChildren(...bests.map((best) => bestButton(player, best)));
  };
}
