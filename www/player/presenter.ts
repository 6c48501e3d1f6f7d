import { make } from "../shared/dom";
import proofStyles from "../shared/proof.css";
import type { Refusal } from "../shared/types";
import { Controls } from "./controls";
import controlStyles from "./controls.css";
import type { HanoiPlayer } from "./element";
import type { Core, Outline, Status } from "./engine";
import { handleKeys } from "./keys";
import { rememberAttempt } from "./memory";
import playerStyles from "./player.css";
import { proofList } from "./proof";
import { Stage } from "./stage";
import { Wardrobe } from "./theme";

const styles = new CSSStyleSheet();
styles.replaceSync(playerStyles + controlStyles + proofStyles);

/** How much a change can affect; each includes the one before. */
export type Reach = "picture" | "status" | "outline";

/** Shows a core in the shadow root, and tells the page what happens in it. */
export class Presenter {
  outline?: Outline;
  status?: Status;
  readonly #host: HanoiPlayer;
  readonly #currentCore: () => Core | undefined;
  readonly #frame = make("div", { class: "player", part: "player" });
  readonly #wardrobe: Wardrobe;
  /** Built when there is first something to show. */
  #parts?: { stage: Stage; controls: Controls };
  #core?: Core;

  constructor(host: HanoiPlayer, currentCore: () => Core | undefined) {
    this.#host = host;
    this.#currentCore = currentCore;
    this.#wardrobe = new Wardrobe(this.#frame, () => this.change(() => {}, "outline"));
    const root = host.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = [styles];
    root.append(this.#frame);
    handleKeys(host, this.#frame, this);
  }

  get dark(): boolean {
    return this.#wardrobe.dark;
  }

  /** Resolves when all changes so far are on the canvas, or wait only for it to become visible. */
  get drawn(): Promise<void> {
    return Stage.painted;
  }

  connect(): void {
    this.#parts?.stage.connect();
    if (this.#core) this.#refresh(this.#core, "outline");
  }

  disconnect(): void {
    this.#parts?.stage.disconnect();
    this.#core = undefined;
  }

  present(core: Core): void {
    this.#core = core;
    this.#parts ??= {
      stage: new Stage(this.#host, this),
      controls: new Controls(this.#host, this),
    };
    const { stage, controls } = this.#parts;
    if (!stage.element.parentNode) this.#frame.replaceChildren(stage.element, controls.element);
    this.#frame.classList.remove("refused");
    if (this.#host.isConnected) stage.connect();
    this.#refresh(core, "outline");
  }

  refuse(refusal: Refusal): void {
    this.#core = undefined;
    const title = make("strong", {}, "The Hanoi player cannot show this. ");
    this.#frame.classList.add("refused");
    this.#frame.replaceChildren(
      make("p", { part: "error", role: "alert" }, title, refusal.message),
    );
    this.#emit("hanoi-error", { message: refusal.message, option: refusal.option });
  }

  /** The core as it stands, for reading and painting. */
  get core(): Core | undefined {
    return this.#core;
  }

  /** Lets `action` change the core, then brings everything up to date. */
  change<Result>(action: (core: Core) => Result, reach: Reach = "status"): Result | undefined {
    const core = this.#currentCore();
    if (!core) return undefined;
    const result = action(core);
    // In try mode any move changes the length of the game.
    this.#refresh(core, reach === "status" && this.outline?.mode === "try" ? "outline" : reach);
    return result;
  }

  command(name: string): void {
    this.follow(this.change((core) => core.command(name)));
  }

  /** Opens the puzzle that a click has asked for, if it has. */
  follow(fragment: string | undefined): void {
    if (fragment) void this.#host.switchTo(fragment);
  }

  proof(): HTMLOListElement | undefined {
    const core = this.#currentCore();
    if (core) this.dress(core);
    return (
      core && proofList(core, (index, x, y) => this.follow(this.#core?.click_figure(index, x, y)))
    );
  }

  dress(core: Core): void {
    this.#wardrobe.dress(core, this.outline?.theme ?? "auto");
  }

  /** Has the next `dress` look at the page again. */
  undress(): void {
    this.#wardrobe.forget();
  }

  #refresh(core: Core, reach: Reach): void {
    if (!this.#parts) return;
    const { stage, controls } = this.#parts;
    stage.invalidate();
    if (reach === "picture") return;

    const before = this.status;
    const hadFinished = this.#finished;
    if (reach === "outline") {
      const outline: Outline = core.outline();
      this.outline = outline;
      this.#wardrobe.forget();
      Object.assign(this.#frame.dataset, { mode: outline.mode, controls: outline.controls });
      controls.showOutline(outline);
      stage.showOutline(outline);
    }
    const status: Status = core.status();
    this.status = status;
    controls.showStatus(status);
    stage.showStatus(status);
    if (this.outline?.mode === "try" && before && !status.playing)
      rememberAttempt(this.#host, core);

    const detail = { step: BigInt(status.step) };
    if (before && before.step !== status.step) this.#emit("hanoi-step", detail);
    if (before && !hadFinished && this.#finished) this.#emit("hanoi-end", detail);
    this.#emit("hanoi-change", { options: reach === "outline" });
  }

  /** An attempt is always at its last move, so it has finished only when it is solved. */
  get #finished(): boolean {
    const { ended, step, mood } = this.status ?? {};
    return !!ended && step !== "0" && (this.outline?.mode !== "try" || mood === "good");
  }

  #emit(type: string, detail: object): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
