import type { Change } from "../engine/generated";
import type { Engine } from "../engine/player";
import { loading } from "../engine/player";
import type { Refusal } from "../engine/refusal";
import { make } from "../shared/dom";
import { say } from "../shared/messages";
import proofStyles from "../shared/proof.css";
import adaptingStyles from "./adapting.css";
import { guardDoubleClicks } from "./clicks";
import { Colours } from "./colours";
import { Controls } from "./controls";
import controlStyles from "./controls.css";
import iconStyles from "./icons.css";
import { handleKeys } from "./keys";
import playerStyles from "./player.css";
import { illustratedProof } from "./proof";
import quizStyles from "./quiz.css";
import { Stage } from "./stage";
import { Still } from "./still";
import type { State, Store } from "./store";

let styles: CSSStyleSheet | undefined;

function sharedStyles(): CSSStyleSheet {
  if (!styles) {
    styles = new CSSStyleSheet();
    styles.replaceSync(
      playerStyles + controlStyles + iconStyles + proofStyles + adaptingStyles + quizStyles,
    );
  }
  return styles;
}

/** Shows a store's state in the shadow root. */
export class View {
  readonly colours: Colours;
  readonly still: Still;
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #onEdit: () => void;
  readonly #frame = make("div", { class: "player", part: "player" });
  /** Built when there is first something to show. */
  #parts?: { stage: Stage; controls: Controls };

  constructor(host: HTMLElement, store: Store, onEdit: () => void) {
    this.#onEdit = onEdit;
    this.#host = host;
    this.#store = store;
    this.colours = new Colours(this.#frame, store);
    this.still = new Still(host);
    const root = host.attachShadow({ mode: "open", delegatesFocus: true });
    // A browser that is too old for this still has to say so.
    if (root.adoptedStyleSheets) root.adoptedStyleSheets = [sharedStyles()];
    root.append(this.still.slot, this.#frame);
    handleKeys(host, this.#frame, store);
    guardDoubleClicks(this.#frame);
  }

  /** Resolves when all changes so far are on the canvas, or wait only for it to become visible. */
  get drawn(): Promise<void> {
    return Stage.painted;
  }

  disconnect(): void {
    this.#parts?.stage.disconnect();
  }

  show({ outline, status }: State, change: Change): void {
    this.#followLanguage();
    this.#parts ??= {
      stage: new Stage(this.#host, this.#store, this.colours),
      controls: new Controls(this.#host, this.#store, this.#onEdit),
    };
    const { stage, controls } = this.#parts;
    stage.invalidate();
    if (change === "picture") return;
    if (change === "outline") {
      this.still.remove();
      if (!stage.element.parentNode) this.#frame.replaceChildren(stage.element, controls.element);
      if (this.#host.isConnected) stage.connect();
      this.#frame.classList.remove("refused");
      this.#frame.classList.toggle("with-lab", Boolean(globalThis.hanoiLab));
      Object.assign(this.#frame.dataset, { mode: outline.mode, controls: outline.controls });
      this.colours.invalidate();
      controls.showOutline(outline);
      stage.showOutline(outline);
    }
    controls.showStatus({ outline, status });
    stage.showStatus(status);
  }

  showRefusal({ message }: Refusal): void {
    this.#followLanguage();
    const title = make("strong", {}, say("The Hanoi player cannot show this."));
    if (!loading.failure || this.still.isOutdated) this.still.remove();
    const still = this.still.slot.parentNode ? [this.still.slot] : [];
    const reason = make("p", { part: "error", role: "alert" }, title, " ", message);
    this.#frame.classList.add("refused");
    this.#frame.replaceChildren(...still, reason);
  }

  /** The parts are labelled as they are built. */
  #followLanguage(): void {
    if (this.#frame.lang === this.#store.language) return;
    this.#frame.lang = this.#store.language;
    this.disconnect();
    this.#parts = undefined;
  }

  proof(engine: Engine): HTMLOListElement {
    this.colours.apply();
    return illustratedProof(engine);
  }
}
