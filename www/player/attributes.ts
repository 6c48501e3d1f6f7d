import { OPTION_NAMES, type OptionPairs } from "../engine/generated";
import { engineSettled, loading } from "../engine/player";
import type { Refusal } from "../engine/refusal";
import { rememberedAttempt } from "./memory";
import type { Store } from "./store";

const NAMES: readonly string[] = OPTION_NAMES;

/** Hands an element's attributes to its store. Those that are set together apply together. */
export class Attributes {
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #observer = new MutationObserver((records) => this.sync(records));
  /** The attributes that were set since the engine last accepted them. */
  readonly #touched = new Set<string>();
  #replacing = 0;

  constructor(host: HTMLElement, store: Store) {
    this.#host = host;
    this.#store = store;
    this.#observer.observe(host, { attributeFilter: [...NAMES] });
  }

  /** Applies what has changed. */
  sync(records: MutationRecord[] = this.#observer.takeRecords()): void {
    for (const { attributeName } of records) this.#touched.add(attributeName ?? "");
    const isAwaited = this.#store.isEmpty && this.#replacing === 0;
    if (!loading.settled || !(isAwaited || records.length > 0)) return;
    try {
      this.#configure(this.#read(), [...this.#touched]);
    } catch (error) {
      this.#store.refuse(error as Refusal);
      return;
    }
    this.#store.publish("outline");
  }

  /** Sets all attributes at once, if the engine accepts them. */
  async replace(read: () => OptionPairs): Promise<void> {
    // Meanwhile the old attributes are not drawn, only to be replaced.
    this.#replacing++;
    await engineSettled();
    try {
      if (loading.failure) throw loading.failure;
      const options = read();
      this.#configure(options, NAMES);
      this.#write(options);
      this.#store.publish("outline");
    } finally {
      this.#replacing--;
      this.sync();
    }
  }

  #read(): OptionPairs {
    const options = [...this.#host.attributes].filter(({ name }) => NAMES.includes(name));
    return options.map(({ name, value }) => [name, value]);
  }

  #write(options: OptionPairs): void {
    for (const name of NAMES) this.#host.removeAttribute(name);
    for (const [name, value] of options) this.#host.setAttribute(name, value);
    this.#observer.takeRecords();
  }

  #configure(options: OptionPairs, touched: readonly string[]): void {
    const store = this.#store;
    const isFirst = !store.state;
    store.configure(options, touched);
    this.#touched.clear();
    const attempt = isFirst && store.engine && rememberedAttempt(this.#host, store.engine);
    if (attempt) store.configure([...options, ["attempt", attempt]], ["attempt"]);
  }
}
