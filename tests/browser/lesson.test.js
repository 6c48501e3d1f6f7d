import assert from "node:assert/strict";
import { accessibilityFindings, suite } from "./support.js";

const { test, server } = await suite();

test(
  "the lesson's players all start, fit a phone, and have no axe-core findings",
  async (page) => {
    await page.goto(`${server.site}lesson.html`);
    for (const question of await page.locator("summary").all()) await question.click();
    const errors = await page
      .locator("hanoi-player")
      .evaluateAll((all) => Promise.all(all.map((p) => p.ready.then(() => p.error?.message))));
    assert.deepEqual(errors, Array(6).fill(undefined));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    assert.deepEqual(await accessibilityFindings(page), []);
  },
  { viewport: { width: 375, height: 667 } },
);
