import { OPTION_NAMES } from "../engine/generated";
import { make } from "../shared/dom";

/** The picture inside the tag. It shows until the player does, and stays if the engine cannot start. */
export class Still {
  readonly slot = make("slot", { name: "still" });
  readonly #host: HTMLElement;
  /** The options that the tag came with, which are those that the picture shows. */
  #authored?: string;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  connect(): void {
    this.#authored ??= this.#options();
  }

  get isOutdated(): boolean {
    return this.#authored !== undefined && this.#authored !== this.#options();
  }

  remove(): void {
    this.slot.remove();
  }

  #options(): string {
    return JSON.stringify(OPTION_NAMES.map((name) => this.#host.getAttribute(name)));
  }
}
