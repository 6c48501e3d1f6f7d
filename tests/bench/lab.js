// Code: opening it, running a program, stepping through the run, and marking a class.

import { ENDLESS, editorIn, RIGHT, SWAPPED } from "../browser/lab-support.js";
import { addFiles, fromMenu, press } from "../browser/page-support.js";
import { median, ms, report, timed, visit } from "./measure.js";

const FRAME = 1000 / 60;
const PRINTING = `${RIGHT.replace("move(", 'print("Move disk", n, "from", source, "to", target) # ')}
hanoi(int(input("Disks? ")), "A", "C", "B")`;

const GRID = `def solve(disks, rows, cols):
    def go(start, end):
        row, col = start
        while (row, col) != end:
            step = (row, col + 1) if col < end[1] else (row + 1, col)
            move((row, col), step)
            row, col = step
    parking = [(r, c) for c in range(1, cols) for r in range(rows, 1, -1)][: disks - 1]
    for peg in parking:
        go((1, 1), peg)
    for peg in [(1, 1), *reversed(parking)]:
        go(peg, (rows, cols))
`;

const BALLS = `from math import isqrt
def solve(pegs):
    tops, ball = [], 1
    while True:
        fits = [i for i, top in enumerate(tops) if isqrt(top + ball) ** 2 == top + ball]
        if not fits and len(tops) == pegs:
            return
        if not fits:
            fits, tops = [len(tops)], tops + [0]
        tops[fits[0]] = ball
        place(fits[0] + 1)
        ball += 1
`;

/** The puzzle, the program, and the verdict that it must get. */
const RUNS = [
  ["3 disks", "puzzle=classic&disks=3", RIGHT, "optimal"],
  ["3 disks, with a bug", "puzzle=classic&disks=3", SWAPPED, "illegal"],
  ["8 disks, printed", "puzzle=classic&disks=8", PRINTING, "optimal"],
  ["10 disks on 4 × 4", "disks=10&size=4", GRID, "optimal"],
  ["balls on 12 pegs", "puzzle=balls&pegs=12", BALLS, "optimal"],
  ["12 disks", "puzzle=classic&disks=12", RIGHT, "optimal"],
  ["20 disks", "puzzle=classic&disks=20", RIGHT, "optimal"],
];

/** Runs in the page. The pause is a student's, in which the next Python gets ready. */
async function timeRuns(program) {
  const player = document.querySelector("hanoi-player");
  const [times, verdicts] = [[], new Set()];
  player.program = program;
  await player.run();
  for (let round = 0; round < 5; round++) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const start = performance.now();
    verdicts.add((await player.run()).verdict);
    times.push(performance.now() - start);
  }
  return { times, verdicts: [...verdicts] };
}

/** Runs in the page. Each time is from a seek and a step until the canvas has been drawn. */
async function timeStops() {
  const player = document.querySelector("hanoi-player");
  const context = player.shadowRoot.querySelector("canvas").getContext("2d");
  const times = [];
  for (let step = 0; step < 4095; step += 37) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    player.step = step;
    player.stepInto();
    await player.ready;
    context.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
    if (player.frames.length === 0) throw new Error("The run has no trace.");
  }
  return times;
}

function classOf120() {
  const programs = [RIGHT, PRINTING, SWAPPED, RIGHT.replace("n == 0", "n == 1")];
  const program = (student) => (student % 24 ? programs[student % 4] : ENDLESS);
  const file = (_, student) => [`${student}.py`, `# ${student}\n${program(student)}`];
  return Object.fromEntries(Array.from({ length: 120 }, file));
}

export async function lab(browser, server) {
  await visit(browser, `${server.site}#puzzle=classic`, async (page) => {
    const editor = await timed(() => press(page, "Code").then(() => editorIn(page).waitFor()));
    const python = await timed(() =>
      page.getByText("Loading Python…").waitFor({ state: "hidden" }),
    );
    report("opening Code, on loopback", `editor ${ms(editor)}; Python ${ms(python)} later`);
  });

  for (const [what, puzzle, program, verdict] of RUNS) {
    await visit(browser, `${server.site}#${puzzle}&mode=code`, async (page) => {
      await editorIn(page).waitFor();
      const { times, verdicts } = await page.evaluate(timeRuns, program);
      if (String(verdicts) !== verdict) throw new Error(`${what} got ${verdicts}.`);
      report(`Run to the verdict: ${what} (target 0.3 s)`, ms(median(times)), median(times) <= 300);
      if (what !== "12 disks") return;
      const stops = await page.evaluate(timeStops);
      const slowest = Math.max(...stops);
      const figure = `${ms(median(stops))}; the slowest ${ms(slowest)}`;
      report("any stop of 12 disks (target: a frame)", figure, slowest <= FRAME);
    });
  }

  await visit(browser, `${server.site}#puzzle=classic&disks=5`, async (page) => {
    await fromMenu(page, "Mark a class");
    const time = await timed(async () => {
      await addFiles(page, "Add files…", classOf120());
      await page.getByText("Rows: 120. To look at: 65.").waitFor({ timeout: 300_000 });
    });
    report("marking 120 programs, 5 of them endless (target 1 minute)", ms(time), time <= 60_000);
  });
}
