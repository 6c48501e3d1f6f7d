import type { Edited, OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player";
import type { Address } from "../shared/link";

/**
 * One edit of the puzzle, from its first key to its last. Every key is applied to the link from
 * before the edit, so the puzzles that are passed on the way leave no trace, and the whole edit is
 * one entry in the history.
 */
export class Edit {
  /** What the engine made of the latest key. */
  outcome?: Edited;
  readonly #player: HanoiPlayer;
  readonly #address: Address;
  /** Each edited field's text, the latest last. */
  readonly #typed = new Map<string, string>();
  /** The link from before the edit, while another is on show. */
  #left?: OptionPairs;

  constructor(player: HanoiPlayer, address: Address) {
    this.#player = player;
    this.#address = address;
  }

  get isRefused(): boolean {
    return Boolean(this.outcome?.refusals.length);
  }

  get #before(): OptionPairs {
    return this.#left ?? this.#player.forPage.link();
  }

  type(texts: OptionPairs): Edited {
    for (const [name, text] of texts) {
      this.#typed.delete(name);
      this.#typed.set(name, text);
    }
    const { editFields, writeLink } = this.#player.forPage;
    const before = this.#before;
    const outcome = editFields(before, [...this.#typed]);
    this.outcome = outcome;
    if (this.#left) void this.#address.amend(writeLink(outcome.link ?? before));
    else if (outcome.link) void this.#address.open(writeLink(outcome.link));
    this.#left = outcome.link ? before : undefined;
    return outcome;
  }

  nudge(name: string, isUp: boolean): Edited {
    return this.type(this.#player.forPage.nudgeField(this.#before, [...this.#typed], name, isUp));
  }

  undo(): Edited {
    this.#typed.clear();
    return this.type([]);
  }
}
