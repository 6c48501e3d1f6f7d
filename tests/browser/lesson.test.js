import assert from "node:assert/strict";
import { accessibilityFindings, suite, untilPlayer } from "./support.js";

const { test, server } = await suite();

test(
  "the lesson's players all start, fit a phone, and have no axe-core findings",
  async (page) => {
    await page.goto(`${server.site}lesson.html`);
    for (const question of await page.locator("summary").all()) await question.click();
    const errors = await page
      .locator("hanoi-player")
      .evaluateAll((all) => Promise.all(all.map((p) => p.ready.then(() => p.error?.message))));
    assert.deepEqual(errors, Array(8).fill(undefined));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    assert.deepEqual(await accessibilityFindings(page), []);
  },
  { viewport: { width: 375, height: 667 } },
);

test(
  "printed from a dark phone, the lesson is light, as wide as the paper, and has the whole proof",
  async (page) => {
    await page.goto(`${server.site}lesson.html`);
    await page.locator("hanoi-player").evaluateAll(async (players) => {
      await Promise.all(players.map((player) => player.ready));
      matchMedia("print").addEventListener("change", ({ matches }) => {
        if (!matches) return;
        window.printed = players.map(({ dark, shadowRoot }) => {
          const canvas = shadowRoot.querySelector("canvas");
          const aside = shadowRoot.querySelector(".aside");
          const isWide = canvas.clientWidth > 600 && canvas.width > 1.9 * canvas.clientWidth;
          return { dark, isWide, isCut: aside.scrollHeight > aside.clientHeight };
        });
        window.figures = players.flatMap((p) => [
          ...p.shadowRoot.querySelectorAll(".proof canvas"),
        ]);
      });
    });
    await page.pdf();
    const right = { dark: false, isWide: true, isCut: false };
    assert.deepEqual(await page.evaluate(() => printed), Array(8).fill(right));
    assert.equal(await page.evaluate(() => figures.length), 11);
    await untilPlayer(page, (player) => player.dark);
  },
  { viewport: { width: 375, height: 667 }, colorScheme: "dark" },
);
