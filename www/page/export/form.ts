import type { Outline } from "../../engine/generated";
import { make } from "../../shared/dom";
import { say } from "../../shared/messages";
import { labelled, menu, textBox, tickBox } from "../dialog";
import { COMMON, type Format, formatsFor, type Setting } from "./formats";
import type { QuizFields } from "./quiz-fields";

/** The choice of a format, and the settings that go with it. */
export class ExportForm {
  readonly element: HTMLFieldSetElement;
  readonly range: HTMLInputElement;
  readonly speed: HTMLSelectElement;
  readonly theme: HTMLSelectElement;
  readonly caption = tickBox("caption", true);
  format!: Format;
  readonly #rows: Record<Setting, HTMLElement>;

  constructor(outline: Outline, dark: boolean, quiz: QuizFields, chosen: string) {
    const { bounds, speed, speeds, hasOwnPace } = outline;
    this.range = textBox("range", bounds.join("-"), say("such as 10-25"));
    this.speed = menu("speed", speeds, speed);
    const themes = [
      { value: "light", label: say("Light") },
      { value: "dark", label: say("Dark") },
    ];
    this.theme = menu("theme", themes, dark ? "dark" : "light");
    this.#rows = {
      range: labelled(say("Steps"), this.range),
      speed: labelled(say("Speed"), this.speed),
      theme: labelled(say("Theme"), this.theme),
      caption: labelled(say("Caption"), this.caption),
      seed: labelled(say("Seed"), quiz.seed),
      questions: labelled(say("Questions"), quiz.questions),
      versions: labelled(say("Versions"), quiz.versions),
      ask: quiz.ask.element,
    };
    this.speed.disabled = hasOwnPace;
    const choices = (isCommon: boolean): HTMLElement => {
      const formats = formatsFor(outline).filter(({ name }) => COMMON.includes(name) === isCommon);
      const radioButtons = formats.map((each) => this.#radioButton(each, each.name === chosen));
      return make("div", { class: "segments" }, ...radioButtons);
    };
    const summary = make("summary", {}, say("More"));
    const more = make("details", { open: !COMMON.includes(chosen) }, summary, choices(false));
    const formats = make("fieldset", {}, make("legend", {}, say("Format")), choices(true), more);
    const settings = make("div", { class: "settings" }, ...Object.values(this.#rows));
    this.element = make("fieldset", { class: "stack" }, formats, settings);
  }

  #radioButton(format: Format, isChosen: boolean): HTMLElement {
    const radio = make("input", {
      type: "radio",
      name: "format",
      checked: isChosen,
      autofocus: isChosen,
    });
    radio.addEventListener("input", () => this.#choose(format));
    if (isChosen) this.#choose(format);
    return make("label", {}, radio, make("span", {}, format.label));
  }

  #choose(format: Format): void {
    this.format = format;
    for (const [setting, row] of Object.entries(this.#rows)) {
      row.hidden = !format.settings.includes(setting as Setting);
    }
  }
}
