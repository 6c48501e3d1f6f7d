// The element costs the host page nothing while nobody is looking.

import assert from "node:assert/strict";
import { countWork, passFrames, suite, untilDrawn, untilPlayer, withPlayer } from "./support.js";

const { test, openHost } = await suite();

/** The frames asked for and the players painted while the browser renders a few frames. */
async function workDone(page) {
  await passFrames(page);
  await page.evaluate(() => Object.assign(work, { frames: 0, painted: [] }) && null);
  await passFrames(page, 10);
  return page.evaluate(() => work.frames + work.painted.length);
}

test("fifty players share one wasm instance, and only those in sight are painted", async (page) => {
  await countWork(page);
  const tags = Array.from({ length: 50 }, (_, n) => `<hanoi-player id="p${n}"></hanoi-player>`);
  await openHost(page, tags.join(""));
  await passFrames(page);
  assert.equal(await page.evaluate(() => work.memories.length), 1);
  assert.deepEqual(await page.evaluate(() => [...new Set(work.painted)]), ["p0", "p1"]);
  await page.locator("#p49").scrollIntoViewIfNeeded();
  await untilDrawn(page, "#p49");
});

test("it asks for frames while it plays, and none once paused", async (page) => {
  await countWork(page);
  await openHost(page, '<hanoi-player loop speed="1000"></hanoi-player>');
  assert.equal(await workDone(page), 0);
  await withPlayer(page, (player) => player.play());
  assert.ok((await workDone(page)) > 0);
  await withPlayer(page, (player) => player.pause());
  assert.equal(await workDone(page), 0);
});

test("hidden players do no work, and play on when shown", async (page) => {
  await countWork(page);
  const tag = '<hanoi-player autoplay speed="100" style="height: 200px"></hanoi-player>';
  await openHost(
    page,
    `<details>${tag}<hanoi-player></hanoi-player></details>
    <div hidden>${tag}</div>
    <div style="opacity: 0">${tag}</div>
    <div style="visibility: hidden">${tag}</div>
    <div style="margin-top: 300vh">${tag}</div>`,
  );
  await passFrames(page, 10);
  assert.deepEqual(await page.evaluate(() => [work.frames, work.painted]), [0, []]);
  await page.evaluate(() => {
    document.querySelector("details > :last-child").remove();
    document.querySelector("details").open = true;
    for (const box of document.querySelectorAll("div")) box.style = "display: block";
    for (const player of document.querySelectorAll("hanoi-player")) player.style.height = "130px";
  });
  await page.waitForFunction(() =>
    [...document.querySelectorAll("hanoi-player")].every((player) => player.step === 20n),
  );
});

test("a playing player stops work when it is hidden or removed", async (page) => {
  await countWork(page);
  await openHost(page, '<hanoi-player puzzle="classic" disks="30" autoplay speed="50">');
  await untilPlayer(page, (player) => player.step > 2n);
  await withPlayer(page, (player) => player.toggleAttribute("hidden"));
  assert.equal(await workDone(page), 0);
  await withPlayer(page, (player) => player.toggleAttribute("hidden"));
  assert.ok((await workDone(page)) > 0);
  await withPlayer(page, (player) => player.remove());
  assert.equal(await workDone(page), 0);
});

test("removed players free their wasm memory at once, and can be collected", async (page) => {
  await countWork(page);
  await openHost(page, "");
  const sizes = await page.evaluate(async () => {
    const sizes = [];
    const kept = [];
    for (let round = 0; round < 12; round++) {
      document.body.innerHTML = '<hanoi-player disks="90000" size="400" autoplay></hanoi-player>';
      kept.push(document.body.firstChild);
      await kept.at(-1).ready;
      document.body.replaceChildren();
      await new Promise((resolve) => setTimeout(resolve));
      sizes.push(work.memories[0].buffer.byteLength);
    }
    window.removed = kept.map((player) => new WeakRef(player));
    return sizes;
  });
  assert.equal(sizes.at(-1), sizes[3]);
  await passFrames(page);
  await page.requestGC();
  assert.equal(await page.evaluate(() => removed.filter((player) => player.deref()).length), 0);
});

test("a move in try mode writes no storage and makes no canvas, with the proof open", async (page) => {
  await openHost(page, '<hanoi-player disks="10" size="4" mode="try" view="why"></hanoi-player>');
  const done = await withPlayer(page, async (player) => {
    const done = [];
    const { createElement } = document;
    document.createElement = (name) => done.push(name) && createElement.call(document, name);
    Storage.prototype.setItem = () => done.push("storage");
    for (let move = 0; move < 5; move++) {
      const { from, to } = player.hint();
      player.tryMove(from, to);
      await player.ready;
    }
    return [player.step, ...done.filter((each) => each === "canvas" || each === "storage")];
  });
  assert.deepEqual(done, [5n]);
});
