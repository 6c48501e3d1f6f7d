// How keys and clicks behave all over the page.

import type { HanoiPlayer } from "../player";

/** Where the arrows, and Space, have a meaning of their own. */
const TAKES_ARROWS =
  "input, select, textarea, [role=textbox], pre, [role=tab], dialog, dialog *, hanoi-player";
const TAKES_SPACE = `${TAKES_ARROWS}, button, summary, [role=tabpanel]`;

/** Gives the player the arrows and Space, wherever they would do nothing else. */
export function passKeysTo(player: HanoiPlayer): void {
  document.addEventListener("keydown", (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const takers = { ArrowLeft: TAKES_ARROWS, ArrowRight: TAKES_ARROWS, " ": TAKES_SPACE }[key];
    if (!takers || altKey || ctrlKey || metaKey) return;
    if ((event.target as Element).matches(takers)) return;
    event.preventDefault();
    player.focus({ preventScroll: true });
    const passed = new KeyboardEvent("keydown", { key, bubbles: true });
    player.shadowRoot?.activeElement?.dispatchEvent(passed);
  });
}

/** A double click presses a button once, since by its second half the button may mean Cancel. */
export function ignoreSecondClicks(): void {
  const ignore = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button");
    if (event.detail > 1 && button && !button.closest(".stepper")) event.stopPropagation();
  };
  document.addEventListener("click", ignore, true);
}
