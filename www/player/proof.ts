import type { ProofStep } from "../engine/player";
import { make } from "../shared/dom";
import { say } from "../shared/messages";
import type { Store } from "./store";

function figure(step: ProofStep, [width = 0, height = 0]: Float32Array, store: Store): HTMLElement {
  const scale = Math.ceil(devicePixelRatio * 1.5);
  const label = say("Figure: {title}", { title: step.title });
  const canvas = make("canvas", { role: "img", "aria-label": label });
  canvas.width = width * scale;
  canvas.height = height * scale;
  const context = canvas.getContext("2d");
  if (context && step.paint(context, scale)) {
    canvas.style.cursor = "crosshair";
    canvas.addEventListener("click", ({ clientX, clientY }) => {
      const box = canvas.getBoundingClientRect();
      const x = ((clientX - box.x) / box.width) * width;
      const y = ((clientY - box.y) / box.height) * height;
      const puzzle = step.puzzle_at(x, y);
      if (puzzle) store.open(puzzle);
    });
  }
  return canvas;
}

export function proofList(store: Store): HTMLOListElement {
  const items = (store.engine?.proof() ?? []).map((step) => {
    const item = make("li", {}, make("strong", {}, step.title), make("p", {}, step.text));
    const size = step.figure_size();
    if (size) item.append(figure(step, size, store));
    item.classList.toggle("illustrated", !!size);
    return item;
  });
  return make("ol", { class: "proof" }, ...items);
}
