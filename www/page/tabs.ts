import { byId, make, setText } from "../shared/dom";
import { say } from "../shared/messages";
import { recall, remember } from "../shared/session";
import type { ShownPuzzle } from "./shown-puzzle";

/** A panel hears of changes only while it shows, and once more when it opens. */
export interface Panel {
  showPuzzle(puzzle: ShownPuzzle): void;
  showStep?(): void;
  /** The viewer has come to its tab, or left it. */
  open?(): void;
  close?(): void;
}

/** While answers are hidden, a panel leaves the document, and a note stands in its place. */
interface Faces {
  panel: HTMLElement;
  cover: HTMLElement;
}

function facesOf(id: string): Faces {
  const attributes = { id, role: "tabpanel", class: "cover", "aria-labelledby": `${id}-tab` };
  return { panel: byId(id), cover: make("div", attributes) };
}

export class Tabs {
  readonly #faces: Map<string, Faces>;
  readonly #panels: Record<string, Panel> = {};
  #openId = "";
  #puzzle?: ShownPuzzle;

  /** `ids` are the panels' elements'. The first is open, unless another was before a reload. */
  constructor(ids: string[]) {
    this.#faces = new Map(ids.map((id) => [id, facesOf(id)]));
    ids.forEach((id, index) => {
      const tab = byId(`${id}-tab`);
      tab.addEventListener("click", () => this.#choose(id));
      tab.addEventListener("keydown", ({ key }) => {
        const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
        const next = target === undefined ? undefined : ids.at(target % ids.length);
        if (!next) return;
        this.#choose(next);
        byId(`${next}-tab`).focus();
      });
    });
    this.select(ids.find((id) => id === recall("tab")) ?? ids[0] ?? "");
  }

  /** A panel's own element, in the document or not. */
  element(id: string): HTMLElement {
    return this.#faces.get(id)?.panel ?? byId(id);
  }

  add(id: string, panel: Panel): void {
    this.#panels[id] = panel;
    if (this.#puzzle && panel === this.#shownPanel) panel.showPuzzle(this.#puzzle);
  }

  showPuzzle(puzzle: ShownPuzzle): void {
    this.#puzzle = puzzle;
    const note =
      puzzle.outline.mode === "quiz"
        ? say("This would give answers away, so it is closed during the quiz.")
        : say("This would give the answer away. Reveal, under the board, opens it.");
    for (const [id, { panel, cover }] of this.#faces) {
      setText(cover, note);
      if (this.#isCovered(id)) panel.replaceWith(cover);
      else cover.replaceWith(panel);
    }
    this.#shownPanel?.showPuzzle(puzzle);
  }

  showStep(): void {
    this.#shownPanel?.showStep?.();
  }

  get #shownPanel(): Panel | undefined {
    return this.#isCovered(this.#openId) ? undefined : this.#panels[this.#openId];
  }

  /** Moves lists only those made so far, but a closed panel still has what it last showed. */
  #isCovered(id: string): boolean {
    const outline = this.#puzzle?.outline;
    const isHarmless = id === "moves" && id === this.#openId && outline?.mode !== "quiz";
    return Boolean(outline?.hidesAnswers) && !isHarmless;
  }

  #choose(id: string): void {
    if (id !== this.#openId) this.#shownPanel?.close?.();
    this.select(id);
    this.#shownPanel?.open?.();
  }

  select(openId: string, puzzle = this.#puzzle): void {
    this.#openId = openId;
    remember("tab", openId);
    document.body.dataset.tab = openId;
    for (const [id, { panel, cover }] of this.#faces) {
      panel.hidden = cover.hidden = id !== openId;
      byId(`${id}-tab`).setAttribute("aria-selected", String(id === openId));
      byId(`${id}-tab`).tabIndex = id === openId ? 0 : -1;
    }
    if (puzzle) this.showPuzzle(puzzle);
  }
}
