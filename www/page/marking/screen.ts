import type { ListQuestion, MarkedRow, OptionPairs, Reading, Task } from "../../engine/generated";
import type { HanoiPlayer } from "../../player/types";
import { button, make, messageOf } from "../../shared/dom";
import { download, takeFiles } from "../../shared/files";
import { say } from "../../shared/messages";
import { recall, remember } from "../../shared/session";
import { setSaved } from "../../shared/unsaved";
import type { Marked, Source } from "../check.worker";
import { CheckJob } from "../check-job";
import { labelled, present, showDialog, textBox, tickBox } from "../dialog";
import { fileStem, type ShownPuzzle, shownPuzzle } from "../shown-puzzle";
import { Programs } from "./programs";
import { questionCard } from "./question";
import { marksTable } from "./table";
import { type Terms, WorkPane } from "./work";

const PASTED = "marking results";
/** The browser does not store added files, so their marks are unsaved until the table is. */
const FILES = "marking files";
/** Any others come once these are answered. */
const MOST_QUESTIONS = 30;

function termField(name: string, placeholder: string): HTMLInputElement {
  const field = textBox(name, recall(`marking ${name}`), placeholder);
  field.addEventListener("input", () => remember(`marking ${name}`, field.value));
  return field;
}

/** The puzzle that most of a class has done, if the page is set to another. */
function commonOtherPuzzle(rows: MarkedRow[]): string | undefined {
  const others = rows.flatMap(({ mark }) => (mark.report ? [mark.report.solves] : []));
  const middle = others.slice().sort()[others.length >> 1];
  return others.filter((other) => other === middle).length * 2 > others.length ? middle : undefined;
}

