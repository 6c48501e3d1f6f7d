import type { Engine } from "../engine/player";
import { make } from "../shared/dom";
import { proofList } from "../shared/proof";

const WIDTH = 420;
const HEIGHT = 300;
const SCALE = 2;

/** The whole proof with a picture for each step, as paper needs it. */
export function illustratedProof(engine: Engine): HTMLOListElement {
  const steps = engine.proof();
  const list = proofList([...steps.entries()]);
  steps.forEach(({ lead }, step) => {
    const canvas = make("canvas", { role: "img", "aria-label": lead });
    canvas.width = WIDTH * SCALE;
    canvas.height = HEIGHT * SCALE;
    const context = canvas.getContext("2d");
    if (context) engine.paint_proof(step, context, WIDTH, HEIGHT, SCALE);
    list.children[step]?.append(canvas);
  });
  return list;
}
