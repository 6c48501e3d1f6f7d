// The proof is stepped through on the board, on the page and in the element.

import assert from "node:assert/strict";
import { openMode } from "./page-support.js";
import { accessibilityFindings, captionOf, stepOf, suite, withPlayer } from "./support.js";

const { test, openPage, openHost } = await suite();
const fragmentOf = (page) => withPlayer(page, (player) => player.fragment);

test("Why follows and drives the board, and leaving it returns to the step", async (page) => {
  await openPage(page, "disks=10&size=4&step=22");
  await openMode(page, "Why");
  await page.keyboard.press("ArrowRight");
  assert.match(await captionOf(page), /Step 1 of 10 The result.*10 × 6 = 60 moves/);
  assert.match(await page.locator("#why [aria-current]").textContent(), /^The result/);
  await page.locator("#why").getByText("Each diagonal spares one peg").click();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await accessibilityFindings(page), []);
  await page.waitForURL(/step=22&why=5/);
  await page.reload();
  await page.locator("#why [aria-current]").getByText("Park.").waitFor();
  await openMode(page, "Watch");
  assert.equal(await fragmentOf(page), "puzzle=grid&disks=10&size=4&step=22");
  await openMode(page, "Why");
  assert.equal(await stepOf(page), "5");
  await page.getByRole("button", { name: "Magic balls" }).click();
  assert.match(await captionOf(page), /Step 0 of 4/);
});

test("an attempt waits while the proof shows", async (page) => {
  await openPage(page, "disks=5&size=3&mode=try&attempt=0_1-2");
  const before = await fragmentOf(page);
  await openMode(page, "Why");
  await page.keyboard.press("End");
  assert.match(await captionOf(page), /Which puzzles can be solved/);
  await page.getByRole("button", { name: "Try it" }).click();
  assert.equal(await fragmentOf(page), before);
});

test("the plot opens a puzzle and stays on show", async (page) => {
  await openPage(page, "disks=10&size=4&why=10");
  await page.locator("hanoi-player .stage canvas").click({ position: { x: 90, y: 50 } });
  await page.locator("#count").getByText("Impossible").waitFor();
  assert.equal(await page.getByLabel("Board size", { exact: true }).inputValue(), "2");
  assert.match(await captionOf(page), /Which puzzles can be solved/);
});

test("Embed and Export take the proof's steps", async (page) => {
  await openPage(page, "disks=5&size=3&why=0");
  await page.locator("#menu summary").click();
  await page.locator("#embed").click();
  await page.getByLabel("Range").pressSequentially("3-4");
  await page.waitForFunction(() =>
    document.querySelector("dialog textarea").value.includes('why-range="3-4"'),
  );
  await page.keyboard.press("Escape");
  await page.locator("#menu summary").click();
  await page.locator("#export").click();
  await page.getByRole("dialog").getByText("More").click();
  await page.getByRole("radio", { name: "Filmstrip" }).check();
  await page.getByText("11 pictures.").waitFor();
});

test("the element lists the proof, and gives it whole", async (page) => {
  await openHost(page, '<hanoi-player puzzle="balls" step="3" view="why"></hanoi-player>');
  assert.match(await captionOf(page), /Move 3 of 11/);
  await page.locator("[part=why]").getByText("No play does better").click();
  assert.match(await captionOf(page), /Step 4 of 4/);
  const figures = () => withPlayer(page, (p) => p.proof().querySelectorAll("li canvas").length);
  assert.equal(await figures(), 5);
  await withPlayer(page, (player) => player.setAttribute("answers", "hidden"));
  assert.equal(await figures(), 0);
  assert.match(await captionOf(page), /^Move 3/);
});
