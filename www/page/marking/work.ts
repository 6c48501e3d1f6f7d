import type { MarkedRow, OptionPairs, Task } from "../../engine/generated";
import { loadToolkit } from "../../engine/toolkit";
import { withToolkit } from "../../lab/engine";
import type { Marking } from "../../player/types";
import { button, make, messageOf } from "../../shared/dom";
import { hostOf, keepNothing, labOf, writeLink } from "../../shared/engine";
import { inTurn, say } from "../../shared/messages";
import { CheckJob } from "../check-job";

/** What the class's work is marked against. */
export interface Terms extends Marking {
  puzzle: OptionPairs;
  task: Task;
}

/** One student's work beside the table, in a player of its own. */
export class WorkPane {
  readonly element = make("section", {
    class: "work",
    hidden: true,
    "aria-label": say("The work"),
  });
  readonly #job = new CheckJob();

  close(): void {
    this.#job.stop();
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  show({ cells, mark }: MarkedRow, terms: Terms, file?: File): void {
    const { puzzle, task } = terms;
    const { report, error, link, name, entry, reading, program } = mark;
    this.close();
    const close = button({ class: "close", "aria-label": say("Close the work") }, "×", () => {
      this.element.parentElement?.querySelector<HTMLElement>("[aria-current] button")?.focus();
      this.close();
    });
    const who = name ?? cells.filter(Boolean).join(" · ");
    const sentences = report ? [report.summary, ...(report.notes ?? [])] : [error?.cause ?? ""];
    const note = make("p", {}, inTurn(sentences));
    const title = make(
      "div",
      { class: "title" },
      make("h3", {}, make("bdi", {}, who || say("The work"))),
      close,
    );
    // A program's own verdict shows under its editor.
    this.element.append(title, program === undefined ? note : "");
    this.element.classList.toggle("program", program !== undefined);
    this.element.hidden = false;
    if (!report && program === undefined) return;

    const player = make("hanoi-player");
    keepNothing(player);
    const showProblem = (problem: unknown): void => player.replaceWith(messageOf(problem));
    if (program !== undefined) {
      this.element.append(player);
      const run = async (): Promise<void> => {
        const packed = (await loadToolkit()).packProgram(program);
        const lab = { mode: "code", task, controls: "minimal", "packed-program": packed };
        await player.open(writeLink([...puzzle, ...Object.entries(lab)]));
        (await labOf(player)).marking = terms;
        await player.run();
      };
      // The editor shows whatever goes wrong.
      run().catch(() => {});
    } else if (link) {
      player.open(link).catch(showProblem);
      this.element.append(player);
    } else if (file && report) {
      this.#job.start({ puzzle, list: file, entry, reading }, async (reply) => {
        this.element.append(player);
        if (!("report" in reply))
          return showProblem(new Error("problem" in reply ? reply.problem : ""));
        await player.open(writeLink([...puzzle, ["mode", "code"]]));
        const { moves, fault, solves } = reply;
        const host = hostOf(player);
        const engine = withToolkit(host, await loadToolkit());
        engine()?.show_list(moves, fault, report.summary, solves);
        host.store.publish("outline");
        player.step = player.bounds[1];
      });
    }
  }
}
