import { make } from "../shared/dom";
import { say } from "../shared/messages";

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

  clear(): void {
    this.element.replaceChildren();
  }
}
