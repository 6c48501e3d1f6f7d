import { button, make, messageOf } from "../shared/dom";

/** A text area lays out all it holds, which takes seconds for a million lines. */
const MOST_SHOWN = 100_000;

function readText(file: File): Promise<string> {
  // Unlike `file.text()`, this honours a UTF-16 byte-order mark.
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(file);
  });
}

/** Text that is typed, pasted, dropped or opened. */
export class Intake {
  readonly area: HTMLTextAreaElement;
  readonly openButton: HTMLElement;
  readonly problem = make("p", { class: "problem", role: "alert" });
  readonly #limit: number;
  readonly #onText: (complete: boolean) => void;
  /** A text too long for the area. */
  #held?: string;
  #prompt = "";

  /** `onText` is told whether a whole text has arrived, as opposed to a keystroke. */
  constructor(label: string, limit: number, onText: (complete: boolean) => void) {
    this.#limit = limit;
    this.#onText = onText;
    this.area = make("textarea", {
      "aria-label": label,
      rows: "4",
      spellcheck: "false",
      wrap: "off",
    });
    const picker = make("input", { type: "file" });
    picker.addEventListener("change", async () => {
      await this.#open(picker.files?.[0]);
      picker.value = "";
    });
    this.openButton = button({}, "Open file…", () => picker.click());

    this.area.addEventListener("input", (event) => {
      this.#held = undefined;
      this.area.placeholder = this.#prompt;
      onText((event as InputEvent).inputType === "insertFromPaste");
    });
    this.area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= MOST_SHOWN) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.area;
      this.take(
        value.slice(0, selectionStart) + text + value.slice(selectionEnd),
        "The pasted text",
      );
    });
    this.area.addEventListener("dragover", (event) => event.preventDefault());
    this.area.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      void this.#open(file);
    });
  }

  get text(): string {
    return this.#held ?? this.area.value;
  }

  set prompt(prompt: string) {
    this.#prompt = prompt;
    if (this.#held === undefined) this.area.placeholder = prompt;
  }

  take(text: string, name = "The text"): void {
    this.#held = text.length > MOST_SHOWN ? text : undefined;
    this.area.value = this.#held === undefined ? text : "";
    const size = `${(text.length / 1e6).toFixed(1)} MB`;
    this.area.placeholder =
      this.#held === undefined
        ? this.#prompt
        : `${name} is loaded (${size}),\nbut too long to show.`;
    this.#onText(true);
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      if (file.size > this.#limit) {
        throw new Error(
          `${file.name} is larger than the limit of ${Math.floor(this.#limit / 1e6)} MB.`,
        );
      }
      this.take(await readText(file), file.name);
    } catch (error) {
      this.problem.textContent = messageOf(error);
    }
  }
}
