// The marks of a class, a row for each file or link.

import type { PileRow, Report, Verdict } from "../engine/generated";
import { button, make } from "../shared/dom";
import { say } from "../shared/messages";
import { showDialog } from "./dialog";

export function titleOf({ verdict, score = 0, outOf = 0 }: Report): string {
  const titles: Record<Verdict, () => string> = {
    optimal: () => say("✓ Optimal"),
    solved: () => say("✓ Solved"),
    assisted: () => say("Solved with help"),
    unfinished: () => say("Unfinished"),
    illegal: () => say("✗ Illegal"),
    quiz: () => say("{score} of {outOf}", { score, outOf }),
  };
  return titles[verdict]();
}

export function isAccepted({ verdict, cause }: Report): boolean {
  return verdict === "optimal" || verdict === "solved" || (verdict === "quiz" && !cause);
}

/** A score is neither good nor bad. */
function toneOf(report?: Report): string | undefined {
  if (!report || !isAccepted(report)) return "bad";
  return report.verdict === "quiz" ? undefined : "good";
}

function nameOf({ file, name }: PileRow, index: number): string {
  return [name, file].filter(Boolean).join(" · ") || say("Link {number}", { number: index + 1 });
}

function rowButton(row: PileRow, index: number, choose: () => void): HTMLElement {
  const { report, error } = row;
  const size =
    report?.seed === undefined
      ? report && say("Moves: {moves}", { moves: report.moves })
      : say("Seed: {seed}", { seed: report.seed });
  const element = button({ tabindex: index === 0 ? "0" : "-1" }, "", choose);
  element.append(
    make("bdi", { class: "who" }, nameOf(row, index)),
    make("span", { class: "note size" }, size ?? ""),
    make("b", { class: toneOf(report) }, report ? titleOf(report) : say("Not judged")),
    make("span", { class: "note cause" }, report?.cause ?? error?.cause ?? ""),
  );
  return element;
}

/** One stop for Tab, and the arrows within. */
export function rowList(
  rows: PileRow[],
  choose: (row: PileRow, name: string) => void,
): HTMLElement {
  const list = make("div", { class: "marks", role: "group", "aria-label": say("Marks") });
  const buttons = rows.map((row, index) =>
    rowButton(row, index, () => {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      buttons[index]?.setAttribute("aria-current", "true");
      choose(row, nameOf(row, index));
    }),
  );
  for (const element of buttons) list.append(element);
  list.addEventListener("focusin", ({ target }) => {
    list.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    (target as Element).setAttribute("tabindex", "0");
  });
  list.addEventListener("keydown", (event) => {
    const at = buttons.indexOf(event.target as HTMLElement);
    const next = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    buttons[next]?.focus();
  });
  return list;
}

/** In a player of its own, since a quiz in the page's would close Check. */
export function showWork(name: string, link: string, summary: string): void {
  const player = make("hanoi-player");
  const note = make("p", { class: "note" }, summary);
  player.open(link).catch((error: Error) => note.replaceChildren(error.message));
  showDialog("handed-in", name, note, player);
}
