// The site from file:// in three engines. Screenshots go to target/smoke/.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST, ROOT } from "../browser/support.js";
import { BROWSERS, until } from "./browsers.js";

const SHOTS = join(ROOT, "target/smoke");
await mkdir(SHOTS, { recursive: true });

// These run in the page, on its first player.

function isDrawn() {
  const canvas = document.querySelector("hanoi-player").shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size > 50;
}

function canvasBox() {
  const canvas = document.querySelector("hanoi-player").shadowRoot.querySelector("canvas");
  return canvas.getBoundingClientRect().toJSON();
}

function landDisks() {
  const player = document.querySelector("hanoi-player");
  player.step = String(player.step);
}

function state() {
  const { step, position, playing, dark } = document.querySelector("hanoi-player");
  return { step: Number(step), position, playing, dark };
}

for (const [name, start] of Object.entries(BROWSERS)) {
  test(name, async (context) => {
    const browser = await start();
    context.after(() => browser.close());
    const visit = (title, address, steps) =>
      context.test(title, async () => {
        await browser.open("about:blank");
        await browser.open(`${pathToFileURL(DIST)}/${address}`);
        await until(() => browser.run(isDrawn));
        await steps();
        await browser.run(landDisks);
        await writeFile(join(SHOTS, `${name}-${title}.png`), await browser.screenshot());
      });
    const clickBoard = async (across) => {
      const { x, y, width, height } = await browser.run(canvasBox);
      await browser.click(x + width * across, y + height * 0.7);
    };

    await visit("page", "index.html#disks=10&size=4&step=22", async () => {
      await until(() => browser.run(() => !!document.querySelector("#options input")));
      assert.equal(await browser.run(() => document.querySelector("#count").textContent), "60");
      await clickBoard(0.5);
      await browser.pressRight();
      await until(async () => (await browser.run(state)).step === 23);
    });

    const large =
      "embed.html#disks=9802&size=100&order=convoy&range=0-900000&speed=900000&autoplay";
    await visit("large", large, async () => {
      await until(async () => !(await browser.run(state)).playing);
      assert.equal((await browser.run(state)).step, 900_000);
    });

    await visit("try", "embed.html#puzzle=classic&mode=try", async () => {
      await clickBoard(0.2);
      await clickBoard(0.5);
      await until(async () => (await browser.run(state)).step === 1);
      assert.deepEqual((await browser.run(state)).position, { A: [4, 3, 2], B: [1] });
      await browser.run(() => document.documentElement.style.setProperty("color-scheme", "dark"));
      await until(async () => (await browser.run(state)).dark);
    });
  });
}
