import type { Kind, OptionPairs, Outline } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { kinds, outlineOf, writeLink } from "../shared/engine";
import { sizeOptionNames } from "../shared/specs";

/** The puzzle that the player shows. The page knows no more of it than the engine tells here. */
export interface ShownPuzzle {
  kind: Kind;
  /** The puzzle's own options, without the player's. */
  options: OptionPairs;
  /** The same options as a link. Equal links mean the same puzzle. */
  link: string;
  outline: Outline;
}

/** A part of the page that follows the player. */
export interface Panel {
  element: HTMLElement;
  show(puzzle: ShownPuzzle): void;
  showStep?(): void;
}

export function shownPuzzle(player: HanoiPlayer): ShownPuzzle | undefined {
  const outline = outlineOf(player);
  if (!outline) return undefined;
  const options = outline.puzzle;
  const kindName = new Map(options).get("puzzle");
  const kind = kinds().find(({ name }) => name === kindName);
  return kind && { kind, options, link: writeLink(options), outline };
}

/** `hanoi-grid-10-4`, from the puzzle's name and the numbers that are given for it. */
export function fileStem({ kind, options }: ShownPuzzle): string {
  const sizeNames = sizeOptionNames(kind);
  const sizes = options.filter(([name]) => sizeNames.includes(name)).map(([, value]) => value);
  return ["hanoi", kind.name, ...sizes].join("-");
}
