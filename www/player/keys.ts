import type { Command } from "../engine/generated";
import { watchPresses } from "../shared/pressed";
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
  f: "follow",
};

// A presenter's clicker sends these. They are the deck's, unless the player covers the deck.
const IN_FULL_SCREEN: Record<string, Command> = { PageDown: "next", PageUp: "previous" };

const ON_THE_SLIDER: Record<string, Command> = { ArrowUp: "next", ArrowDown: "previous" };

const TRYING: Record<string, Command> = {
  ArrowRight: "cursor-right",
  ArrowLeft: "cursor-left",
  ArrowUp: "cursor-up",
  ArrowDown: "cursor-down",
  Enter: "choose",
  " ": "choose",
  Escape: "cancel",
  Home: "restart",
  End: "last",
  u: "previous",
  Backspace: "previous",
  r: "next",
  h: "hint",
};

const TRYING_WITH_CTRL: Record<string, Command> = { z: "previous", Z: "next", y: "next" };

export function focusBoard(host: HTMLElement): void {
  host.shadowRoot?.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
}

/** Whether the focused control has a use of its own for a key. */
function isForControl(target: Element, key: string, isTrying: boolean): boolean {
  if (/^(Page|Tab|F\d)/.test(key)) return false;
  if (target.matches("input, textarea")) return true;
  if (/^Arrow(Up|Down)/.test(key)) return !isTrying && target.matches("select, .aside");
  if (/^Arrow/.test(key)) return false;
  return (
    target.matches("select") ||
    (target.matches("button, .question") && (key === " " || key === "Enter"))
  );
}

function commandFor(target: Element, event: KeyboardEvent, store: Store): Command | undefined {
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    const letter = shiftKey ? key.toUpperCase() : key.toLowerCase();
    return store.state?.outline.mode === "try" ? TRYING_WITH_CTRL[letter] : undefined;
  }
  if (store.isZoomable && ON_A_LARGE_BOARD[key]) return ON_A_LARGE_BOARD[key];
  if (store.state?.outline.takesMoves) return TRYING[key];
  if (key === " ") return store.state?.status.playing ? "pause" : "play";
  return (target.matches(".scrubber") ? ON_THE_SLIDER[key] : undefined) ?? WATCHING[key];
}

/** Keys that the player handles go no further, so a slide deck does not turn as well. */
export function handleKeys(host: HTMLElement, frame: HTMLElement, store: Store): void {
  const wasPressed = watchPresses(frame);
  const onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    const target = event.target as Element;
    const coversPage = host.matches(":fullscreen");
    // Nothing may happen to a page that cannot be seen.
    if (coversPage) event.stopPropagation();
    // A held Enter would run through a quiz.
    if (event.repeat && key === "Enter" && store.state?.outline.question) {
      event.preventDefault();
      return;
    }
    // A slide that is leaving keeps the focus for a moment.
    if (host.closest("[hidden]")) return;
    const command = (coversPage && IN_FULL_SCREEN[key]) || commandFor(target, event, store);
    if (!command && (event.ctrlKey || event.metaKey || event.altKey)) return;
    // A quiz moves the focus on purpose.
    const leavesControl = command && wasPressed(target) && !store.state?.outline.question;
    if (!leavesControl && isForControl(target, key, !!store.state?.outline.takesMoves)) {
      event.stopPropagation();
      return;
    }
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    // Enter is to lift from the peg that was picked, not to press a button again.
    if (leavesControl || command.startsWith("cursor")) focusBoard(host);
    store.command(command);
  };
  frame.addEventListener("keydown", onKey);

  // In full screen every key is the player's, even if the focus has slipped out of it.
  const onStrayKey = (event: KeyboardEvent): void => {
    if (!host.matches(":fullscreen")) removeEventListener("keydown", onStrayKey, true);
    else if (!event.composedPath().includes(frame)) onKey(event);
  };
  host.addEventListener("fullscreenchange", () => addEventListener("keydown", onStrayKey, true));
  const onWheel = (event: Event): void => {
    if (host.matches(":fullscreen")) event.stopPropagation();
  };
  frame.addEventListener("wheel", onWheel, { passive: true });
}
