import { make } from "../shared/dom";

const REM = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
const ROW_HEIGHT = Math.round(REM * (matchMedia("(pointer: coarse)").matches ? 2.75 : 2));
/** Browsers cap an element's height, so the scroll bar spans a window of the rows, which moves. */
const WINDOW = 20_000n;
const MARGIN = 200n;

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
const atLeastZero = (number: bigint): bigint => (number < 0n ? 0n : number);

export interface ListSource {
  /** The contents of `count` rows, from row `first` (counted from 0) on. */
  cells(first: bigint, count: number): (Node | string)[][];
  choose(row: bigint): void;
}

/** A list of any length. Only the rows in view exist. */
export class LongList {
  readonly element: HTMLElement;
  readonly #source: ListSource;
  readonly #sheet = make("div", { class: "sheet", role: "presentation" });
  #length = 0n;
  #base = 0n;
  #selected = -1n;
  /** The scroll position that the rows were made for. */
  #renderedAt = 0;

  constructor(id: string, label: string, source: ListSource) {
    this.#source = source;
    const attributes = { id, class: "list", role: "listbox", tabindex: "0", "aria-label": label };
    this.element = make("div", attributes, this.#sheet);
    this.element.style.setProperty("--row-height", `${ROW_HEIGHT}px`);
    this.element.addEventListener("scroll", () => this.#onScroll());
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    // By position, since playback may replace a row between the press and the release.
    this.#sheet.addEventListener("click", ({ clientY, detail }) => {
      // The first half of a double click has scrolled another row under the pointer.
      if (detail > 1) return;
      const index = Math.floor((clientY - this.#sheet.getBoundingClientRect().y) / ROW_HEIGHT);
      source.choose(this.#base + BigInt(index));
    });
    new ResizeObserver(() => this.#render()).observe(this.element);
  }

  /** `selected` is brought into view; -1 selects nothing. */
  show(length: bigint, selected: bigint): void {
    this.#length = length;
    this.#selected = selected;
    this.element.hidden = length === 0n;
    this.#scrollTo(atLeastZero(selected - BigInt(this.#visibleRows() >> 1) + 1n), 0);
  }

  #visibleRows(): number {
    return Math.ceil(this.element.clientHeight / ROW_HEIGHT) + 1;
  }

  #scrollTo(top: bigint, offset: number): void {
    this.#base = atLeastZero(least(top - WINDOW / 2n, this.#length - WINDOW));
    this.#sheet.style.height = `${Number(least(WINDOW, this.#length)) * ROW_HEIGHT}px`;
    this.element.scrollTop = Number(top - this.#base) * ROW_HEIGHT + offset;
    this.#render();
  }

  #onScroll(): void {
    const { scrollTop } = this.element;
    if (scrollTop === this.#renderedAt) return;
    const top = BigInt(Math.floor(scrollTop / ROW_HEIGHT));
    const nearStart = top < MARGIN && this.#base > 0n;
    const nearEnd = top > WINDOW - MARGIN && this.#base + WINDOW < this.#length;
    if (nearStart || nearEnd) this.#scrollTo(this.#base + top, scrollTop % ROW_HEIGHT);
    else this.#render();
  }

  #onKey(event: KeyboardEvent): void {
    const last = this.#length - 1n;
    const row = {
      ArrowDown: this.#selected + 1n,
      ArrowUp: this.#selected - 1n,
      " ": this.#selected,
      Enter: this.#selected,
      Home: 0n,
      End: last,
    }[event.key];
    if (row === undefined) return;
    event.preventDefault();
    this.#source.choose(atLeastZero(least(row, last)));
  }

  #render(): void {
    // Out of the document, it may be of moves that the player no longer has.
    if (!this.element.isConnected) return;
    this.#renderedAt = this.element.scrollTop;
    const top = Math.max(0, Math.floor(this.#renderedAt / ROW_HEIGHT));
    const first = this.#base + BigInt(top);
    const count = Number(atLeastZero(least(BigInt(this.#visibleRows()), this.#length - first)));
    const selectedId = `${this.element.id}-selected`;
    const rows = (count > 0 ? this.#source.cells(first, count) : []).map((cells, index) => {
      const selected = first + BigInt(index) === this.#selected;
      const attributes = {
        role: "option",
        "aria-selected": String(selected),
        id: selected && selectedId,
      };
      const row = make("div", attributes, ...cells);
      row.style.top = `${(top + index) * ROW_HEIGHT}px`;
      return row;
    });
    this.#sheet.replaceChildren(...rows);
    if (rows.some(({ id }) => id)) this.element.setAttribute("aria-activedescendant", selectedId);
    else this.element.removeAttribute("aria-activedescendant");
  }
}
