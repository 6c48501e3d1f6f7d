// What a course system is told of a student's work, and how that work comes back.

import type { Achievement, OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { belongsTo, only, replacedByWork, without, workIn } from "../shared/work";

const LONGEST_SEED = 100;

export interface Grade {
  /** From 0 to 1. */
  score: number;
  isComplete: boolean;
}

/** A solved puzzle earns the share of its moves that the student chose, after those that were set. */
function gradeOf(result: Achievement, opening: number): Grade {
  if ("score" in result) return { score: result.score / result.outOf, isComplete: result.done };
  const { solved, moves, ownMoves } = result;
  const share = moves > opening ? Math.min(1, ownMoves / (moves - opening)) : 1;
  return { score: solved ? share : 0, isComplete: solved && share === 1 };
}

/** The exercise that a player shows, as its author set it. */
export class Exercise {
  readonly #player: HanoiPlayer;
  readonly #options: OptionPairs;
  readonly #puzzle: OptionPairs;
  readonly #mode: string;
  /** The step at which the student takes over. */
  readonly #opening: number;
  /** The state that the course system has, or that holds no work. None while one is opening. */
  #known?: string;

  /** `options` are the author's. The player may show earlier work on top of them. */
  constructor(player: HanoiPlayer, options: OptionPairs) {
    const given = new Map(options);
    this.#player = player;
    this.#options = options;
    this.#puzzle = player.forPage.outline?.puzzle ?? [];
    this.#mode = given.get("mode")?.toLowerCase() ?? "watch";
    this.#opening = Number(given.get("step")?.replace(/\D/g, "") ?? 0);
    this.#known = this.#state;
  }

  get isWatched(): boolean {
    return this.#mode === "watch";
  }

  /** Tells of each answer and move, but not of each step that is played. */
  onProgress(report: (grade: Grade, state: string) => void): void {
    this.#player.addEventListener("hanoi-change", ({ detail }) => {
      if (this.#known === undefined || (this.#player.playing && !detail.options)) return;
      const [grade, state] = [this.#grade, this.#state];
      if (!grade || state === this.#known) return;
      this.#known = state;
      report(grade, state);
    });
  }

  /** None while the student is in another mode, or on a puzzle that was not set. */
  get #grade(): Grade | undefined {
    const { result, forPage } = this.#player;
    const isSet = forPage.outline?.mode === this.#mode && belongsTo(this.#work, this.#puzzle);
    return result && isSet ? gradeOf(result, this.#opening) : undefined;
  }

  get #state(): string {
    return this.#player.forPage.writeLink(this.#work);
  }

  get #work(): OptionPairs {
    const { link, outline } = this.#player.forPage;
    return workIn(link(), outline?.puzzle ?? []);
  }

  /** Opens a saved state. Without one that fits, it begins with the student's own questions. */
  async resume(state: string, student: string): Promise<void> {
    const { open, readLink } = this.#player.forPage;
    const work = readLink(state);
    const resumed = [...without(this.#options, replacedByWork(this.#puzzle)), ...work];
    const begin = (): Promise<void> => open(() => this.#optionsFor(student));
    this.#known = undefined;
    if (state && belongsTo(work, this.#puzzle)) await open(() => resumed).catch(begin);
    else await begin();
    this.#known = this.#state;
  }

  #optionsFor(student: string): OptionPairs {
    if (!student || only(this.#options, ["seed"]).length > 0) return this.#options;
    // Long ids tend to differ at the end.
    return [...this.#options, ["seed", [...student].slice(-LONGEST_SEED).join("")]];
  }
}
