import { NO_VIEW, type OptionPairs, type Outline, PLAYER_CHOICES } from "../../engine/generated";
import type { Refusal } from "../../engine/refusal";
import { make } from "../../shared/dom";
import { say } from "../../shared/messages";
import { labelled, menu, textBox, tickBox } from "../dialog";

type Control = HTMLInputElement | HTMLSelectElement;

/** These do nothing while the student plays. */
const FOR_WATCHING = ["range", "autoplay", "loop"];

/** Its entries read as the snippets will spell them. */
function keywordMenu(name: string, words: readonly string[], chosen?: string | null): Control {
  const choices = words.map((value) => ({ value, label: value }));
  return menu(name, choices, chosen ?? "");
}

/** The embedded player's main options. Those that have no control here stay as on the page. */
export class EmbedForm {
  readonly element: HTMLElement;
  readonly #base: Map<string, string>;
  readonly #controls: Control[];
  readonly #step: HTMLInputElement;
  readonly #mode: Control;
  readonly #problem = make("p", { id: "embed-problem", class: "problem wide", role: "alert" });

  constructor(link: OptionPairs, outline: Outline) {
    const base = new Map(link);
    this.#base = base;
    this.#step = textBox("step", base.get("step") ?? "", say("the first"));
    // From the link, since the page's player may be showing a checked list.
    this.#mode = keywordMenu("mode", PLAYER_CHOICES.mode, base.get("mode")?.toLowerCase());
    const views = [NO_VIEW, ...outline.views.map(({ value }) => value)];
    const controls: [label: string, control: Control][] = [
      [say("Start at step"), this.#step],
      [say("Range"), textBox("range", base.get("range") ?? "", say("such as 10-25"))],
      [say("Mode"), this.#mode],
      [say("View"), keywordMenu("view", views, outline.view)],
      [say("Controls"), keywordMenu("controls", PLAYER_CHOICES.controls, outline.controls)],
      [say("Theme"), keywordMenu("theme", PLAYER_CHOICES.theme, outline.theme)],
      [say("Autoplay"), tickBox("autoplay", outline.autoplay)],
      [say("Loop"), tickBox("loop", outline.loops)],
    ];
    this.#controls = controls.map(([, control]) => control);
    const rows = controls.map(([label, control]) => labelled(label, control));
    this.element = make("div", { class: "settings" }, ...rows, this.#problem);
    for (const control of this.#controls) control.setAttribute("aria-describedby", "embed-problem");
    // These belong to the step that the page was on.
    this.#step.addEventListener("input", () => {
      for (const name of ["attempt", "call"]) base.delete(name);
    });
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

  /** Lets the start follow the range. Returns whether that changes anything. */
  clearStep(): boolean {
    const wasSet = this.#step.value !== "";
    this.#step.value = "";
    return wasSet;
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
