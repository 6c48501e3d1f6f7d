import type { Presenter } from "./presenter";

/** Hands the pointer to the core. The page keeps its scrolling unless the core needs the gesture. */
export function handlePointer(canvas: HTMLCanvasElement, presenter: Presenter): void {
  // From the bounding box, since a slide may be scaled.
  const locate = (x: number, y: number): [number, number] => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.clientWidth / box.width;
    return [(x - box.x) * scale, (y - box.y) * scale];
  };
  let claimed = false;
  let pinchSpan = 0;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    claimed =
      presenter.change((core) => core.press(...locate(event.clientX, event.clientY))) ?? false;
  });
  canvas.addEventListener("pointermove", (event) => {
    const { core } = presenter;
    if (!core || !event.isPrimary) return;
    const at = locate(event.clientX, event.clientY);
    if (core.point(...at)) presenter.change(() => {}, "picture");
    canvas.style.cursor = core.cursor_at(...at);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    presenter.follow(
      presenter.change((core) => core.release(...locate(event.clientX, event.clientY))),
    );
  });
  const withdraw = (): void => {
    if (presenter.core?.point()) presenter.change(() => {}, "picture");
  };
  canvas.addEventListener("pointercancel", withdraw);
  // A finger leaves as it lifts, and what it tapped should stay labelled.
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || withdraw());

  const zoom = (factor: number, x: number, y: number): void =>
    presenter.change((core) => core.zoom(factor, ...locate(x, y)));
  const onTouch = (event: TouchEvent): void => {
    const [one, other] = event.touches;
    const pinches = one && other && presenter.core?.is_zoomable();
    if (pinches) {
      const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      if (event.type === "touchstart") withdraw();
      else
        zoom(
          span / pinchSpan,
          (one.clientX + other.clientX) / 2,
          (one.clientY + other.clientY) / 2,
        );
      pinchSpan = span;
    }
    if ((pinches || claimed) && event.cancelable) event.preventDefault();
  };
  const onWheel = (event: WheelEvent): void => {
    // A trackpad's pinch arrives as a wheel with Ctrl.
    if (!(event.ctrlKey || event.metaKey) || !presenter.core?.is_zoomable()) return;
    event.preventDefault();
    zoom(2 ** Math.max(-0.5, Math.min(0.5, -event.deltaY / 60)), event.clientX, event.clientY);
  };
  canvas.addEventListener("touchstart", onTouch, { passive: false });
  canvas.addEventListener("touchmove", onTouch, { passive: false });
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
