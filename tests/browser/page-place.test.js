// Nothing on the page loses the user's place or work.

import assert from "node:assert/strict";
import {
  delayPageScript,
  field,
  flagged,
  fragmentOf,
  goBack,
  openMode,
  press,
  reload,
  retype,
} from "./page-support.js";
import { stepOf, suite, withPlayer } from "./support.js";

const { test, server, openPage } = await suite();

const entries = (page) => page.evaluate(() => history.length);

test("while a field is refused, the puzzle from before is on show; Escape undoes", async (page) => {
  const link = "puzzle=grid&disks=37&size=8&step=222";
  await openPage(page, link);
  for (const text of ["1,000,001", "1e3"]) {
    await retype(field(page, "disks"), text);
    assert.deepEqual([await fragmentOf(page), await flagged(page)], [link, ["disks"]]);
  }
  await retype(field(page, "disks"), "12");
  await page.keyboard.press("Escape");
  assert.deepEqual([await fragmentOf(page), await flagged(page)], [link, []]);
  assert.equal(await field(page, "disks").inputValue(), "37");
});

test("the same puzzle keeps step, speed and zoom; Order keeps speed and zoom", async (page) => {
  await openPage(page, "disks=150&size=30&step=1500&speed=5&zoom=3,0.3,0.2");
  const before = await fragmentOf(page);
  await retype(field(page, "disks"), "150");
  await retype(field(page, "size"), "30");
  assert.equal(await fragmentOf(page), before);
  await page.locator("#options summary").click();
  await field(page, "order").selectOption({ label: "In a convoy" });
  assert.match(await fragmentOf(page), /order=convoy&speed=5&zoom=3\b/);
});

const CHANGES = {
  "an edit": ["disks=37&size=8", (page) => retype(field(page, "disks"), "1234")],
  "an offer": ["disks=6&size=3", (page) => press(page, "6 disks on 4 × 4")],
  "another tab": ["disks=37&size=8", (page) => press(page, "Magic balls")],
  "an example": [
    "disks=150&size=30&zoom=3,0.3,0.2",
    async (page) => {
      await page.locator("#options summary").click();
      await page.getByRole("button", { name: "A corridor" }).dblclick();
    },
  ],
  "a contest's case": [
    "disks=37&size=8&mode=code&task=contest",
    async (page) => {
      await press(page, "Paste output");
      await press(page, "Sample");
      await page.getByRole("option", { name: "Case 2" }).click({ force: true });
    },
  ],
  "a click in the plot": [
    "disks=37&size=8&why=10",
    (page) => page.locator("hanoi-player .stage canvas").click({ position: { x: 150, y: 60 } }),
  ],
  "a dot of the graph": [
    "puzzle=classic&disks=1&view=graph",
    async (page) => {
      const canvas = page.locator("hanoi-player .stage canvas");
      const { width, height } = await canvas.boundingBox();
      await canvas.click({ position: { x: width * 0.55, y: height * 0.8 } });
    },
  ],
};

test("one Back undoes each change of puzzle, and Forward makes it again", async (page) => {
  for (const [name, [link, change]] of Object.entries(CHANGES)) {
    await page.goto("about:blank");
    await openPage(page, link);
    // Faster than the address is written.
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowRight");
    const [before, length] = [await fragmentOf(page), await entries(page)];
    await change(page);
    const after = await fragmentOf(page);
    assert.notEqual(after, before, name);
    assert.equal(await entries(page), length + 1, name);
    await goBack(page);
    assert.equal(await fragmentOf(page), before, name);
    await page.goForward();
    await page.waitForFunction(
      (link) => document.querySelector("hanoi-player").fragment === link,
      after,
    );
  }
});

test("each puzzle's tab keeps its step, view and attempt", async (page) => {
  await openPage(page, "puzzle=classic&disks=3&step=2&view=graph&mode=try");
  await withPlayer(page, (player) => player.tryMove("C", "A"));
  const before = await fragmentOf(page);
  assert.match(before, /attempt=/);
  await press(page, "Classic");
  assert.equal(await fragmentOf(page), before);
  await press(page, "Grid");
  await reload(page);
  await press(page, "Classic");
  assert.equal(await fragmentOf(page), before);
});

test("a reload finds the latest move, and the texts in Code", async (page) => {
  await openPage(page);
  await openMode(page, "Contest answers");
  await page.getByLabel("Contest input").fill("1\n2 2");
  await openMode(page, "Moves");
  await page.getByLabel("Moves to check").fill("1 1 2 1");
  await openMode(page, "Watch");
  for (let presses = 0; presses < 4; presses++) await press(page, "Next move");
  await reload(page);
  assert.equal(await stepOf(page), "4");
  await openMode(page, "Moves");
  await page.getByLabel("Moves to check").getByText("1 1 2 1").waitFor();
  await openMode(page, "Contest answers");
  await page.getByLabel("Expected output").getByText("#1: 4").waitFor();
});

test("30 s of play write the address well under 100 times", async (page) => {
  await page.clock.install();
  await openPage(page, "disks=5&size=3");
  await page.evaluate(() => {
    const { replaceState } = history;
    window.writes = 0;
    history.replaceState = (...parts) => {
      window.writes++;
      replaceState.apply(history, parts);
    };
    const player = document.querySelector("hanoi-player");
    setInterval(() => (player.step = Math.floor(Date.now() / 100) % 19), 100);
  });
  await page.clock.runFor(30_000);
  const writes = await page.evaluate(() => window.writes);
  assert.ok(writes > 30 && writes < 80, String(writes));
});

test("with page.js late, no other puzzle shows first", async (page) => {
  await delayPageScript(page);
  for (const [link, count] of [
    ["disks=37&size=8", "518"],
    ["disks=0&size=8", "70"],
  ]) {
    await page.goto("about:blank");
    await openPage(page, link);
    assert.deepEqual(await page.evaluate(() => [...countsShown]), [count]);
    assert.equal(await page.locator("#count").textContent(), count);
  }
});

test("a faulty link opens its puzzle and says what was left out", async (page) => {
  for (const file of ["", "embed.html"]) {
    await page.goto(`${server.site}${file}#disks=37&size=8&theme=blue&step=222`);
    await page.getByText(/theme.* was left out/).waitFor();
    assert.equal(await fragmentOf(page), "puzzle=grid&disks=37&size=8&step=222");
    await page.goto(`${server.site}${file}#disks=12&size=5&mode=try&attempt=0_1-2_1-`);
    await page.getByText(/end of the link’s attempt was left out/).waitFor();
    assert.equal(await stepOf(page), "1");
  }
});

test("the form flags every bad field, and its buttons and examples mend them", async (page) => {
  await openPage(page, "disks=13&rows=2&cols=13");
  await press(page, "Increase Board size");
  assert.match(await fragmentOf(page), /rows=3&cols=14$/);
  await retype(field(page, "disks"), "2.5");
  await press(page, "Increase Disks");
  assert.equal(await field(page, "disks").inputValue(), "3");
  await press(page, "A full 4 × 4");
  await retype(field(page, "disks"), "x");
  await retype(field(page, "size"), "1");
  assert.deepEqual(await flagged(page), ["disks", "size"]);
  await press(page, "A full 4 × 4");
  assert.deepEqual([await flagged(page), await field(page, "disks").inputValue()], [[], "10"]);
});

test("Disks can be changed after a click in the state graph", async (page) => {
  await openPage(page, "puzzle=classic&disks=3&from=BCA&to=C&view=graph");
  await retype(field(page, "disks"), "10");
  assert.match(await fragmentOf(page), /disks=10&from=BCAAAAAAAA&to=C&view=graph/);
});
