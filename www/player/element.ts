import type {
  Achievement,
  Command,
  Grade,
  Move,
  OptionPairs,
  Position,
  Question,
  Report,
  Row,
  Summary,
} from "../engine/generated";
import {
  bindings,
  type Engine,
  engineSettled,
  loading,
  read_link,
  write_link,
} from "../engine/player";
import { unpackPosition } from "../engine/position";
import type { Refusal } from "../engine/refusal";
import { textOf } from "../shared/arguments";
import { say } from "../shared/messages";
import { without } from "../shared/options";
import { digitsOf, type Step } from "../shared/steps";
import { Attributes } from "./attributes";
import { Events } from "./events";
import { type Lab, LabLink } from "./lab";
import { Memory } from "./memory";
import {
  adoptEarlyOptions,
  defineOptions,
  ElementWithOptions,
  type OptionValue,
} from "./properties";
import { type LabHost, type State, Store } from "./store";
import { View } from "./view";

/** More rows than this would freeze the page. */
const MOST_LISTED = 100_000;

/**
 * `<hanoi-player>`. Its options are attributes and properties, and may change at any time.
 *
 * State flows one way: an input goes to the store, whose new state goes to the view, and then to
 * the page as events.
 */
export class HanoiPlayer extends ElementWithOptions {
  static {
    defineOptions(HanoiPlayer.prototype, (player, name, value) =>
      player.#attributes.assign(name, value),
    );
  }

