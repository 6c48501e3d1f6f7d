import type { PointerPhase } from "../engine/generated";
import type { Store } from "./store";

/** Hands the pointer to the engine. The page keeps its scrolling unless the engine needs the gesture. */
export function handlePointer(canvas: HTMLCanvasElement, store: Store): void {
  // From the bounding box, since a slide may be scaled.
  const locate = (x: number, y: number): [number, number] => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.clientWidth / box.width;
    return [(x - box.x) * scale, (y - box.y) * scale];
  };
  let keepsGesture = false;
  let pinchSpan = 0;

  const point = (phase: PointerPhase, x = 0, y = 0): void => {
    store.input((engine) => {
      const answer = engine.point(phase, ...locate(x, y));
      canvas.style.cursor = answer.cursor;
      if (phase === "press") keepsGesture = answer.keepsGesture;
      return answer.outcome;
    });
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    point("press", event.clientX, event.clientY);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.isPrimary) point("move", event.clientX, event.clientY);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.isPrimary) point("release", event.clientX, event.clientY);
  });
  canvas.addEventListener("pointercancel", () => point("leave"));
  canvas.addEventListener("pointerleave", (event) => {
    // A finger leaves as it lifts, and what it tapped should stay labelled.
    if (event.pointerType !== "touch") point("leave");
  });

  const zoom = (factor: number, x: number, y: number): void => {
    store.input((engine) => engine.pinch(factor, ...locate(x, y)));
  };
  const onTouch = (event: TouchEvent): void => {
    const [one, other] = event.touches;
    const pinches = one && other && store.isZoomable;
    if (pinches) {
      const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      if (event.type === "touchstart") point("leave");
      else
        zoom(
          span / pinchSpan,
          (one.clientX + other.clientX) / 2,
          (one.clientY + other.clientY) / 2,
        );
      pinchSpan = span;
    }
    if ((pinches || keepsGesture) && event.cancelable) event.preventDefault();
  };
  const onWheel = (event: WheelEvent): void => {
    // A trackpad's pinch arrives as a wheel with Ctrl.
    if (!(event.ctrlKey || event.metaKey) || !store.isZoomable) return;
    event.preventDefault();
    zoom(2 ** Math.max(-0.5, Math.min(0.5, -event.deltaY / 60)), event.clientX, event.clientY);
  };
  canvas.addEventListener("touchstart", onTouch, { passive: false });
  canvas.addEventListener("touchmove", onTouch, { passive: false });
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
