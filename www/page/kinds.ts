// The buttons that switch puzzles. Each kind comes back as it was left.

import type { OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { button, byId } from "../shared/dom";
import { kinds, linkOf, outlineOf, readLink, writeLink } from "../shared/engine";
import { only, without } from "../shared/options";
import { recall, remember } from "../shared/session";
import type { ShownPuzzle } from "./shown-puzzle";

const keyOf = (kindName?: string): string => `kind ${kindName}`;

export function rememberForKind(fragment: string): void {
  remember(keyOf(new Map(readLink(fragment)).get("puzzle")), fragment);
}

export function addKindButtons(player: HanoiPlayer): (puzzle: ShownPuzzle) => void {
  let shownName = "";
  const buttons = kinds().map(({ name, form }) =>
    button({ value: name }, form.title, () => {
      if (name === shownName) return;
      // The language may have changed since.
      const last = without(readLink(recall(keyOf(name))), ["lang"]);
      const puzzle: OptionPairs = [["puzzle", name]];
      // The challenge is the grid's, and so are its hidden answers.
      const isInChallenge = Boolean(outlineOf(player)?.bests.length);
      if (last.length > 0) void player.open(writeLink(last));
      else if (!isInChallenge) void player.switchTo(writeLink(puzzle));
      else void player.open(writeLink([...puzzle, ...only(linkOf(player), ["theme"])]));
    }),
  );
  byId("puzzles").append(...buttons);
  return ({ kind }) => {
    shownName = kind.name;
    for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === shownName));
  };
}
