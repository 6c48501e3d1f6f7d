import { palette } from "../engine/player";
import { make } from "../shared/dom";
import type { Store } from "./store";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Chooses a player's colours. `auto` follows the host page's text colour, however that is set. */
export class Colours {
  dark = false;
  /** Its style depends on all that the page decides. A transition is CSS's only notice of change. */
  readonly #probe = make("i", { class: "probe" });
  readonly #frame: HTMLElement;
  readonly #store: Store;
  #isCurrent = false;
  #applied?: boolean;

  constructor(frame: HTMLElement, store: Store) {
    this.#frame = frame;
    this.#store = store;
    this.#probe.addEventListener("transitionend", () => store.publish("outline"));
  }

  /** Has the next `apply` look at the page again. */
  invalidate(): void {
    this.#isCurrent = false;
  }

  /** Gives the colours to the engine and the frame. */
  apply(): void {
    if (this.#isCurrent) return;
    this.#isCurrent = true;
    if (!this.#probe.parentNode) this.#addProbe();
    const theme = this.#store.state?.outline.theme ?? "auto";
    this.dark = theme === "auto" ? this.#hostHasLightText() : theme === "dark";
    const roles = palette(this.dark);
    const hostStyle = getComputedStyle(this.#probe);
    const overrides = roles.map(([name]) => hostStyle.getPropertyValue(`--hanoi-${name}`).trim());
    this.#store.engine?.set_appearance(this.dark, overrides, reducedMotion.matches);
    if (this.#applied === this.dark) return;
    this.#applied = this.dark;
    this.#frame.style.colorScheme = this.dark ? "dark" : "light";
    for (const [name, value] of roles) {
      this.#frame.style.setProperty(`--${name}`, `var(--hanoi-${name}, ${value})`);
    }
  }

  #addProbe(): void {
    const roles = palette(false);
    this.#probe.style.boxShadow = roles.map(([name]) => `0 0 var(--hanoi-${name}, #0000)`).join();
    this.#frame.before(this.#probe);
  }

  #hostHasLightText(): boolean {
    // The style sheet mixes the colour in sRGB, so it reads `color(srgb r g b)` in any notation.
    const channels = getComputedStyle(this.#probe).backgroundColor.match(/[\d.]+/g) ?? [];
    const [red = 0, green = 0, blue = 0] = channels.map(Number);
    return 0.3 * red + 0.6 * green + 0.1 * blue > 0.55;
  }
}
