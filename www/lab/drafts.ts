// Keeps programs in the browser, where they outlast the tab and a crash. All tabs share them.

import { setSaved } from "../shared/unsaved";

export class Drafts {
  /** Those that the browser has not taken. */
  readonly #unstored = new Map<string, string | undefined>();
  readonly #prefix?: string;

  /** Without a `scope`, nothing outlasts the page. */
  constructor(scope?: string) {
    this.#prefix = scope && `hanoi-program ${location.pathname} ${scope}`;
  }

  get(key: string): string | undefined {
    if (this.#unstored.has(key) || !this.#prefix) return this.#unstored.get(key);
    try {
      return localStorage.getItem(`${this.#prefix} ${key}`) ?? undefined;
    } catch {
      // A sandboxed frame has no storage.
      return undefined;
    }
  }

  /** Without a `text`, the draft is forgotten. */
  set(key: string, text?: string): void {
    this.#unstored.set(key, text);
    if (!this.#prefix) return;
    const name = `${this.#prefix} ${key}`;
    try {
      if (text === undefined) localStorage.removeItem(name);
      else localStorage.setItem(name, text);
      this.#unstored.delete(key);
      setSaved(name, true);
    } catch {
      setSaved(name, text === undefined);
    }
  }
}
