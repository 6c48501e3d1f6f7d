import { pairsOf } from "../shared/options";
import type { Refusal } from "../shared/types";
import { Core, engine, engineSettled } from "./engine";
import { rememberedAttempt } from "./memory";
import type { Presenter } from "./presenter";

/** Keeps a wasm core in step with an element's attributes, and frees it when the element goes. */
export class Binding {
  refusal?: Refusal;
  readonly #host: HTMLElement;
  readonly #presenter: Presenter;
  // An observer rather than `observedAttributes`, since only the wasm knows the options' names.
  readonly #observer = new MutationObserver((records) => this.sync(records));
  /** The attributes that were set since the core last accepted them. */
  readonly #touched = new Set<string>();
  #core?: Core;
  /** What a removed element was showing. */
  #parked?: string;
  #replacing = 0;

  constructor(host: HTMLElement, presenter: Presenter) {
    this.#host = host;
    this.#presenter = presenter;
    this.#observer.observe(host, { attributes: true });
  }

  /** Applies what has changed, and returns the core unless it is loading or has refused. */
  sync(records: MutationRecord[] = this.#observer.takeRecords()): Core | undefined {
    const changed = records.flatMap(({ attributeName }) => attributeName ?? []);
    const options = changed.filter((name) => engine.optionNames?.has(name));
    for (const name of options) this.#touched.add(name);
    const awaited = !this.#core && !this.refusal && !this.#replacing;
    if ((engine.optionNames || engine.failure) && (awaited || options.length > 0)) {
      try {
        this.#accept(this.#attributes(), [...this.#touched]);
      } catch (error) {
        this.#core?.command("pause");
        this.refusal = error as Refusal;
        this.#presenter.refuse(this.refusal);
      }
    }
    return this.refusal ? undefined : this.#core;
  }

  /** Sets all attributes at once, if the core accepts them. */
  async replace(options: () => string[]): Promise<void> {
    // Meanwhile the old attributes are not drawn, only to be replaced.
    this.#replacing++;
    await engineSettled();
    try {
      const pairs = options();
      this.#parked = undefined;
      this.#accept(pairs, [...(engine.optionNames ?? [])], () => {
        for (const name of engine.optionNames ?? []) this.#host.removeAttribute(name);
        for (let index = 0; index < pairs.length; index += 2) {
          this.#host.setAttribute(pairs[index]?.trim() ?? "", pairs[index + 1] ?? "");
        }
        this.#observer.takeRecords();
      });
    } finally {
      this.#replacing--;
      this.sync();
    }
    await this.#presenter.drawn;
  }

  release(): void {
    const resume = this.#presenter.status?.playing ? "&autoplay" : "";
    if (this.#core) this.#parked = this.#core.fragment().replace(/&autoplay=[^&]*|$/, resume);
    this.#core?.free();
    this.#core = this.refusal = undefined;
  }

  #attributes(): string[] {
    const options = [...this.#host.attributes].filter(({ name }) => engine.optionNames?.has(name));
    return options.flatMap(({ name, value }) => [name, value]);
  }

  #accept(pairs: string[], touched: string[], reflect?: () => void): void {
    if (engine.failure) throw engine.failure;
    const first = !this.#core && !this.#parked;
    if (this.#parked) this.#core = new Core(pairsOf(this.#parked));
    this.#parked = undefined;
    if (this.#core) this.#core.configure(pairs, touched);
    else this.#core = new Core(pairs);
    reflect?.();
    const attempt = first && rememberedAttempt(this.#host, this.#core);
    if (attempt) this.#core.configure([...pairs, "attempt", attempt], ["attempt"]);
    this.#touched.clear();
    this.refusal = undefined;
    this.#presenter.present(this.#core);
  }
}
