// Tells stages when they may have become visible or changed size. All share the same observers.

type Listener = () => void;

/** True between `beforeprint` and `afterprint`. */
export let printing = false;

const listeners = new Map<Element, Listener>();
const notify = (entries: { target: Element }[]): void => {
  for (const { target } of entries) listeners.get(target)?.();
};
const resizes = new ResizeObserver(notify);
const intersections = new IntersectionObserver(notify);

function notifyAll(): void {
  for (const listener of listeners.values()) listener();
}

// A deck scales its slides in its own resize handler and in transitions. No observer reports that.
addEventListener("resize", () => setTimeout(notifyAll));
addEventListener("transitionend", notifyAll);
for (const type of ["beforeprint", "afterprint"]) {
  addEventListener(type, () => {
    printing = type === "beforeprint";
    notifyAll();
  });
}

export function watchVisibility(host: Element, canvas: Element, listener: Listener): void {
  listeners.set(host, listener).set(canvas, listener);
  intersections.observe(host);
  resizes.observe(canvas);
}

export function unwatchVisibility(host: Element, canvas: Element): void {
  listeners.delete(host);
  listeners.delete(canvas);
  intersections.unobserve(host);
  resizes.unobserve(canvas);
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
