import type { OptionPairs, Reading } from "../../engine/generated";
import type { Engine, Toolkit } from "../../engine/toolkit";
import type { HanoiPlayer } from "../../player/types";
import { button, make, messageOf } from "../../shared/dom";
import { hostOf, linkOf, outlineOf } from "../../shared/engine";
import { readText, takeFiles } from "../../shared/files";
import { say } from "../../shared/messages";
import { only } from "../../shared/options";
import { titleOf } from "../../shared/verdict";
import type { Refused, Reviewed } from "../check.worker";
import { CheckJob } from "../check-job";
import type { MarkingScreen } from "../marking/screen";
import type { Panel } from "../shown-puzzle";
import { ReadingBox } from "./reading-box";
import { type Edit, TextBox } from "./text-box";

/** A longer text is taken for a list of moves, so that the page need not search it. */
const LONGEST_ROSTER = 4_000_000;

function note(text: string): HTMLElement {
  return make("p", { class: "note" }, text);
}

/** Referees a program's output against the current puzzle and plays it. A class's work goes on to marking. */
export class MovesCheck implements Panel {
  readonly element = make("div", { id: "check", class: "stack" });
  readonly #player: HanoiPlayer;
  readonly #toolkit: Toolkit;
  readonly #engine: () => Engine | undefined;
  readonly #onPython: (program: string) => void;
  readonly #editor = new TextBox(
    say("Moves to check"),
    say("Paste what your program printed"),
    (edit) => this.#onText(edit),
  );
  readonly #problem = make("p", { class: "problem", role: "alert" });
  readonly #result = make("div", { class: "stack verdict", role: "status" });
  readonly #reading = new ReadingBox(() => this.#checkList());
  readonly #job = new CheckJob();
  /** The puzzle, and whether its answers are hidden. A verdict holds only for these. */
  #terms: OptionPairs = [];
  #reviewed?: Reviewed;
  /** The file that is being read. Any other text that arrives meanwhile takes its place. */
  #opening?: File;

  constructor(
    player: HanoiPlayer,
    toolkit: Toolkit,
    engine: () => Engine | undefined,
    onPython: (program: string) => void,
  ) {
    this.#engine = engine;
    this.#onPython = onPython;
    this.#player = player;
    this.#toolkit = toolkit;
    const pick = takeFiles(this.element, (files) => void this.#openFiles(files));
    const actions = [
      button({ class: "primary" }, say("Check"), () => this.#check()),
      button({}, say("Open files…"), pick),
    ];
    // Below the verdict, its fields would move with every key.
    this.element.append(
      this.#reading.element,
      this.#editor.element,
      make("div", { class: "actions" }, ...actions),
      this.#problem,
      this.#result,
    );
    // The puzzle may also change while another mode shows.
    player.addEventListener("hanoi-change", ({ detail }) => detail.options && this.show());
    this.show();
    void this.#editor.restore("check").then((isOpen) => {
      const { text } = this.#editor;
      if (isOpen && text && !this.#isForMarking(text)) this.#checkList();
    });
  }

  show(): void {
    const player = this.#player;
    const terms = [...(outlineOf(player)?.puzzle ?? []), ...only(linkOf(player), ["answers"])];
    const isOther = String(terms) !== String(this.#terms);
    this.#terms = terms;
    if (isOther) this.withdraw();
    this.showStep();
  }

  showStep(): void {
    if (!this.#reviewed || !this.element.isConnected) return;
    const { report, lines, unread } = this.#reviewed;
    const { step, bounds } = this.#player;
    const playing = lines[Number(step) - 1];
    const shown = step < bounds[1] ? (playing ?? lines[0]) : (report.line ?? playing);
    this.#editor.mark({ bad: report.line, playing, unread }, shown);
  }

  withdraw(): void {
    const wasOnBoard = this.#reviewed !== undefined;
    this.#job.stop();
    this.#reviewed = undefined;
    this.#editor.mark({});
    this.#problem.textContent = "";
    this.#result.replaceChildren();
    this.#reading.withdraw();
    if (!wasOnBoard) return;
    this.#engine()?.show_nothing();
    hostOf(this.#player).store.publish("outline");
  }

  #onText(edit: Edit): void {
    this.#opening = undefined;
    if (edit === "replaced") this.#reading.setAside();
    if (edit === "typed") this.withdraw();
    else this.#check();
  }

  async #openMarking(): Promise<MarkingScreen> {
    return (await window.hanoiTools).openMarking(this.#player);
  }

  async #openFiles(files: File[]): Promise<void> {
    const [file] = files;
    if (!file || files.length > 1) return (await this.#openMarking()).addFiles(files);
    this.withdraw();
    this.#opening = file;
    try {
      const text = await readText(file, this.#toolkit.limits()[1] ?? 0);
      if (this.#opening !== file) return;
      if (this.#isForMarking(text)) return (await this.#openMarking()).addFiles(files);
      await this.#editor.replace(text);
    } catch (error) {
      if (this.#opening === file) this.#problem.textContent = messageOf(error);
    }
  }

  /** Marking opens a workbook or a zip, and names any other file that is not text. */
  #isForMarking(text: string): boolean {
    if (text.includes("\0") || text.startsWith("%PDF")) return true;
    return text.length <= LONGEST_ROSTER && this.#toolkit.is_pile(text);
  }

  #check(): void {
    const { text } = this.#editor;
    if (this.#isForMarking(text)) {
      this.withdraw();
      void this.#openMarking().then((screen) => screen.addText(text));
    } else {
      this.#checkList();
    }
  }

  #checkList(): void {
    this.withdraw();
    const [list, reading] = [this.#editor.text, this.#reading.given];
    this.#result.append(note(say("Checking…")));
    this.#job.start({ puzzle: this.#terms, list, reading }, (reply) => {
      this.withdraw();
      if ("report" in reply) this.#showVerdict(reply);
      else if (this.#isProgram(list)) this.#offerEditor(list);
      else if ("problem" in reply) this.#showRefusal(reply);
    });
  }

  #isProgram(text: string): boolean {
    return text.length <= this.#toolkit.programLimit() && this.#toolkit.isPython(text);
  }

  #offerEditor(program: string): void {
    const open = (): void => this.#onPython(program);
    this.#result.append(
      make("p", {}, say("This is a Python program, not its output.")),
      make("div", {}, button({ class: "primary" }, say("Open it in the editor"), open)),
    );
  }

  #showRefusal({ problem, line, offer, otherwise }: Refused): void {
    const box = this.#reading;
    const answer = (
      reading: Reading | undefined,
      label: string,
      className?: string,
    ): HTMLElement[] =>
      reading ? [button({ class: className }, label, () => box.accept(reading))] : [];
    const answers = [
      ...answer(offer, say("Yes, read it that way"), "primary"),
      ...answer(otherwise, say("No")),
      ...answer(box.earlier, say("Use my last reading")),
    ];
    this.#problem.textContent = problem;
    this.#result.append(make("div", { class: "actions" }, ...answers));
    this.#editor.mark({ bad: line }, line);
    box.show(offer, say("Not judged"));
    if (offer) box.element.open = true;
    this.#revealResult();
  }

  /** Not while a reading is being typed, nor for a list that a reload has brought back. */
  #revealResult(): void {
    const isAsked = !this.#reading.given && this.element.matches(":focus-within");
    if (isAsked) this.#result.scrollIntoView({ block: "nearest" });
  }

  #showVerdict(reviewed: Reviewed): void {
    const { report, moves, fault, solves } = reviewed;
    const player = this.#player;
    this.#result.append(
      make("h3", { class: solves ? "good" : "bad" }, titleOf(report)),
      make("p", {}, report.summary),
      ...this.#switchButtons(report.solves),
      ...(report.notes ?? []).map(note),
      ...(this.#reading.given ? [] : [note(report.reading)]),
    );
    this.#reviewed = reviewed;
    this.#reading.show(reviewed.reading, titleOf(report));
    this.#engine()?.show_list(moves, fault, report.summary, solves);
    hostOf(player).store.publish("outline");
    if (!this.element.isConnected) return;
    this.#revealResult();
    // Playing would take the bad line out of view.
    if (report.line === undefined) player.play();
    else player.step = player.bounds[1];
    this.showStep();
  }

  #switchButtons(puzzle: string | undefined): HTMLElement[] {
    if (!puzzle) return [];
    const open = (): void => void this.#player.switchTo(puzzle).then(() => this.#check());
    return [make("div", {}, button({ class: "primary" }, say("Switch to that puzzle"), open))];
  }
}
