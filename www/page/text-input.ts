import { button, make, messageOf } from "../shared/dom";
import { say } from "../shared/messages";
import { recall, remember } from "../shared/session";
import { readText } from "./files";
import { setSaved } from "./unsaved";

/** A text area lays out all it holds, which takes seconds for a million lines. */
const MOST_SHOWN = 100_000;

interface Settings {
  label: string;
  placeholder: string;
  /** Of a file. */
  mostBytes: number;
}

/** How the text has changed: by a key, as a whole, or not at all since a file was refused. */
export type Arrival = "key" | "whole" | "refused";

/** Where a text has come from, if from the user. */
type Origin = File | "paste";

function tooLongNotice(text: string, origin?: Origin): string {
  const megabytes = (text.length / 1e6).toFixed(1);
  if (origin === undefined) {
    return say("The text is loaded ({megabytes} MB),\nbut too long to show.", { megabytes });
  }
  if (origin === "paste") {
    return say("The pasted text is loaded ({megabytes} MB),\nbut too long to show.", { megabytes });
  }
  const file = origin.name;
  return say("{file} is loaded ({megabytes} MB),\nbut too long to show.", { file, megabytes });
}

/** Text that is typed, pasted, dropped or opened. */
export class TextInput {
  readonly area: HTMLTextAreaElement;
  readonly openButton: HTMLElement;
  readonly problem = make("p", { class: "problem", role: "alert" });
  readonly #placeholder: string;
  readonly #mostBytes: number;
  readonly #onText: (arrival: Arrival) => void;
  /** What the text is remembered under. */
  #key = "";
  /** A text too long for the area. */
  #longText?: string;

  constructor({ label, placeholder, mostBytes }: Settings, onText: (arrival: Arrival) => void) {
    this.#placeholder = placeholder;
    this.#mostBytes = mostBytes;
    this.#onText = onText;
    this.area = make("textarea", {
      "aria-label": label,
      placeholder,
      rows: "4",
      spellcheck: "false",
      wrap: "off",
    });
    const picker = make("input", { type: "file" });
    picker.addEventListener("change", async () => {
      await this.#open(picker.files?.[0]);
      picker.value = "";
    });
    this.openButton = button({}, say("Open file…"), () => picker.click());

    this.area.addEventListener("input", (event) => {
      this.#longText = undefined;
      this.area.placeholder = placeholder;
      this.#keep();
      onText((event as InputEvent).inputType === "insertFromPaste" ? "whole" : "key");
    });
    this.area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= MOST_SHOWN) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.area;
      this.setText(value.slice(0, selectionStart) + text + value.slice(selectionEnd), "paste");
    });
    this.area.addEventListener("dragover", (event) => event.preventDefault());
    this.area.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      void this.#open(file);
    });
  }

  get text(): string {
    return this.#longText ?? this.area.value;
  }

  /** Shows the text that was last held under `key`, even before a reload. */
  restore(key: string): void {
    this.#key = key;
    this.#show(recall(key));
  }

  setText(text: string, origin?: Origin): void {
    this.#show(text, origin);
    this.#keep();
    this.#onText("whole");
  }

  #keep(): void {
    setSaved(this.#key, remember(this.#key, this.text));
  }

  #show(text: string, origin?: Origin): void {
    const isTooLong = text.length > MOST_SHOWN;
    this.#longText = isTooLong ? text : undefined;
    this.area.value = isTooLong ? "" : text;
    this.area.placeholder = isTooLong ? tooLongNotice(text, origin) : this.#placeholder;
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      this.setText(await readText(file, this.#mostBytes), file);
    } catch (error) {
      this.#onText("refused");
      this.problem.textContent = messageOf(error);
    }
  }
}
