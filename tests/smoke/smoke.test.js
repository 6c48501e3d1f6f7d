// The site from file:// in three engines. Screenshots go to target/smoke/.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ENDLESS, LAB, SWAPPED } from "../browser/lab-support.js";
import { ROOT, SITE } from "../browser/support.js";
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

/** The middle of the last button with these words, in the page or its player. */
function placeOfButton(words) {
  const roots = [document, document.querySelector("hanoi-player").shadowRoot];
  const buttons = roots.flatMap((root) => [...root.querySelectorAll("button")]);
  const button = buttons.findLast((each) => each.textContent === words && !each.disabled);
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Keeps what would be downloaded, in `window.saved`. */
function catchDownloads() {
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    void blob.text().then((text) => Object.assign(window, { saved: text }));
    return create(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

/** Its report comes to `window.report`, since not every driver waits for a promise. */
function startRun(program) {
  const player = document.querySelector("hanoi-player");
  window.report = undefined;
  player.program = program;
  void player
    .run()
    .catch(({ message }) => ({ verdict: message }))
    .then((report) => Object.assign(window, { report }));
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
        await browser.open(`${pathToFileURL(SITE)}/${address}`);
        await until(() => browser.run(isDrawn));
        await steps();
        await browser.run(landDisks);
        await writeFile(join(SHOTS, `${name}-${title}.png`), await browser.screenshot());
      });
    const clickBoard = async (across) => {
      const { x, y, width, height } = await browser.run(canvasBox);
      await browser.click(x + width * across, y + height * 0.7);
    };

    const clickButton = async (words) => {
      await until(() => browser.run(placeOfButton, words));
      await browser.click(...(await browser.run(placeOfButton, words)));
    };
    const type = async (...keys) => {
      for (const key of keys) await browser.press(key);
    };
    const untilForm = () =>
      until(() => browser.run(() => !!document.querySelector("#options input")));
    const untilLink = (pattern) =>
      until(async () => pattern.test(await browser.run(() => location.hash)));
    const untilCount = (count) =>
      until(() =>
        browser.run((count) => document.querySelector("#count").textContent === count, count),
      );

    await visit("typing", "index.html#disks=10&size=8&step=22", async () => {
      await untilForm();
      await browser.run(() => {
        const field = document.querySelector("#options input");
        field.focus();
        field.select();
      });
      await type("3", "7", "Enter");
      await untilCount("518");
      await untilLink(/disks=37/);
    });

    await visit("link", "index.html#puzzle=classic&disks=2", async () => {
      await untilForm();
      await clickButton("Try it");
      await type("Enter", "ArrowRight", "Enter");
      await untilLink(/attempt=/);
      const link = await browser.run(() => location.href);
      await browser.open("about:blank");
      await browser.open(link);
      await untilCount("3");
      assert.deepEqual((await browser.run(state)).position, { A: [2], B: [1] });
    });

    await visit("export", "index.html#disks=10&size=4&step=22", async () => {
      await untilForm();
      await browser.run(catchDownloads);
      await browser.run(() => document.querySelector("#menu summary").click());
      await clickButton("Export");
      await clickButton("Download SVG");
      await until(() => browser.run(() => !!window.saved));
      assert.match(await browser.run(() => saved), /<svg.*Move 22 of 60/s);
    });

    await visit("page", "index.html#disks=10&size=4&step=22", async () => {
      await untilForm();
      assert.equal(await browser.run(() => document.querySelector("#count").textContent), "60");
      await clickBoard(0.5);
      await browser.press("ArrowRight");
      await until(async () => (await browser.run(state)).step === 23);
    });

    const reportOn = async (program) => {
      await browser.run(startRun, program);
      await until(() => browser.run(() => !!window.report));
      const { verdict, line } = await browser.run(() => window.report);
      return [verdict, line];
    };
    for (const file of ["index.html", "embed.html"]) {
      await visit(`lab-${file}`, `${file}#${LAB}`, async () => {
        assert.deepEqual(await reportOn(ENDLESS), ["endless", 2]);
        assert.deepEqual(await reportOn(SWAPPED), ["illegal", 5]);
        assert.deepEqual((await browser.run(state)).position, { A: [2], C: [1] });
      });
    }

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
