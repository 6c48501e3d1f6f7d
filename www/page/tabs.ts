import { byId } from "../shared/dom";
import { recall, remember } from "../shared/session";
import type { ShownPuzzle } from "./shown-puzzle";

/** A panel hears of changes only while it shows, and once more when it opens. */
export interface Panel {
  showPuzzle(puzzle: ShownPuzzle): void;
  showStep?(): void;
}

export class Tabs {
  readonly #ids: string[];
  readonly #panels: Record<string, Panel> = {};
  #openId = "";
  #puzzle?: ShownPuzzle;

  /** `ids` are the panels' elements'. The first is open, unless another was before a reload. */
  constructor(ids: string[]) {
    this.#ids = ids;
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
    this.#select(ids.find((id) => id === recall("tab")) ?? ids[0] ?? "");
  }

  add(id: string, panel: Panel): void {
    this.#panels[id] = panel;
    if (this.#puzzle && id === this.#openId) panel.showPuzzle(this.#puzzle);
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
    remember("tab", openId);
    document.body.dataset.tab = openId;
    for (const id of this.#ids) {
      byId(id).hidden = id !== openId;
      byId(`${id}-tab`).setAttribute("aria-selected", String(id === openId));
      byId(`${id}-tab`).tabIndex = id === openId ? 0 : -1;
    }
    if (this.#puzzle) this.showPuzzle(this.#puzzle);
  }
}
