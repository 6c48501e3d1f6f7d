import type { Choice } from "../engine/generated";

type Attributes = Record<string, string | boolean | undefined>;

/** Makes an element. Strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...children);
  return element;
}

export function button(
  attributes: Attributes,
  label: string,
  onClick: () => void,
): HTMLButtonElement {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** Leaves equal text alone, which saves a layout. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Brackets such as (3, 1) and (n − 1), and sizes such as 4 × 4. */
const UNBREAKABLE = /(\([^()]{1,12}\)|\d+ × \d+)/;

/** A sentence as children, so that no line ends inside a peg's name or a short formula. */
export function typeset(sentence: string): (Node | string)[] {
  return sentence.split(UNBREAKABLE).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const unbroken = make("span", {}, piece);
    unbroken.style.whiteSpace = "nowrap";
    return unbroken;
  });
}

export function setSentence(element: Element, sentence: string): void {
  if (element.textContent !== sentence) element.replaceChildren(...typeset(sentence));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

export function fillMenu(select: HTMLSelectElement, choices: Choice[], chosen: string): void {
  const options = choices.map(({ value, label }) =>
    make("option", { value, selected: value === chosen }, label),
  );
  select.replaceChildren(...options);
}
