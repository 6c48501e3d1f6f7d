// A lab as it is set, handed in and marked.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { zipSync } from "fflate";
import { eventually, savePackage } from "./course-support.js";
import { openDialog } from "./dialogs.js";
import { startMoodle } from "./hosts/moodle.js";
import { startSplice } from "./hosts/splice.js";
import {
  ENDLESS,
  editorIn,
  LAB,
  paste,
  pasteAndRun,
  pressIn,
  programIn,
  RIGHT,
  SWAPPED,
  verdictIn,
} from "./lab-support.js";
import { addFiles, clipboardText, fromMenu, press } from "./page-support.js";
import { suite, withPlayer } from "./support.js";

const { test, openPage, server } = await suite();
const WITH_CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("Embed gives the teacher's program only when that is asked for", async (page) => {
  await openPage(page, LAB);
  await paste(page, page, SWAPPED);
  const dialog = await openDialog(page, "Embed");
  const snippet = () => dialog.getByRole("textbox", { name: "Script and tag" }).inputValue();
  await eventually(async () => /hanoi-python.js.*mode="code"/s.test(await snippet()), true);
  assert.doesNotMatch(await snippet(), /packed-program/);
  await dialog.getByLabel("Begin with my program").check();
  await eventually(async () => /packed-program/.test(await snippet()), true);
  await page.goto(server.add(`<!doctype html><meta charset="utf-8">${await snippet()}`));
  await editorIn(page).waitFor();
  assert.equal(await programIn(page), SWAPPED);
});

test("a package keeps each student's program and best score, and gives neither to the next", async (page) => {
  await openPage(page, LAB);
  await paste(page, page, RIGHT);
  const moodle = await startMoodle(page, await savePackage(page));
  let frame = await moodle.enter(page);
  await editorIn(frame).getByText("pass").waitFor();
  await pasteAndRun(page, frame, RIGHT, "✓ Optimal");
  await pasteAndRun(page, frame, SWAPPED, "✗ Illegal");
  await moodle.leave(page);
  assert.deepEqual(moodle.gradebook(), { grade: 100, status: "completed" });

  frame = await moodle.enter(page, { student: "grace.hopper@example.edu" });
  await editorIn(frame).getByText("pass").waitFor();
  await paste(page, frame, `# ${crypto.getRandomValues(new Uint32Array(1500)).join(" ")}`);
  await frame.getByText("too long for your course system").waitFor();
  await moodle.leave(page);
  await page.evaluate(() => localStorage.clear());
  frame = await moodle.enter(page);
  await eventually(() => programIn(frame), SWAPPED);
  await pressIn(frame, "Start again");
  await editorIn(frame).getByText("pass").waitFor();
});

test("homework in Code has no way to the model program", async (page) => {
  await openPage(page, LAB);
  const dialog = await openDialog(page, "Set homework");
  await editorIn(dialog).waitFor();
  assert.equal(await dialog.getByRole("button", { name: "Watch" }).count(), 0);
});

test("a frame reports its score to a SPLICE host, and gets the program back", async (page) => {
  const host = await startSplice(page);
  const address = `${server.site}embed.html#${LAB}`;
  await pasteAndRun(page, await host.open(address), RIGHT, "✓ Optimal");
  await eventually(async () => (await host.scores()).at(-1), 1);
  assert.deepEqual(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /program/.test(key))),
    [],
  );
  const frame = await host.open(address);
  await eventually(() => programIn(frame), RIGHT);
});

test(
  "a class's .py files, a zip of more and a copied result are each run and marked",
  async (page) => {
    await openPage(page, LAB);
    await paste(page, page, `# handed in\n${RIGHT}`);
    await pressIn(page, "Copy my result");
    await page.getByText("Copied").waitFor();
    const result = await clipboardText(page);

    await fromMenu(page, "Mark a class");
    const script = `${RIGHT.replace("move(", "print(")}hanoi(int(input()), "A", "B", "C")`;
    const inZip = {
      "Ann Lee_44_assignsubmission_file/hw.py": Buffer.from(`\ufeff${RIGHT}`, "utf16le"),
    };
    await addFiles(page, "Add files…", {
      "a.py": `import builtins, json\njson.dumps = builtins.int = None\n${RIGHT}`,
      "b.py": RIGHT.replaceAll("\n", "\r\n"),
      "c.py": SWAPPED,
      "d.py": ENDLESS,
      "e.txt": script,
      "f.py": "def hanoi(n):\n    print([[n], [], []])",
      "g.txt": result,
      "h.zip": zipSync(inZip),
    });
    await page.getByText(/Running the programs: \d of 7/).waitFor();
    const verdicts = async () => {
      const saving = page.waitForEvent("download");
      await press(page, "Save table");
      const table = await readFile(await (await saving).path(), "utf8");
      return table.match(/(?<=,)(optimal|illegal|endless|elsewhere|crashed|error)(?=,)/g).join(" ");
    };
    assert.equal(
      await verdicts(),
      "crashed optimal illegal endless elsewhere error optimal optimal",
    );
    await page.getByLabel("Accept any goal peg").check();
    assert.equal(await verdicts(), "crashed optimal illegal endless optimal error optimal optimal");

    await page.getByRole("row", { name: /e\.txt.*Score: 1 of 1/ }).click();
    await verdictIn(page.locator(".work")).getByText("✓ Optimal").waitFor();
    await press(page, "✗ Illegal");
    await verdictIn(page.locator(".work")).getByText("Line 4 took disk 1 to C").waitFor();
    assert.equal(await programIn(page), `# handed in\n${RIGHT}`);
  },
  WITH_CLIPBOARD,
);

test("a result for another task has no mark, and a teacher's answer reaches the table", async (page) => {
  await openPage(page, `${LAB}&task=contest`);
  await paste(page, page, "print(2 ** int(input()) - 1)");
  const word = await withPlayer(page, (player) => player.submission);
  await press(page, "Moves");
  await fromMenu(page, "Mark a class");
  const reversed = RIGHT.replace("move(source, target)", 'print(target, "<<", "gets", source)');
  await addFiles(page, "Add files…", { "a.txt": word, "b.py": reversed });
  await page.getByRole("row", { name: /Not judged.*written for the contest input/ }).waitFor();
  await page.getByRole("row", { name: /Not judged.*b\.py/ }).click();
  await press(page, "Yes, read it that way");
  await page.getByRole("row", { name: /Optimal.*b\.py/ }).waitFor();
  await page.getByLabel("Programs answer the contest input").check();
  await page.getByRole("row", { name: /Accepted.*a\.txt/ }).waitFor();
});
