// The screen that marks a class.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { strToU8, zipSync } from "fflate";
import { openDialog } from "./dialogs.js";
import {
  addFiles,
  asksToLeave,
  fragmentOf,
  isInSight,
  openMode,
  PHONE,
  press,
  reload,
} from "./page-support.js";
import { answerAndGoOn, resultIn } from "./quiz-support.js";
import { accessibilityFindings, suite, withPlayer } from "./support.js";

const { test, openPage } = await suite();

const PUZZLE = "puzzle=classic&disks=2";
const SOLUTION = "A -> B\nA -> C\nB -> C";
const rowsOf = (page) => page.locator(".marks tbody tr");

async function openMarking(page) {
  await openDialog(page, "Mark a class");
}

async function savedTable(page) {
  const saving = page.waitForEvent("download");
  await press(page, "Save table");
  return readFile(await (await saving).path(), "utf8");
}

async function quizWord(page, seed, rights) {
  await openPage(page, `${PUZZLE}&mode=quiz&seed=${seed}&questions=${rights.length}`);
  await page.locator(`hanoi-player[seed="${seed}"]`).waitFor();
  for (const isRight of rights) await answerAndGoOn(page, isRight);
  const word = await withPlayer(page, (player) => player.submission);
  await press(page, "Watch");
  return word;
}

