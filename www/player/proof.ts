import { make } from "../shared/dom";
import { Core } from "./engine";

type ProofStep = [title: string, text: string, illustrated: boolean];
type FigureClick = (index: number, x: number, y: number) => void;

function figure(core: Core, index: number, title: string, onClick: FigureClick): HTMLElement {
  const [width = 0, height = 0] = Core.figure_size();
  const scale = Math.ceil(devicePixelRatio * 1.5);
  const canvas = make("canvas", { role: "img", "aria-label": `Figure: ${title}` });
  canvas.width = width * scale;
  canvas.height = height * scale;
  const context = canvas.getContext("2d");
  if (context && core.paint_figure(index, context, scale)) {
    canvas.style.cursor = "crosshair";
    canvas.addEventListener("click", ({ clientX, clientY }) => {
      const box = canvas.getBoundingClientRect();
      onClick(
        index,
        ((clientX - box.x) / box.width) * width,
        ((clientY - box.y) / box.height) * height,
      );
    });
  }
  return canvas;
}

export function proofList(core: Core, onClick: FigureClick): HTMLOListElement {
  const steps: ProofStep[] = core.proof();
  const items = steps.map(([title, text, illustrated], index) => {
    const item = make("li", {}, make("strong", {}, title), make("p", {}, text));
    if (illustrated) item.append(figure(core, index, title, onClick));
    return item;
  });
  return make("ol", { class: "proof" }, ...items);
}
