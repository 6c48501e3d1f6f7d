// The longest task that typing, judging and checking cause on the page.

import { execFileSync } from "node:child_process";
import { openMode } from "../browser/page-support.js";
import { classFiles, HANOI, scratchFile } from "./cli.js";
import { ms, report, timed, visit } from "./measure.js";

/** A starting point, the field, and what is typed over it. */
const TYPING = [
  ["disks=5&size=1000", "disks", "998002"],
  ["disks=998002&size=3&order=convoy", "size", "1000"],
  ["puzzle=classic", "disks", "10000"],
  ["puzzle=classic&rule=cyclic&view=recursion", "disks", "10000"],
  ["puzzle=classic&disks=10000", "pegs", "16"],
  ["puzzle=balls", "pegs", "1000"],
];

/** The browser reports only tasks of over 50 ms, so 0 means that there was none. */
export async function longestTask(page, action) {
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        window.longest = Math.max(window.longest, duration);
    }).observe({ type: "longtask" });
  });
  await action();
  await page.waitForTimeout(400);
  return page.evaluate(() => window.longest);
}

export const longest = (time) => `longest task ${time ? ms(time) : "under 50 ms"}`;

export async function page(browser, server) {
  const inMode = (fragment, mode, action) =>
    visit(browser, `${server.site}#${fragment}`, async (page) => {
      await page.locator("#options input").first().waitFor();
      await openMode(page, mode);
      await page.waitForTimeout(500);
      return action(page);
    });

  for (const mode of ["Watch", "Why"]) {
    for (const [fragment, name, text] of TYPING) {
      const time = await inMode(fragment, mode, async (page) => {
        await page.locator(`#option-${name}`).selectText();
        return longestTask(page, () => page.keyboard.type(text, { delay: 250 }));
      });
      report(`${mode}: type ${name}=${text} in ${fragment}`, longest(time), time <= 100);
    }
  }

  const moves = execFileSync(HANOI, ["moves", "classic", "--disks", "20"], { maxBuffer: 1e9 });
  const contest = Buffer.from(`100000\n${"37 19\n".repeat(100_000)}`);
  for (const [what, mode, fragment, paths, done] of [
    [
      "check 1,048,575 sentences",
      "Moves",
      "puzzle=classic&disks=20",
      scratchFile("Check.txt", moves),
      "#check h3",
    ],
    ["mark 1,000 files", "Moves", "puzzle=classic&disks=8", classFiles(), ".marks table"],
    ["judge 100,000 grids", "Contest answers", "", scratchFile("Judge.txt", contest), "#case-list"],
  ]) {
    await inMode(fragment, mode, async (page) => {
      const choosing = page.waitForEvent("filechooser");
      await page.getByRole("button", { name: "Open file" }).click();
      const chooser = await choosing;
      let total;
      const time = await longestTask(page, async () => {
        total = await timed(() => chooser.setFiles(paths).then(() => page.locator(done).waitFor()));
      });
      report(what, `${ms(total)}, ${longest(time)}`);
    });
  }
}
