import type { Outline } from "../engine/generated";
import { button, make, typeset } from "./dom";

/** A proof's numbered steps. With a player, they are buttons that show the step there. */
export function proofList(steps: Outline["proof"], player?: HTMLElement): HTMLOListElement {
  const items = steps.map(([step, { lead, rest }]) => {
    const words = player ? button({}, "", () => player.setAttribute("why", `${step}`)) : make("p");
    words.append(make("strong", {}, lead), make("span", { class: "rest" }, ...typeset(rest)));
    return make("li", { value: String(step) }, words);
  });
  return make("ol", { class: "proof" }, ...items);
}

/** Marks the step on the board in the list that `box` holds, and scrolls that box alone to it. */
export function followProof(box: HTMLElement, step?: string): void {
  for (const item of box.querySelectorAll("li")) {
    const isCurrent = String(item.value) === step;
    if (isCurrent && !item.hasAttribute("aria-current")) {
      box.scrollTop = item.offsetTop - Math.max(0, box.clientHeight - item.offsetHeight) / 2;
    }
    if (isCurrent) item.setAttribute("aria-current", "step");
    else item.removeAttribute("aria-current");
  }
}
