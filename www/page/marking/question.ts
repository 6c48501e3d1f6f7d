import type { ListQuestion, Reading } from "../../engine/generated";
import { button, make } from "../../shared/dom";
import { say } from "../../shared/messages";
import { ReadingForm } from "../reading-form";

/** Asks how the lists of one shape are to be read. */
export function questionCard(
  { cause, excerpt, offer, otherwise, files }: ListQuestion,
  onAnswer: (reading: Reading) => void,
): HTMLElement {
  const form = new ReadingForm();
  form.reading = offer;
  const title = say("Lists like this one: {lists}. The first is {file}.", {
    lists: files.length,
    file: files[0] ?? "",
  });
  const accept = button({ class: "primary" }, say("Read them this way"), () =>
    onAnswer(form.reading),
  );
  const decline = otherwise ? [button({}, say("No"), () => onAnswer(otherwise))] : [];
  return make(
    "section",
    { class: "list-question", "aria-label": title },
    make("div", { class: "stack" }, make("p", { class: "note" }, title), make("pre", {}, excerpt)),
    make(
      "div",
      { class: "stack" },
      make("p", {}, cause),
      form.element,
      make("div", { class: "actions" }, accept, ...decline),
    ),
  );
}
