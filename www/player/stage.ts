import type { Command, Outline, Status } from "../engine/generated";
import { button, make } from "../shared/dom";
import { say } from "../shared/messages";
import { followProof, proofList } from "../shared/proof";
import type { Colours } from "./colours";
import { withoutLab } from "./lab";
import { handlePointer } from "./pointer";
import { illustratedProof } from "./proof";
import type { Store } from "./store";
import { isFadedOut, isOnScreen, printing, unwatchVisibility, watchVisibility } from "./visibility";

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
  readonly #store: Store;
  readonly #colours: Colours;
  readonly #canvas = make("canvas", { part: "canvas", role: "img" });
  readonly #board: HTMLElement;
  readonly #readout = make("ul", { class: "unseen", "aria-label": say("Position") });
  readonly #aside = make("div", {
    class: "aside",
    part: "why",
    tabindex: "0",
    role: "group",
    "aria-label": say("Why"),
  });
  readonly #zoom: HTMLElement;
  #stale = true;
  #seen = false;
  /** The steps that are listed, and whether for paper. */
  #proved = "";
  #frameRequest = 0;
  #lastFrame = 0;
  #fadeTimer = 0;
  #readoutTimer = 0;

  constructor(host: HTMLElement, store: Store, colours: Colours) {
    this.#host = host;
    this.#store = store;
    this.#colours = colours;
    const zoomButton = (command: Command, label: string): HTMLElement =>
      button({ class: `icon ${command}`, "aria-label": label, title: label }, "", () => {
        store.command(command);
        // The button may just have gone, and the keys would go with it.
        if (command !== "zoom-in") this.#board.focus({ preventScroll: true });
      });
    this.#zoom = make(
      "div",
      { class: "zoom", hidden: true },
      zoomButton("zoom-in", say("Zoom in")),
      zoomButton("zoom-out", say("Zoom out")),
      zoomButton("zoom-fit", say("Show the whole board")),
      zoomButton("follow", say("Follow the move")),
    );
    this.#board = make("div", { class: "stage", part: "stage", tabindex: "0" }, this.#canvas);
    const picture = make("div", { class: "picture" }, this.#board, this.#zoom);
    const bench = make("div", { class: "bench", part: "code" }, make("p", {}, withoutLab()));
    this.element = make("div", { class: "scene" }, picture, this.#aside, bench, this.#readout);
    handlePointer(this.#canvas, store);
  }

  connect(): void {
    watchVisibility(this.#host, this.#canvas, () => {
      // Paper has colours of its own.
      if (printing || this.#colours.isForPaper) this.#stale = true;
      if (printing) this.#print();
      else Stage.#enqueue(this);
    });
  }

  disconnect(): void {
    unwatchVisibility(this.#host, this.#canvas);
    Stage.#waiting.delete(this);
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#fadeTimer);
    clearTimeout(this.#readoutTimer);
    this.#frameRequest = this.#canvas.width = 0;
  }

  invalidate(): void {
    this.#stale = true;
    Stage.#enqueue(this);
  }

  showOutline({ takesMoves, isPlayed, listsProof, boardLabel }: Outline): void {
    const arrows = isPlayed
      ? say("Towers of Hanoi. Left and right arrows step; Space plays.")
      : say("Towers of Hanoi. Left and right arrows go through the questions.");
    const help = takesMoves
      ? say("Towers of Hanoi. Arrow keys pick a peg; Enter lifts and drops.")
      : arrows;
    this.#board.setAttribute("role", takesMoves ? "application" : "group");
    this.#board.setAttribute("aria-label", help);
    this.#canvas.setAttribute("aria-label", boardLabel);
    this.#aside.hidden = !listsProof;
    if (this.#aside.hidden) {
      this.#aside.replaceChildren();
      this.#proved = "";
    }
  }

  showStatus({ playing, zoomed, follows }: Status): void {
    this.#zoom.classList.toggle("zoomed", zoomed);
    this.#zoom.classList.toggle("panned", !follows);
    clearTimeout(this.#readoutTimer);
    if (playing) return;
    this.#readoutTimer = setTimeout(() => {
      const lines = this.#store.engine?.readout() ?? [];
      this.#readout.replaceChildren(...lines.map((line) => make("li", {}, line)));
    }, READOUT_DELAY);
  }

  /** All stages are located before any paints, so that fifty cost one layout. */
  static #enqueue(stage: Stage): void {
    if (Stage.#waiting.size === 0) {
      Stage.painted = Promise.resolve().then(() => {
        const stages = [...Stage.#waiting].map((each) => [each, isOnScreen(each.#host)] as const);
        Stage.#waiting.clear();
        for (const [each, onScreen] of stages) each.#update(onScreen);
      });
    }
    Stage.#waiting.add(stage);
  }

  #update(onScreen: boolean): void {
    const { engine, state } = this.#store;
    if (!engine || !state) return;
    const { moving, playing } = state.status;
    const seen = onScreen && !(moving && isFadedOut(this.#host));
    if (seen && !this.#seen) {
      // A hidden player gets no notice when the page's colours change.
      this.#colours.invalidate();
      this.#stale = true;
    }
    this.#seen = seen;
    if (seen) this.#paint();
    else this.#colours.apply();
    clearTimeout(this.#fadeTimer);
    if (moving && seen) {
      this.#frameRequest ||= requestAnimationFrame((time) => this.#tick(time));
      return;
    }
    this.#lastFrame = 0;
    if (moving && !playing) {
      // Nobody sees this glide, so it is over.
      this.#store.input((engine) => engine.advance(1000));
    } else if (moving && onScreen) {
      this.#fadeTimer = setTimeout(() => Stage.#enqueue(this), FADE_CHECK);
    }
  }

  #tick(time: number): void {
    this.#frameRequest = 0;
    const elapsed = Math.min(time - (this.#lastFrame || time), LONGEST_FRAME);
    this.#lastFrame = time;
    this.#store.input((engine) => engine.advance(elapsed));
    Stage.#enqueue(this);
  }

  #paint(): void {
    const { engine } = this.#store;
    const canvas = this.#canvas;
    if (!engine) return;
    this.#colours.apply();
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return;
    // While a large board plays, a phone's finest pixels would cost frames.
    const isBusy = this.#store.isZoomable && this.#store.state?.status.playing;
    const coarseness = isBusy && devicePixelRatio > 2 ? 2 : 1;
    const density = printing ? PRINT_DENSITY : devicePixelRatio / coarseness;
    const onScreen = (canvas.getBoundingClientRect().width / width) * density;
    const scale = Math.min(onScreen, LARGEST_CANVAS / Math.max(width, height));
    const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
    const resized = canvas.width !== across || canvas.height !== down;
    const context = canvas.getContext("2d");
    if (!context || !(resized || this.#stale)) return;

    if (resized) Object.assign(canvas, { width: across, height: down });
    else context.clearRect(0, 0, across, down);
    this.#stale = false;
    this.#store.isZoomable = engine.paint(context, width, height, across / width);
    this.#zoom.hidden = !this.#store.isZoomable;
    if (!this.#aside.hidden) this.#showProof();
  }

  #print(): void {
    const status = this.#store.state?.status;
    // Paper shows a position, so the disks in the air land first.
    if (status?.moving) this.#store.input((engine) => engine.seek(status.step));
    this.#paint();
  }

  #showProof(): void {
    const { engine, state } = this.#store;
    if (!engine || !state) return;
    const { proof, mode } = state.outline;
    const subject = JSON.stringify([proof, printing]);
    if (subject !== this.#proved) {
      this.#proved = subject;
      this.#aside.replaceChildren(
        printing ? illustratedProof(engine) : proofList(proof, this.#host),
      );
    }
    followProof(this.#aside, mode === "why" ? state.status.step : undefined);
  }
}
