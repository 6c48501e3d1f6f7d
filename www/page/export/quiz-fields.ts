import type { OptionPairs } from "../../engine/generated";
import { playerOptions } from "../../shared/engine";
import { AskBoxes } from "../ask-boxes";
import { textBox } from "../dialog";
import type { ShownPuzzle } from "../shown-puzzle";

/** The fields of the last dialog, so that a key that is fetched later fits its worksheet. */
let last:
  | { linkSeed?: string; fields: HTMLInputElement[]; ask: AskBoxes; kinds: string }
  | undefined;

/** The settings that a worksheet and its key share. */
export class QuizFields {
  readonly seed: HTMLInputElement;
  readonly questions: HTMLInputElement;
  readonly versions: HTMLInputElement;
  readonly fields: HTMLInputElement[];
  readonly ask = new AskBoxes();
  /** The options that have no field. */
  readonly #fixed: OptionPairs;

  constructor(puzzle: ShownPuzzle, link: Map<string, string>) {
    const linkSeed = link.get("seed");
    const isAnotherQuiz = linkSeed !== undefined && linkSeed !== last?.linkSeed;
    const kept = isAnotherQuiz ? undefined : last;
    const field = (name: string, usual = "") =>
      textBox(
        name,
        kept?.fields.find((old) => old.name === name)?.value ?? link.get(name) ?? usual,
        "",
      );
    this.seed = field("seed", "1");
    this.questions = field(
      "questions",
      playerOptions().find(({ name }) => name === "questions")?.default,
    );
    this.versions = field("versions", "1");
    this.questions.inputMode = this.versions.inputMode = "numeric";
    this.fields = [this.seed, this.questions, this.versions];
    const { questionKinds } = puzzle.outline;
    const kinds = questionKinds.map(({ value }) => value).join();
    this.ask.show(questionKinds, kept?.kinds === kinds ? kept.ask.value : link.get("ask"));
    this.#fixed = [...puzzle.options, ...[...link].filter(([name]) => name === "edition")];
    last = { linkSeed, fields: this.fields, ask: this.ask, kinds };
  }

  get options(): OptionPairs {
    const options: OptionPairs = [
      ["seed", this.seed.value],
      ["questions", this.questions.value],
    ];
    if (this.ask.value !== undefined) options.push(["ask", this.ask.value]);
    return [...this.#fixed, ...options];
  }
}
