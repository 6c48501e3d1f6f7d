import { resumed_link, write_link } from "../engine/player";
import { without } from "../shared/options";
import type { Attributes } from "./attributes";
import type { Store } from "./store";

/** The keys of the players in this document. */
const taken = new Set<string>();

/** Frames share their storage. Their place among their siblings can be read across origins. */
function placeOf(frame: Window): string {
  if (frame === frame.parent) return "";
  const siblings = Array.from({ length: frame.parent.length }, (_, index) => frame.parent[index]);
  return `${placeOf(frame.parent)}/${siblings.indexOf(frame)}`;
}

function freeKey(puzzle: string): string {
  const page = window === parent ? location.pathname + location.search : document.referrer;
  for (let number = 0; ; number++) {
    const key = `hanoi-player ${page} ${placeOf(window)} ${puzzle} ${number}`;
    if (!taken.has(key)) return key;
  }
}

/** A frame is not told that the page around it was reloaded, so it always takes that to be so. */
function isReturning(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return window !== parent || arrival?.type !== "navigate";
}

/** Keeps the viewer's work and step over a reload and Back. It is written as the page goes, so a move costs nothing. */
export class Memory {
  readonly #store: Store;
  readonly #attributes: Attributes;
  /** The player's link as its page's author wrote it. */
  #authored?: string;
  #key?: string;
  #isOff = false;

  constructor(store: Store, attributes: Attributes) {
    this.#store = store;
    this.#attributes = attributes;
  }

  turnOff(): void {
    this.#isOff = true;
    this.#save();
  }

  /** For a player in the document. Returns whether it has brought work back. */
  connect(): boolean {
    const { engine } = this.#store;
    if (this.#key || this.#isOff || !engine) return false;
    const isFirst = this.#authored === undefined;
    // A seed that the author did not give is another at each visit.
    this.#authored ??= write_link(
      without(engine.link(), this.#attributes.has("seed") ? [] : ["seed"]),
    );
    this.#key = freeKey(String(engine.outline().puzzle));
    taken.add(this.#key);
    addEventListener("pagehide", this.#save);
    addEventListener("visibilitychange", this.#save);
    if (!isFirst || !isReturning()) return false;
    try {
      const [began, left] = sessionStorage.getItem(this.#key)?.split(" ") ?? [];
      if (!began || !left) return false;
      // Back opens a frame at the address that it was left with, and a reload at its author's.
      if (left === this.#authored) this.#authored = began;
      const link = began === this.#authored && resumed_link(began, left);
      if (link) this.#attributes.restore(link);
      return Boolean(link);
    } catch {
      // A sandboxed frame has no storage.
      return false;
    }
  }

  disconnect(): void {
    taken.delete(this.#key ?? "");
    this.#key = undefined;
    removeEventListener("pagehide", this.#save);
    removeEventListener("visibilitychange", this.#save);
  }

  readonly #save = (): void => {
    const { engine } = this.#store;
    if (!engine || !this.#key) return;
    const left = write_link(engine.link());
    try {
      if (this.#isOff || left === this.#authored) sessionStorage.removeItem(this.#key);
      else sessionStorage.setItem(this.#key, `${this.#authored} ${left}`);
    } catch {
      // A sandboxed frame has no storage.
    }
  };
}
