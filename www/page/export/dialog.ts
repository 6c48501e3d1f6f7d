import type { Estimate, OptionPairs } from "../../engine/generated";
import type { Refusal } from "../../engine/refusal";
import type { Export, Toolkit, Worksheets } from "../../engine/toolkit";
import type { HanoiPlayer } from "../../player/types";
import { button, fillMenu, make, messageOf } from "../../shared/dom";
import { download } from "../../shared/files";
import { say } from "../../shared/messages";
import { showDialog } from "../dialog";
import { linkWithoutCode } from "../share";
import { fileStem, type ShownPuzzle } from "../shown-puzzle";
import { ExportForm } from "./form";
import { canvasFor, produce, withExport } from "./produce";
import { QuizFields } from "./quiz-fields";

const PREVIEW_SCALE = Math.min(devicePixelRatio, 2);
/** File systems refuse the names that the longest numbers would make. */
const LONGEST_NAME = 100;

class ExportDialog {
  readonly #toolkit: Toolkit;
  readonly #options: Map<string, string>;
  readonly #fileStem: string;
  readonly #step: string;
  readonly #form: ExportForm;
  readonly #quiz: QuizFields;
  readonly #preview: CanvasRenderingContext2D;
  readonly #paperPreview = make("div", { class: "paper" });
  readonly #purpose = make("p", { class: "note" });
  readonly #status = make("p", { id: "export-status", class: "note", role: "status" });
  readonly #progress = make("progress", { "aria-label": say("Progress"), hidden: true });
  /** One button for every next step, so that the keyboard's place is never lost. */
  readonly #action = button({ class: "primary" }, "", () => this.#onAction?.());
  /** Until then, the speed follows the range. */
  #isSpeedChosen: boolean;
  #onAction?: () => void;
  #aborter?: AbortController;

  constructor(
    link: OptionPairs,
    puzzle: ShownPuzzle,
    toolkit: Toolkit,
    dark: boolean,
    format: string,
  ) {
    this.#toolkit = toolkit;
    this.#options = new Map(link);
    this.#fileStem = fileStem(puzzle);
    // The player's own outline may be that of a checked list, which is not what gets exported.
    const [outline, step] = withExport(
      () => new toolkit.Export(link, dark, false),
      (exporter) => [exporter.outline(), exporter.step()],
    );
    this.#step = step;
    this.#quiz = new QuizFields(puzzle, this.#options);
    this.#form = new ExportForm(outline, dark, this.#quiz, format);
    // A mode with a pace of its own has chosen too.
    this.#isSpeedChosen = this.#options.has("speed") || this.#form.speed.disabled;
    this.#preview = canvasFor(toolkit.Export.size(), PREVIEW_SCALE);
    this.#preview.canvas.setAttribute("role", "img");
    for (const field of this.#typedFields) field.setAttribute("aria-describedby", this.#status.id);
    this.#form.speed.addEventListener("input", () => {
      this.#isSpeedChosen = true;
    });
    this.#form.element.addEventListener("input", () => this.#refresh());
    for (const field of this.#typedFields) {
      field.addEventListener("keydown", ({ key }) => key === "Enter" && this.#action.click());
    }
  }

  show(): void {
    this.#refresh();
    const outcome = make(
      "div",
      { class: "stack outcome" },
      this.#status,
      this.#progress,
      this.#action,
    );
    const dialog = showDialog(
      "export",
      say("Export"),
      make("div", { class: "stack" }, this.#preview.canvas, this.#paperPreview, this.#purpose),
      this.#form.element,
      outcome,
    );
    dialog.addEventListener("close", () => this.#aborter?.abort());
  }

  readonly #createExport = (): Export => {
    const { speed, theme, caption } = this.#form;
    this.#options.set("speed", speed.value);
    return new this.#toolkit.Export([...this.#options], theme.value === "dark", caption.checked);
  };

  readonly #createWorksheets = (): Worksheets => {
    const isKey = this.#form.format.name === "key";
    return new this.#toolkit.Worksheets(this.#quiz.options, this.#quiz.versions.value, isKey);
  };

  get #typedFields(): HTMLInputElement[] {
    return [this.#form.range, ...this.#quiz.fields];
  }

