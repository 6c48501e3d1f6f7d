import { palette } from "../engine/player";
import { make } from "../shared/dom";
import type { Store } from "./store";
import { printing } from "./visibility";

/** Chooses a player's colours. `auto` follows the host page's text colour, however that is set. */
export class Colours {
  dark = false;
  /** Its style depends on all that the page decides. A transition is CSS's only notice of change. */
  readonly #probe = make("i", { class: "probe" });
  /** Turns any CSS colour into one that a canvas understands. */
  readonly #swatch = make("i", { hidden: true });
  readonly #frame: HTMLElement;
  readonly #store: Store;
  /** Whether the current colours were chosen for paper. Undefined when they are out of date. */
  isForPaper?: boolean;

  constructor(frame: HTMLElement, store: Store) {
    this.#frame = frame;
    this.#store = store;
    this.#probe.addEventListener("transitionend", () => store.publish("outline"));
  }

  /** Has the next `apply` look at the page again. */
  invalidate(): void {
    this.isForPaper = undefined;
  }

  /** Gives the colours to the engine and the frame. */
  apply(): void {
    if (this.isForPaper === printing) return;
    this.isForPaper = printing;
    if (!this.#probe.parentNode) this.#addProbe();
    const theme = this.#store.state?.outline.theme ?? "auto";
    this.dark = theme === "auto" ? !printing && this.#hostHasLightText() : theme === "dark";
    this.#frame.style.colorScheme = this.#swatch.style.colorScheme = this.dark ? "dark" : "light";
    const roles = palette(this.dark);
    const hostStyle = getComputedStyle(this.#probe);
    const overrides = roles.map(([name]) =>
      this.#resolve(hostStyle.getPropertyValue(`--hanoi-${name}`)),
    );
    const reducesMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#store.engine?.set_appearance(this.dark, overrides, reducesMotion);
    for (const [index, [name, value]] of roles.entries()) {
      this.#frame.style.setProperty(`--${name}`, overrides[index] || value);
    }
  }

  /** Empty for anything that is no colour. */
  #resolve(colour: string): string {
    if (!CSS.supports("color", colour)) return "";
    this.#swatch.style.color = colour;
    return getComputedStyle(this.#swatch).color;
  }

  #addProbe(): void {
    const roles = palette(false);
    this.#probe.style.boxShadow = roles.map(([name]) => `0 0 var(--hanoi-${name}, #0000)`).join();
    this.#frame.before(this.#probe, this.#swatch);
  }

  #hostHasLightText(): boolean {
    // The style sheet mixes the colour in sRGB, so it reads `color(srgb r g b)` in any notation.
    const channels = getComputedStyle(this.#probe).backgroundColor.match(/[\d.]+/g) ?? [];
    const [red = 0, green = 0, blue = 0] = channels.map(Number);
    return 0.3 * red + 0.6 * green + 0.1 * blue > 0.55;
  }
}
