import type { Spec } from "../engine/generated";
import { button, make } from "../shared/dom";
import { say } from "../shared/messages";
import { choicesOf, valuesOf } from "../shared/specs";

interface Handlers {
  onType(text: string): void;
  onNudge(isUp: boolean): void;
}

/** One option's row in the form: its label, its control and what is wrong with it. */
export class Field {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement | HTMLSelectElement;
  readonly #problem: HTMLElement;

  constructor(spec: Spec, { onType, onNudge }: Handlers) {
    const { name, label } = spec;
    const { number, choice, text } = valuesOf(spec);
    const id = `option-${name}`;
    this.#problem = make("p", { id: `${id}-problem`, class: "problem", role: "alert" });
    const common = { id, name, "aria-describedby": this.#problem.id };
    const entries = choicesOf(spec).map(({ value, label }) => make("option", { value }, label));
    this.input = choice
      ? make("select", common, ...entries)
      : make("input", {
          ...common,
          inputmode: number && "numeric",
          autocomplete: "off",
          title: text,
        });
    this.input.addEventListener("input", () => onType(this.input.value));
    this.element = make(
      "div",
      { class: "field" },
      make("label", { for: id }, label),
      number ? stepper(label, this.input, onNudge) : this.input,
      this.#problem,
    );
  }

  showProblem(message = ""): void {
    this.#problem.textContent = message;
    this.input.setAttribute("aria-invalid", String(message !== ""));
  }
}

/** A number field with buttons and arrow keys that change it by one. */
function stepper(option: string, input: HTMLElement, onNudge: Handlers["onNudge"]): HTMLElement {
  const stepButton = (sign: string, label: string, isUp: boolean): HTMLElement =>
    button({ tabindex: "-1", "aria-label": label }, sign, () => onNudge(isUp));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    onNudge(event.key === "ArrowUp");
  });
  return make(
    "div",
    { class: "stepper" },
    stepButton("−", say("Decrease {option}", { option }), false),
    input,
    stepButton("+", say("Increase {option}", { option }), true),
  );
}