test(
  "twenty files fit a laptop's screen, and a late one adds a row",
  async (page) => {
    await openPage(page, PUZZLE);
    await openMarking(page);
    const files = Array.from({ length: 20 }, (_, index) => [`s${index + 1}.txt`, SOLUTION]);
    await addFiles(page, "Add files…", Object.fromEntries(files));
    await page.getByText("Rows: 20. To look at: 0.").waitFor();
    assert.equal(await isInSight(rowsOf(page).last()), true);
    await page.keyboard.press("Escape");
    await openMode(page, "Moves");
    await addFiles(page, "Open files…", {
      "=김.docx": zipSync({ "word/document.xml": strToU8("") }),
    });
    await rowsOf(page).filter({ hasText: "Word document" }).waitFor();
    assert.deepEqual(await accessibilityFindings(page), []);
    await page.getByLabel("Only those to look at").check();
    assert.equal(await rowsOf(page).count(), 1);
    const lines = (await savedTable(page)).split("\r\n");
    assert.equal(lines[0], "\ufefffile,name,verdict,moves,cause,score,outOf,seed");
    assert.deepEqual([lines[10], lines.length], ["s10.txt,,optimal,3,,,,", 23]);
    assert.match(lines[21], /^'=김.docx,,error/);
  },
  { viewport: { width: 1280, height: 800 } },
);

test("leaving asks first until the marks of the files are saved", async (page) => {
  await openPage(page, PUZZLE);
  await openMarking(page);
  await addFiles(page, "Add files…", { "a.txt": SOLUTION, "b.txt": SOLUTION });
  await page.getByText("Rows: 2.").waitFor();
  assert.equal(await asksToLeave(page), true);
  await savedTable(page);
  await addFiles(page, "Add files…", { "late.txt": SOLUTION });
  await page.getByText("Rows: 3.").waitFor();
  assert.equal(await asksToLeave(page), true);
  await savedTable(page);
  assert.equal(await asksToLeave(page), false);
});

test("leaving does not ask once the files are removed", async (page) => {
  await openPage(page, PUZZLE);
  await openMarking(page);
  await addFiles(page, "Add files…", { "a.txt": SOLUTION, "b.txt": SOLUTION });
  await press(page, "Remove the files");
  assert.equal(await asksToLeave(page), false);
});

test("each row of a zip opens its own student's work", async (page) => {
  const word = await quizWord(page, "007", [true, false, true]);
  await openMarking(page);
  const zip = zipSync({
    "Ann/a.txt": strToU8("A -> C\nA -> C"),
    "Bo/b.html": strToU8(`<p>${word}</p>`),
  });
  await addFiles(page, "Add files…", { "class.zip": zip });
  const work = page.getByRole("region", { name: "The work" });
  await rowsOf(page).first().click();
  await work.locator(".caption", { hasText: "Illegal at line 2" }).waitFor();
  await page.getByRole("button", { name: "Illegal" }).press("ArrowDown");
  await page.keyboard.press("Enter");
  await work.locator(".caption", { hasText: "Score: 2 of 3" }).waitFor();
  assert.deepEqual(await resultIn(work), { score: 2, outOf: 3, done: true });
  assert.equal(await work.getByText("Illegal").count(), 0);
  assert.deepEqual(await accessibilityFindings(page), []);
  await page.getByLabel("Questions set").pressSequentially("8");
  await rowsOf(page).filter({ hasText: "3 questions, not 8" }).waitFor();
  assert.equal(await work.count(), 0);
});

test(
  "a roster that is opened on Check comes back with its own columns",
  async (page) => {
    const word = await quizWord(page, "a", [true]);
    await openPage(page, PUZZLE);
    await openMode(page, "Moves");
    await addFiles(page, "Open files…", {
      "form.csv": `Name;Link\nJosé;\n"Smith, ""Jo""";${word}`,
    });
    assert.match(
      await savedTable(page),
      /Link;verdict.*\r\nJosé;;error.*\r\n"Smith, ""Jo""";\w+;quiz;;;1;1;a/,
    );
    await page.getByRole("button", { name: "1 of 1" }).tap();
    await page.locator(".work .caption", { hasText: "Score: 1 of 1" }).waitFor();
    await page.getByRole("button", { name: "Close the work" }).tap();
    await addFiles(page, "Add files…", {
      "old.csv": Buffer.from(`Name,Link\nJosé,${word}\nBo,`, "latin1"),
    });
    await rowsOf(page).filter({ hasText: "CSV UTF-8" }).waitFor();
  },
  PHONE,
);

test("pasted results outlast a reload, and are marked again for another puzzle", async (page) => {
  const word = await quizWord(page, "a", [true]);
  await openPage(page, "disks=5&size=3");
  await openMarking(page);
  await page.getByLabel("Results, one student a line").fill(`Ann: ${word}\nBo`);
  await rowsOf(page).filter({ hasText: "another puzzle" }).waitFor();
  await reload(page);
  await openMarking(page);
  await press(page, "Switch to that puzzle");
  await page
    .getByText("classic puzzle with 2 disks on 3 pegs, from A to C. Rows: 2. To look at: 1.")
    .waitFor();
  assert.match(await fragmentOf(page), /classic/);
  await page.getByLabel("Start at step").fill("9");
  await page.getByText("step must be").waitFor();
  assert.equal(await rowsOf(page).count(), 0);
});

test("lists of one shape are asked about once, and another goal is accepted with one click", async (page) => {
  await openPage(page, PUZZLE);
  await openMarking(page);
  const named = (names) => SOLUTION.replace(/[ABC]/g, (peg) => names["ABC".indexOf(peg)]);
  await addFiles(page, "Add files…", {
    "a.txt": named(["ruler", "glue", "pen"]),
    "b.txt": named(["ruler", "pen", "glue"]),
    "c.txt": `${SOLUTION}\nTorre movida de A a C`,
    "d.txt": named("ACB"),
  });
  await page.getByText("Rows: 4. To look at: 4.").waitFor();
  assert.equal(await page.locator(".list-question").count(), 2);
  assert.deepEqual(await accessibilityFindings(page), []);
  const accept = () => page.getByRole("button", { name: "Read them this way" }).first().click();
  await accept();
  await page.getByText("To look at: 3.").waitFor();
  await page.getByRole("button", { name: "Read them this way" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await page.locator(".list-question").count(), 1);
  await accept();
  await page.getByText("To look at: 2.").waitFor();
  assert.equal(await rowsOf(page).filter({ hasText: "Another goal" }).count(), 2);
  await page.getByLabel("Accept any goal peg").click();
  await page.getByText("To look at: 0.").waitFor();
  await rowsOf(page).nth(1).click();
  await page.locator(".work > p", { hasText: "Its goal is B" }).waitFor();
  await page
    .locator(".work hanoi-player")
    .getByText("Optimal: solved in 3 moves")
    .first()
    .waitFor();
  assert.equal((await savedTable(page)).match(/,optimal,3,/g).length, 4);
  await press(page, "Take back my last answer");
  await page.getByText("To look at: 1.").waitFor();
});
