import type { PileRow } from "../engine/generated";
import type { Toolkit } from "../engine/toolkit";
import type { HanoiPlayer } from "../player/types";
import { button, make, messageOf } from "../shared/dom";
import { say } from "../shared/messages";
import { recall, remember } from "../shared/session";
import type { Marked, Reviewed } from "./check.worker";
import { ListEditor } from "./check-editor";
import { CheckJob } from "./check-job";
import { keepList, keptList } from "./check-memory";
import { isAccepted, rowList, showWork, titleOf } from "./check-table";
import { download, readText } from "./files";
import { fileStem, type ShownPuzzle, shownPuzzle } from "./shown-puzzle";
import type { Panel } from "./tabs";

function note(text: string): HTMLElement {
  return make("p", { class: "note" }, text);
}

/** Referees a program's output against the current puzzle and plays it, or marks a class. */
export class CheckPanel implements Panel {
  readonly #player: HanoiPlayer;
  readonly #mostBytes: number;
  readonly #editor = new ListEditor((isPasted) => this.#onText(isPasted));
  readonly #problem = make("p", { class: "problem", role: "alert" });
  readonly #result = make("div", { class: "stack verdict", role: "status" });
  readonly #table = make("div", { class: "stack pile" });
  readonly #questions = make("input", { inputmode: "numeric", placeholder: say("any") });
  readonly #listJob = new CheckJob();
  readonly #pileJob = new CheckJob();
  #puzzle?: ShownPuzzle;
  #reviewed?: Reviewed;
  /** What the table is of: files, or the editor's text. */
  #pile?: File[] | string;
  /** The file that is being read. Any other text that arrives meanwhile takes its place. */
  #opening?: File;

