// How keys and clicks behave all over the page.

import type { HanoiPlayer } from "../player/types";

/** Where every key has a meaning of its own. */
const TAKES_KEYS = "input, select, textarea, [role=textbox], pre, [role=tab], dialog, dialog *";
const TAKES_PRESSES = "a, button, summary, [role=tabpanel]";
const SCROLLING_KEYS = /^(Page|Home|End|Arrow(Up|Down))/;

function hasOwnMeaning(key: string, target: Element): boolean {
  if (target.matches(TAKES_KEYS)) return true;
  if (key === " " || key === "Enter") return target.matches(TAKES_PRESSES);
  const pageScrolls = document.documentElement.scrollHeight > innerHeight;
  return SCROLLING_KEYS.test(key) && (pageScrolls || target.closest("[role=tabpanel]") !== null);
}

/** Gives the player its keys, and a clicker's, wherever they would do nothing else. */
export function passKeysTo(player: HanoiPlayer): void {
  document.addEventListener("keydown", (event) => {
    const { key, repeat, altKey, ctrlKey, metaKey } = event;
    const target = event.target as Element;
    if (altKey || ctrlKey || metaKey || event.defaultPrevented) return;
    if (hasOwnMeaning(key, target)) return;
    if (key === "PageDown") player.next();
    else if (key === "PageUp") player.previous();
    else if (target === player) return;
    else {
      const passed = new KeyboardEvent("keydown", { key, repeat, bubbles: true, cancelable: true });
      player.shadowRoot?.querySelector("[part=stage]")?.dispatchEvent(passed);
      if (!passed.defaultPrevented) return;
    }
    event.preventDefault();
    player.focus({ preventScroll: true });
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