  /** @internal Functions for our own pages, which `shared/engine.ts` hands on. */
  static readonly forPage = {
    bindings,
    engineStarts: () => engineSettled().then(() => !loading.failure),
    outlineOf: (player: HanoiPlayer) => player.#state?.outline,
    /** The address brings back the place and the work, but not a program. */
    leaveToAddress: (player: HanoiPlayer) => player.#memory.turnOff(),
    /** What is done in the player will not come back after a reload. */
    keepNothing(player: HanoiPlayer): void {
      player.#memory.turnOff();
      player.#store.keepsWork = false;
      player.#lab.lab?.show();
    },
    hostOf: (player: HanoiPlayer): LabHost => ({ player, store: player.#store }),
    labOf: (player: HanoiPlayer) => player.#openLab(),
  };

  readonly #store: Store = new Store({
    beforeInput: () => this.#attributes.settle(),
    onChange: (state, change) => {
      // Work from before a reload is the first thing that shows.
      if (this.isConnected && this.#memory.connect()) return this.#store.publish("outline");
      this.#view.show(state, change);
      if (this.#lab.lab && change !== "picture") this.#lab.lab.show();
      else if (change === "outline" && state.outline.mode === "code" && globalThis.hanoiLab) {
        // Whoever loads the script tells of a failure.
        this.#openLab().catch(() => {});
      }
      this.#events.tellChange(state, change);
    },
    onRefusal: (refusal) => {
      if (!this.#store.engine) this.#view.showRefusal(refusal);
      this.#events.tellRefusal(refusal);
    },
    onOpen: (puzzle) => void this.switchTo(write_link(puzzle)),
    onSet: (name, value) => this.setAttribute(name, value),
  });
  readonly #attributes: Attributes = new Attributes(this, this.#store);
  readonly #view: View = new View(this, this.#store, () => this.#editModel());
  readonly #memory: Memory = new Memory(this.#store, this.#attributes);
  readonly #events = new Events(this);
  readonly #lab = new LabLink();
  readonly #onLab = (): void => this.#store.publish("outline");

  connectedCallback(): void {
    this.#view.still.connect();
    adoptEarlyOptions(this);
    this.#attributes.connect();
    addEventListener("hanoi-lab", this.#onLab);
    // Keeps reveal.js from taking a drag for a swipe. It cannot see into the shadow root.
    this.toggleAttribute("data-prevent-swipe", true);
    this.#store.publish("outline");
    void engineSettled().then(() => this.isConnected && this.#attributes.sync());
  }

  disconnectedCallback(): void {
    // A move within the document connects it again at once.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#attributes.disconnect();
      removeEventListener("hanoi-lab", this.#onLab);
      this.#lab.lab?.withdraw();
      this.#view.disconnect();
      this.#memory.disconnect();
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

  set disks(disks: OptionValue) {
    this.#attributes.assign("disks", disks);
  }

  get autoplay(): boolean {
    return this.#state?.outline.autoplay ?? this.hasAttribute("autoplay");
  }

  set autoplay(autoplay: OptionValue) {
    this.#attributes.assign("autoplay", autoplay);
  }

  get loop(): boolean {
    return this.#state?.outline.loops ?? this.hasAttribute("loop");
  }

  set loop(loop: OptionValue) {
    this.#attributes.assign("loop", loop);
  }

  /** The count in words, with its arithmetic. */
  get summary(): Summary | null {
    return this.#state?.outline.summary ?? null;
  }

  get step(): bigint {
    return BigInt(this.#state?.status.step ?? 0);
  }

  /** A step that does not exist fires `hanoi-error`, and the player stays where it is. */
  set step(step: Step | null | undefined) {
    this.#whenLoaded(() => {
      if (step === null || step === undefined) this.#attributes.assign("step", null);
      else this.#attributes.assignStep(step);
    });
  }

  /** The first and the last step that can be shown now. */
  get bounds(): [bigint, bigint] {
    const [first, last] = this.#state?.outline.bounds ?? [0, 0];
    return [BigInt(first), BigInt(last)];
  }

  get position(): Position {
    const packed = this.#engine?.position();
    return packed ? unpackPosition(packed) : {};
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
    return this.#replace(() => read_link(textOf("fragment", fragment)));
  }

  /** Like `open` for another puzzle's options, keeping the theme, controls, mode and view. */
  async switchTo(puzzle: string): Promise<void> {
    textOf("fragment", puzzle);
    this.#view.still.remove();
    await engineSettled();
    let carried = this.#state?.outline.carriedOver ?? [];
    // Only building the puzzle tells which views and questions it has, and a large one should be built once.
    for (;;) {
      try {
        return await this.#replace(() => [...read_link(puzzle), ...carried]);
      } catch (error) {
        const { option = "" } = error as Refusal;
        if (!["view", "ask"].includes(option) || !new Map(carried).has(option)) throw error;
        carried = without(carried, [option]);
      }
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

  /** The text in Code's editor; null until that has opened. */
  get program(): string | null {
    this.#attributes.sync();
    return this.#lab.lab?.program ?? this.#lab.program ?? null;
  }

  set program(text: string) {
    this.#attributes.sync();
    (this.#lab.lab ?? this.#lab).program = textOf("program", text);
  }

  /** Opens Code and tests the program. Rejects if the run is stopped, or its verdict is withheld. */
  async run(): Promise<Report> {
    await this.ready;
    if (this.#state?.outline.mode !== "code") this.#attributes.assign("mode", "code");
    const lab = await this.#openLab();
    if (this.error) throw this.error;
    return lab.run();
  }

  /** The whole program of the recursion view, while that is on show. */
  get listing(): string | null {
    return this.#engine?.debugged()[0] ?? null;
  }

  /** The live calls of the recursion view or of a program's run, outermost first. */
  get frames(): { line: number; arguments: (number | string)[] }[] {
    return JSON.parse(this.#engine?.debugged()[1] ?? "[]");
  }

  stepInto(): void {
    this.#command("step-into");
  }

  stepOver(): void {
    this.#command("step-over");
  }

  stepOut(): void {
    this.#command("step-out");
  }

  stepBack(): void {
    this.#command("step-back");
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

  /** The quiz's question on show. */
  get question(): Question | null {
    return this.#engine?.question() ?? null;
  }

  /** Answers the question on show, and returns whether that is right. The first answer counts. */
  answer(value: string | number | bigint | Pick<Move, "from" | "to">): boolean {
    if (typeof value === "number" || typeof value === "bigint") return this.answer(String(value));
    if (!value || typeof value !== "object")
      return this.#store.answer(null, textOf("value", value));
    return this.#store.answer(value.from ?? null, textOf("to", value.to));
  }

  /** What the viewer has done in a quiz, in try mode or in Code. */
  get result(): Achievement | null {
    return this.#state?.status.result ?? null;
  }

  /** A result word opens its work, and gives way to the options of that. */
  set result(word: OptionValue) {
    this.#attributes.assign("result", word);
  }

  /** What the work on show has earned. */
  get grade(): Grade | null {
    return this.#engine?.grade() ?? null;
  }

  /** The result word to hand in; null while there is no work. */
  get submission(): string | null {
    return this.#engine?.submission() ?? null;
  }

  /** Up to `most` of the moves that follow a step, for showing in a list. */
  listMoves(after: Step, most: number): Row[] {
    if (Math.floor(most) !== most || most < 0) {
      throw new RangeError(say("most must be a whole number, 0 or more."));
    }
    const rows = this.#engine?.rows(digitsOf(after), Math.min(most, MOST_LISTED + 1)) ?? [];
    if (rows.length <= MOST_LISTED) return rows;
    throw new RangeError(say("Ask for up to {most} moves at a time.", { most: MOST_LISTED }));
  }

  /** The illustrated proof for the current puzzle. */
  proof(): HTMLOListElement | null {
    const engine = this.#engine;
    return engine ? this.#view.proof(engine) : null;
  }

  /** With the attributes as they stand now. */
  get #engine(): Engine | undefined {
    this.#attributes.sync();
    return this.#store.engine;
  }

  get #state(): State | undefined {
    return this.#engine && this.#store.state;
  }

  #openLab(): Promise<Lab> {
    return this.#lab.open({ player: this, store: this.#store });
  }

  #editModel(): void {
    const listing = this.listing ?? "";
    this.#attributes.assign("mode", "code");
    void this.#openLab().then((lab) => lab.open(listing));
  }

  async #replace(read: () => OptionPairs): Promise<void> {
    this.#view.still.remove();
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