  constructor(player: HanoiPlayer, element: HTMLElement, toolkit: Toolkit) {
    this.#player = player;
    this.#mostBytes = toolkit.limits()[1] ?? 0;
    const picker = make("input", { type: "file", multiple: true });
    picker.addEventListener("change", () => {
      this.#openFiles([...(picker.files ?? [])]);
      picker.value = "";
    });
    element.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    const onDrop = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) event.preventDefault();
      this.#openFiles(files);
    };
    element.addEventListener("drop", onDrop, { capture: true });
    const questions = make(
      "label",
      { class: "note questions" },
      say("Questions set"),
      this.#questions,
    );
    this.#questions.value = recall("check questions");
    questions.classList.toggle("is-set", this.#questions.value !== "");
    this.#questions.addEventListener("input", () => {
      remember("check questions", this.#questions.value);
      questions.classList.add("is-set");
      this.#markPile();
    });
    const actions = [
      button({ class: "primary" }, say("Check"), () => this.#check()),
      button({}, say("Open files…"), () => picker.click()),
      questions,
    ];
    element.append(
      this.#table,
      this.#editor.element,
      make("div", { class: "actions" }, ...actions),
      this.#problem,
      this.#result,
    );
    // A check may still be running behind another tab.
    player.addEventListener("hanoi-change", ({ detail }) => {
      if (detail.options) this.showPuzzle(shownPuzzle(player));
    });
    void keptList().then((text) => {
      if (text && this.#editor.length === 0) this.#editor.text = text;
    });
  }

  /** A verdict holds only for the puzzle that it was reached on. */
  showPuzzle(next?: ShownPuzzle): void {
    const isOther = next?.link !== this.#puzzle?.link;
    this.#puzzle = next;
    if (isOther) {
      this.#clearVerdict();
      this.#markPile();
    }
    this.showStep();
  }

  showStep(): void {
    if (!this.#reviewed) return;
    const { report, lines, unread } = this.#reviewed;
    const { step, bounds, forPage } = this.#player;
    const isOnBoard = forPage.outline?.mode === "review";
    const playing = isOnBoard ? lines[Number(step) - 1] : undefined;
    const isFollowed = isOnBoard && step < bounds[1];
    const shown = isFollowed ? (playing ?? lines[0]) : (report.line ?? playing);
    this.#editor.mark({ bad: report.line, playing, unread }, shown);
  }

  #clearVerdict(): void {
    this.#listJob.stop();
    this.#reviewed = undefined;
    this.#editor.mark({});
    this.#problem.textContent = "";
    this.#result.replaceChildren();
  }

  /** The player's caption tells the verdict too. */
  #withdraw(): void {
    this.#clearVerdict();
    const player = this.#player;
    if (player.forPage.outline?.mode === "review") void player.open(player.fragment);
  }

  #onText(isWhole: boolean): void {
    this.#opening = undefined;
    keepList(this.#editor);
    this.#table.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (typeof this.#pile === "string") this.#setPile(undefined);
    if (isWhole) this.#check();
    else this.#withdraw();
  }

  #openFiles(files: File[]): void {
    const [first] = files;
    if (!first) return;
    this.#withdraw();
    const byName = new Intl.Collator(undefined, { numeric: true }).compare;
    files.sort((one, other) => byName(one.name, other.name));
    this.#setPile(files.length > 1 ? files : undefined);
    if (files.length === 1) void this.#openFile(first);
  }

  async #openFile(file: File): Promise<void> {
    this.#withdraw();
    this.#opening = file;
    const chosen = this.#table.querySelector("[aria-current]");
    try {
      const text = await readText(file, this.#mostBytes);
      if (this.#opening !== file) return;
      this.#editor.text = text;
      this.#onText(true);
      chosen?.setAttribute("aria-current", "true");
    } catch (error) {
      if (this.#opening === file) this.#problem.textContent = messageOf(error);
    }
  }

  #request(work: string | File[]) {
    return { puzzle: this.#puzzle?.options ?? [], questions: this.#questions.value, work };
  }

  #check(): void {
    this.#withdraw();
    this.#result.append(note(say("Checking…")));
    const { text } = this.#editor;
    this.#listJob.start(this.#request(text), (reply) => {
      this.#clearVerdict();
      if ("report" in reply) this.#showVerdict(reply);
      else if ("problem" in reply) {
        this.#problem.textContent = reply.problem;
        this.#editor.mark({ bad: reply.line }, reply.line);
      } else {
        this.#pileJob.stop();
        this.#pile = text;
        this.#showTable(reply);
      }
    });
  }

  #showVerdict(reviewed: Reviewed): void {
    const { report, moves, fault } = reviewed;
    const player = this.#player;
    const solves = isAccepted(report);
    const review = (): void =>
      player.forPage.review({ moves, fault, verdict: report.summary, solves });
    const play = (): void => {
      review();
      player.play();
    };
    const showEnd = (): void => {
      review();
      player.step = player.bounds[1];
    };
    const onBoard = (action: () => void) => (): void => {
      action();
      player.scrollIntoView({ block: "nearest" });
    };
    const actions = [
      ...this.#switchButtons(report.solves, () => this.#check()),
      button({}, say("Play the list"), onBoard(play)),
      button({}, say("Show where it ends"), onBoard(showEnd)),
    ];
    this.#result.append(
      make("h3", { class: solves ? "good" : "bad" }, titleOf(report)),
      make("p", {}, report.summary),
      make("div", { class: "actions" }, ...actions),
      ...[report.reading, ...(report.notes ?? [])].map(note),
    );
    this.#reviewed = reviewed;
    // Playing would take the bad line out of view.
    if (report.line === undefined) play();
    else showEnd();
    this.showStep();
  }

  #switchButtons(puzzle: string | undefined, then?: () => void): HTMLElement[] {
    if (!puzzle) return [];
    const open = (): void => void this.#player.switchTo(puzzle).then(then);
    return [button({ class: "primary" }, say("Switch to that puzzle"), open)];
  }

  #setPile(pile: File[] | string | undefined): void {
    this.#pile = pile;
    this.#markPile();
  }

  #markPile(): void {
    this.#pileJob.stop();
    this.#table.replaceChildren();
    this.#table.classList.remove("has-quiz");
    if (this.#pile === undefined || !this.#puzzle) return;
    this.#table.append(note(say("Marking…")));
    this.#pileJob.start(this.#request(this.#pile), (reply) => {
      if ("rows" in reply) this.#showTable(reply);
      else if ("problem" in reply) {
        this.#table.replaceChildren(make("p", { class: "problem", role: "alert" }, reply.problem));
      }
    });
  }

  #showTable({ rows, table }: Marked): void {
    const faulty = rows.filter(({ report }) => !report || !isAccepted(report)).length;
    const tally = say("Rows: {rows}. To look at: {faulty}.", { rows: rows.length, faulty });
    const name = `${this.#puzzle ? fileStem(this.#puzzle) : "hanoi"}-marks.csv`;
    const head = make(
      "div",
      { class: "actions" },
      make("span", { role: "status" }, tally),
      button({}, say("Save table"), () => download(name, table)),
      button({ "aria-label": say("Close the table") }, "×", () => this.#setPile(undefined)),
    );
    // Where most of a class has done one other puzzle, the page is set wrongly.
    const others = rows.map(({ report }) => report?.solves);
    const middle = others.slice().sort()[others.length >> 1];
    const isCommon = others.filter((other) => other === middle).length * 2 > rows.length;
    this.#table.replaceChildren(
      head,
      rowList(rows, (row, name) => this.#choose(row, name)),
      ...this.#switchButtons(isCommon ? middle : undefined),
    );
    this.#table.classList.toggle(
      "has-quiz",
      rows.some(({ report }) => report?.verdict === "quiz"),
    );
  }

  #choose({ link, report, source, name: isNamed, error }: PileRow, name: string): void {
    const file = Array.isArray(this.#pile) ? this.#pile[source] : undefined;
    if (link) showWork(name, link, report?.summary ?? error?.cause ?? "");
    else if (file && !isNamed) void this.#openFile(file);
    else if (!file && error?.line) this.#editor.mark({ bad: error.line }, error.line);
  }
}
