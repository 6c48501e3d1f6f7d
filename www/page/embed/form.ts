import type { Outline } from "../../player/engine";
import { make } from "../../shared/dom";
import type { Refusal } from "../../shared/types";
import { labelled, menu, textBox, tickBox } from "../dialog";

type Control = HTMLInputElement | HTMLSelectElement;

/** These do nothing while the student plays. */
const FOR_WATCHING = ["range", "autoplay", "loop"];

/** The embedded player's main options. Those that have no control here stay as on the page. */
export class EmbedForm {
  readonly element: HTMLElement;
  readonly #base: URLSearchParams;
  readonly #controls: Control[];
  readonly #step: HTMLInputElement;
  readonly #mode: HTMLSelectElement;
  readonly #problem = make("p", { id: "embed-problem", class: "problem wide", role: "alert" });

  constructor(base: URLSearchParams, outline: Outline) {
    this.#base = base;
    this.#step = textBox("step", base.get("step") ?? "", "the first");
    this.#mode = menu("mode", ["watch", "try"], outline.mode);
    const controls = {
      "Start at step": this.#step,
      Range: textBox("range", base.get("range") ?? "", "such as 10-25"),
      Mode: this.#mode,
      View: menu("view", ["none", ...outline.views], outline.view ?? ""),
      Controls: menu("controls", ["full", "minimal", "none"], outline.controls),
      Theme: menu("theme", ["auto", "light", "dark"], outline.theme),
      Autoplay: tickBox("autoplay", outline.autoplay),
      Loop: tickBox("loop", outline.loops),
    };
    this.#controls = Object.values(controls);
    const rows = Object.entries(controls).map(([label, control]) => labelled(label, control));
    this.element = make("div", { class: "settings" }, ...rows, this.#problem);
    for (const control of this.#controls) control.setAttribute("aria-describedby", "embed-problem");
    // These belong to the step that the page was on.
    this.#step.addEventListener("input", () => {
      for (const name of ["attempt", "call"]) base.delete(name);
    });
  }

  /** The options as set, without those that are at their defaults. */
  read(): URLSearchParams {
    const options = new URLSearchParams(this.#base);
    const trying = this.#mode.value === "try";
    if (!trying) options.delete("attempt");
    for (const control of this.#controls) {
      control.disabled = trying && FOR_WATCHING.includes(control.name);
      const value = control.disabled ? undefined : settingOf(control);
      if (value === undefined) options.delete(control.name);
      else options.set(control.name, value);
    }
    return options;
  }

  /** Lets the start follow the range. Returns whether that changes anything. */
  clearStep(): boolean {
    const wasSet = this.#step.value !== "";
    this.#step.value = "";
    return wasSet;
  }

  report(refusal?: Refusal): void {
    this.#problem.textContent = refusal?.message ?? "";
    for (const control of this.#controls) {
      control.setAttribute("aria-invalid", String(control.name === refusal?.option));
    }
  }
}

/** Nothing for a control at its default, which in a menu is the first entry. */
function settingOf(control: Control): string | undefined {
  if (control instanceof HTMLSelectElement) {
    return control.selectedIndex > 0 ? control.value : undefined;
  }
  if (control.type === "checkbox") return control.checked ? "" : undefined;
  return control.value.replace(/\s/g, "") || undefined;
}
