import { NO_VIEW, type OptionPairs, type Outline, type Spec } from "../../engine/generated";
import type { Refusal } from "../../engine/refusal";
import { make } from "../../shared/dom";
import { say } from "../../shared/messages";
import { choicesOf } from "../../shared/specs";
import { fillMenu, labelled, menu, textBox, tickBox } from "../dialog";

type Control = HTMLInputElement | HTMLSelectElement;

/** These do nothing while the student plays. */
const FOR_WATCHING = ["range", "autoplay", "loop"];

/** The embedded player's main options. Those that have no control here stay as they were shown. */
export class EmbedForm {
  readonly element: HTMLElement;
  readonly range = textBox("range", "", say("such as 10-25"));
  /** Whether the start is the last thing that was edited, so that it must not give way. */
  isStepTyped = false;
  #base = new Map<string, string>();
  readonly #controls: Control[];
  readonly #step = textBox("step", "", say("the first"));
  readonly #mode = menu("mode", [], "");
  readonly #view = menu("view", [], "");
  readonly #problem = make("p", { id: "embed-problem", class: "problem wide", role: "alert" });

  constructor(specs: Spec[]) {
    const menuOf = (name: string): Control =>
      menu(name, specs.filter((spec) => spec.name === name).flatMap(choicesOf), "");
    const step = this.#step;
    const controls: [label: string, control: Control][] = [
      [say("Start at step"), step],
      [say("Range"), this.range],
      [say("Mode"), this.#mode],
      [say("View"), this.#view],
      [say("Controls"), menuOf("controls")],
      [say("Theme"), menuOf("theme")],
      [say("Autoplay"), tickBox("autoplay", false)],
      [say("Loop"), tickBox("loop", false)],
    ];
    this.#controls = controls.map(([, control]) => control);
    const rows = controls.map(([label, control]) => labelled(label, control));
    this.element = make("div", { class: "settings" }, ...rows, this.#problem);
    for (const control of this.#controls) {
      control.setAttribute("aria-describedby", "embed-problem");
      control.addEventListener("input", () => {
        this.isStepTyped = control === step;
      });
    }
    // These belong to the step that was on show.
    step.addEventListener("input", () => {
      for (const name of ["attempt", "call"]) this.#base.delete(name);
    });
  }

  show(link: OptionPairs, outline: Outline): void {
    const base = new Map(link);
    this.#base = base;
    fillMenu(this.#mode, outline.modes, "");
    fillMenu(this.#view, [{ value: NO_VIEW, label: say("Board") }, ...outline.views], "");
    const settled: Record<string, string | boolean> = {
      // From the link, since the page's player may be showing a checked list.
      mode: base.get("mode")?.toLowerCase() ?? "watch",
      view: outline.view ?? NO_VIEW,
      controls: outline.controls,
      theme: outline.theme,
      autoplay: outline.autoplay,
      loop: outline.loops,
    };
    for (const control of this.#controls.filter(({ disabled }) => !disabled)) {
      const value = settled[control.name] ?? base.get(control.name) ?? "";
      Object.assign(control, typeof value === "boolean" ? { checked: value } : { value });
    }
  }

  /** The options as set, without those that are at their defaults. */
  read(): OptionPairs {
    const options = new Map(this.#base);
    const trying = this.#mode.value === "try";
    if (!trying) options.delete("attempt");
    for (const control of this.#controls) {
      control.disabled = trying && FOR_WATCHING.includes(control.name);
      const value = control.disabled ? undefined : valueOfControl(control);
      if (value === undefined) options.delete(control.name);
      else options.set(control.name, value);
    }
    return [...options];
  }

  /** Lets the start follow the range. */
  clearStep(): void {
    this.#step.value = "";
  }

  showRefusal(refusal?: Refusal): void {
    this.#problem.textContent = refusal?.message ?? "";
    for (const control of this.#controls) {
      control.setAttribute("aria-invalid", String(control.name === refusal?.option));
    }
  }
}

/** Nothing for a control at its default, which in a menu is the first entry. */
function valueOfControl(control: Control): string | undefined {
  if (control instanceof HTMLSelectElement) {
    return control.selectedIndex > 0 ? control.value : undefined;
  }
  if (control.type === "checkbox") return control.checked ? "" : undefined;
  return control.value.replace(/\s/g, "") || undefined;
}
