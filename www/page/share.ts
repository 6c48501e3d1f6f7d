// Share: the link to what is on show, and what whoever opens it will get.

import type { OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { linkOf, outlineOf, unfoldResult, writeLink } from "../shared/engine";
import { isLocal } from "../shared/link";
import { inTurn, say } from "../shared/messages";
import { only, without } from "../shared/options";
import { recall, remember } from "../shared/session";
import { copy } from "./toast";

/** A seed that the page drew was chosen by nobody, so a class should not all get it. */
export function noteDrawnSeed(seed?: string): void {
  if (seed) remember(`drawn seed ${seed}`, "yes");
}

/** Links, embeds and exports cannot hold a checked list, nor a program's run. */
export function checkedListCaveat(player: HanoiPlayer): string | undefined {
  const outline = outlineOf(player);
  const hasMoves = outline?.mode === "code" && outline.task === "moves" && player.bounds[1] > 0n;
  return hasMoves ? say("It has the puzzle, but not the moves on the board.") : undefined;
}

/** Exports take the puzzle's own solution in place of Code. */
export function linkWithoutCode(player: HanoiPlayer): OptionPairs {
  const mode = outlineOf(player)?.mode === "code" ? ["mode"] : [];
  return without(linkOf(player), [...mode, "task", "packed-program"]);
}

/** The program in Code's editor as a link has it, unless it is the starter. */
export function packedProgram(player: HanoiPlayer): OptionPairs {
  const word = outlineOf(player)?.mode === "code" && player.submission;
  return word ? only(unfoldResult([["result", word]]), ["packed-program"]) : [];
}

function linkAndNews(player: HanoiPlayer): [OptionPairs, string] {
  const link = without(linkOf(player), ["packed-program"]);
  const program = packedProgram(player);
  if (program.length > 0) {
    return [
      [...link, ...program],
      say("Link copied, with your program. For a class, use Set homework."),
    ];
  }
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
