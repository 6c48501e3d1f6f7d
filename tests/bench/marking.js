// Marking a roster of 1,000 quizzes, each with a seed of its own.

import { spawnSync } from "node:child_process";
import { fromMenu } from "../browser/page-support.js";
import { HANOI, scratchFile } from "./cli.js";
import { ms, report, timed, visit } from "./measure.js";
import { longest, longestTask } from "./page.js";

const PUZZLES = [
  "puzzle=grid&disks=5&size=3",
  "puzzle=grid&disks=10&size=4",
  "puzzle=classic&disks=8",
  "puzzle=classic&disks=6&pegs=4",
  "puzzle=classic&disks=8&rule=cyclic",
  "puzzle=balls&pegs=8",
];

/** Runs in the page. Marking costs the same whether an answer is right or wrong. */
async function roster(quiz) {
  const player = document.createElement("hanoi-player");
  const rows = ["Name,Result"];
  for (let student = 0; student < 1000; student++) {
    await player.open(`${quiz}&seed=${student}&responses=${"0_".repeat(7)}0~1`);
    rows.push(`Student ${student},${player.submission}`);
  }
  return rows.join("\n");
}

export async function marking(browser, server) {
  for (const edition of [2, 1]) {
    for (const puzzle of PUZZLES) {
      await visit(browser, `${server.site}#${puzzle}`, async (page) => {
        await fromMenu(page, "Mark a class");
        const quiz = `${puzzle}&mode=quiz&edition=${edition}`;
        const file = scratchFile("roster.csv", await page.evaluate(roster, quiz));
        const choosing = page.waitForEvent("filechooser");
        await page.getByRole("button", { name: "Add files" }).click();
        const chooser = await choosing;
        // A locator would look only twice a second.
        const isMarked = () =>
          document
            .querySelector(".marking [role=status]")
            .textContent.includes("Rows: 1,000. To look at: 0.");
        const marked = () => page.waitForFunction(isMarked);
        let onPage;
        const stall = await longestTask(page, async () => {
          onPage = await timed(() => chooser.setFiles(file).then(marked));
        });
        const [[, name], ...options] = new URLSearchParams(puzzle);
        const flags = options.flatMap(([option, value]) => [`--${option}`, value]);
        const words = ["check", name, ...flags, "--format", "csv", file];
        const native = await timed(() => spawnSync(HANOI, words, { stdio: "ignore" }));
        const figure = `page ${ms(onPage)}, ${longest(stall)}; command line ${ms(native)}`;
        report(`${quiz} (target 2 s)`, figure, onPage < 2000);
      });
    }
  }
}
