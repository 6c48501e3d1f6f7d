import { digitsOf, pairsOf } from "../shared/options";
import type { Move, Position, Refusal, Review, Row, Step, Summary } from "../shared/types";
import { Binding } from "./binding";
import { engine, engineSettled } from "./engine";
import { Presenter } from "./presenter";

/** `<hanoi-player>`. Its attributes are its options, and may change at any time. */
export class HanoiPlayer extends HTMLElement {
  readonly #presenter: Presenter = new Presenter(this, () => this.#binding.sync());
  readonly #binding: Binding = new Binding(this, this.#presenter);

  connectedCallback(): void {
    // What a script set before the element was defined hides the setter.
    for (const name of ["disks", "step"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    // Keeps reveal.js from taking a drag for a swipe. It cannot see into the shadow root.
    this.toggleAttribute("data-prevent-swipe", true);
    this.#presenter.connect();
    void engineSettled().then(() => this.isConnected && this.#binding.sync());
  }

  disconnectedCallback(): void {
    // A move within the document connects it again at once.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#presenter.disconnect();
      this.#binding.release();
    });
  }

  /** Resolves once the current options are drawn or refused. `error` tells which. */
  get ready(): Promise<void> {
    return engineSettled()
      .then(() => void this.#binding.sync())
      .then(() => this.#presenter.drawn);
  }

  /** Why the current options were refused. */
  get error(): Refusal | null {
    this.#binding.sync();
    return this.#binding.refusal ?? null;
  }

  /** The length of the solution; null when the puzzle is impossible, refused or not yet ready. */
  get count(): bigint | null {
    const count = this.#binding.sync() && this.#presenter.outline?.count;
    return count ? BigInt(count) : null;
  }

  /** How many disks or balls there are. */
  get disks(): number {
    return (this.#binding.sync() && this.#presenter.outline?.disks) ?? 0;
  }

  /** React and Vue set a property instead of the attribute wherever one of that name exists. */
  set disks(disks: Step) {
    this.setAttribute("disks", String(disks));
  }

  /** The count in words, with its arithmetic. */
  get summary(): Summary | null {
    return (this.#binding.sync() && this.#presenter.outline?.summary) ?? null;
  }

  get step(): bigint {
    return BigInt((this.#binding.sync() && this.#presenter.status?.step) ?? 0);
  }

  /** Throws for a step that does not exist. */
  set step(step: Step) {
    const digits = digitsOf(step);
    this.#whenLoaded(() => this.#presenter.change((core) => core.seek(digits)));
  }

  /** The first and the last step that can be shown now. */
  get bounds(): [bigint, bigint] {
    const [first, last] = (this.#binding.sync() && this.#presenter.outline?.bounds) ?? [0, 0];
    return [BigInt(first), BigInt(last)];
  }

  get position(): Position {
    return this.#binding.sync()?.position() ?? {};
  }

  get playing(): boolean {
    return (this.#binding.sync() && this.#presenter.status?.playing) ?? false;
  }

  /** Whether the picture is in the dark theme now. */
  get dark(): boolean {
    return this.#presenter.dark;
  }

  /** The options that restore what is shown, as a URL fragment without its `#`. */
  get fragment(): string {
    return this.#binding.sync()?.fragment() ?? "";
  }

  /** Replaces all options with those of a URL fragment, or rejects and changes nothing. */
  async open(fragment: string): Promise<void> {
    await this.#binding.replace(() => pairsOf(fragment));
  }

  /** Like `open` for another puzzle's options, keeping the theme, controls, mode and view. */
  async switchTo(puzzle: string): Promise<void> {
    await engineSettled();
    const looks = new URLSearchParams(this.#binding.sync()?.looks());
    try {
      await this.open(`${puzzle}&${looks}`);
    } catch (error) {
      if ((error as Refusal).option !== "view") throw error;
      // Only building the puzzle tells which views it has, and a large one should be built once.
      looks.delete("view");
      await this.open(`${puzzle}&${looks}`);
    }
  }

  play(): void {
    this.#command("play");
  }

  pause(): void {
    this.#command("pause");
  }

  next(): void {
    this.#command("next");
  }

  previous(): void {
    this.#command("previous");
  }

  /** Takes back a move in try mode. */
  undo(): void {
    this.previous();
  }

  /** Makes a move in try mode, and returns whether it was legal. A ball comes from `null`. */
  tryMove(from: string | number | null, to: string | number): boolean {
    const source = from === null ? null : String(from);
    return this.#presenter.change((core) => !core.try_move(source, String(to))) ?? false;
  }

  /** Shows and returns a good next move in try mode, if one is known. */
  hint(): Move | null {
    return this.#presenter.change((core): Move | null => core.hint()) ?? null;
  }

  /** Up to `most` of the moves that follow a step, for showing in a list. */
  rows(after: Step, most: number): Row[] {
    return this.#binding.sync()?.rows(digitsOf(after), most) ?? [];
  }

  /** The illustrated proof for the current puzzle. */
  proof(): HTMLOListElement | null {
    return this.#presenter.proof() ?? null;
  }

  /** Shows a checked list in place of the solution, until the mode or the puzzle is set. */
  review({ moves, verdict, solved, fault }: Review): void {
    this.#presenter.change((core) => core.review(moves, verdict, solved, fault), "outline");
  }

  /** Whether a checked list is on show. It is not part of `fragment`. */
  get reviewing(): boolean {
    return this.#presenter.outline?.mode === "review";
  }

  #command(name: string): void {
    this.#whenLoaded(() => this.#presenter.command(name));
  }

  #whenLoaded(action: () => void): void {
    if (engine.optionNames) action();
    else void engineSettled().then(action);
  }
}
