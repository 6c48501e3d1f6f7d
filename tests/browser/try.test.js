import assert from "node:assert/strict";
import { addFiles, openMode } from "./page-support.js";
import { captionOf, stepOf, suite, untilPlayer, withPlayer } from "./support.js";

const { test, openPage, openHost } = await suite();

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const positionOf = (page) => withPlayer(page, (player) => player.position);

/** The point on the screen at these shares of the canvas. */
async function spot(page, [across, down]) {
  const { x, y, width, height } = await page.locator("hanoi-player .stage canvas").boundingBox();
  return [x + width * across, y + height * down];
}

const CLASSIC = { A: [1 / 6, 0.72], B: [0.5, 0.72], C: [5 / 6, 0.72] };
const GRID = { start: [0.35, 0.35], right: [0.65, 0.35], below: [0.35, 0.75], goal: [0.65, 0.75] };

async function drag(page, from, to) {
  await page.mouse.move(...(await spot(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, to)), { steps: 4 });
  await page.mouse.up();
}

test("a game by mouse, inside a scaled slide", async (page) => {
  const player = '<hanoi-player puzzle="classic" disks="2" mode="try"></hanoi-player>';
  await openHost(page, `<div style="width: 900px; scale: 0.6">${player}</div>`);
  await drag(page, CLASSIC.A, CLASSIC.C);
  await drag(page, CLASSIC.A, CLASSIC.C);
  assert.match(await captionOf(page), /Not allowed\. Disk 2 cannot go on the smaller disk 1/);
  for (const [from, to] of ["CB", "AC", "BC"]) await drag(page, CLASSIC[from], CLASSIC[to]);
  assert.match(await captionOf(page), /Solved! 4 moves, 1 more than the minimum/);
});

test(
  "a game by touch, tapping and dragging, on a phone",
  async (page) => {
    await openPage(page, "disks=2&size=2&mode=try");
    for (const peg of ["start", "below", "start", "right", "right", "goal"]) {
      await page.touchscreen.tap(...(await spot(page, GRID[peg])));
    }
    const devtools = await page.context().newCDPSession(page);
    const touch = async (type, at) => {
      const [x, y] = at ? await spot(page, at) : [];
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [{ x, y }] : [] });
    };
    await touch("touchStart", GRID.below);
    await touch("touchMove", [0.5, 0.6]);
    await touch("touchMove", GRID.goal);
    await touch("touchEnd");
    await page.getByText("4 moves is optimal").first().waitFor();
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
  { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
);

test("the top disk of a tall tower can be picked up", async (page) => {
  await openPage(page, "disks=10&size=4&mode=try");
  await page.mouse.click(...(await spot(page, [0.21, 0.08])));
  assert.match(await captionOf(page), /Disk 1 is in your hand/);
});

test("the keys work the board as soon as Try it is chosen", async (page) => {
  await openPage(page, "puzzle=classic&disks=2");
  await press(page, "Try it");
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await positionOf(page), { A: [2], B: [1] });
});

test("a game by keyboard alone", async (page) => {
  await openHost(page, '<hanoi-player puzzle="balls" pegs="2" mode="try"></hanoi-player>');
  for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  assert.match(await captionOf(page), /1 \+ 2 = 3, which is not a square/);
  for (const key of ["ArrowRight", "Enter", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  assert.match(await captionOf(page), /Solved!/);
  assert.deepEqual(await positionOf(page), { 1: [1, 3], 2: [2] });
});

test("taking over, undo, redo, Watch and a reload lose nothing", async (page) => {
  await openPage(page, "puzzle=classic&disks=3&step=3");
  await press(page, "Try it");
  await drag(page, CLASSIC.B, CLASSIC.C);
  await drag(page, CLASSIC.B, CLASSIC.A);
  await press(page, "Undo");
  await press(page, "Watch");
  assert.deepEqual(await positionOf(page), { A: [3], B: [2, 1] });
  await press(page, "Try it");
  await page.waitForURL(/mode=try&attempt=3_2-3_2-1~4/);
  await page.reload();
  await press(page, "Redo");
  assert.deepEqual(await positionOf(page), { A: [3, 2], C: [1] });
  await press(page, "Restart");
  assert.equal(await stepOf(page), "3");
});

test("an embedded attempt outlives a reload, and Back returns to one that was left", async (page) => {
  await openHost(page, '<hanoi-player mode="try"></hanoi-player>');
  await withPlayer(page, (player) => player.tryMove("1,1", "1,2"));
  await page.reload();
  await withPlayer(page, (player) => player.ready);
  assert.deepEqual((await positionOf(page))["1,2"], [1]);

  await openPage(page, "mode=try&attempt=0_1-2");
  await press(page, "Classic");
  await page.waitForURL(/classic/);
  await page.goBack();
  await page.getByText("1 move · minimum 20").first().waitFor();
});

test("a stuck student goes back, takes a hint and has the game finished", async (page) => {
  await openPage(page, "disks=3&size=3&mode=try&speed=30&attempt=0_1-2_2-3_3-6_6-9");
  assert.match(await captionOf(page), /cannot be won/);
  await press(page, "Back to winnable");
  await press(page, "Hint");
  assert.match(await captionOf(page), /Hint\. Move disk 2 .* 9 moves from here/);
  await press(page, "Finish from here");
  await page.getByText("Solved, with help.").first().waitFor();
});

test("Check plays a list up to its offending move, and keeps the attempt", async (page) => {
  await openPage(page, "puzzle=classic&disks=2&mode=try&speed=30&attempt=0_1-3");
  await openMode(page, "Moves");
  const list = "\ufeffMove disk 1 from A to B\r\nMove disk 2 from A to B\r\n";
  await addFiles(page, "Open files…", { "out.txt": Buffer.from(list, "utf16le") });
  await page.getByRole("heading", { name: "Illegal" }).waitFor();
  await page
    .locator("hanoi-player .caption")
    .getByText(/line 2/i)
    .waitFor();
  assert.deepEqual(await positionOf(page), { A: [2], B: [1] });
  await press(page, "Try it");
  assert.deepEqual(await positionOf(page), { A: [2], C: [1] });
});

test("it is not the student's turn while Finish plays the rest", async (page) => {
  await openPage(page, "puzzle=classic&disks=9&mode=try");
  await press(page, "Finish from here");
  await untilPlayer(page, (player) => player.step > 1);
  assert.doesNotMatch(await captionOf(page), /Your turn/);
  await press(page, "Pause");
  assert.match(await captionOf(page), /Your turn/);
});
