import type { Outline } from "../../player/engine";
import { make } from "../../shared/dom";
import { labelled, menu, textBox, tickBox } from "../dialog";
import { type Format, GROUPS, type Setting } from "./formats";

/** The choice of a format, and the settings that go with it. */
export class ExportForm {
  readonly element: HTMLFieldSetElement;
  readonly range: HTMLInputElement;
  readonly speed: HTMLSelectElement;
  readonly theme: HTMLSelectElement;
  readonly caption = tickBox("caption", true);
  format!: Format;
  readonly #rows: Record<Setting, HTMLElement>;

  constructor({ bounds, speed, speeds }: Outline, dark: boolean) {
    this.range = textBox("range", bounds.join("-"), "such as 10-25");
    this.speed = menu("speed", speeds, speed);
    this.theme = menu("theme", ["light", "dark"], dark ? "dark" : "light");
    this.#rows = {
      range: labelled("Steps", this.range),
      speed: labelled("Speed", this.speed),
      theme: labelled("Theme", this.theme),
      caption: labelled("Caption", this.caption),
    };
    const hasMoves = bounds[1] !== "0";
    const groups = Object.entries(GROUPS)
      .filter(([, [format]]) => hasMoves || !format?.settings.includes("range"))
      .map(([title, formats]) => {
        const choices = make("div", { class: "segments" }, ...formats.map((f) => this.#choice(f)));
        return make("fieldset", {}, make("legend", {}, title), choices);
      });
    const settings = make("div", { class: "settings" }, ...Object.values(this.#rows));
    this.element = make("fieldset", { class: "stack" }, ...groups, settings);
  }

  #choice(format: Format): HTMLElement {
    const first = !this.format;
    const radio = make("input", {
      type: "radio",
      name: "format",
      checked: first,
      autofocus: first,
    });
    radio.addEventListener("input", () => this.#choose(format));
    if (first) this.#choose(format);
    return make("label", {}, radio, format.label);
  }

  #choose(format: Format): void {
    this.format = format;
    for (const [setting, row] of Object.entries(this.#rows)) {
      row.hidden = !format.settings.includes(setting as Setting);
    }
  }
}
