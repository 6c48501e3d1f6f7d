// What the Embed and Export dialogs share.

import type { Toolkit } from "../api/toolkit";
import type { Outline } from "../player/engine";
import { button, make } from "../shared/dom";
import { pairsOf } from "../shared/options";

/** Shows a modal dialog, which is thrown away when it closes. */
export function showDialog(title: string, ...content: HTMLElement[]): HTMLDialogElement {
  document.querySelector("dialog")?.remove();
  const close = button({ class: "close", "aria-label": "Close" }, "×", () => dialog.close());
  const heading = make("h2", { id: "dialog-title" }, title);
  const dialog = make(
    "dialog",
    { class: title.toLowerCase(), "aria-labelledby": heading.id },
    make("div", { class: "title" }, heading, close),
    make("div", { class: "content" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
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

export function menu(
  name: string,
  choices: (string | { label: string; value: string })[],
  chosen: string,
): HTMLSelectElement {
  const option = (choice: (typeof choices)[number]): HTMLElement => {
    const { label, value } = typeof choice === "string" ? { label: choice, value: choice } : choice;
    return make("option", { value, selected: value === chosen }, label);
  };
  return make("select", { name }, ...choices.map(option));
}

/** What a player with these options offers: its views, speeds and bounds. */
export function outlineOf(toolkit: Toolkit, options: URLSearchParams): Outline {
  const core = new toolkit.Core(pairsOf(options.toString()));
  const outline: Outline = core.outline();
  core.free();
  return outline;
}

/** `hanoi-grid-10-4`, from the puzzle's name and sizes. */
export function fileStem(options: URLSearchParams): string {
  const naming = ["puzzle", "disks", "size", "rows", "cols", "pegs"];
  return ["hanoi", ...naming.flatMap((name) => options.get(name) ?? [])].join("-");
}
