import type { OptionPairs, Spec } from "../../engine/generated";
import { textBox } from "../dialog";
import type { ShownPuzzle } from "../shown-puzzle";

/** The fields of the last dialog, so that a key that is fetched later fits its worksheet. */
let last: { linkSeed?: string; fields: HTMLInputElement[] } | undefined;

/** The settings that a worksheet and its key share. */
export class QuizFields {
  readonly seed: HTMLInputElement;
  readonly questions: HTMLInputElement;
  readonly versions: HTMLInputElement;
  readonly fields: HTMLInputElement[];
  readonly #puzzle: OptionPairs;

  constructor(puzzle: ShownPuzzle, link: Map<string, string>, specs: Spec[]) {
    const linkSeed = link.get("seed");
    const isAnotherQuiz = linkSeed !== undefined && linkSeed !== last?.linkSeed;
    const kept = isAnotherQuiz ? [] : (last?.fields ?? []);
    const field = (name: string, usual = "") =>
      textBox(name, kept.find((old) => old.name === name)?.value ?? link.get(name) ?? usual, "");
    this.seed = field("seed", "1");
    this.questions = field("questions", specs.find(({ name }) => name === "questions")?.default);
    this.versions = field("versions", "1");
    this.questions.inputMode = this.versions.inputMode = "numeric";
    this.fields = [this.seed, this.questions, this.versions];
    this.#puzzle = puzzle.options;
    last = { linkSeed, fields: this.fields };
  }

  get options(): OptionPairs {
    return [...this.#puzzle, ["seed", this.seed.value], ["questions", this.questions.value]];
  }
}
