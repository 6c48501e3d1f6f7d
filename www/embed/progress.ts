// What a course system is told of a student's work, and how that work comes back.

import type { OptionPairs, Progress } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { Grader, hostOf, linkOf, outlineOf, unfoldResult, writeLink } from "../shared/engine";

type RecordReader = NonNullable<ReturnType<typeof Grader.read>>;

/** The exercise that a player shows, as its author set it. Only the engine reads a record. */
export class Exercise {
  readonly #player: HanoiPlayer;
  readonly #grader: RecordReader;
  readonly #longestRecord: number;
  #record = "";
  /** The work that the record is of. There is none while a record is opening. */
  #graded?: string;

  /** Nothing for a puzzle that is only watched. `options` are the author's. */
  static of(
    player: HanoiPlayer,
    options: OptionPairs,
    longestRecord: number,
  ): Exercise | undefined {
    const grader = Grader.read(options);
    if (grader) hostOf(player).store.assignedProgram = new Map(options).get("packed-program") ?? "";
    return grader && new Exercise(player, grader, longestRecord);
  }

  private constructor(player: HanoiPlayer, grader: RecordReader, longestRecord: number) {
    this.#player = player;
    this.#grader = grader;
    this.#longestRecord = longestRecord;
    this.#graded = this.#work();
  }

  /** Opens a record. Without one of this exercise, a quiz that has no seed begins with `seed`. */
  async resume(record: string, seed: string): Promise<void> {
    const open = (text: string): Promise<void> => {
      this.#record = text;
      return this.#player.open(writeLink(this.#grader.resume(text, seed)));
    };
    this.#graded = undefined;
    await open(record).catch(() => open(""));
    this.progress();
  }

  get #isLab(): boolean {
    return outlineOf(this.#player)?.mode === "code";
  }

  /** It changes whenever the work or its grade does. */
  #work(): string {
    const player = this.#player;
    return this.#isLab ? `${player.submission} ${player.grade?.score}` : player.fragment;
  }

  /** Takes the work on show into the record. */
  progress(): Progress | null {
    const { submission, grade } = this.#player;
    // A program is in no link, but in the result word.
    const link =
      this.#isLab && submission ? unfoldResult([["result", submission]]) : linkOf(this.#player);
    const progress = this.#grader.progress(
      this.#record,
      link,
      grade?.done ?? false,
      this.#longestRecord,
    );
    this.#graded = this.#work();
    this.#record = progress?.record ?? this.#record;
    return progress;
  }

  /** Tells of each answer and move, but not of each step that is played. */
  onProgress(report: (progress: Progress) => void): void {
    this.#player.addEventListener("hanoi-change", ({ detail }) => {
      if (this.#graded === undefined || (this.#player.playing && !detail.options)) return;
      if (this.#graded === this.#work()) return;
      const before = this.#record;
      const progress = this.progress();
      if (progress && (progress.record !== before || !progress.isWhole)) report(progress);
    });
  }
}
