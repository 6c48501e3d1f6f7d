// The buttons that switch puzzles. Each kind comes back as it was left.

import type { HanoiPlayer } from "../player/types";
import { button, byId } from "../shared/dom";
import { kinds, readLink, writeLink } from "../shared/engine";
import { without } from "../shared/options";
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
      const last = writeLink(without(readLink(recall(keyOf(name))), ["lang"]));
      void (last ? player.open(last) : player.switchTo(writeLink([["puzzle", name]])));
    }),
  );
  byId("puzzles").append(...buttons);
  return ({ kind }) => {
    shownName = kind.name;
    for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === shownName));
  };
}
