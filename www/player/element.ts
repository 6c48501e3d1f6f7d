import type { Command, Move, OptionPairs, Position, Row, Summary } from "../engine/generated";
import {
  type Engine,
  edit_field,
  engineSettled,
  field_values,
  kinds,
  loading,
  read_link,
  write_link,
} from "../engine/player";
import type { Refusal } from "../engine/refusal";
import { digitsOf, type Step } from "../shared/steps";
import { Attributes } from "./attributes";
import { Events } from "./events";
import { rememberAttempt } from "./memory";
import type { PageInterface } from "./page-interface";
import { type State, Store } from "./store";
import { View } from "./view";

/**
 * `<hanoi-player>`. Its attributes are its options, and may change at any time.
 *
 * State flows one way: an input goes to the store, whose new state goes to the view, and then to
 * the page as events.
 */
export class HanoiPlayer extends HTMLElement {
  readonly #store: Store = new Store({
    beforeInput: () => this.#attributes.sync(),
    onChange: (state, change) => {
      this.#view.show(state, change);
      const { engine } = this.#store;
      const restsInAttempt =
        change !== "picture" && state.outline.takesMoves && !state.status.playing;
      if (engine && restsInAttempt) rememberAttempt(this, engine);
      this.#events.tellChange(state, change);
    },
    onRefusal: (refusal) => {
      this.#view.showRefusal(refusal);
      this.#events.tellRefusal(refusal);
    },
    onOpen: (puzzle) => void this.switchTo(write_link(puzzle)),
  });
  readonly #attributes: Attributes = new Attributes(this, this.#store);
  readonly #view: View = new View(this, this.#store);
  readonly #events = new Events(this);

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
    this.#store.publish("outline");
    void engineSettled().then(() => this.isConnected && this.#attributes.sync());
  }

  disconnectedCallback(): void {
    // A move within the document connects it again at once.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#view.disconnect();
      this.#store.release();
    });
  }

  /** Resolves once the current options are drawn or refused. `error` tells which. */
  get ready(): Promise<void> {
    return engineSettled()
      .then(() => this.#attributes.sync())
      .then(() => this.#view.drawn);
  }

  /** Why the current options were refused. */
  get error(): Refusal | null {
    this.#attributes.sync();
    return this.#store.refusal ?? null;
  }

  /** The length of the solution; null when the puzzle is impossible, refused or not yet ready. */
  get count(): bigint | null {
    const count = this.#state?.outline.count;
    return count ? BigInt(count) : null;
  }

  /** How many disks or balls there are. */
  get disks(): number {
    return this.#state?.outline.disks ?? 0;
  }

  /** React and Vue set a property instead of the attribute wherever one of that name exists. */
  set disks(disks: Step) {
    this.setAttribute("disks", String(disks));
  }

  /** The count in words, with its arithmetic. */
  get summary(): Summary | null {
    return this.#state?.outline.summary ?? null;
  }

  get step(): bigint {
    return BigInt(this.#state?.status.step ?? 0);
  }

  /** Throws for a step that does not exist. */
  set step(step: Step) {
    const digits = digitsOf(step);
    this.#whenLoaded(() => this.#store.input((engine) => engine.seek(digits)));
  }

  /** The first and the last step that can be shown now. */
  get bounds(): [bigint, bigint] {
    const [first, last] = this.#state?.outline.bounds ?? [0, 0];
    return [BigInt(first), BigInt(last)];
  }

  get position(): Position {
    return this.#engine?.position() ?? {};
  }

  get playing(): boolean {
    return this.#state?.status.playing ?? false;
  }

  /** Whether the picture is in the dark theme now. */
  get dark(): boolean {
    return this.#view.colours.dark;
  }

  /** The options that restore what is shown, as a URL fragment without its `#`. */
  get fragment(): string {
    const link = this.#engine?.link();
    return link ? write_link(link) : "";
  }

  /** Replaces all options with those of a URL fragment, or rejects and changes nothing. */
  open(fragment: string): Promise<void> {
    return this.#replace(() => read_link(fragment));
  }

  /** Like `open` for another puzzle's options, keeping the theme, controls, mode and view. */
  async switchTo(puzzle: string): Promise<void> {
    await engineSettled();
    const carried = this.#state?.outline.carriedOver ?? [];
    try {
      await this.#replace(() => [...read_link(puzzle), ...carried]);
    } catch (error) {
      if ((error as Refusal).option !== "view") throw error;
      // Only building the puzzle tells which views it has, and a large one should be built once.
      const others = carried.filter(([name]) => name !== "view");
      await this.#replace(() => [...read_link(puzzle), ...others]);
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
    return this.#store.input((engine) => engine.make_move(source, String(to)))?.refused === false;
  }

  /** Shows and returns a good next move in try mode, if one is known. */
  hint(): Move | null {
    this.#store.command("hint");
    return this.#state?.status.hint ?? null;
  }

  /** Up to `most` of the moves that follow a step, for showing in a list. */
  listMoves(after: Step, most: number): Row[] {
    return this.#engine?.rows(digitsOf(after), most) ?? [];
  }

  /** The illustrated proof for the current puzzle. */
  proof(): HTMLOListElement | null {
    return this.#engine ? this.#view.proof() : null;
  }

  /** For our own page; it may change. */
  get forPage(): PageInterface {
    const currentOutline = () => this.#state?.outline ?? null;
    return {
      get outline() {
        return currentOutline();
      },
      open: (chooseOptions) => this.#replace(chooseOptions),
      link: () => this.#engine?.link() ?? [],
      review: ({ moves, fault, verdict, solves }) => {
        this.#engine?.review(moves, fault, verdict, solves);
        this.#store.publish("outline");
      },
      readLink: read_link,
      writeLink: write_link,
      kinds,
      fieldValues: field_values,
      editField: edit_field,
    };
  }

  /** With the attributes as they stand now. */
  get #engine(): Engine | undefined {
    this.#attributes.sync();
    return this.#store.engine;
  }

  get #state(): State | undefined {
    return this.#engine && this.#store.state;
  }

  async #replace(read: () => OptionPairs): Promise<void> {
    await this.#attributes.replace(read);
    await this.#view.drawn;
  }

  #command(command: Command): void {
    this.#whenLoaded(() => this.#store.command(command));
  }

  #whenLoaded(action: () => void): void {
    if (loading.settled) action();
    else void engineSettled().then(action);
  }
}
