import { button, make, typeset } from "./dom";

/** A proof's steps, from 0. With `choose` they are buttons. */
export function proofList(
  steps: { lead: string; rest: string }[],
  choose?: (step: number) => void,
): HTMLOListElement {
  const items = steps.map(({ lead, rest }, step) => {
    const words = choose ? button({}, "", () => choose(step)) : make("p");
    words.append(make("strong", {}, lead), ...typeset(rest));
    return make("li", { value: String(step) }, words);
  });
  return make("ol", { class: "proof" }, ...items);
}

/** Has a player show a step of its proof. A range ends when the proof is left. */
export function showProofStep(player: HTMLElement, mode: string | undefined, step: number): void {
  if (mode !== "proof") player.removeAttribute("why-range");
  player.setAttribute("why", String(step));
}

/** Marks the step on the board in the list that `box` holds, and scrolls that box alone to it. */
export function followProof(
  box: HTMLElement,
  { mode, bounds: [first, last] }: { mode: string; bounds: [string, string] },
  step: string,
): void {
  const isShown = mode === "proof";
  for (const item of box.querySelectorAll("li")) {
    const isCurrent = isShown && item.value === Number(step);
    item.hidden = isShown && (item.value < Number(first) || item.value > Number(last));
    if (isCurrent && !item.hasAttribute("aria-current")) {
      box.scrollTop = item.offsetTop - Math.max(0, box.clientHeight - item.offsetHeight) / 2;
    }
    if (isCurrent) item.setAttribute("aria-current", "step");
    else item.removeAttribute("aria-current");
  }
}
