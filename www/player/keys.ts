import type { Command } from "../engine/generated";
import type { Store } from "./store";

const WATCHING: Record<string, Command> = {
  ArrowRight: "next",
  ArrowLeft: "previous",
  Home: "first",
  End: "last",
  "]": "next-chapter",
  "[": "previous-chapter",
};

const ON_A_LARGE_BOARD: Record<string, Command> = {
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
};

// A presenter's clicker sends these. They are the deck's, unless the player covers the deck.
const IN_FULL_SCREEN: Record<string, Command> = { PageDown: "next", PageUp: "previous" };

const ON_THE_SLIDER: Record<string, Command> = { ArrowUp: "next", ArrowDown: "previous" };

const ON_THE_BOARD: Record<string, Command> = {
  ArrowRight: "cursor-right",
  ArrowLeft: "cursor-left",
  ArrowUp: "cursor-up",
  ArrowDown: "cursor-down",
  Enter: "choose",
  " ": "choose",
  Escape: "cancel",
};

const TRYING: Record<string, Command> = {
  u: "previous",
  Backspace: "previous",
  r: "next",
  h: "hint",
};

/** Keys that the player handles go no further, so a slide deck does not turn as well. */
export function handleKeys(host: HTMLElement, frame: HTMLElement, store: Store): void {
  frame.addEventListener("keydown", (event) => {
    const { key } = event;
    const target = event.target as Element;
    const clicked = host.matches(":fullscreen") && IN_FULL_SCREEN[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!clicked && /^(Page|Tab|F\d)/.test(key)) return;
    // A slide that is leaving keeps the focus for a moment.
    if (host.closest("[hidden]")) return;
    const pressesButton = target.matches("button") && (key === " " || key === "Enter");
    const scrolls = target.matches(".aside") && /^Arrow(Up|Down)/.test(key);
    if (pressesButton || scrolls || target.matches("input, select")) {
      event.stopPropagation();
      return;
    }
    const trying = store.state?.outline.takesMoves;
    const command =
      clicked ||
      (trying && target.matches(".stage") && ON_THE_BOARD[key]) ||
      (trying && TRYING[key]) ||
      (target.matches(".scrubber") && ON_THE_SLIDER[key]) ||
      (key === " " && (store.state?.status.playing ? "pause" : "play")) ||
      (store.isZoomable && ON_A_LARGE_BOARD[key]) ||
      WATCHING[key];
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    store.command(command);
  });
}
