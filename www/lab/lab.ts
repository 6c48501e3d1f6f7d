// A player's program: which one is in the editor, and what its last run has shown.

import type { OptionPairs, Outline, Reading, Report } from "../engine/generated";
import type { Engine, Test, Toolkit } from "../engine/toolkit";
import type { Lab, LabHost, Marking } from "../player/types";
import { messageOf } from "../shared/dom";
import { say } from "../shared/messages";
import { only, without } from "../shared/options";
import { Drafts } from "./drafts";
import { withToolkit } from "./engine";
import { runTest } from "./run-test";
import { Python } from "./sandbox";
import { type Offer, Workbench } from "./workbench";

const GIVEN = "packed-program";
/** What sites add to a link to see where its visitors come from. */
const TRACKING = /[?&](utm_\w+|fbclid|gclid)=[^&]*/g;

/** A run that has ended. A verdict that is withheld leaves it without a report. */
interface Result {
  test: Test;
  report?: Report;
}

class ProgramLab implements Lab {
  home?: HTMLElement;
  marking?: Marking;
  readonly #host: LabHost;
  readonly #toolkit: Toolkit;
  readonly #engine: () => Engine | undefined;
  readonly #stored: Drafts;
  readonly #unstored = new Drafts();
  #bench: Workbench;
  #language: string;
  /** The last that was followed. */
  #outline?: Outline;
  /** The options that a verdict holds for. */
  #terms: OptionPairs = [];
  /** What the text is kept under, with and without the program that was given. */
  #keys = { shown: "", own: "" };
  #drafts?: Drafts;
  #starter = "";
  /** The starter, or the program that was given in its place. */
  #opening = "";
  #running?: AbortController;
  #result?: Result;
  #markedLine?: number | null;

  constructor(host: LabHost, toolkit: Toolkit, scope: string) {
    this.#host = host;
    this.#toolkit = toolkit;
    this.#engine = withToolkit(host, toolkit);
    this.#stored = new Drafts(scope);
    this.#language = host.store.language;
    this.#bench = this.#makeBench();
    this.show();
  }

  get element(): HTMLElement {
    return this.#bench.element;
  }

  get program(): string {
    return this.#bench.editor.text;
  }

  set program(text: string) {
    this.#bench.editor.replace(text.replace(/^\ufeff/, ""));
  }

  open(program: string): void {
    this.#host.player.setAttribute(GIVEN, this.#toolkit.packProgram(program));
  }

  #makeBench(): Workbench {
    const actions = {
      onEdit: () => this.#onEdit(),
      run: () => this.#press(),
      stop: () => {
        this.withdraw();
        this.#bench.showProblem(say("Stopped."));
      },
      startAgain: () => this.#swapIn(this.#beginning),
      openFile: (text: string) => this.#swapIn(text),
      openOwn: () => {
        const setAside = this.#setAside();
        if (setAside === undefined) this.#host.player.removeAttribute(GIVEN);
        else this.program = setAside;
      },
      submission: () => this.#engine()?.submission(),
    };
    return new Workbench(actions, 10 * this.#toolkit.programLimit());
  }

