import { button, make } from "../shared/dom";
import { say } from "../shared/messages";

const WHOLE_NUMBER = /^(\d+|\d{1,3}([, ]\d{3})+)$/;

/** Takes a quiz's answer. Only the first answer counts, so a typo is sent back. */
export class NumberField {
  readonly input = make("input", {
    part: "answer",
    inputmode: "numeric",
    enterkeyhint: "done",
    autocomplete: "off",
    placeholder: say("Number"),
    "aria-labelledby": "question",
  });
  readonly element: HTMLElement;

  constructor(onAnswer: (digits: string) => void) {
    const { input } = this;
    const complaint = say("Type a whole number.");
    const submit = (): void => {
      // Korean and Chinese keyboards may type wide digits.
      const text = input.value.normalize("NFKC").trim();
      const isNumber = WHOLE_NUMBER.test(text);
      input.setCustomValidity(isNumber ? "" : complaint);
      if (input.reportValidity()) onAnswer(text.replace(/\D/g, ""));
    };
    input.addEventListener("input", () => input.setCustomValidity(""));
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // The focus moves on, and this key must not press what gets it.
      event.preventDefault();
      submit();
    });
    const send = button({ part: "button" }, say("Answer"), submit);
    this.element = make("div", { class: "number" }, input, send);
  }

  clear(): void {
    this.input.value = "";
    this.input.setCustomValidity("");
  }
}
