// Code's editor and its Python come in a script of their own, which the player only calls.

import type { Report } from "../engine/generated";
import { say } from "../shared/messages";
import type { LabHost } from "./store";

/** How a program is run for a teacher who marks it. */
export interface Marking {
  anyGoal: boolean;
  /** The teacher has said how its output is read, and so it has a verdict. */
  onAnswer(program: string, report: Report): void;
}

export interface Lab {
  /** It goes into the player, unless it has been given another `home`. */
  readonly element: HTMLElement;
  home?: HTMLElement;
  marking?: Marking;
  program: string;
  run(): Promise<Report>;
  /** Opens a program, and leaves the student's own as it is. */
  open(program: string): void;
  /** Takes its verdict away, and its run off the board. */
  withdraw(): void;
  /** Follows the player, which has changed. */
  show(): void;
}

declare global {
  /** The event `hanoi-lab` has each player look again at this, and at its kept program. */
  var hanoiLab: ((host: LabHost) => Promise<Lab>) | undefined;
}

export function withoutLab(): string {
  return say("Code needs the script hanoi-python.js.");
}

/** One player's lab, which is opened when it is first wanted. */
export class LabLink {
  lab?: Lab;
  /** A program that was set before then. */
  program?: string;
  #opening?: Promise<Lab>;

  async open(host: LabHost): Promise<Lab> {
    // An async script may still be on its way.
    if (!globalThis.hanoiLab && document.readyState !== "complete") {
      await new Promise((resolve) => addEventListener("load", resolve));
    }
    if (!globalThis.hanoiLab) throw new Error(withoutLab());
    this.#opening ??= globalThis.hanoiLab(host);
    try {
      this.lab = await this.#opening;
    } catch (error) {
      this.#opening = undefined;
      throw error;
    }
    if (this.program !== undefined) this.lab.program = this.program;
    this.program = undefined;
    return this.lab;
  }
}
