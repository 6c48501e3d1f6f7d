// History entries that were added from one another are one viewer's, and share that viewer's best.

import type { OptionPairs } from "../engine/generated";
import { withOption } from "./options";
import { recall, remember } from "./session";

export class Trail {
  readonly #name: string;

  /** An entry without a key was opened by a link, and begins a new trail. */
  constructor(entryKey: string) {
    this.#name = entryKey.split(" ")[0] || String(Math.random());
  }

  newEntryKey(): string {
    return `${this.#name} ${Math.random()}`;
  }

  has(entryKey: string): boolean {
    return entryKey.startsWith(this.#name);
  }

  noteBest(link: OptionPairs): void {
    const best = new Map(link).get("best");
    if (best) remember(`best ${this.#name}`, best);
  }

  /** A best stays earned, whichever entry is on show. */
  withLatestBest(link: OptionPairs): OptionPairs {
    const best = new Map(link).has("best") && recall(`best ${this.#name}`);
    return best ? withOption(link, "best", best) : link;
  }
}
