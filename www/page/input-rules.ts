// How keys and clicks behave all over the page.

import type { HanoiPlayer } from "../player/types";
import { watchPresses } from "../shared/pressed";

/** Where every key has a meaning of its own. */
const TAKES_TEXT = "input:not([type=checkbox]), textarea, [role=textbox], dialog, .workbench";
const TAKES_PRESSES = "a, button, summary, input, [role=listbox]";
const SCROLLING_KEYS = /^(Page|Home|End|Arrow(Up|Down))/;

/** For a control that was reached by keyboard. */
function hasOwnMeaning(key: string, target: Element): boolean {
  if (target.matches("select, pre")) return true;
  if (key === " " || key === "Enter") return target.matches(TAKES_PRESSES);
  const pageScrolls = document.documentElement.scrollHeight > innerHeight;
  return SCROLLING_KEYS.test(key) && (pageScrolls || target.closest(".panel") !== null);
}

/** Gives the player its keys, and a clicker's, unless a control that was reached by keyboard needs them. */
export function passKeysTo(player: HanoiPlayer): void {
  const wasPressed = watchPresses(document.documentElement);
  const onKey = (event: KeyboardEvent): void => {
    const { key, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
    const target = event.target as Element;
    if (target.closest(TAKES_TEXT) || (!wasPressed(target) && hasOwnMeaning(key, target))) return;
    const isPlain = !(altKey || ctrlKey || metaKey);
    if (isPlain && key === "PageDown") player.next();
    else if (isPlain && key === "PageUp") player.previous();
    else if (target === player) return;
    else {
      const held = { repeat, altKey, ctrlKey, metaKey, shiftKey };
      const passed = new KeyboardEvent("keydown", {
        key,
        ...held,
        bubbles: true,
        cancelable: true,
      });
      player.shadowRoot?.querySelector("[part=stage]")?.dispatchEvent(passed);
      if (!passed.defaultPrevented) return;
    }
    event.preventDefault();
    event.stopPropagation();
    player.focus({ preventScroll: true });
  };
  document.addEventListener("keydown", onKey, true);
}

/** A double click presses a button once, since by its second half the button may mean Cancel. */
export function ignoreSecondClicks(): void {
  const ignore = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button");
    if (event.detail > 1 && button && !button.closest(".stepper")) event.stopPropagation();
  };
  document.addEventListener("click", ignore, true);
}
