import { byId } from "../shared/dom";
import type { ShownPuzzle } from "./shown-puzzle";

/** A panel hears of changes only while it shows, and once more when it opens. */
export interface Panel {
  showPuzzle(puzzle: ShownPuzzle): void;
  showStep?(): void;
}

export class Tabs {
  readonly #panels: Record<string, Panel>;
  #openId = "";
  #puzzle?: ShownPuzzle;

  /** `panels` are keyed by their elements' ids; the first is open. */
  constructor(panels: Record<string, Panel>) {
    this.#panels = panels;
    const ids = Object.keys(panels);
    ids.forEach((id, index) => {
      const tab = byId(`${id}-tab`);
      tab.addEventListener("click", () => this.#select(id));
      tab.addEventListener("keydown", ({ key }) => {
        const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
        const next = target === undefined ? undefined : ids.at(target % ids.length);
        if (!next) return;
        this.#select(next);
        byId(`${next}-tab`).focus();
      });
    });
    this.#select(ids[0] ?? "");
  }

  showPuzzle(puzzle: ShownPuzzle): void {
    this.#puzzle = puzzle;
    this.#panels[this.#openId]?.showPuzzle(puzzle);
  }

  showStep(): void {
    this.#panels[this.#openId]?.showStep?.();
  }

  #select(openId: string): void {
    this.#openId = openId;
    for (const id of Object.keys(this.#panels)) {
      byId(id).hidden = id !== openId;
      byId(`${id}-tab`).setAttribute("aria-selected", String(id === openId));
      byId(`${id}-tab`).tabIndex = id === openId ? 0 : -1;
    }
    if (this.#puzzle) this.showPuzzle(this.#puzzle);
  }
}
