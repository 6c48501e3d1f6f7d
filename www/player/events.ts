import type { Change, Status } from "../engine/generated";
import type { Refusal } from "../engine/refusal";
import type { State } from "./store";

/** Tells the page what has happened, in that order, even if a listener changes the player. */
export class Events {
  readonly #host: HTMLElement;
  readonly #queue: CustomEvent[] = [];
  #isDispatching = false;
  #told?: Status;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  tellChange({ status }: State, change: Change): void {
    if (change === "picture") return;
    const before = this.#told;
    this.#told = status;
    const detail = { step: BigInt(status.step) };
    if (before && before.step !== status.step) this.#add("hanoi-step", detail);
    if (before && !before.finished && status.finished) this.#add("hanoi-end", detail);
    const { result } = status;
    if (before && result && JSON.stringify(result) !== JSON.stringify(before.result)) {
      this.#add("hanoi-score", { ...result });
    }
    this.#add("hanoi-change", { options: change === "outline" });
    this.#dispatch();
  }

  tellRefusal({ message, option }: Refusal): void {
    this.#add("hanoi-error", { message, option });
    this.#dispatch();
  }

  #add(type: string, detail: object): void {
    this.#queue.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #dispatch(): void {
    if (this.#isDispatching) return;
    this.#isDispatching = true;
    for (let event = this.#queue.shift(); event; event = this.#queue.shift()) {
      this.#host.dispatchEvent(event);
    }
    this.#isDispatching = false;
  }
}
