// Keeps programs. The tab's own copy comes first, so that two tabs do not take each other's place.
// The browser's copy outlasts the tab, and a crash.

import { setSaved } from "../shared/unsaved";

const STORES = ["sessionStorage", "localStorage"] as const;

export class Drafts {
  readonly #texts = new Map<string, string | undefined>();
  readonly #prefix?: string;

  /** Without a `scope`, nothing outlasts the page. */
  constructor(scope?: string) {
    this.#prefix = scope && `hanoi-program ${location.pathname} ${scope}`;
  }

  get(key: string): string | undefined {
    if (this.#texts.has(key) || !this.#prefix) return this.#texts.get(key);
    try {
      const stored = STORES.map((store) => window[store].getItem(`${this.#prefix} ${key}`));
      return stored.find((text) => text !== null) ?? undefined;
    } catch {
      // A sandboxed frame has no storage.
      return undefined;
    }
  }

  /** Without a `text`, the draft is forgotten. */
  set(key: string, text?: string): void {
    this.#texts.set(key, text);
    if (!this.#prefix) return;
    const name = `${this.#prefix} ${key}`;
    try {
      for (const store of STORES) {
        if (text === undefined) window[store].removeItem(name);
        else window[store].setItem(name, text);
      }
      setSaved(name, true);
    } catch {
      setSaved(name, text === undefined);
    }
  }
}
