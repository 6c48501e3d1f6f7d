import { OPTION_NAMES, type OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { messageOf } from "./dom";
import {
  leavesBehind,
  linkOf,
  outlineOf,
  readLink,
  salvageLink,
  withWaitingWork,
  writeLink,
} from "./engine";
import { inTurn } from "./messages";
import { without } from "./options";
import { recall, remember } from "./session";
import { reloadOnNewLanguage } from "./site-language";
import { Trail } from "./trail";

/** Safari refuses more than 100 history updates in 30 seconds. */
const WRITE_DELAY = 500;
/** Any of these may pan the board, or be the last thing done before the puzzle changes. */
const INPUTS = ["pointerup", "click", "keydown", "input", "wheel"];

/** The key of the fragment that the page went with, if its entry had been written. */
const LAST_SHOWN = "last shown";

/** If the address is written while a reload is under way, the page loads the old one, with no key. */
function overtakenFragment(): string {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return window === parent && arrival?.type === "reload" && !history.state
    ? recall(LAST_SHOWN)
    : "";
}

/** Hosts add queries of their own with these names, such as `?from=mail`. */
const COMMON_NAMES = ["code", "from", "mode", "task", "theme", "to", "view"];

/** A link may have been typed with `?` in place of `#`, and with `disk` for `disks`. */
function optionsInAddress(): OptionPairs | undefined {
  if (location.hash) return readLink(location.hash);
  if (!location.search) return undefined;
  const query = readLink(location.search.slice(1));
  const telling = [...without(query, COMMON_NAMES), ...salvageLink(query).link];
  const names = without(telling, ["lang"]).flatMap(([name]) => [name, `${name}s`]);
  return OPTION_NAMES.some((name) => names.includes(name)) ? query : undefined;
}

/** What a player shows at one moment. */
interface Place {
  fragment: string;
  puzzle: string;
  mode?: string;
}

interface Listeners {
  /** Gets what was left out of a link, and "" when its puzzle has gone. */
  onProblem(problem: string): void;
  /** Gets the last fragment of a history entry that is being left. */
  onLeave?(fragment: string): void;
  /** The address has opened anew, as after Back. */
  onArrive?(): void;
}

/**
 * Keeps the browser's history and a player the same, in both directions. Stepping replaces the
 * entry. Leaving a puzzle, a mode or one's work adds one, so that Back returns to it. In a frame,
 * only leaving a puzzle does.
 */
export class Address {
  readonly #player: HanoiPlayer;
  readonly #listeners: Listeners;
  readonly #fallback: OptionPairs;
  /** The latest known state of the current entry. There is none while the entry is being read. */
  #place?: Place;
  /** The fragment that the address stands for, and the key that its entry has as its state. */
  #written = "";
  #key = "";
  #trail = new Trail("");
  #isFrozen = false;
  /** The fragment of the entry before this one, if this one was added here. */
  #previous = "";
  /** What the next change does to the history, where the caller has said so. */
  #intent?: "add" | "amend";
  #timer = 0;

  /** `fallback` opens when the address has no options. */
  constructor(player: HanoiPlayer, listeners: Listeners, fallback: OptionPairs = []) {
    this.#player = player;
    this.#listeners = listeners;
    this.#fallback = fallback;
    player.addEventListener("hanoi-change", ({ detail }) => {
      if (detail.options) this.#onOptions();
      this.#writeSoon();
    });
    for (const type of INPUTS) {
      addEventListener(type, () => this.#onInput(), { capture: true, passive: true });
    }
    addEventListener("pagehide", () => {
      this.#keepUnwritten();
      remember(LAST_SHOWN, this.#key && player.fragment);
    });
    addEventListener("popstate", () => {
      this.#keepUnwritten();
      if (this.#place) listeners.onLeave?.(player.fragment);
      void this.#read("", this.#trail.has(String(history.state)) ? player.fragment : undefined);
    });
    reloadOnNewLanguage(player);
    void this.#read(overtakenFragment());
  }

  /** Opens a link in a new entry, even on the same puzzle. */
  open(link: OptionPairs): Promise<void> {
    return this.#openWith("add", link);
  }

  /** Opens a link in the current entry, even on another puzzle. */
  amend(link: OptionPairs): Promise<void> {
    return this.#openWith("amend", link);
  }

  #openWith(intent: "add" | "amend", link: OptionPairs): Promise<void> {
    this.#intent = intent;
    return this.#player.open(writeLink(this.#trail.withLatestBest(link)));
  }

  /** Goes back to an address, and writes no more. */
  freeze(address: URL): void {
    this.#isFrozen = true;
    this.#key = "";
    history.replaceState(null, "", address);
  }

  #now(): Place {
    const outline = outlineOf(this.#player);
    return {
      fragment: this.#player.fragment,
      puzzle: String(outline?.puzzle),
      mode: outline?.mode,
    };
  }

  #onInput(): void {
    if (!this.#place) return;
    this.#place = this.#now();
    this.#timer ||= setTimeout(() => this.#writeAndWait(), WRITE_DELAY);
  }

  #onOptions(): void {
    const [before, intent] = [this.#place, this.#intent];
    this.#intent = undefined;
    const now = this.#now();
    this.#place = now;
    this.#trail.noteBest(linkOf(this.#player));
    if (!before) {
      // The address stands for what it opened, unless a seed had to be drawn.
      const isSeedDrawn = this.#player.question && !this.#player.hasAttribute("seed");
      if (!isSeedDrawn) this.#written ||= now.fragment;
      return;
    }
    const changesPuzzle = now.puzzle !== before.puzzle;
    if (changesPuzzle) this.#listeners.onProblem("");
    const leavesAnything = now.mode !== before.mode || leavesBehind(before.fragment, now.fragment);
    // A frame shares its history with the page around it, whose Back should not go through a game.
    const leaves = window === parent ? leavesAnything : changesPuzzle;
    const adds = intent ? intent === "add" && now.fragment !== before.fragment : leaves;
    if (adds) this.#addEntry(before.fragment, now.fragment);
  }

  #addEntry(left: string, fragment: string): void {
    this.#listeners.onLeave?.(left);
    // An edit that was taken back has left an entry like the one before it, which can be used again.
    if (left === this.#previous) {
      this.#write("replaceState", fragment);
      return;
    }
    // An entry needs its key, or Back would take it for another viewer's link.
    if (left !== this.#written || !this.#key) this.#write("replaceState", left);
    this.#write("pushState", fragment);
    this.#previous = left;
  }

  #write(method: "pushState" | "replaceState", fragment: string): void {
    if (this.#isFrozen) return;
    this.#written = fragment;
    this.#key = this.#trail.newEntryKey();
    history[method](this.#key, "", `#${fragment}`);
  }

  /** At once after a quiet spell, and then no faster than browsers allow. */
  #writeSoon(): void {
    if (!this.#timer || !this.#key) this.#writeAndWait();
  }

  #writeAndWait(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#place) return;
    this.#place = this.#now();
    if (this.#place.fragment === this.#written) return;
    this.#write("replaceState", this.#place.fragment);
    this.#timer = setTimeout(() => this.#writeAndWait(), WRITE_DELAY);
  }

  /** Once an entry is being left, it is too late to write its address. */
  #keepUnwritten(): void {
    const { fragment } = this.#player;
    if (this.#key) remember(this.#key, fragment === this.#written ? "" : fragment);
  }

  /** `left` is the fragment of the same viewer's entry that has just been left. */
  async #read(overtaken: string, left?: string): Promise<void> {
    this.#place = undefined;
    this.#previous = "";
    this.#key = typeof history.state === "string" ? history.state : "";
    this.#trail = new Trail(this.#key);
    const unwritten = overtaken || recall(this.#key);
    const differsFromAddress = Boolean(unwritten || left);
    this.#written = differsFromAddress ? location.hash.slice(1) : "";
    const entry = unwritten ? readLink(unwritten) : (optionsInAddress() ?? this.#fallback);
    const latest = this.#trail.withLatestBest(left ? withWaitingWork(entry, left) : entry);
    const { link, omissions } = salvageLink(latest);
    this.#listeners.onProblem(inTurn(omissions));
    this.#listeners.onArrive?.();
    await this.#player
      .open(writeLink(link))
      .catch((error) => this.#listeners.onProblem(messageOf(error)));
  }
}

/** Whether this page's address would mean nothing on another computer. */
export function isLocal(): boolean {
  const { protocol, hostname } = location;
  const own =
    /^(localhost|\[::1\]|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$|\.(local|localhost)$/;
  return protocol === "file:" || own.test(hostname);
}
