import type { Edited, Kind, OptionError, OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { button, make } from "../shared/dom";
import { fieldValues, linkOf, readLink, writeLink } from "../shared/engine";
import type { Address } from "../shared/link";
import { say } from "../shared/messages";
import { withOption } from "../shared/options";
import { Edit } from "./edit";
import { Field } from "./field";
import type { ShownPuzzle } from "./shown-puzzle";

/** The puzzle's options. They apply as they are typed, and Escape takes an edit back. */
export class OptionsForm {
  readonly #element: HTMLElement;
  readonly #player: HanoiPlayer;
  readonly #address: Address;
  readonly #fields = new Map<string, Field>();
  #more = make("details");
  /** What follows the options. The examples' names give answers away. */
  readonly #extras = make("div");
  #examples = make("div");
  readonly #noExamples = make("p", { class: "note" }, say("The examples return with the answers."));
  /** In a quiz, the board need not have the size that the fields give. */
  readonly #quizNote = make(
    "p",
    { class: "note" },
    say("The questions vary in size. They are drawn for this puzzle:"),
  );
  readonly #hide = button({ class: "hide" }, say("Hide the answers"), () => this.#hideAnswers());
  #shown?: ShownPuzzle;
  #edit?: Edit;
  /** It outlasts edits that lead to puzzles without it. */
  #chosenView?: string;
  #activeRow: Element | null = null;

  constructor(element: HTMLElement, player: HanoiPlayer, address: Address) {
    this.#element = element;
    this.#player = player;
    this.#address = address;
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("keydown", (event) => this.#onKey(event));
    // An edit is over when the user turns to anything but the row that it was made in.
    for (const type of ["focusin", "pointerdown"]) {
      document.addEventListener(type, ({ target }) => this.#turnTo(target as Element), true);
    }
  }

  #turnTo(target: Element): void {
    const row = target.closest(".field");
    if (row !== this.#activeRow) this.#finishEdit();
    this.#activeRow = row;
  }

  show(puzzle: ShownPuzzle): void {
    const edited = this.#edit?.outcome;
    const expected = edited ? writeLink(edited.puzzle) : this.#shown?.link;
    if (puzzle.kind.name !== this.#shown?.kind.name) this.#build(puzzle.kind);
    const hasLeftView = puzzle.link === this.#shown?.link && this.#shown.outline.view;
    if (hasLeftView || puzzle.link !== expected) this.#chosenView = undefined;
    this.#chosenView = puzzle.outline.view ?? this.#chosenView;
    this.#shown = puzzle;
    this.#quizNote.hidden = puzzle.outline.mode !== "quiz";
    const extras = puzzle.outline.hidesAnswers ? [this.#noExamples] : [this.#examples, this.#hide];
    if (this.#extras.firstChild !== extras[0]) {
      const hadFocus = this.#extras.matches(":focus-within");
      this.#extras.replaceChildren(...extras);
      if (hadFocus) this.#player.focus({ preventScroll: true });
    }
    if (puzzle.link !== expected) this.reset();
  }

  /** Drops any edit, and shows the puzzle's own values. */
  reset(): void {
    this.#edit = undefined;
    if (this.#shown) this.#fill(fieldValues(this.#shown.options), []);
  }

  #hideAnswers(): void {
    void this.#address.amend(withOption(linkOf(this.#player), "answers", "hidden"));
    this.#player.scrollIntoView({ block: "nearest" });
  }

  /** A refused edit stays open, to be mended or taken back. */
  #finishEdit(): void {
    if (!this.#edit?.isRefused) this.#edit = undefined;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && this.#edit) this.#showEdit(this.#edit.undo());
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      if (this.#edit?.isRefused) return;
      this.#finishEdit();
      this.#player.focus();
    }
  }

  #build({ name, options, form }: Kind): void {
    const edit = (): Edit =>
      (this.#edit ??= new Edit(this.#player, this.#address, this.#chosenView));
    this.#fields.clear();
    const rows = options.map((spec) => {
      const field: Field = new Field(spec, {
        onType: (text) => this.#showEdit(edit().type([[spec.name, text]]), field),
        onNudge: (isUp) => this.#showEdit(edit().nudge(spec.name, isUp)),
      });
      this.#fields.set(spec.name, field);
      return field.element;
    });
    const [mainRows, moreRows] = [rows.slice(0, form.mainOptions), rows.slice(form.mainOptions)];
    const examples = form.examples.map(([label, example]) =>
      button({}, label, () => {
        this.reset();
        void this.#address.open([["puzzle", name], ...readLink(example)]);
        this.#player.scrollIntoView({ block: "nearest" });
      }),
    );
    this.#examples = make(
      "div",
      { class: "examples", role: "group", "aria-label": say("Examples") },
      ...examples,
    );
    const title = moreRows.length > 0 ? say("More options and examples") : say("Examples");
    this.#more = make("details", {}, make("summary", {}, title), ...moreRows, this.#extras);
    this.#element.replaceChildren(this.#quizNote, ...mainRows, this.#more);
  }

  #showEdit({ values, refusals }: Edited, typedIn?: Field): void {
    this.#fill(values, refusals, typedIn);
  }

  #fill(values: OptionPairs, refusals: OptionError[], typedIn?: Field): void {
    for (const [name, value] of values) {
      const field = this.#fields.get(name);
      if (!field) continue;
      const refusal = refusals.find(({ option }) => option === name);
      field.showProblem(refusal?.message);
      if (field !== typedIn) field.input.value = value;
      // A field is empty when others have taken its place, and those should be seen.
      const needsMore = refusal ? this.#more.contains(field.element) : value === "";
      if (needsMore) this.#more.open = true;
    }
  }
}
