import type { Export } from "#bindings/toolkit.js";
import type { Toolkit } from "../../api/toolkit";
import type { HanoiPlayer } from "../../player";
import { button, make, messageOf } from "../../shared/dom";
import { pairsOf } from "../../shared/options";
import { fileStem, outlineOf, showDialog } from "../dialog";
import { download } from "../files";
import { ExportForm } from "./form";
import { canvasFor, produce, withExport } from "./produce";

interface Plan {
  remark: string;
  /** Present when the range is too large. */
  offer: [range: [string, string], words: string] | null;
}

const PREVIEW_SCALE = Math.min(devicePixelRatio, 2);
/** File systems refuse the names that the longest numbers would make. */
const LONGEST_NAME = 100;

class ExportDialog {
  readonly #toolkit: Toolkit;
  readonly #options: URLSearchParams;
  readonly #step: bigint;
  readonly #form: ExportForm;
  readonly #preview: CanvasRenderingContext2D;
  readonly #purpose = make("p", { class: "note" });
  readonly #status = make("p", { id: "export-status", class: "note", role: "status" });
  readonly #progress = make("progress", { "aria-label": "Progress", hidden: true });
  /** One button for every next step, so that the keyboard's place is never lost. */
  readonly #action = button({ class: "primary" }, "", () => this.#act?.());
  #act?: () => void;
  #job?: AbortController;

  constructor(player: HanoiPlayer, toolkit: Toolkit) {
    this.#toolkit = toolkit;
    this.#options = new URLSearchParams(player.fragment);
    this.#options.delete("autoplay");
    this.#step = player.step;
    this.#form = new ExportForm(outlineOf(toolkit, this.#options), player.dark);
    this.#preview = canvasFor(toolkit.Export.size(), PREVIEW_SCALE);
    this.#preview.canvas.role = "img";
    this.#form.range.setAttribute("aria-describedby", this.#status.id);
    this.#form.element.addEventListener("input", () => this.#refresh());
  }

  show(): void {
    this.#refresh();
    const outcome = make("div", { class: "stack outcome" }, this.#status, this.#progress);
    outcome.append(this.#action);
    showDialog(
      "Export",
      make("div", { class: "stack" }, this.#preview.canvas, this.#purpose),
      make("div", { class: "stack choices" }, this.#form.element, outcome),
    ).addEventListener("close", () => this.#job?.abort());
  }

  readonly #open = (): Export => {
    const { speed, theme, caption } = this.#form;
    this.#options.set("speed", speed.value);
    const pairs = pairsOf(this.#options.toString());
    return new this.#toolkit.Export(pairs, theme.value === "dark", caption.checked);
  };

  #offer(label: string, act?: () => void): void {
    this.#action.textContent = label;
    this.#action.disabled = !act;
    this.#act = act;
  }

  #tell(message: string, bad = false): void {
    this.#status.textContent = message;
    this.#status.classList.toggle("bad", bad);
  }

  #plan(subject: Export): Plan {
    const { format, range } = this.#form;
    const ranged = format.settings.includes("range");
    return ranged ? subject.plan(format.name, range.value) : { remark: "", offer: null };
  }

  #refresh(): void {
    const { format, range } = this.#form;
    this.#purpose.textContent = format.purpose;
    range.ariaInvalid = "false";
    try {
      const { remark, offer } = withExport(this.#open, (subject) => {
        subject.paint(this.#preview, PREVIEW_SCALE);
        this.#preview.canvas.ariaLabel = subject.description();
        return this.#plan(subject);
      });
      this.#tell(remark, offer !== null);
      if (offer) this.#offer(`Use ${offer[1]}`, () => this.#narrow(offer[0]));
      else this.#offer(`Download ${format.label}`, () => void this.#save());
    } catch (error) {
      range.ariaInvalid = "true";
      this.#tell(messageOf(error), true);
      this.#offer(`Download ${format.label}`);
    }
  }

  #narrow(steps: [string, string]): void {
    this.#form.range.value = steps.join("-");
    this.#refresh();
  }

  #fileName(content: Blob): string {
    const { format, range } = this.#form;
    const part = format.settings.includes("range")
      ? `steps-${range.value.replace("–", "-").replace(/[^\d-]/g, "")}`
      : `step-${this.#step}`;
    const stem = `${fileStem(this.#options)}-${part}`.slice(0, LONGEST_NAME);
    return `${stem}.${format.extension ?? content.type.replace("video/", "")}`;
  }

  #setBusy(busy: boolean): void {
    this.#form.element.disabled = busy;
    this.#progress.hidden = !busy;
    this.#progress.value = 0;
    if (busy) this.#offer("Cancel", () => this.#job?.abort());
    else this.#refresh();
  }

  async #save(): Promise<void> {
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.#setBusy(true);
    let outcome: [message: string, bad: boolean];
    try {
      const content = await produce({
        open: this.#open,
        format: this.#form.format.name,
        range: this.#form.range.value,
        size: this.#toolkit.Export.size(),
        signal,
        onProgress: (share) => this.#progress.setAttribute("value", String(share)),
      });
      signal.throwIfAborted();
      const name = this.#fileName(content);
      download(name, content);
      outcome = [`Saved ${name}.`, false];
    } catch (error) {
      outcome = signal.aborted ? ["Cancelled.", false] : [messageOf(error), true];
    }
    this.#setBusy(false);
    this.#tell(...outcome);
  }
}

export function openExportDialog(player: HanoiPlayer, toolkit: Toolkit): void {
  new ExportDialog(player, toolkit).show();
}
