// The debugger's buttons, its language menu and the element's members for it.

import assert from "node:assert/strict";
import { clipboardText } from "./page-support.js";
import { stepOf, suite, untilPlayer, withPlayer } from "./support.js";

const { test, openPage, openHost } = await suite();

const framesOf = (page) => withPlayer(page, (player) => player.frames);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the buttons step both ways, and a reload keeps the stop", async (page) => {
  await openPage(page, "puzzle=classic&disks=3&view=recursion");
  const start = await framesOf(page);
  await page.getByLabel("What one step is").selectOption("By line");
  const [into, over] = ["Next step", "Step over"];
  for (const name of [into, into, over, over, over, "Previous step"]) await press(page, name);
  const stop = [
    { line: 4, arguments: [3, "A", "C", "B"] },
    { line: 5, arguments: [2, "A", "B", "C"] },
  ];
  assert.deepEqual(await framesOf(page), stop);
  await page.waitForURL(/call=2-3/);
  await page.reload();
  await untilPlayer(page, (player) => player.frames?.length);
  assert.deepEqual(await framesOf(page), stop);
  await press(page, "Step out");
  assert.equal(await stepOf(page), "3");
  await press(page, "First step");
  assert.deepEqual(await framesOf(page), start);
});

test(
  "another language keeps the stop, and Copy gives the whole program",
  async (page) => {
    await openHost(page, '<hanoi-player puzzle="classic" view="recursion"></hanoi-player>');
    await withPlayer(page, (player) => {
      player.stepOver();
      player.stepInto();
      player.stepOut();
    });
    await page.getByLabel("Programming language").selectOption("Java");
    await press(page, "Copy the program");
    const copied = await clipboardText(page);
    assert.equal(copied, await withPlayer(page, (player) => player.listing));
    assert.match(copied, /^public class Hanoi .*hanoi\(4, "A", "C", "B"\);/s);
    const [{ line }] = await framesOf(page);
    assert.match(copied.split("\n")[line - 1], /System\.out/);

    await press(page, "Try it");
    assert.equal(await page.getByLabel("Programming language").isVisible(), false);
    assert.deepEqual(await withPlayer(page, (it) => [it.listing, it.frames]), [null, []]);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