/** Marks a class against the page's puzzle. It keeps its files while it is closed. */
export class MarkingScreen {
  readonly #player: HanoiPlayer;
  readonly #dialog: HTMLDialogElement;
  readonly #job = new CheckJob();
  readonly #programs = new Programs();
  readonly #work = new WorkPane();
  readonly #pasted = make("textarea", {
    "aria-label": say("Results, one student a line"),
    placeholder: say("Or paste results here"),
    rows: "1",
    spellcheck: "false",
    wrap: "off",
  });
  readonly #terms = [
    termField("questions", say("any")),
    termField("seed", say("any")),
    termField("step", "0"),
  ] as const;
  readonly #status = make("p", { role: "status", tabindex: "-1" });
  readonly #actions = make("div", { class: "actions" });
  readonly #table = make("div", { class: "marks" });
  readonly #onlyDoubts = tickBox("only-doubts", false);
  readonly #anyGoal = tickBox("any-goal", false);
  readonly #isContest = tickBox("contest", false);
  readonly #questions = make("div", { class: "questions" });
  /** What each question offered, and the reading that was chosen. */
  #answers: [Reading, Reading][] = [];
  #cards = new Map<string, HTMLElement>();
  #files: Source[] = [];
  #puzzle?: ShownPuzzle;

  constructor(player: HanoiPlayer) {
    this.#player = player;
    const [questions, seed, step] = this.#terms;
    const inputs = make("div", { class: "inputs" });
    const results = make("div", { class: "results" }, this.#table, this.#work.element);
    const summary = make("div", { class: "summary" }, this.#status, this.#actions);
    this.#dialog = showDialog(
      "marking",
      say("Mark a class"),
      inputs,
      summary,
      this.#questions,
      results,
    );
    const pick = takeFiles(this.#dialog, (files) => this.addFiles(files));
    const add = button({ class: "primary" }, say("Add files…"), pick);
    inputs.append(
      add,
      this.#pasted,
      labelled(say("Questions set"), questions),
      labelled(say("Seed set"), seed),
      labelled(say("Start at step"), step),
    );
    add.focus();
    this.#pasted.value = recall(PASTED);
    inputs.addEventListener("input", () => this.#mark());
    for (const box of [this.#anyGoal, this.#isContest]) {
      box.addEventListener("change", () => this.#mark(box));
    }
    this.#dialog.addEventListener("close", () => this.#work.close());
    player.addEventListener("hanoi-change", ({ detail }) => {
      if (detail.options && this.#dialog.open) this.open();
    });
  }

  /** A mark holds only for the puzzle that it was reached on. */
  open(): void {
    if (!this.#dialog.open) present(this.#dialog);
    const puzzle = shownPuzzle(this.#player);
    const isSameTask = puzzle?.outline.task === this.#puzzle?.outline.task;
    if (puzzle?.link === this.#puzzle?.link && isSameTask) return;
    if (!isSameTask) this.#isContest.checked = puzzle?.outline.task === "contest";
    this.#puzzle = puzzle;
    this.#mark();
  }

  addFiles(files: File[]): void {
    const isList = this.#files.length + files.length === 1;
    const byName = new Intl.Collator(undefined, { numeric: true }).compare;
    const added = [...files].sort((one, other) => byName(one.name, other.name));
    this.#files = [...this.#files, ...added.map((file) => ({ file, isList }))];
    this.#mark();
  }

  addText(text: string): void {
    const { value } = this.#pasted;
    if (!value.includes(text.trim())) this.#pasted.value = value ? `${value}\n${text}` : text;
    this.#mark();
  }

  #removeFiles(): void {
    this.#files = [];
    this.#answers = [];
    this.#pasted.focus();
    this.#mark();
  }

  /** The controls are made anew, so `focused` gets the focus afterwards. */
  #mark(focused?: HTMLElement): void {
    const text = this.#pasted.value;
    setSaved(PASTED, remember(PASTED, text));
    setSaved(FILES, this.#files.length === 0);
    const pasted = text.trim() ? [{ file: new File([text], ""), isList: true }] : [];
    const sources = [...this.#files, ...pasted];
    const given = this.#terms.filter(({ value }) => value.trim());
    const terms: OptionPairs = given.map(({ name, value }) => [name, value]);
    this.#work.close();
    this.#table.replaceChildren();
    this.#actions.replaceChildren();
    this.#questions.replaceChildren();
    this.#status.className = "";
    this.#status.textContent = say("Marking…");
    const assignment = [...(this.#puzzle?.options ?? []), ...terms];
    const anyGoal = this.#anyGoal.checked;
    const programs = this.#programs.setTerms(
      [...(this.#puzzle?.options ?? []), ["task", this.#task]],
      anyGoal,
    );
    const lists = { answers: this.#answers, anyGoal, isContest: this.#isContest.checked, programs };
    this.#job.start({ assignment, sources, lists }, (reply) => {
      if ("marks" in reply) {
        const unmarked = this.#programs.unmarked(
          reply.marks.rows.flatMap(({ mark }) => mark.program ?? []),
        );
        if (unmarked.length > 0) return void this.#runPrograms(unmarked, focused);
        this.#show(reply, sources);
      }
      focused?.focus();
      if (!("problem" in reply)) return;
      this.#status.className = "problem";
      this.#status.textContent = reply.problem;
    });
  }

  get #task(): Task {
    return this.#isContest.checked ? "contest" : "moves";
  }

  async #runPrograms(programs: string[], focused?: HTMLElement): Promise<void> {
    const all = programs.length;
    const progress = make("progress", { max: String(all), "aria-label": say("Progress") });
    const showProgress = (done: number): void => {
      this.#status.textContent = say("Running the programs: {done} of {all}.", { done, all });
      progress.value = done;
    };
    showProgress(0);
    this.#actions.replaceChildren(
      progress,
      button({}, say("Remove the files"), () => this.#removeFiles()),
    );
    try {
      if (await this.#programs.mark(programs, showProgress)) this.#mark(focused);
    } catch (error) {
      this.#status.className = "problem";
      this.#status.textContent = messageOf(error);
      this.#actions.replaceChildren(button({}, say("Try again"), () => this.#mark(this.#status)));
    }
  }

  #show({ marks, table, puzzle }: Marked, sources: Source[]): void {
    const { rows } = marks;
    if (rows.length === 0) {
      this.#status.textContent = say("Work is marked against {puzzle}.", { puzzle });
      const help = say(
        "Add or drop a form’s export (CSV or .xlsx), a course system’s zip, or a file from each student, such as a .py file. Nothing leaves your browser.",
      );
      this.#table.append(make("p", { class: "note" }, help));
      return;
    }
    const faulty = rows.filter(({ accepted }) => !accepted).length;
    this.#status.textContent = say("Marked against {puzzle}. Rows: {rows}. To look at: {faulty}.", {
      puzzle,
      rows: rows.length,
      faulty,
    });
    if (faulty > 0) this.#actions.append(labelled(say("Only those to look at"), this.#onlyDoubts));
    if (this.#anyGoal.checked || rows.some(({ mark }) => mark.report?.verdict === "elsewhere")) {
      this.#actions.append(labelled(say("Accept any goal peg"), this.#anyGoal));
    }
    if (rows.some(({ mark }) => mark.program !== undefined)) {
      this.#actions.append(labelled(say("Programs answer the contest input"), this.#isContest));
    }
    this.#showQuestions(marks.questions);
    const other = commonOtherPuzzle(rows);
    if (other) {
      const open = (): void => void this.#player.switchTo(other);
      this.#actions.append(button({ class: "primary" }, say("Switch to that puzzle"), open));
    }
    if (this.#files.length > 0) {
      this.#actions.append(button({}, say("Remove the files"), () => this.#removeFiles()));
    }
    const name = `${this.#puzzle ? fileStem(this.#puzzle) : "hanoi"}-marks.csv`;
    const save = (): void => {
      download(name, table);
      setSaved(FILES, true);
    };
    this.#actions.append(button({ class: "primary" }, say("Save table"), save));
    const terms: Terms = {
      puzzle: this.#puzzle?.options ?? [],
      task: this.#task,
      anyGoal: this.#anyGoal.checked,
      onAnswer: (program, report) => {
        if (this.#programs.settle(program, report)) this.#mark(this.#status);
      },
    };
    const choose = (row: MarkedRow): void =>
      this.#work.show(row, terms, sources[row.mark.source]?.file);
    const showRows = (): void => {
      const isFiltered = faulty > 0 && this.#onlyDoubts.checked;
      const shown = isFiltered ? rows.filter(({ accepted }) => !accepted) : rows;
      this.#table.replaceChildren(marksTable({ ...marks, rows: shown }, choose));
    };
    this.#onlyDoubts.onchange = showRows;
    showRows();
  }

  #showQuestions(questions: ListQuestion[]): void {
    const answer = (answers: [Reading, Reading][]): void => {
      this.#answers = answers;
      this.#mark(this.#status);
    };
    // A question that is still open keeps its card, and what has been typed there.
    const earlier = this.#cards;
    this.#cards = new Map();
    for (const question of questions.slice(0, MOST_QUESTIONS)) {
      const key = JSON.stringify(question);
      const onAnswer = (reading: Reading): void =>
        answer([...this.#answers, [question.offer, reading]]);
      this.#cards.set(key, earlier.get(key) ?? questionCard(question, onAnswer));
    }
    this.#questions.append(...this.#cards.values());
    if (this.#answers.length === 0) return;
    this.#actions.append(
      button({}, say("Take back my last answer"), () => answer(this.#answers.slice(0, -1))),
    );
  }
}

let screen: MarkingScreen | undefined;

export function openMarking(player: HanoiPlayer): MarkingScreen {
  screen ??= new MarkingScreen(player);
  screen.open();
  return screen;
}
