import type { Reading } from "../../engine/generated";
import { button, make } from "../../shared/dom";
import { say } from "../../shared/messages";
import { recall, remember } from "../../shared/session";
import { ReadingForm } from "../reading-form";

const KEPT = "check reading";
const BLANK: Reading = { patterns: [], pegNames: "" };

/** Shows how the list was read, and takes the user's corrections. */
export class ReadingBox {
  readonly element = make("details", { class: "reading", hidden: true });
  /** What was given for the list before this one. */
  earlier?: Reading;
  readonly #form = new ReadingForm();
  readonly #summary = make("summary", {}, say("How the list is read"));
  /** On a phone, the verdict itself is out of view while the user types. */
  readonly #outcome = make("b");
  readonly #reset = button({}, say("Work it out from the list"), () => this.accept(undefined));
  readonly #onChange: () => void;
  #given?: Reading;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    const help = say(
      "Write one pattern a line. One without pegs skips its lines. Name the pegs in the board’s order.",
    );
    const fields = make("code", {}, "{from} {to} {disk} {number} {word} {any}");
    this.#summary.append(this.#outcome);
    const foot = make(
      "div",
      { class: "foot" },
      make("p", { class: "note" }, fields, make("br"), help),
      this.#reset,
    );
    this.element.append(this.#summary, this.#form.element, foot);
    this.#form.element.addEventListener("input", () => {
      const { reading } = this.#form;
      const isBlank = !(reading.patterns.join("") + reading.pegNames).trim();
      this.#keep(isBlank ? undefined : reading);
      onChange();
    });
    this.#keep(JSON.parse(recall(KEPT) || "null") ?? undefined);
    this.#form.reading = this.#given ?? BLANK;
  }

  /** What the user has typed or accepted. */
  get given(): Reading | undefined {
    return this.#given;
  }

  /** The button that was pressed goes away, so the focus comes here. */
  accept(reading: Reading | undefined): void {
    this.earlier = undefined;
    this.#keep(reading);
    this.#form.reading = reading ?? BLANK;
    this.#summary.focus({ preventScroll: true });
    this.#onChange();
  }

  /** An answer about one student's list must not decide the next one's verdict. */
  setAside(): void {
    this.earlier = this.#given ?? this.earlier;
    this.#keep(undefined);
  }

  show(workedOut: Reading | undefined, outcome: string): void {
    this.element.hidden = false;
    this.#outcome.textContent = this.#given ? outcome : "";
    if (!this.#given && !this.#form.hasFocus) this.#form.reading = workedOut ?? BLANK;
  }

  /** A reading that was worked out goes with its verdict. */
  withdraw(): void {
    this.#outcome.textContent = "";
    if (!this.#given) this.#form.reading = BLANK;
  }

  #keep(reading: Reading | undefined): void {
    this.#given = reading;
    this.#reset.hidden = !reading;
    remember(KEPT, reading ? JSON.stringify(reading) : "");
    if (reading) Object.assign(this.element, { hidden: false, open: true });
  }
}
