// The marks of a class, a row for each student.

import type { MarkedRow, Marks, Report } from "../../engine/generated";
import { make } from "../../shared/dom";
import { say } from "../../shared/messages";
import { titleOf } from "../../shared/verdict";

/** Rows are added so many at a time, so that a large class does not stall the page. */
const BATCH = 200;

function cell(text: string, className?: string): HTMLElement {
  return make("td", { class: className, title: text }, make("bdi", {}, text));
}

/** A score is neither good nor bad. */
function toneOf({ accepted, mark: { report } }: MarkedRow): string {
  if (!accepted) return "bad";
  return report?.verdict === "quiz" || report?.verdict === "challenge" ? "" : "good";
}

function detailsOf({ seed, moves, score, outOf }: Report): string {
  if (seed !== undefined) return say("Seed: {seed}", { seed });
  if (moves === 0) return "";
  if (score === undefined || outOf === undefined) return say("Moves: {moves}", { moves });
  return say("Moves: {moves}. Score: {score} of {outOf}", { moves, score, outOf });
}

function rowElement(row: MarkedRow, isFirst: boolean): HTMLElement {
  const { report, error } = row.mark;
  const title = report ? titleOf(report) : say("Not judged");
  const opener = make(
    "button",
    { type: "button", class: toneOf(row), tabindex: isFirst ? "0" : "-1" },
    title,
  );
  return make(
    "tr",
    {},
    make("td", {}, opener),
    ...row.cells.map((text) => cell(text)),
    cell(report ? detailsOf(report) : "", "note"),
    cell(report?.cause ?? error?.cause ?? "", "cause"),
  );
}

/** One stop for Tab, and the arrows within. */
function addKeys(body: HTMLTableSectionElement): void {
  body.addEventListener("focusin", ({ target }) => {
    body.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    (target as Element).setAttribute("tabindex", "0");
  });
  body.addEventListener("keydown", (event) => {
    const at = (event.target as Element).closest("tr")?.sectionRowIndex ?? 0;
    const last = body.rows.length - 1;
    const next = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: last }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    body.rows[next]?.querySelector("button")?.focus();
  });
}

export function marksTable(
  { headings, rows }: Marks,
  choose: (row: MarkedRow) => void,
): HTMLElement {
  const titles = [say("Mark"), ...headings, say("Details"), say("To look at")];
  const head = make("tr", {}, ...titles.map((title) => make("th", { scope: "col", title }, title)));
  const body = make("tbody");
  const table = make("table", { "aria-label": say("Marks") }, make("thead", {}, head), body);
  // A column is as wide as its first rows need, within reason.
  const widths = headings.map((_, column) => {
    const lengths = rows.slice(0, BATCH).map(({ cells }) => cells[column]?.length ?? 0);
    const width = Math.min(Math.max(6, ...lengths), 30) + 2;
    return `minmax(${Math.min(width, 12)}ch, ${width}fr)`;
  });
  table.style.setProperty("--own-columns", widths.join(" ") || " ");
  addKeys(body);
  body.addEventListener("click", ({ target }) => {
    const element = (target as Element).closest("tr");
    const row = rows[element?.sectionRowIndex ?? -1];
    if (!element || !row) return;
    body.querySelector("[aria-current]")?.removeAttribute("aria-current");
    element.setAttribute("aria-current", "true");
    choose(row);
  });
  const addBatch = (): void => {
    const done = body.rows.length;
    const batch = rows.slice(done, done + BATCH);
    body.append(...batch.map((row, index) => rowElement(row, done + index === 0)));
    if (body.rows.length < rows.length) setTimeout(() => table.parentNode && addBatch());
  };
  addBatch();
  return table;
}
