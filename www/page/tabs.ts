import { byId } from "../shared/dom";
import type { Subject } from "./catalogue";

/** A panel hears of changes only while it shows, and once more when it opens. */
export interface Panel {
  showSubject(subject: Subject): void;
  showStep?(): void;
}

export class Tabs {
  readonly #panels: Record<string, Panel>;
  #open = "";
  #subject?: Subject;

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

  showSubject(subject: Subject): void {
    this.#subject = subject;
    this.#panels[this.#open]?.showSubject(subject);
  }

  showStep(): void {
    this.#panels[this.#open]?.showStep?.();
  }

  #select(open: string): void {
    this.#open = open;
    for (const id of Object.keys(this.#panels)) {
      byId(id).hidden = id !== open;
      byId(`${id}-tab`).setAttribute("aria-selected", String(id === open));
      byId(`${id}-tab`).tabIndex = id === open ? 0 : -1;
    }
    if (this.#subject) this.showSubject(this.#subject);
  }
}
