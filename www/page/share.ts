// Share: the link to what is on show, and what whoever opens it will get.

import type { OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { linkOf, outlineOf, writeLink } from "../shared/engine";
import { isLocal } from "../shared/link";
import { inTurn, say } from "../shared/messages";
import { without } from "../shared/options";
import { recall, remember } from "../shared/session";
import { copy } from "./toast";

/** A seed that the page drew was chosen by nobody, so a class should not all get it. */
export function noteDrawnSeed(seed?: string): void {
  if (seed) remember(`drawn seed ${seed}`, "yes");
}

/** Links, embeds and exports cannot hold a checked list. */
export function checkedListCaveat(player: HanoiPlayer): string | undefined {
  const outline = outlineOf(player);
  const hasList = outline?.mode === "code" && outline.task === "moves" && player.bounds[1] > 0n;
  return hasList ? say("It has the puzzle, but not the list that you checked.") : undefined;
}

/** Code needs the page, so embeds and exports take the puzzle's own solution. */
export function linkOutsidePage(player: HanoiPlayer): OptionPairs {
  return without(linkOf(player), outlineOf(player)?.mode === "code" ? ["mode", "task"] : ["task"]);
}

function linkAndNews(player: HanoiPlayer): [OptionPairs, string] {
  const link = linkOf(player);
  const caveat = checkedListCaveat(player);
  if (caveat) return [link, inTurn([say("Link copied."), caveat])];
  if (outlineOf(player)?.mode !== "quiz") return [link, say("Link to this step copied.")];
  if (player.submission) {
    const news = say(
      "Link copied, with these questions and your answers. For a class, use Set homework.",
    );
    return [link, news];
  }
  if (!recall(`drawn seed ${new Map(link).get("seed")}`)) {
    return [link, say("Link copied. Everyone who opens it gets the same questions.")];
  }
  const unseeded = without(link, ["seed", "edition", "responses"]);
  return [unseeded, say("Link copied. Everyone who opens it draws their own questions.")];
}

export function share(player: HanoiPlayer): void {
  const [link, news] = linkAndNews(player);
  const local = isLocal() ? [say("Its address is local, so it will not open elsewhere.")] : [];
  const address = new URL(`#${writeLink(link)}`, location.href);
  void copy(address.href, inTurn([news, ...local]));
}
