import { make } from "../shared/dom";
import { type Core, type Outline, palette } from "./engine";

type Roles = [name: string, value: string][];

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Chooses a player's colours. `auto` follows the host page's text colour, however that is set. */
export class Wardrobe {
  dark = false;
  /** Its style depends on all that the page decides. A transition is CSS's only notice of change. */
  readonly #probe = make("i", { class: "probe" });
  readonly #frame: HTMLElement;
  #dressed = false;
  #applied?: boolean;

  constructor(frame: HTMLElement, onChange: () => void) {
    this.#frame = frame;
    this.#probe.addEventListener("transitionend", onChange);
  }

  forget(): void {
    this.#dressed = false;
  }

  dress(core: Core, theme: Outline["theme"]): void {
    if (this.#dressed) return;
    this.#dressed = true;
    if (!this.#probe.parentNode) this.#addProbe();
    this.dark = theme === "auto" ? this.#hostHasLightText() : theme === "dark";
    const roles: Roles = palette(this.dark);
    const hostStyle = getComputedStyle(this.#probe);
    const overrides = roles.map(([name]) => hostStyle.getPropertyValue(`--hanoi-${name}`).trim());
    core.dress(this.dark, overrides, reducedMotion.matches);
    if (this.#applied === this.dark) return;
    this.#applied = this.dark;
    this.#frame.style.colorScheme = this.dark ? "dark" : "light";
    for (const [name, value] of roles) {
      this.#frame.style.setProperty(`--${name}`, `var(--hanoi-${name}, ${value})`);
    }
  }

  #addProbe(): void {
    const roles: Roles = palette(false);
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
