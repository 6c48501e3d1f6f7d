import type { OptionPairs, Outline } from "../../engine/generated";
import type { Refusal } from "../../engine/refusal";
import { make } from "../../shared/dom";
import { keepNothing, linkOf, outlineOf, writeLink } from "../../shared/engine";
import { withOption, without } from "../../shared/options";

/** The options that name a start, each with that of its range. */
const RANGES: Record<string, string> = { step: "range", why: "why-range" };

function withStep(options: OptionPairs, option: string, step?: string): OptionPairs {
  return step === undefined ? without(options, [option]) : withOption(options, option, step);
}

/** The player in the Embed dialog. It tells of the changes that are made in it by hand. */
export class Preview {
  readonly player = make("hanoi-player");
  readonly #onChange: (link: OptionPairs, outline: Outline) => void;
  /** Its link when it was last opened or told of. */
  #known: OptionPairs = [];
  #opening = 0;
  #wasPlaying = false;

  constructor(onChange: (link: OptionPairs, outline: Outline) => void) {
    this.#onChange = onChange;
    keepNothing(this.player);
    // Panning changes the link without an event.
    for (const type of ["hanoi-change", "pointerup"]) {
      this.player.addEventListener(type, () => this.#tellChange());
    }
  }

  /** Returns the options that it took. Unless the step is required, it gives way to the range. */
  async open(options: OptionPairs, isStepRequired: boolean): Promise<OptionPairs> {
    this.#opening++;
    try {
      await this.player.open(writeLink(options));
      this.#known = options;
      return options;
    } catch (error) {
      const option = (error as Refusal).option ?? "";
      if (isStepRequired || !new Map(options).has(RANGES[option] ?? "")) throw error;
      return await this.open(withStep(options, option), true);
    } finally {
      this.#opening--;
    }
  }

  #tellChange(): void {
    const [outline, link] = [outlineOf(this.player), linkOf(this.player)];
    const isPlayback = this.player.playing || this.#wasPlaying;
    this.#wasPlaying = this.player.playing;
    if (!outline || this.#opening > 0) return;
    // Autoplay is shown as students will see it, and must not carry the start along.
    const option = outline.mode === "why" ? "why" : "step";
    const start = new Map(this.#known).get(option);
    const now = outline.autoplay && isPlayback ? withStep(link, option, start) : link;
    if (String([...now].sort()) === String([...this.#known].sort())) return;
    this.#known = now;
    this.#onChange(now, outline);
  }
}
