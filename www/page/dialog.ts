// What the Embed and Export dialogs share.

import type { Choice } from "../engine/generated";
import { button, fillMenu, make } from "../shared/dom";
import { say } from "../shared/messages";

export function shownDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog");
}

/** Shows a dialog in place of any other. */
export function present(dialog: HTMLDialogElement): void {
  shownDialog()?.remove();
  document.body.append(dialog);
  dialog.showModal();
  // On a low screen, the field with the focus would take the title and Close out of sight.
  dialog.scrollTop = 0;
}

/** Shows a modal dialog, which leaves the document when it closes. */
export function showDialog(
  className: string,
  title: string,
  ...content: HTMLElement[]
): HTMLDialogElement {
  const close = button({ class: "close", "aria-label": say("Close") }, "×", () => dialog.close());
  const heading = make("h2", { id: "dialog-title" }, title);
  const dialog = make(
    "dialog",
    { class: className, "aria-labelledby": heading.id },
    make("div", { class: "title" }, heading, close),
    make("div", { class: "content" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.open || dialog.remove());
  present(dialog);
  return dialog;
}

/** Puts a remark under the open dialog's title. */
export function addCaveat(text: string): void {
  document.querySelector("dialog .title")?.after(make("p", { class: "note caveat" }, text));
}

export function labelled(label: string, control: HTMLInputElement | HTMLSelectElement) {
  control.id = `dialog-${control.name}`;
  const text = make("label", { for: control.id }, label);
  return control.type === "checkbox"
    ? make("div", { class: "tick" }, control, text)
    : make("div", { class: "setting" }, text, control);
}

export function textBox(name: string, value: string, placeholder: string): HTMLInputElement {
  return make("input", { name, value, placeholder, autocomplete: "off", spellcheck: "false" });
}

export function tickBox(name: string, checked: boolean): HTMLInputElement {
  return make("input", { type: "checkbox", name, checked });
}

export function menu(name: string, choices: Choice[], chosen: string): HTMLSelectElement {
  const select = make("select", { name });
  fillMenu(select, choices, chosen);
  return select;
}
