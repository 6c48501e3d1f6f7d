import { button, make } from "../shared/dom";
import type { Core, Outline, Status } from "./engine";
import { handlePointer } from "./pointer";
import type { Presenter } from "./presenter";
import { isFadedOut, isOnScreen, printing, unwatchSight, watchSight } from "./sight";

const LARGEST_CANVAS = 4096;
/** Canvas pixels to a CSS pixel on paper. */
const PRINT_DENSITY = 2;
/** In milliseconds. After a longer gap between frames, playback goes on where it was. */
const LONGEST_FRAME = 100;
const FADE_CHECK = 250;
const READOUT_DELAY = 200;

/** The canvas, and the clock that runs only while something moves and can be seen. */
export class Stage {
  /** Resolves when the stages that are out of date now have had their turn. */
  static painted: Promise<void> = Promise.resolve();
  static readonly #waiting = new Set<Stage>();

  readonly element: HTMLElement;
  readonly #host: HTMLElement;
  readonly #presenter: Presenter;
  readonly #canvas = make("canvas", { part: "canvas", role: "img" });
  readonly #board: HTMLElement;
  readonly #readout = make("ul", { class: "unseen", "aria-label": "Position" });
  readonly #aside = make("div", {
    class: "aside",
    part: "why",
    tabindex: "0",
    role: "group",
    "aria-label": "Why",
  });
  readonly #zoom: HTMLElement;
  #stale = true;
  #seen = false;
  /** The puzzle and theme that the proof was drawn for. */
  #proved = "";
  #frameRequest = 0;
  #lastFrame = 0;
  #fadeTimer = 0;
  #readoutTimer = 0;

  constructor(host: HTMLElement, presenter: Presenter) {
    this.#host = host;
    this.#presenter = presenter;
    const zoomButton = (command: string, label: string): HTMLElement =>
      button({ class: `icon ${command}`, "aria-label": label, title: label }, "", () =>
        presenter.command(command),
      );
    this.#zoom = make(
      "div",
      { class: "zoom", hidden: true },
      zoomButton("zoom-in", "Zoom in"),
      zoomButton("zoom-out", "Zoom out"),
      zoomButton("zoom-fit", "Show the whole board"),
    );
    this.#board = make("div", { class: "stage", part: "stage", tabindex: "0" }, this.#canvas);
    const picture = make("div", { class: "picture" }, this.#board, this.#zoom);
    this.element = make("div", { class: "scene" }, picture, this.#aside, this.#readout);
    handlePointer(this.#canvas, presenter);
  }

  connect(): void {
    watchSight(this.#host, this.#canvas, () => (printing ? this.#print() : Stage.#enqueue(this)));
  }

  disconnect(): void {
    unwatchSight(this.#host, this.#canvas);
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#fadeTimer);
    clearTimeout(this.#readoutTimer);
    this.#frameRequest = this.#canvas.width = 0;
  }

  invalidate(): void {
    this.#stale = true;
    Stage.#enqueue(this);
  }

  showOutline({ mode, view, summary }: Outline): void {
    const keys =
      mode === "try"
        ? "Arrow keys pick a peg; Enter lifts and drops."
        : "Left and right arrows step; Space plays.";
    this.#board.setAttribute("role", mode === "try" ? "application" : "group");
    this.#board.setAttribute("aria-label", `Towers of Hanoi. ${keys}`);
    this.#canvas.setAttribute("aria-label", `The board. ${summary.label}: ${summary.headline}.`);
    this.#aside.hidden = view !== "why";
  }

  showStatus({ playing, zoomed }: Status): void {
    this.#zoom.classList.toggle("zoomed", zoomed);
    clearTimeout(this.#readoutTimer);
    if (playing) return;
    this.#readoutTimer = setTimeout(() => {
      const lines = this.#presenter.core?.readout() ?? [];
      this.#readout.replaceChildren(...lines.map((line) => make("li", {}, line)));
    }, READOUT_DELAY);
  }

  /** All stages are located before any paints, so that fifty cost one layout. */
  static #enqueue(stage: Stage): void {
    if (Stage.#waiting.size === 0) {
      Stage.painted = Promise.resolve().then(() => {
        const stages = [...Stage.#waiting].map((each) => [each, isOnScreen(each.#host)] as const);
        Stage.#waiting.clear();
        for (const [each, onScreen] of stages) each.#attend(onScreen);
      });
    }
    Stage.#waiting.add(stage);
  }

  #attend(onScreen: boolean): void {
    const { core } = this.#presenter;
    if (!core) return;
    const moving = core.is_moving();
    const seen = onScreen && !(moving && isFadedOut(this.#host));
    if (seen && !this.#seen) {
      // A hidden player gets no notice when the page's colours change.
      this.#presenter.undress();
      this.#stale = true;
    }
    this.#seen = seen;
    if (seen) this.#paint();
    else this.#presenter.dress(core);
    clearTimeout(this.#fadeTimer);
    if (moving && seen) {
      this.#frameRequest ||= requestAnimationFrame((time) => this.#tick(time));
      return;
    }
    this.#lastFrame = 0;
    if (moving && !this.#presenter.status?.playing) {
      // Nobody sees this glide, so it is over.
      this.#presenter.change((core) => core.advance(1000));
    } else if (moving && onScreen) {
      this.#fadeTimer = setTimeout(() => Stage.#enqueue(this), FADE_CHECK);
    }
  }

  #tick(time: number): void {
    this.#frameRequest = 0;
    const elapsed = Math.min(time - (this.#lastFrame || time), LONGEST_FRAME);
    this.#lastFrame = time;
    const changed = this.#presenter.core?.advance(elapsed) ?? 0;
    if (changed) this.#presenter.change(() => {}, changed & 2 ? "status" : "picture");
    Stage.#enqueue(this);
  }

  #paint(): void {
    const { core } = this.#presenter;
    const canvas = this.#canvas;
    if (!core) return;
    this.#presenter.dress(core);
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return;
    const density = printing ? PRINT_DENSITY : devicePixelRatio;
    const onScreen = (canvas.getBoundingClientRect().width / width) * density;
    const scale = Math.min(onScreen, LARGEST_CANVAS / Math.max(width, height));
    const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
    const resized = canvas.width !== across || canvas.height !== down;
    const context = canvas.getContext("2d");
    if (!context || !(resized || this.#stale)) return;

    if (resized) Object.assign(canvas, { width: across, height: down });
    else context.clearRect(0, 0, across, down);
    this.#stale = false;
    core.resize(width, height);
    this.#zoom.hidden = !core.is_zoomable();
    core.paint(context, across / width);
    if (!this.#aside.hidden) this.#showProof(core);
  }

  #print(): void {
    const { core, status } = this.#presenter;
    // Paper shows a position, so the disks in the air land first.
    if (status && core?.is_moving()) this.#presenter.change(() => core.seek(status.step));
    this.#paint();
  }

  #showProof(core: Core): void {
    const subject = core.identity() + this.#presenter.dark;
    if (subject === this.#proved) return;
    this.#proved = subject;
    this.#aside.replaceChildren(this.#presenter.proof() ?? "");
  }
}
