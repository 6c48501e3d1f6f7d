import type { Kind, OptionPairs, Spec } from "../engine/generated";
import type { Refusal } from "../engine/refusal";
import type { HanoiPlayer } from "../player";
import { button, make } from "../shared/dom";
import { say } from "../shared/messages";
import { valuesOf } from "../shared/specs";
import type { ShownPuzzle } from "./shown-puzzle";

interface Field {
  name: string;
  input: HTMLInputElement | HTMLSelectElement;
  problem: HTMLElement;
}

/** A number field with buttons and arrow keys that change it by one. */
function stepper(
  { name, input }: Field,
  { min, max }: { min: number; max: number },
  onChange: () => void,
): HTMLElement {
  const add = (amount: number): void => {
    const current = Number(input.value.replace(/\D/g, "")) || 0;
    input.value = String(Math.min(max, Math.max(min, current + amount)));
    onChange();
  };
  const stepButton = (sign: string, label: string, amount: number): HTMLElement =>
    button({ tabindex: "-1", "aria-label": label }, sign, () => add(amount));
  input.addEventListener("keydown", (event) => {
    const amount = { ArrowUp: 1, ArrowDown: -1 }[(event as KeyboardEvent).key];
    if (!amount) return;
    event.preventDefault();
    add(amount);
  });
  return make(
    "div",
    { class: "stepper" },
    stepButton("−", say("Decrease {option}", { option: name }), -1),
    input,
    stepButton("+", say("Increase {option}", { option: name }), 1),
  );
}

/** The puzzle's options. They apply as they are typed; a bad one leaves the last good puzzle. */
export class OptionsForm {
  readonly #element: HTMLElement;
  readonly #player: HanoiPlayer;
  readonly #fields = new Map<string, Field>();
  #more = make("details");
  #shown?: ShownPuzzle;
  /** The options as typed, good or not. */
  #typed: OptionPairs = [];
  #editing?: Field;

  constructor(element: HTMLElement, player: HanoiPlayer) {
    this.#element = element;
    this.#player = player;
    element.addEventListener("submit", (event) => event.preventDefault());
  }

  show(puzzle: ShownPuzzle): void {
    if (puzzle.link === this.#shown?.link && !this.#editing) return;
    if (puzzle.kind.name !== this.#shown?.kind.name) this.#build(puzzle.kind);
    this.#shown = puzzle;
    this.#typed = puzzle.options;
    for (const [name, value] of this.#player.forPage.fieldValues(puzzle.options)) {
      const field = this.#fields.get(name);
      if (!field || field === this.#editing) continue;
      field.input.value = value;
      // A field is empty when others have taken its place, and those should be seen.
      if (value === "") this.#more.open = true;
    }
    this.#showRefusal();
  }

  #build({ name, options, form }: Kind): void {
    this.#fields.clear();
    const rows = options.map((spec) => this.#row(spec));
    const [mainRows, moreRows] = [rows.slice(0, form.mainOptions), rows.slice(form.mainOptions)];
    const { readLink, writeLink } = this.#player.forPage;
    const examples = form.examples.map(([label, example]) => {
      const link = writeLink([["puzzle", name], ...readLink(example)]);
      return button({}, label, () => void this.#player.open(link));
    });
    const title = moreRows.length > 0 ? say("More options and examples") : say("Examples");
    this.#more = make(
      "details",
      {},
      make("summary", {}, title),
      ...moreRows,
      make("div", { class: "examples", role: "group", "aria-label": say("Examples") }, ...examples),
    );
    this.#element.replaceChildren(...mainRows, this.#more);
  }

  #row(spec: Spec): HTMLElement {
    const { name, label } = spec;
    const { number, choice, text } = valuesOf(spec);
    const id = `option-${name}`;
    const problem = make("p", { id: `${id}-problem`, class: "problem", role: "alert" });
    const common = { id, name, "aria-describedby": problem.id };
    const input = choice
      ? make("select", common, ...choice.map((value) => make("option", { value }, value)))
      : make("input", {
          ...common,
          inputmode: number && "numeric",
          autocomplete: "off",
          title: text,
        });
    const field = { name, input, problem };
    this.#fields.set(name, field);
    const apply = (): void => void this.#apply(field);
    input.addEventListener("input", apply);
    const control = number ? stepper(field, number, apply) : input;
    return make("div", { class: "field" }, make("label", { for: id }, label), control, problem);
  }

  async #apply(field: Field): Promise<void> {
    this.#typed = this.#typedWith(field);
    this.#editing = field;
    try {
      await this.#player.switchTo(this.#player.forPage.writeLink(this.#typed));
    } catch (error) {
      this.#showRefusal(error as Refusal, field);
    }
    this.#editing = undefined;
  }

  #typedWith(edited: Field): OptionPairs {
    const before = new Map(this.#typed);
    const after = this.#player.forPage.editField(this.#typed, edited.name, edited.input.value);
    // The engine may derive a new option from a refused one. The user means what its field shows.
    return after.map(([name, value]) => {
      const newField = before.has(name) ? undefined : this.#fields.get(name);
      return [name, newField?.input.value ?? value];
    });
  }

  /** Shows a refusal beside the field at fault, or else the one that was edited; or clears it. */
  #showRefusal(refusal?: Refusal, edited?: Field): void {
    const atFault = this.#fields.get(refusal?.option ?? "") ?? edited;
    for (const field of this.#fields.values()) {
      field.problem.textContent = field === atFault ? (refusal?.message ?? "") : "";
      field.input.setAttribute("aria-invalid", String(field === atFault));
    }
    if (atFault && this.#more.contains(atFault.input)) this.#more.open = true;
  }
}
