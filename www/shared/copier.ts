import { make } from "./dom";
import { say } from "./messages";

/** Copies text and says so. Where the browser will not copy, it shows the text, selected. */
export class Copier {
  readonly element = make("div", { class: "copied", "aria-live": "polite" });

  async copy(text: string, confirmation: string): Promise<void> {
    // After the wait, another player may have spoken last.
    const request = say("Copy this:");
    try {
      await navigator.clipboard.writeText(text);
      this.element.replaceChildren(confirmation);
    } catch {
      const field = make("textarea", { readonly: true, rows: "2" }, text);
      this.element.replaceChildren(make("label", {}, request, field));
      field.focus();
      field.select();
    }
  }

  copyResult(word?: string | null): void {
    // A course system's query may hold the student's session.
    const [page] = location.href.split(/[?#]/);
    const news = say("Copied a link with your result. Paste it to hand it in.");
    if (word) void this.copy(`${page}#result=${word}`, news);
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
