import type { Outline } from "../../engine/generated";
import { make } from "../../shared/dom";
import { say } from "../../shared/messages";
import { labelled, menu, textBox, tickBox } from "../dialog";
import { type Format, formatGroups, type Setting } from "./formats";

/** The choice of a format, and the settings that go with it. */
export class ExportForm {
  readonly element: HTMLFieldSetElement;
  readonly range: HTMLInputElement;
  readonly speed: HTMLSelectElement;
  readonly theme: HTMLSelectElement;
  readonly caption = tickBox("caption", true);
  format!: Format;
  readonly #rows: Record<Setting, HTMLElement>;

  constructor({ bounds, speed, speeds, mode }: Outline, dark: boolean) {
    this.range = textBox("range", bounds.join("-"), say("such as 10-25"));
    this.speed = menu("speed", speeds, speed);
    const themes = [
      { value: "light", label: say("Light") },
      { value: "dark", label: say("Dark") },
    ];
    this.theme = menu("theme", themes, dark ? "dark" : "light");
    this.#rows = {
      range: labelled(say("Steps"), this.range),
      speed: labelled(say("Speed"), this.speed),
      theme: labelled(say("Theme"), this.theme),
      caption: labelled(say("Caption"), this.caption),
    };
    // The proof keeps its own pace.
    this.speed.disabled = mode === "proof";
    const hasMoves = bounds[1] !== "0";
    const groups = formatGroups(hasMoves, mode === "proof").map(({ title, formats }) => {
      const radioButtons = formats.map((format) => this.#radioButton(format));
      const choices = make("div", { class: "segments" }, ...radioButtons);
      return make("fieldset", {}, make("legend", {}, title), choices);
    });
    const settings = make("div", { class: "settings" }, ...Object.values(this.#rows));
    this.element = make("fieldset", { class: "stack" }, ...groups, settings);
  }

  #radioButton(format: Format): HTMLElement {
    const isFirst = !this.format;
    const radio = make("input", {
      type: "radio",
      name: "format",
      checked: isFirst,
      autofocus: isFirst,
    });
    radio.addEventListener("input", () => this.#choose(format));
    if (isFirst) this.#choose(format);
    return make("label", {}, radio, make("span", {}, format.label));
  }

  #choose(format: Format): void {
    this.format = format;
    for (const [setting, row] of Object.entries(this.#rows)) {
      row.hidden = !format.settings.includes(setting as Setting);
    }
  }
}
