// Code's test of a contest program's output.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { addFiles, openMode } from "./page-support.js";
import { accessibilityFindings, suite, untilPlayer, withPlayer } from "./support.js";

const { test, openPage } = await suite();

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const outputBox = (page) => page.getByLabel("The program’s output");
const verdict = (page) => page.locator("#contest [role=status]").textContent();

async function openTest(page, fragment) {
  await openPage(page, fragment);
  await openMode(page, "Contest answers");
}

/** What a program prints that takes `capacity(n)` disks to fit. */
function answer(input, capacity) {
  const cases = input.trim().split("\n").slice(1);
  const lines = cases.map((line, index) => {
    const [d, n] = line.split(" ").map(Number);
    return `Grid #${index + 1}: ${d > capacity(n) ? "impossible" : 2 * d * (n - 1)}\r\n\r\n`;
  });
  return lines.join("");
}

async function openOutput(page, text) {
  await addFiles(page, "Open output…", { "out.txt": text });
}

test("all cases are saved, answered and compared, and a failing one is shown", async (page) => {
  await openTest(page);
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save all cases")]);
  const input = await readFile(await saved.path(), "utf8");
  assert.equal(new Set(input.trim().split("\n").slice(1)).size, 99 * 99);

  const [right, short] = [(n) => (n - 1) ** 2 + 1, (n) => (n - 1) ** 2];
  await openOutput(page, answer(input, right));
  await page.getByText("Accepted: all 9,801 cases are right.").waitFor();
  await openOutput(page, answer(input, short));
  await page.getByText("Wrong answers in 9 cases of 9,801. The smallest is 2 2.").waitFor();
  const { y, height } = await page.getByRole("listbox", { name: "Cases" }).boundingBox();
  assert(y + height <= page.viewportSize().height, "the failing cases are in view");

  await page.getByRole("option", { name: "5 3 expected 20" }).click({ force: true });
  await untilPlayer(page, (player) => player.count === 20n);
  assert.match(page.url(), /disks=5&size=3/);
  assert.deepEqual(await accessibilityFindings(page), []);
});

test("the verdict follows both texts, and comes back after a reload", async (page) => {
  await openTest(page);
  await outputBox(page).fill("Grid #1: <b>Impossible</b>");
  assert.match(await page.locator("#contest .problem").textContent(), /contest input/);
  await page.getByLabel("Contest input").fill("1\n3 2");
  assert.match(await verdict(page), /got “<b>Impossible<\/b>”/);
  await outputBox(page).fill("Grid #1: Impossible");
  assert.match(await verdict(page), /^Wrong format. Line 1 differs in capital letters/);

  await page.reload();
  await openMode(page, "Contest answers");
  await page.getByText("Wrong format.").waitFor();
  await page.getByLabel("Contest input").fill("1\n3 x");
  assert.equal(await verdict(page), "");
});

test("a wrong move opens the position before it", async (page) => {
  await openTest(page, "puzzle=classic");
  await page.getByLabel("Contest input").fill("2");
  await outputBox(page).fill("3\n1 2\n1 3\n2 1\n");
  await page.getByRole("listbox", { name: "Cases" }).press("ArrowDown");
  await untilPlayer(page, (player) => player.step === 2n);
  assert.deepEqual(await withPlayer(page, (player) => player.position), { B: [1], C: [2] });
});

test("with the moves, a count alone is not accepted", async (page) => {
  await openTest(page, "puzzle=classic");
  await press(page, "Sample");
  await outputBox(page).pressSequentially("7");
  await page.getByText("Accepted: 1 case is right.").waitFor();
  await page.getByLabel("with the moves").check();
  assert.match(await verdict(page), /Move 1 is missing/);
  const moves = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"].map(
    ([from, to], index) => `Move disk ${"1213121"[index]} from ${from} to ${to}`,
  );
  await outputBox(page).fill(["7", ...moves].join("\n"));
  assert.match(await verdict(page), /^Wrong format/);
});

test("an output for another input is called that, and gets no verdict", async (page) => {
  await openTest(page);
  await press(page, "Sample");
  await openOutput(
    page,
    answer(`50\n${"7 9\n".repeat(50)}`, () => 65),
  );
  await page.getByText("The input has 3 cases, but the output has 50 answers.").waitFor();
  assert.equal(await verdict(page), "");
  await press(page, "Save all cases");
  await page.getByText("The input has 9,801 cases, but the output has 50 answers.").waitFor();
});