  /** A course system gives the student's work as the program, so that is not where they began. */
  get #beginning(): string {
    const packed = this.#host.store.assignedProgram;
    if (packed === undefined) return this.#opening;
    return packed ? this.#toolkit.unpackProgram(packed) : this.#starter;
  }

  /** Puts the starter or a file in the editor, and sets aside what the student had written. */
  #swapIn(text: string): void {
    const written = this.program === this.#beginning ? undefined : this.program;
    const former = this.#setAside() ?? written;
    this.program = text;
    this.#drafts?.set(
      `${this.#keys.shown} set aside`,
      former === this.program ? undefined : former,
    );
    this.#drafts?.set(`${this.#keys.shown} swapped in`, this.#toolkit.alias(this.program));
    this.#note();
    this.#bench.editor.focus();
  }

  /** It is on offer until the program that took its place is changed. */
  #setAside(): string | undefined {
    const swappedIn = this.#drafts?.get(`${this.#keys.shown} swapped in`);
    if (swappedIn !== this.#toolkit.alias(this.program)) return undefined;
    return this.#drafts?.get(`${this.#keys.shown} set aside`);
  }

  show(): void {
    const { player, store } = this.#host;
    const [engine, outline] = [this.#engine(), store.state?.outline];
    if (!engine || !outline) return;
    if (store.language !== this.#language) {
      this.withdraw();
      this.#language = store.language;
      this.element.remove();
      this.#bench = this.#makeBench();
      this.#drafts = undefined;
    }
    const drafts = store.keepsWork ? this.#stored : this.#unstored;
    if (outline !== this.#outline || drafts !== this.#drafts)
      this.#follow(engine.link(), outline, drafts);
    const home = this.home ?? player.shadowRoot?.querySelector(".bench");
    if (home && this.element.parentNode !== home) home.append(this.element);
    this.#showPlace(engine);
  }

  #follow(link: OptionPairs, outline: Outline, drafts: Drafts): void {
    this.#outline = outline;
    const terms = [...outline.puzzle, ...only(link, ["task", "answers"])];
    const isOther = String(terms) !== String(this.#terms);
    this.#terms = terms;
    if (isOther) this.withdraw();

    const given = new Map(link).get(GIVEN);
    const own = `${new Map(terms).get("puzzle")} ${outline.task}`;
    const shown = given ? `${own} ${this.#toolkit.alias(given)}` : own;
    const isSame = drafts === this.#drafts && shown === this.#keys.shown;
    [this.#drafts, this.#keys] = [drafts, { shown, own }];
    this.#starter = this.#opening = this.#toolkit.starter(terms);
    let problem: string | undefined;
    try {
      if (given) this.#opening = this.#toolkit.unpackProgram(given);
    } catch (error) {
      problem = messageOf(error);
    }
    const text = drafts.get(shown) ?? (isSame && !isOther ? this.program : this.#opening);
    if (!isSame || text !== this.program) {
      this.withdraw();
      this.#bench.editor.open(text);
      if (problem) this.#bench.showProblem(problem);
      else if (given && text !== this.#opening) {
        this.#bench.showNote(
          say("The link’s program has been changed in this browser. Start again brings it back."),
        );
      }
    }
    this.#note();
  }

  /** Tells the engine, which has the grade and the result word. */
  #note(): void {
    const { program } = this;
    const work = program === this.#starter ? undefined : program;
    this.#engine()?.note_program(work, this.#result?.test.passes() ?? false);
    const { shown, own } = this.#keys;
    // With fewer controls it is a lab that was set, and another program would lead out of it.
    const mayLeave = shown !== own && this.#outline?.controls === "full";
    const hasOwn = mayLeave && this.#drafts?.get(own) !== undefined;
    this.#bench.showButtons(hasOwn || this.#setAside() !== undefined, work !== undefined);
  }

  #onEdit(): void {
    const { program } = this;
    this.#drafts?.set(this.#keys.shown, program === this.#opening ? undefined : program);
    const hadRun = this.#result !== undefined;
    this.#forgetRun();
    this.#note();
    // The editor cannot be marked while it is still being changed.
    queueMicrotask(() => this.#host.store.publish(hadRun ? "outline" : "status"));
  }

  #forgetRun(): void {
    this.#running?.abort(new Error(say("Stopped.")));
    const engine = this.#engine();
    if (this.#result) engine?.show_nothing();
    this.#result?.test.free();
    this.#running = this.#result = this.#markedLine = undefined;
    this.#bench.reset(false);
  }

  withdraw(): void {
    const hadRun = this.#result !== undefined;
    this.#forgetRun();
    if (!hadRun) return;
    this.#bench.editor.mark({});
    this.#note();
    queueMicrotask(() => this.#host.store.publish("outline"));
  }

  #showPlace(engine: Engine): void {
    if (!this.#result || this.#outline?.mode !== "code") return;
    const [line, output, hasOutput] = this.#result.test.place(engine);
    this.#bench.showOutput(output, hasOutput);
    if (line === this.#markedLine) return;
    this.#markedLine = line;
    const bad = this.#result.report?.line;
    const playing = line ?? (this.#outline.stride ? undefined : bad);
    this.#bench.editor.mark({ bad, playing }, playing);
  }

  /** Run, as the student presses it. The workbench shows whatever comes of it. */
  #press(reading?: Reading): void {
    const follow = (report: Report): void => {
      if (reading) this.marking?.onAnswer(this.program, report);
      if (this.#result?.test.passes() && this.#outline?.mode === "code") {
        this.#host.store.command("play");
      }
    };
    this.run(reading).then(follow, () => {});
  }

  async run(reading?: Reading): Promise<Report> {
    this.withdraw();
    const running = new AbortController();
    this.#running = running;
    this.#bench.reset(true);
    const anyGoal = this.marking?.anyGoal ?? false;
    const test = new this.#toolkit.Test(this.#terms, this.program, anyGoal, reading);
    try {
      await runTest(test, running.signal);
      running.signal.throwIfAborted();
    } catch (error) {
      test.free();
      if (!running.signal.aborted) {
        this.#forgetRun();
        this.#bench.showProblem(messageOf(error));
      }
      throw error;
    } finally {
      Python.prepare().catch(() => {});
    }
    this.#running = undefined;
    return this.#showResult(test);
  }

  #showResult(test: Test): Report {
    const result: Result = { test };
    this.#result = result;
    this.#engine()?.show_run(test);
    this.#bench.reset(false);
    try {
      const report = test.report();
      result.report = report;
      this.#bench.showReport(report, test.passes());
      return report;
    } catch (error) {
      const { offer, otherwise } = error as { offer?: Reading; otherwise?: Reading };
      const answer = (label: string, reading?: Reading): Offer[] =>
        reading ? [[label, () => this.#press(reading)]] : [];
      const answers = [
        ...answer(say("Yes, read it that way"), offer),
        ...answer(say("No"), otherwise),
      ];
      this.#bench.showProblem(messageOf(error), answers);
      throw error;
    } finally {
      this.#note();
      this.#host.store.publish("outline");
    }
  }
}

// Every lab takes over what was written in another tab, or its next key would overwrite that.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => dispatchEvent(new Event("hanoi-lab")));
}

/** Two players on one page, and two frames in one course, each have a program of their own. */
function scopeOf({ player, store }: LabHost): string {
  const place = [...document.querySelectorAll("hanoi-player")].indexOf(player as never);
  const around = window === parent ? location.search.replace(TRACKING, "") : document.referrer;
  return `${around} ${place} ${without(store.state?.outline.puzzle ?? [], ["disks"])}`;
}

/** Programs are kept apart by `scope`, which is else the player's place and its first puzzle. */
export function openLab(host: LabHost, toolkit: Toolkit, scope = scopeOf(host)): Lab {
  return new ProgramLab(host, toolkit, scope);
}