  get #isOnPaper(): boolean {
    return this.#form.format.settings.includes("seed");
  }

  #setAction(label: string, onAction?: () => void): void {
    this.#action.textContent = label;
    this.#action.disabled = !onAction;
    this.#onAction = onAction;
  }

  #showStatus(message: string, bad = false): void {
    this.#status.textContent = message;
    this.#status.classList.toggle("bad", bad);
  }

  #fitSpeedToRange(): void {
    const { range, speed } = this.#form;
    const [value, choices] = withExport(this.#createExport, (exporter) =>
      exporter.speeds(range.value, this.#isSpeedChosen),
    );
    fillMenu(speed, choices, value);
  }

  #previewSteps(): Estimate {
    const { format, range } = this.#form;
    withExport(this.#createExport, (exporter) => {
      exporter.paint(this.#preview, PREVIEW_SCALE);
      this.#preview.canvas.setAttribute("aria-label", exporter.description());
    });
    if (!format.settings.includes("range")) return { remark: "", offer: null };
    if (format.settings.includes("speed")) this.#fitSpeedToRange();
    return withExport(this.#createExport, (exporter) =>
      exporter.estimate(format.name, range.value),
    );
  }

  #previewPaper(): Estimate {
    return withExport(this.#createWorksheets, (worksheets) => {
      // A new frame each time, since changing one would add to the history that Back goes through.
      const srcdoc = worksheets.next_piece() ?? "";
      this.#paperPreview.append(make("iframe", { title: say("Preview"), srcdoc }));
      return { remark: worksheets.remark(), offer: null };
    });
  }

  #refresh(): void {
    const { format, range } = this.#form;
    const downloadLabel = say("Download {format}", { format: format.label });
    this.#purpose.textContent = format.purpose;
    this.#preview.canvas.hidden = this.#isOnPaper;
    this.#paperPreview.hidden = !this.#isOnPaper;
    this.#paperPreview.replaceChildren();
    for (const field of this.#typedFields) field.setAttribute("aria-invalid", "false");
    try {
      const { remark, offer } = this.#isOnPaper ? this.#previewPaper() : this.#previewSteps();
      this.#showStatus(remark, offer !== null);
      if (offer) {
        const [steps, label] = offer;
        this.#setAction(label, () => this.#setRange(steps));
      } else {
        this.#setAction(downloadLabel, () => void this.#save());
      }
    } catch (error) {
      const faulty = this.#typedFields.find(({ name }) => name === (error as Refusal).option);
      (faulty ?? range).setAttribute("aria-invalid", "true");
      this.#showStatus(messageOf(error), true);
      this.#setAction(downloadLabel);
    }
  }

  #setRange(steps: [string, string]): void {
    this.#form.range.value = steps.join("-");
    this.#refresh();
  }

  #partOfFileName(): string {
    const { format, range } = this.#form;
    if (this.#isOnPaper) {
      return `${format.name}-${this.#quiz.seed.value.trim().replace(/[^\p{L}\p{N}]+/gu, "-")}`;
    }
    return format.settings.includes("range")
      ? `steps-${range.value.replace("–", "-").replace(/[^\d-]/g, "")}`
      : `step-${this.#step}`;
  }

  #fileName(content: Blob): string {
    const { format } = this.#form;
    const stem = `${this.#fileStem}-${this.#partOfFileName()}`.slice(0, LONGEST_NAME);
    return `${stem}.${format.extension ?? content.type.replace("video/", "")}`;
  }

  #setBusy(busy: boolean): void {
    this.#form.element.disabled = busy;
    this.#progress.hidden = !busy;
    this.#progress.value = 0;
    if (busy) this.#setAction(say("Cancel"), () => this.#aborter?.abort());
    else this.#refresh();
  }

  async #save(): Promise<void> {
    this.#aborter = new AbortController();
    const { signal } = this.#aborter;
    this.#setBusy(true);
    let outcome: [message: string, bad: boolean];
    try {
      const content = await produce({
        create: this.#createExport,
        createWorksheets: this.#createWorksheets,
        format: this.#form.format.name,
        range: this.#form.range.value,
        size: this.#toolkit.Export.size(),
        signal,
        onProgress: (share) => this.#progress.setAttribute("value", String(share)),
      });
      signal.throwIfAborted();
      const file = this.#fileName(content);
      download(file, content);
      outcome = [say("Saved {file}.", { file }), false];
    } catch (error) {
      outcome = signal.aborted ? [say("Cancelled."), false] : [messageOf(error), true];
    }
    this.#setBusy(false);
    this.#showStatus(...outcome);
  }
}

export function openExportDialog(player: HanoiPlayer, puzzle: ShownPuzzle, toolkit: Toolkit): void {
  new ExportDialog(linkWithoutCode(player), puzzle, toolkit, player.dark, "svg").show();
}

export function openWorksheetDialog(
  link: OptionPairs,
  puzzle: ShownPuzzle,
  toolkit: Toolkit,
): void {
  new ExportDialog(link, puzzle, toolkit, false, "worksheet").show();
}
