import type {
  Change,
  Command,
  Effect,
  OptionPairs,
  Outcome,
  Outline,
  Status,
} from "../engine/generated";
import { Engine, loading } from "../engine/player";
import type { Refusal } from "../engine/refusal";
import { speak, spokenLanguage } from "../shared/messages";
import { drawSeed } from "../shared/options";

export interface State {
  outline: Outline;
  status: Status;
}

/** What the store is wired to. */
interface Wiring {
  /** Brings in any options that were set before this input. */
  beforeInput(): void;
  onChange(state: State, change: Change): void;
  /** The engine is still there if only a step was declined. */
  onRefusal(refusal: Refusal): void;
  /** The viewer has asked for another puzzle. */
  onOpen(puzzle: OptionPairs): void;
  /** The viewer has changed an option. */
  onSet(name: string, value: string): void;
}

/** A build of the engine, with the function that sets the language of its script. */
interface Build {
  Engine: typeof Engine;
  speak(language: string): void;
}

export interface LabHost {
  player: HTMLElement & { readonly fragment: string; readonly ready: Promise<void> };
  store: Store;
}

/** Owns a player's engine. Every input passes through it, and every change leaves from it. */
export class Store {
  /** The last that was shown. */
  state?: State;
  refusal?: Refusal;
  /** Whether the board could be zoomed at the size at which it was last painted. */
  isZoomable = false;
  /** Whether the browser may keep the viewer's work. */
  keepsWork = true;
  /** In a course system: the packed program that the author set, or "" for the starter. */
  assignedProgram?: string;
  #build: Build = { Engine, speak };
  #language = spokenLanguage();
  readonly #wiring: Wiring;
  /** For a quiz that is given none. It outlasts the engine, which a change of language replaces. */
  readonly #seed = Number(drawSeed());
  #engine?: Engine;
  /** What a removed element was showing. */
  #parked?: OptionPairs;

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
  }

  /** For reading and painting. There is none while it loads, or while options are refused. */
  get engine(): Engine | undefined {
    // All players share one wasm instance, which speaks for whichever is in use.
    this.#speak();
    return this.refusal ? undefined : this.#engine;
  }

  get language(): string {
    return this.#language;
  }

  /** The engine keeps some sentences, so another language takes a new one, at the same place. */
  setLanguage(language: string): void {
    if (language !== this.#language) this.release();
    this.#language = language;
    this.#speak();
  }

  #speak(): void {
    speak(this.#language);
    this.#build.speak(this.#language);
  }

  /** Only the larger build can show a program, so Code goes on in that, at the same place. */
  use(build: Build): void {
    if (build.Engine === this.#build.Engine) return;
    this.release();
    this.#build = build;
    this.#wiring.beforeInput();
  }

  get isEmpty(): boolean {
    return !this.#engine && !this.refusal;
  }

  /** Throws if the engine refuses the options, and then nothing has changed. Tells nobody yet. */
  configure(options: OptionPairs, touched: readonly string[]): void {
    if (loading.failure) throw loading.failure;
    if (this.#parked) this.#engine = new this.#build.Engine(this.#parked, this.#seed);
    this.#parked = undefined;
    if (this.#engine) this.#engine.configure(options, [...touched]);
    else this.#engine = new this.#build.Engine(options, this.#seed);
    this.refusal = undefined;
  }

  refuse(refusal: Refusal): void {
    this.refusal = refusal;
    // A framework may read a property halfway through an update, whose rest mends the options.
    queueMicrotask(() => {
      if (this.refusal !== refusal) return;
      this.#engine?.command("pause");
      speak(this.#language);
      this.#wiring.onRefusal(refusal);
    });
  }

  /** Tells of a value that was not taken. What is on show stays. */
  decline(refusal: Refusal): void {
    this.#wiring.onRefusal(refusal);
  }

  input(act: (engine: Engine) => Outcome): Outcome | undefined {
    this.#wiring.beforeInput();
    const outcome = this.engine && act(this.engine);
    if (outcome) this.publish(outcome.change);
    if (outcome?.effect && outcome.effect !== "copyResult") this.perform(outcome.effect);
    return outcome;
  }

  command(command: Command): void {
    this.input((engine) => engine.command(command));
  }

  /** Takes a word, or the names of a move's pegs. Returns whether the answer is right. */
  answer(from: string | null, word: string): boolean {
    this.#wiring.beforeInput();
    const isRight = this.engine?.answer(from, word) ?? false;
    this.publish("outline");
    return isRight;
  }

  perform(effect: Exclude<Effect, "copyResult">): void {
    if ("open" in effect) this.#wiring.onOpen(effect.open);
    else if ("set" in effect) this.#wiring.onSet(...effect.set);
    else if ("answer" in effect) this.answer(null, effect.answer);
    else this.command(effect.command);
  }

  publish(change: Change): void {
    const { engine, state } = this;
    if (!engine || change === "nothing") return;
    this.state = {
      outline: state && change !== "outline" ? state.outline : engine.outline(),
      status: state && change === "picture" ? state.status : engine.status(),
    };
    this.#wiring.onChange(this.state, change);
  }

  /** Frees the engine. The next `configure` goes on where it was. */
  release(): void {
    if (this.#engine) {
      this.#parked = this.#engine.link().filter(([name]) => name !== "autoplay");
      if (this.state?.status.playing) this.#parked.push(["autoplay", ""]);
    }
    this.#engine?.free();
    this.#engine = this.refusal = undefined;
  }
}
