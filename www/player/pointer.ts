import type { PointerPhase } from "../engine/generated";
import type { Store } from "./store";

/** A finger that slides no further than this, in pixels, has tapped. */
export const FINGER_SLACK = 12;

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
  /** Where a finger came down, for as long as that may be a tap. */
  let tap: PointerEvent | undefined;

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
    tap = event.pointerType === "mouse" ? undefined : event;
    point("press", event.clientX, event.clientY);
  });
  canvas.addEventListener("pointermove", ({ isPrimary, clientX: x, clientY: y }) => {
    if (!isPrimary || (tap && Math.hypot(x - tap.clientX, y - tap.clientY) <= FINGER_SLACK)) return;
    tap = undefined;
    point("move", x, y);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    const { clientX, clientY } = tap ?? event;
    tap = undefined;
    point("release", clientX, clientY);
  });
  canvas.addEventListener("pointercancel", () => {
    tap = undefined;
    point("leave");
  });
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
