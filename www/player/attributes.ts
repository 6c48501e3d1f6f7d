import { OPTION_NAMES, type OptionPairs, STARTING_OPTIONS } from "../engine/generated";
import { engineSettled, loading, unfold_result } from "../engine/player";
import type { Refusal } from "../engine/refusal";
import { loadedLanguage } from "../shared/messages";
import { only, without } from "../shared/options";
import { digitsOf, type Step } from "../shared/steps";
import { nearestLang, watchLanguage } from "./language";
import type { OptionValue } from "./properties";
import type { Store } from "./store";

const NAMES: readonly string[] = OPTION_NAMES;

/** What the `step` property was given. It has no attribute, since it follows playback. */
interface GivenStep {
  step: Step;
  /** Whether options that are set now count as set together with it. */
  isFresh: boolean;
  refusal?: Refusal;
}

/** Hands an element's attributes and properties to its store. Those set together apply together. */
export class Attributes {
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #observer = new MutationObserver((records) => this.sync(records));
  /** The options that were set since the engine last accepted them. */
  readonly #touched = new Set<string>();
  #hasChanged = false;
  #given?: GivenStep;
  #replacing = 0;
  #unwatchLanguage?: () => void;

  constructor(host: HTMLElement, store: Store) {
    this.#host = host;
    this.#store = store;
    this.#observer.observe(host, { attributeFilter: [...NAMES] });
  }

  connect(): void {
    this.disconnect();
    this.#unwatchLanguage = watchLanguage(this.#host, () => this.sync());
  }

  disconnect(): void {
    this.#unwatchLanguage?.();
  }

  /** Sets or removes an option's attribute. */
  assign(name: string, value: OptionValue): void {
    this.#note(this.#observer.takeRecords());
    if (value === null || value === undefined || value === false) this.#host.removeAttribute(name);
    else this.#host.setAttribute(name, value === true ? "" : String(value));
    this.#observer.takeRecords();
    if (name === "step") this.#given = undefined;
    this.#touch(name);
    queueMicrotask(() => this.sync());
  }

  /** Goes to a step at once if it can. Options that follow may yet change what the step means. */
  assignStep(step: Step): void {
    this.#note(this.#observer.takeRecords());
    const given: GivenStep = { step, isFresh: true };
    const { engine } = this.#store;
    this.#given = given;
    queueMicrotask(() => this.settle());
    if (!engine || this.#hasChanged) this.#touch("step");
    else this.#tryStep(given, (digits) => this.#store.publish(engine.seek(digits).change));
  }

  /** Applies what has changed. */
  sync(records: MutationRecord[] = this.#observer.takeRecords()): void {
    this.#note(records);
    this.#takeLanguage(nearestLang(this.#host));
    if (!loading.settled) return;
    const hasChanged = this.#hasChanged || (this.#store.isEmpty && this.#replacing === 0);
    this.#hasChanged = false;
    try {
      if (hasChanged) this.#configure();
    } catch (error) {
      this.#store.refuse(error as Refusal);
      return;
    }
    if (hasChanged) this.#store.publish("outline");
  }

  /** Ends an update. Reading a property does not, since Vue does that halfway through one. */
  settle(): void {
    this.sync();
    const given = this.#given;
    if (!given?.isFresh) return;
    given.isFresh = false;
    if (given.refusal && !this.#store.refusal) this.#store.decline(given.refusal);
  }

  /** Sets all attributes at once, if the engine accepts them. */
  async replace(read: () => OptionPairs): Promise<void> {
    // Meanwhile the old attributes are not drawn, only to be replaced.
    this.#replacing++;
    await engineSettled();
    try {
      if (loading.failure) throw loading.failure;
      const given = unfold_result(read());
      // `lang` is HTML's own attribute, so it stays unless another is given.
      const options = new Map(given).has("lang")
        ? given
        : [...given, ...only(this.#read(), ["lang"])];
      this.#takeLanguage(new Map(options).get("lang") ?? nearestLang(this.#host));
      this.#open(options);
      this.#store.publish("outline");
    } finally {
      this.#replacing--;
      this.sync();
    }
  }

  /** Brings a visit back, or throws. Its place and work get no attribute, which would outlast them. */
  restore(link: OptionPairs): void {
    const authored = only(this.#read(), STARTING_OPTIONS);
    this.#store.configure(link, NAMES);
    this.#write([...without(link, STARTING_OPTIONS), ...authored]);
    // Work is graded from the step that the author set, but the viewer's stays on show.
    if (this.#given) this.#given.isFresh = false;
    this.#configure();
  }

  has(name: string): boolean {
    return this.#host.hasAttribute(name);
  }

  #takeLanguage(tag: string): void {
    const language = loadedLanguage(tag);
    if (language !== this.#store.language && !this.#store.isEmpty) this.#hasChanged = true;
    this.#store.setLanguage(language);
  }

  #touch(name: string): void {
    this.#touched.add(name);
    this.#hasChanged = true;
  }

  /** Whoever sets attributes gets what the attributes say, not a step from an earlier property. */
  #note(records: MutationRecord[]): void {
    for (const { attributeName } of records) {
      this.#touch(attributeName ?? "");
      if (attributeName === "step" || !this.#given?.isFresh) this.#given = undefined;
    }
  }

  #read(): OptionPairs {
    const options = [...this.#host.attributes].filter(({ name }) => NAMES.includes(name));
    return options.map(({ name, value }) => [name, value]);
  }

  /** Replaces all options and attributes, or throws and changes nothing. */
  #open(options: OptionPairs): void {
    this.#store.configure(options, NAMES);
    this.#write(options);
    this.#hasChanged = false;
    this.#given = undefined;
  }

  #write(options: OptionPairs): void {
    for (const name of NAMES) this.#host.removeAttribute(name);
    for (const [name, value] of options) this.#host.setAttribute(name, value);
    this.#observer.takeRecords();
    this.#touched.clear();
  }

  /** A framework sets only the props that have changed, so a given step goes to a new puzzle too. */
  #configure(): void {
    if (this.has("result") && !loading.failure) {
      this.#open(unfold_result(this.#read()));
      return;
    }
    const given = this.#given;
    const options = this.#read();
    const touched = [...this.#touched];
    if (given) {
      const others = options.filter(([name]) => name !== "step");
      this.#tryStep(given, (digits) =>
        this.#store.configure(
          [...others, ["step", digits]],
          given.isFresh ? [...touched, "step"] : touched,
        ),
      );
    }
    if (!given || given.refusal) {
      const isStepKept = (name: string): boolean => !given || name !== "step";
      this.#store.configure(options, touched.filter(isStepKept));
    }
    this.#touched.clear();
  }

  #tryStep(given: GivenStep, go: (digits: string) => void): void {
    given.refusal = undefined;
    try {
      go(digitsOf(given.step));
    } catch (error) {
      given.refusal = Object.assign(error as Error, { option: "step" });
    }
  }
}
