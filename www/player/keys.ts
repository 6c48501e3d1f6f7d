import type { Presenter } from "./presenter";

const WATCHING: Record<string, string> = {
  ArrowRight: "next",
  ArrowLeft: "previous",
  Home: "first",
  End: "last",
  "]": "next-chapter",
  "[": "previous-chapter",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
};

// A presenter's clicker sends these. They are the deck's, unless the player covers the deck.
const IN_FULL_SCREEN: Record<string, string> = { PageDown: "next", PageUp: "previous" };

const ON_THE_SLIDER: Record<string, string> = { ArrowUp: "next", ArrowDown: "previous" };

const ON_THE_BOARD: Record<string, string> = {
  ArrowRight: "right",
  ArrowLeft: "left",
  ArrowUp: "up",
  ArrowDown: "down",
  Enter: "choose",
  " ": "choose",
  Escape: "cancel",
};

const TRYING: Record<string, string> = {
  u: "previous",
  Backspace: "previous",
  r: "next",
  h: "hint",
};

/** Keys that the player handles go no further, so a slide deck does not turn as well. */
export function handleKeys(host: HTMLElement, frame: HTMLElement, presenter: Presenter): void {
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
    const trying = presenter.outline?.mode === "try";
    const command =
      clicked ||
      (trying && target.matches(".stage") && ON_THE_BOARD[key]) ||
      (trying && TRYING[key]) ||
      (target.matches(".scrubber") && ON_THE_SLIDER[key]) ||
      (key === " " && (presenter.status?.playing ? "pause" : "play")) ||
      WATCHING[key];
    if (!command || (command.startsWith("zoom") && !presenter.core?.is_zoomable())) return;
    event.preventDefault();
    event.stopPropagation();
    presenter.command(command);
  });
}
