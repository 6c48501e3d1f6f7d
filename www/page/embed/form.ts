import { type ModeName, NO_VIEW, type OptionPairs, type Outline } from "../../engine/generated";
import type { Refusal } from "../../engine/refusal";
import { fillMenu, make } from "../../shared/dom";
import { playerOptions } from "../../shared/engine";
import { say } from "../../shared/messages";
import { without } from "../../shared/options";
import { choicesOf } from "../../shared/specs";
import { AskBoxes } from "../ask-boxes";
import { labelled, menu, textBox, tickBox } from "../dialog";

type Control = HTMLInputElement | HTMLSelectElement;

/** The controls that do nothing in a mode. */
const IDLE: Record<ModeName, string[]> = {
  watch: ["seed", "questions", "task", "program"],
  why: ["seed", "questions", "task", "program", "answers"],
  try: ["seed", "questions", "task", "program", "range", "autoplay", "loop"],
  quiz: ["task", "program", "step", "range", "view", "answers", "autoplay", "loop"],
  code: ["seed", "questions", "step", "range", "view", "autoplay", "loop"],
};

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
  /** Only what is typed here counts, or a class would get the questions that the author drew. */
  readonly #seed = textBox("seed", "", say("per student"));
  readonly #ask = new AskBoxes();
  readonly #problem = make("p", { id: "embed-problem", class: "problem wide", role: "alert" });

  /** The author's program may be the solution, so students get it only if this is ticked. */
  readonly #withProgram = tickBox("program", false);
  readonly #program: OptionPairs;

  constructor(program: OptionPairs) {
    this.#program = program;
    const specs = playerOptions();
    const menuOf = (name: string): Control =>
      menu(name, specs.filter((spec) => spec.name === name).flatMap(choicesOf), "");
    const step = this.#step;
    const controls: [label: string, control: Control][] = [
      [say("Mode"), this.#mode],
      [say("Task"), menuOf("task")],
      [say("Begin with my program"), this.#withProgram],
      [say("Start at step"), step],
      [say("Range"), this.range],
      [say("View"), this.#view],
      [say("Answers"), menuOf("answers")],
      [
        say("Questions"),
        textBox("questions", "", specs.find(({ name }) => name === "questions")?.default ?? ""),
      ],
      [say("Seed"), this.#seed],
      [say("Controls"), menuOf("controls")],
      [say("Theme"), menuOf("theme")],
      [say("Autoplay"), tickBox("autoplay", false)],
      [say("Loop"), tickBox("loop", false)],
    ];
    this.#controls = controls.map(([, control]) => control);
    const rows = controls.map(([label, control]) => labelled(label, control));
    this.element = make("div", { class: "settings" }, ...rows, this.#ask.element, this.#problem);
    for (const control of this.#controls) {
      control.setAttribute("aria-describedby", "embed-problem");
      control.addEventListener("input", () => {
        this.isStepTyped = control === step;
      });
    }
    this.#mode.addEventListener("input", () => {
      const isProof = this.#mode.value === "why";
      if (isProof === (step.name === "why")) return;
      for (const name of ["why", "why-range"]) this.#base.delete(name);
      this.#nameSteps(isProof);
      this.#view.value = NO_VIEW;
      step.value = this.#base.get(step.name) ?? "";
      this.range.value = this.#base.get(this.range.name) ?? "";
    });
    // These belong to the step that was on show.
    step.addEventListener("input", () => {
      for (const name of ["attempt", "call"]) this.#base.delete(name);
    });
  }

  show(link: OptionPairs, outline: Outline): void {
    const base = new Map(without(link, ["responses", "packed-program"]));
    // Students begin with no best of their own.
    const best = base.get("best");
    if (best) base.set("best", best.replace(/^.*-/, "0-"));
    this.#base = base;
    this.#nameSteps(base.get("mode") === "why");
    fillMenu(this.#mode, outline.modes, "");
    this.showViews(outline);
    this.#ask.show(outline.questionKinds, base.get("ask"));
    const settled: Record<string, string | boolean> = {
      mode: base.get("mode") ?? "watch",
      answers: base.get("answers")?.toLowerCase() ?? "shown",
      seed: this.#seed.value,
      task: outline.task,
      program: this.#withProgram.checked,
      view: outline.listsProof ? "why" : (outline.view ?? NO_VIEW),
      controls: base.get("controls")?.toLowerCase() ?? outline.controls,
      theme: outline.theme,
      autoplay: outline.autoplay,
      loop: outline.loops,
    };
    for (const control of this.#controls.filter(({ disabled }) => !disabled)) {
      const value = settled[control.name] ?? base.get(control.name) ?? "";
      Object.assign(control, typeof value === "boolean" ? { checked: value } : { value });
    }
  }

  showViews({ views, proof }: Outline): void {
    const list = proof.length > 0 ? [{ value: "why", label: say("List of steps") }] : [];
    fillMenu(
      this.#view,
      [{ value: NO_VIEW, label: say("Board") }, ...views, ...list],
      this.#view.value,
    );
  }

  /** The options as set, without those that are at their defaults. */
  read(): OptionPairs {
    const options = new Map(this.#base);
    const mode = this.#mode.value as ModeName;
    if (mode !== "try") options.delete("attempt");
    for (const control of this.#controls) {
      const hasNoProgram = control === this.#withProgram && this.#program.length === 0;
      control.disabled = IDLE[mode].includes(control.name) || hasNoProgram;
      // Watch has no questions, and a quiz or a lab has no steps, so these would only be clutter.
      const hasNoSteps = mode === "quiz" || mode === "code";
      const isForeign = control.disabled && (hasNoSteps || IDLE.watch.includes(control.name));
      control.parentElement?.toggleAttribute("hidden", Boolean(isForeign));
      const value = control.disabled ? undefined : valueOfControl(control);
      if (value === undefined) options.delete(control.name);
      else options.set(control.name, value);
    }
    this.#ask.element.hidden = mode !== "quiz";
    const ask = mode === "quiz" ? this.#ask.value : undefined;
    if (ask === undefined) options.delete("ask");
    else options.set("ask", ask);
    const program = options.delete("program") ? this.#program : [];
    return [...options, ...program];
  }

  /** The option that the start is given in. */
  get stepName(): string {
    return this.#step.name;
  }

  /** In the proof, the start and the range count its steps. */
  #nameSteps(isProof: boolean): void {
    this.#step.name = isProof ? "why" : "step";
    this.range.name = isProof ? "why-range" : "range";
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
  if (control.name === "seed") return control.value.trim() || undefined;
  return control.value.replace(/\s/g, "") || undefined;
}
