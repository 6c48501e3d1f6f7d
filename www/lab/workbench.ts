// What a student sees of the lab: the editor, its buttons, the verdict and the output.

import type { Report } from "../engine/generated";
import { Copier } from "../shared/copier";
import { button, make, messageOf, setText } from "../shared/dom";
import { download, readText, takeFiles } from "../shared/files";
import { say } from "../shared/messages";
import { titleOf } from "../shared/verdict";
import { Editor } from "./editor";
import { Python } from "./sandbox";
import styles from "./workbench.css";

export interface Actions {
  onEdit(): void;
  run(): void;
  stop(): void;
  startAgain(): void;
  openFile(text: string): void;
  openOwn(): void;
  submission(): string | undefined;
}

/** A button's label, and what it does. */
export type Offer = [label: string, act: () => void];

const offered = (offers: Offer[]): HTMLElement[] =>
  offers.length > 0
    ? [make("div", { class: "row" }, ...offers.map(([label, act]) => button({}, label, act)))]
    : [];

async function readProgram(file: File, mostBytes: number): Promise<string> {
  const text = await readText(file, mostBytes);
  if (text.includes("\0")) throw new Error(say("{file} is not a text file.", { file: file.name }));
  return text;
}

export class Workbench {
  /** It has a shadow root of its own, so that it looks the same in a player and in the page's panel. */
  readonly element = make("div", { class: "workbench" });
  readonly editor: Editor;
  readonly #run: HTMLButtonElement;
  readonly #own: HTMLButtonElement;
  readonly #handIn: HTMLButtonElement;
  readonly #python = make("div", { class: "row python", role: "status" });
  readonly #verdict = make("div", { class: "verdict", role: "status", tabindex: "0" });
  readonly #output = make("pre", {
    role: "group",
    "aria-label": say("Output"),
    tabindex: "0",
    hidden: true,
  });
  readonly #copier = new Copier();
  #isRunning = false;

  constructor(actions: Actions, mostBytes: number) {
    const root = this.element.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    this.editor = new Editor(root, actions.onEdit, actions.run);
    this.#run = make("button", { type: "button", class: "primary" }, say("Run"));
    // By the second half of a double click, the button means Stop.
    this.#run.addEventListener("click", ({ detail }) => {
      if (!this.#isRunning) actions.run();
      else if (detail < 2) actions.stop();
    });
    this.#own = button({}, say("Back to my own program"), actions.openOwn);
    this.#handIn = button({}, say("Copy my result"), () =>
      this.#copier.copyResult(actions.submission()),
    );
    const pick = takeFiles(this.element, async ([file]) => {
      try {
        if (file) actions.openFile(await readProgram(file, mostBytes));
      } catch (error) {
        this.showProblem(messageOf(error));
      }
    });
    const save = (): void =>
      download("hanoi.py", new Blob([this.editor.text], { type: "text/x-python" }));
    const others = [
      button({}, say("Open file…"), pick),
      button({}, say("Save"), save),
      button({}, say("Start again"), actions.startAgain),
    ];
    root.append(
      make("div", { class: "row" }, this.#run, ...others, this.#own, this.#handIn),
      this.#python,
      this.#copier.element,
      this.editor.element,
      this.#verdict,
      this.#output,
    );
    // Neither the player nor a slide deck may take what is typed.
    for (const type of ["keydown", "keypress"]) {
      this.element.addEventListener(type, (event) => event.stopPropagation());
    }
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      sight.disconnect();
      void this.#preparePython();
    });
    sight.observe(this.element);
  }

  /** Shows the progress, and after a failure its cause and a button that tries again. */
  async #preparePython(): Promise<void> {
    const [loading, retry] = [say("Loading Python…"), say("Try again")];
    this.#python.replaceChildren(loading, make("progress", { "aria-label": loading }));
    try {
      await Python.prepare();
      this.#python.replaceChildren();
    } catch (error) {
      const again = button({}, retry, () => void this.#preparePython());
      this.#python.replaceChildren(make("span", { class: "bad" }, messageOf(error)), again);
    }
  }

  showButtons(hasOwn: boolean, hasWork: boolean): void {
    this.#own.hidden = !hasOwn;
    this.#handIn.hidden = !hasWork;
  }

  /** Takes away all that was said of the last run. */
  reset(isRunning: boolean): void {
    this.#isRunning = isRunning;
    setText(this.#run, isRunning ? say("Stop") : say("Run"));
    if (isRunning) this.showNote(say("Running…"));
    else this.#verdict.replaceChildren();
    this.#copier.clear();
    this.showOutput("");
  }

  showReport(report: Report, passes: boolean): void {
    const title = make("strong", { class: passes ? "good" : "bad" }, titleOf(report));
    const notes = (report.notes ?? []).map((note) => make("p", { class: "note" }, note));
    this.#verdict.replaceChildren(title, make("p", {}, report.summary), ...notes);
  }

  showNote(note: string): void {
    this.#verdict.replaceChildren(make("p", { class: "note" }, note));
  }

  showProblem(problem: string, offers: Offer[] = []): void {
    this.#verdict.replaceChildren(make("p", { class: "bad" }, problem), ...offered(offers));
  }

  /** `hasAny` keeps its room while the program has yet to print. */
  showOutput(text: string, hasAny = false): void {
    this.#output.hidden = !hasAny;
    if (this.#output.textContent === text) return;
    this.#output.textContent = text;
    this.#output.scrollTop = this.#output.scrollHeight;
  }
}
