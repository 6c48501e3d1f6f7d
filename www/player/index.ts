import type { Achievement } from "../engine/generated";
import { engineSettled } from "../engine/player";
import { HanoiPlayer } from "./element";

// A server has no elements, and a page may include the script twice.
if (globalThis.customElements && !customElements.get("hanoi-player")) {
  void engineSettled();
  customElements.define("hanoi-player", HanoiPlayer);
}

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-player": HanoiPlayer;
  }

  interface GlobalEventHandlersEventMap {
    "hanoi-step": CustomEvent<{ step: bigint }>;
    "hanoi-end": CustomEvent<{ step: bigint }>;
    "hanoi-score": CustomEvent<Achievement>;
    "hanoi-error": CustomEvent<{ message: string; option?: string }>;
    /** Anything has changed; `options` says whether more than the step may have. */
    "hanoi-change": CustomEvent<{ options: boolean }>;
  }
}

export { HanoiPlayer };
