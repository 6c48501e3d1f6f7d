import type { HanoiPlayer } from "../player";
import { button, make } from "../shared/dom";
import type { Refusal } from "../shared/types";
import type { Kind, OptionSpec, Subject } from "./catalogue";

interface Field {
  input: HTMLInputElement | HTMLSelectElement;
  problem: HTMLElement;
}

/** The puzzle's options. They apply as they are typed; a bad one leaves the last good puzzle. */
export class OptionsForm {
  readonly #element: HTMLElement;
  readonly #player: HanoiPlayer;
  readonly #fields = new Map<string, Field>();
  #more = make("details");
  #kind?: Kind;
  /** The options as typed, good or not. */
  #typed = new URLSearchParams();
  /** The options of the puzzle that shows. */
  #accepted = "";
  #editing?: Field;

  constructor(element: HTMLElement, player: HanoiPlayer) {
    this.#element = element;
    this.#player = player;
    element.addEventListener("submit", (event) => event.preventDefault());
  }

  show({ kind, options }: Subject): void {
    if (options.toString() === this.#accepted && !this.#editing) return;
    this.#accepted = options.toString();
    if (kind !== this.#kind) this.#build(kind);
    this.#typed = new URLSearchParams(options);
    const [shorthand, parts] = kind.guide.shorthand ?? ["", []];
    for (const spec of kind.options) {
      const field = this.#fields.get(spec.name);
      if (!field || field === this.#editing) continue;
      const inherited = parts.includes(spec.name) ? options.get(shorthand) : null;
      const replaced = spec.name === shorthand && parts.some((part) => options.has(part));
      const usual =
        spec.name === "disks" ? String(this.#player.disks) : replaced ? "" : spec.default;
      const value = options.get(spec.name) ?? inherited ?? usual;
      field.input.value = spec.values.choice ? value.toLowerCase() : value;
      if (replaced) this.#more.open = true;
    }
    this.#report();
  }

  #build(kind: Kind): void {
    this.#kind = kind;
    this.#fields.clear();
    const rows = kind.options.map((spec) => this.#row(spec));
    const examples = kind.guide.examples.map(([label, options]) =>
      button({}, label, () => void this.#player.open(`puzzle=${kind.name}&${options}`)),
    );
    const others = rows.splice(kind.guide.mainOptions);
    this.#more = make(
      "details",
      {},
      make("summary", {}, others.length > 0 ? "More options and examples" : "Examples"),
      ...others,
      make("div", { class: "examples", role: "group", "aria-label": "Examples" }, ...examples),
    );
    this.#element.replaceChildren(...rows, this.#more);
  }

  #row(spec: OptionSpec): HTMLElement {
    const id = `option-${spec.name}`;
    const { number, choice, text } = spec.values;
    const common = { id, name: spec.name, "aria-describedby": `${id}-problem` };
    const input = choice
      ? make("select", common, ...choice.map((value) => make("option", { value }, value)))
      : make("input", {
          ...common,
          inputmode: number && "numeric",
          autocomplete: "off",
          title: text,
        });
    const field = {
      input,
      problem: make("p", { id: `${id}-problem`, class: "problem", role: "alert" }),
    };
    this.#fields.set(spec.name, field);
    input.addEventListener("input", () => void this.#edit(spec, field));

    let control: HTMLElement = input;
    if (number) {
      const nudge = (by: number): void => {
        const next = (Number(input.value.replace(/\D/g, "")) || 0) + by;
        input.value = String(Math.min(number.max, Math.max(number.min, next)));
        void this.#edit(spec, field);
      };
      control.addEventListener("keydown", (event) => {
        const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
        if (!by) return;
        event.preventDefault();
        nudge(by);
      });
      const stepper = (by: number, sign: string, verb: string): HTMLElement =>
        button({ tabindex: "-1", "aria-label": `${verb} ${spec.name}` }, sign, () => nudge(by));
      control = make(
        "div",
        { class: "stepper" },
        stepper(-1, "−", "Decrease"),
        input,
        stepper(1, "+", "Increase"),
      );
    }
    return make(
      "div",
      { class: "field" },
      make("label", { for: id }, spec.label),
      control,
      field.problem,
    );
  }

  async #edit(spec: OptionSpec, field: Field): Promise<void> {
    const typed = this.#typed;
    const [shorthand, parts] = this.#kind?.guide.shorthand ?? ["", []];
    if (spec.name === shorthand) {
      for (const part of parts) typed.delete(part);
    } else if (parts.includes(spec.name)) {
      for (const part of parts) typed.set(part, this.#fields.get(part)?.input.value ?? "");
      typed.delete(shorthand);
    }
    if (spec.values.text && field.input.value.trim() === "") typed.delete(spec.name);
    else typed.set(spec.name, field.input.value);
    // A position that is spelled out says itself how many disks there are.
    if (spec.values.text && /^[abc]{2,}$/i.test(field.input.value.trim())) typed.delete("disks");

    this.#editing = field;
    try {
      await this.#player.switchTo(typed.toString().replaceAll("%2C", ","));
    } catch (error) {
      this.#report(error as Refusal, field);
    }
    this.#editing = undefined;
  }

  /** Shows a refusal beside the field that was edited, or clears it. */
  #report(refusal?: Refusal, edited?: Field): void {
    const blamed = this.#fields.get(refusal?.option ?? "") ?? edited;
    for (const field of this.#fields.values()) {
      field.problem.textContent = field === blamed ? (refusal?.message ?? "") : "";
      field.input.setAttribute("aria-invalid", String(field === blamed));
    }
    if (blamed && this.#more.contains(blamed.input)) this.#more.open = true;
  }
}
