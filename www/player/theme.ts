import { make } from "../shared/dom";
import { type Core, type Outline, palette } from "./engine";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Chooses a player's colours. `auto` follows the host page's text colour, however that is set. */
export class Wardrobe {
  /** Inherits that colour. A transition on it is the only notice that CSS gives of a change. */
  readonly probe = make("i", { class: "probe" });
  dark = false;
  readonly #host: HTMLElement;
  readonly #frame: HTMLElement;
  #dressed = false;
  #applied?: boolean;

  constructor(host: HTMLElement, frame: HTMLElement, onChange: () => void) {
    this.#host = host;
    this.#frame = frame;
    this.probe.addEventListener("transitionend", onChange);
  }

  forget(): void {
    this.#dressed = false;
  }

  dress(core: Core, theme: Outline["theme"]): void {
    if (this.#dressed) return;
    this.#dressed = true;
    this.dark = theme === "auto" ? this.#hostHasLightText() : theme === "dark";
    const roles: [name: string, value: string][] = palette(this.dark);
    const hostStyle = getComputedStyle(this.#host);
    const overrides = roles.map(([name]) => hostStyle.getPropertyValue(`--hanoi-${name}`).trim());
    core.dress(this.dark, overrides, reducedMotion.matches);
    if (this.#applied === this.dark) return;
    this.#applied = this.dark;
    this.#frame.style.colorScheme = this.dark ? "dark" : "light";
    for (const [name, value] of roles) {
      this.#frame.style.setProperty(`--${name}`, `var(--hanoi-${name}, ${value})`);
    }
  }

  #hostHasLightText(): boolean {
    // The style sheet mixes the colour in sRGB, so it reads `color(srgb r g b)` in any notation.
    const channels = getComputedStyle(this.probe).backgroundColor.match(/[\d.]+/g) ?? [];
    const [red = 0, green = 0, blue = 0] = channels.map(Number);
    return 0.3 * red + 0.6 * green + 0.1 * blue > 0.55;
  }
}
