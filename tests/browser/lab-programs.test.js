// Students' programs, in the browser's own Python.

import assert from "node:assert/strict";
import { ENDLESS, LAB, RIGHT, run, SWAPPED } from "./lab-support.js";
import { suite, withPlayer } from "./support.js";

const { test, openPage } = await suite();

const inOrder = (...numbers) => numbers.map((number) => RIGHT.split("\n")[number - 1]).join("\n");

const BUGS = [
  [
    SWAPPED,
    { disks: 2, call: [2, "A", "C", "B"], line: 5 },
    /Line 4 took disk 1 to C, where disk 2 has to go/,
  ],
  [
    RIGHT.replace("spare, target, source", "source, target, spare"),
    { disks: 2, call: [2, "A", "C", "B"], line: 6 },
    /asks for disk 1 on A. But disk 1 is on B/,
  ],
  [
    inOrder(1, 2, 3, 5, 4, 6),
    { disks: 2, call: [2, "A", "C", "B"], line: 4 },
    /Disk 1 was still on top when line 4 was to move disk 2/,
  ],
  [
    RIGHT.replace("== 0", "== 1"),
    { disks: 1, call: [1, "A", "C", "B"], line: 3 },
    /returns after line 3, with disk 1 still on A/,
  ],
  [
    inOrder(1, 4, 5, 6),
    { disks: 1, verdict: "endless", line: 2 },
    /n goes below 0, and no base case stops/,
  ],
  [RIGHT.replace("n - 1", "n"), { disks: 1, verdict: "endless", line: 4 }, /which is no smaller/],
  [
    RIGHT.replace("move(source, target)", 'move("A", "C")'),
    { disks: 2, call: [1, "A", "B", "C"], line: 5 },
    /had to take disk 1 from A to B. Line 5 took it to C/,
  ],
];

test("each typical bug has its smallest size, its call and its line", async (page) => {
  await openPage(page, LAB);
  for (const [program, { disks, ...expected }, sentence] of BUGS) {
    const report = await run(page, program);
    assert.match(report.summary, sentence);
    assert.equal(report.options, `puzzle=classic&disks=${disks}`, report.summary);
    for (const name in expected) assert.deepEqual(report[name], expected[name], report.summary);
    const [frames, position] = await withPlayer(page, (player) => [player.frames, player.position]);
    assert.deepEqual(frames.at(-1), { line: report.line, arguments: report.call });
    assert.equal(Object.values(position).flat().length, disks);
    const marked = await page.locator(".workbench .bad-line.playing-line").textContent();
    assert.equal(marked, program.split("\n")[report.line - 1]);
  }
});

const RIGHT_ONES = {
  "a base case that moves": RIGHT.replace(
    "n == 0:\n        return",
    "n == 1:\n        return move(source, target)",
  ),
  "a loop": `def hanoi(n, source, target, spare):
    pegs = [source, spare, target] if n % 2 else [source, target, spare]
    for i in range(1, 2 ** n):
        move(pegs[(i & i - 1) % 3], pegs[((i | i - 1) + 1) % 3])`,
  "a helper": `def step(a, b):\n    move(a, b)\n${RIGHT.replace("move(", "step(")}`,
  "other names in another order": `def towers(a, b, c, count):
    if count:
        towers(a, c, b, count - 1)
        move(a, c)
        towers(b, a, c, count - 1)`,
  print: RIGHT.replace("move(source, target)", 'print(source, "->", target)'),
  "a whole script": `def mover(discos, origen, auxiliar, destino):
    if discos > 0:
        mover(discos - 1, origen, destino, auxiliar)
        print(f"Mover disco {discos} de {origen} a {destino}")
        mover(discos - 1, auxiliar, origen, destino)

if __name__ == "__main__":
    mover(int(input("¿Cuántos discos? ")), 1, 2, 3)`,
  "a long sleep": `import time\n${RIGHT.replace("    move(", "    time.sleep(3600)\n    move(")}`,
};

test("any right method passes", async (page) => {
  await openPage(page, LAB);
  for (const [name, program] of Object.entries(RIGHT_ONES)) {
    const { verdict, moves, summary, refusal } = await run(page, program);
    assert.deepEqual([verdict, moves], ["optimal", 7], `${name}: ${summary ?? refusal}`);
  }
});

test("errors, endless loops and what cannot run here get their line and their cause", async (page) => {
  await openPage(page, LAB);
  for (const [program, verdict, line, sentence] of [
    [RIGHT.replace("== 0:", "== 0"), "crashed", 2, /cannot read line 2.*expected ':'/],
    [RIGHT.replace("    move", "   move"), "crashed", 5, /indentation/],
    [RIGHT.replace("move(source", "move(sorce"), "crashed", 5, /“sorce”.*spelling.*'source'/],
    [ENDLESS, "endless", 2, /keeps running at line 2/],
    [`import turtle\n${RIGHT}`, "crashed", 1, /“turtle” needs a window/],
    [`\nimport pygame\n${RIGHT}`, "crashed", 2, /“pygame” needs a window/],
    [RIGHT.replace("move(source, target)", "print source, target"), "crashed", 5, /Python 2/],
    [`${RIGHT}hanoi(int(raw_input()), "A", "C", "B")`, "crashed", 7, /Python 2/],
  ]) {
    const report = await run(page, program);
    assert.deepEqual([report.verdict, report.line], [verdict, line], report.summary);
    assert.match(report.summary, sentence);
  }
});

test("the stops are those of the recursion view, which the native CPython has too", async (page) => {
  await openPage(page, "puzzle=classic&disks=3&view=recursion");
  const walk = (player) => {
    const stops = [];
    for (; player.frames.length > 0; player.stepInto())
      stops.push([String(player.step), player.frames]);
    return stops;
  };
  const model = await withPlayer(page, walk);
  await run(page, RIGHT);
  assert.equal(model.length, 7 * 4 + 8 * 2);
  assert.deepEqual(await withPlayer(page, walk), model);
});

test("the grid, the balls and a contest each run their own kind of program", async (page) => {
  await openPage(page, "disks=2&size=2&mode=code");
  const diagonal = await run(page, "def solve(disks, rows, cols):\n    move((1, 1), (rows, cols))");
  assert.deepEqual([diagonal.verdict, diagonal.line], ["illegal", 2]);
  assert.match(diagonal.summary, /right or down/);

  await page.getByRole("button", { name: "Magic balls" }).click();
  const balls = `def solve(pegs):
    tops = [0] * pegs
    for ball in range(1, 99):
        fits = [i for i, top in enumerate(tops) if not top or (top + ball) ** 0.5 % 1 == 0]
        if not fits:
            return
        tops[fits[0]] = ball
        place(fits[0] + 1)`;
  assert.equal((await run(page, balls)).verdict, "optimal");

  await page.getByRole("button", { name: "Contest answers" }).click();
  const counts = "for n in open(0).read().split()[1:]:\n    print((int(n) + 1) ** 2 // 2 - 1)";
  assert.equal((await run(page, counts)).verdict, "accepted");
  const wrong = await run(page, counts.replace("- 1", "- int(n) % 2"));
  assert.deepEqual([wrong.verdict, wrong.options], ["wrong", "puzzle=balls&pegs=2"]);
});
