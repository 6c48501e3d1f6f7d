import type { Edited, OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { editFields, linkOf, nudgeField, salvageLink } from "../shared/engine";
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

  readonly #view?: string;

  /** `view` is the one last chosen, which returns with the first puzzle that offers it. */
  constructor(player: HanoiPlayer, address: Address, view?: string) {
    this.#view = view;
    this.#player = player;
    this.#address = address;
  }

  get isRefused(): boolean {
    return Boolean(this.outcome?.refusals.length);
  }

  get #before(): OptionPairs {
    return this.#left ?? linkOf(this.#player);
  }

  type(texts: OptionPairs): Edited {
    for (const [name, text] of texts) {
      this.#typed.delete(name);
      this.#typed.set(name, text);
    }
    const before = this.#before;
    const outcome = editFields(before, [...this.#typed]);
    outcome.link &&= this.#withView(outcome.link);
    this.outcome = outcome;
    if (this.#left) void this.#address.amend(outcome.link ?? before);
    else if (outcome.link) void this.#address.open(outcome.link);
    this.#left = outcome.link ? before : undefined;
    return outcome;
  }

  #withView(link: OptionPairs): OptionPairs {
    if (!this.#view || new Map(link).has("view")) return link;
    const wanted: OptionPairs = [...link, ["view", this.#view]];
    return salvageLink(wanted).omissions.length > 0 ? link : wanted;
  }

  nudge(name: string, isUp: boolean): Edited {
    return this.type(nudgeField(this.#before, [...this.#typed], name, isUp));
  }

  undo(): Edited {
    this.#typed.clear();
    return this.type([]);
  }
}
