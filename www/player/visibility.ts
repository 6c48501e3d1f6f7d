// Tells stages when they may have become visible or changed size. All share the same observers.

type Listener = () => void;

/** True between `beforeprint` and `afterprint`. */
export let printing = false;

const listeners = new Map<Element, Listener>();
const notify = (entries: { target: Element }[]): void => {
  for (const { target } of entries) listeners.get(target)?.();
};
let observers: { resizes: ResizeObserver; intersections: IntersectionObserver } | undefined;

function notifyAll(): void {
  for (const listener of listeners.values()) listener();
}

function startWatching(): NonNullable<typeof observers> {
  // A deck scales its slides in its own resize handler and in transitions. No observer reports that.
  addEventListener("resize", () => setTimeout(notifyAll));
  addEventListener("transitionend", notifyAll);
  for (const type of ["beforeprint", "afterprint"]) {
    addEventListener(type, () => {
      printing = type === "beforeprint";
      notifyAll();
    });
  }
  // Only now is the page laid out for the paper.
  matchMedia("print").addEventListener("change", notifyAll);
  return { resizes: new ResizeObserver(notify), intersections: new IntersectionObserver(notify) };
}

export function watchVisibility(host: Element, canvas: Element, listener: Listener): void {
  observers ??= startWatching();
  listeners.set(host, listener).set(canvas, listener);
  observers.intersections.observe(host);
  observers.resizes.observe(canvas);
}

export function unwatchVisibility(host: Element, canvas: Element): void {
  listeners.delete(host);
  listeners.delete(canvas);
  observers?.intersections.unobserve(host);
  observers?.resizes.unobserve(canvas);
}

export function isOnScreen(host: Element): boolean {
  // The contents of a closed <details> still have a box.
  if (host.checkVisibility?.() === false) return false;
  const { top, bottom, left, right, width } = host.getBoundingClientRect();
  return width > 0 && bottom >= 0 && right >= 0 && top <= innerHeight && left <= innerWidth;
}

/** A slide that has faded out still lies on the screen. */
export function isFadedOut(host: Element): boolean {
  return host.checkVisibility?.({ opacityProperty: true, visibilityProperty: true }) === false;
}
