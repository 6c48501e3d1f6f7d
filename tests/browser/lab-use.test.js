// Code's editor, as a student uses it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { eventually } from "./course-support.js";
import {
  editorIn,
  LAB,
  paste,
  pasteAndRun,
  programIn,
  RIGHT,
  SWAPPED,
  verdictIn,
} from "./lab-support.js";
import { addFiles, goBack, openMode, PHONE, press, reload } from "./page-support.js";
import { accessibilityFindings, SITE, stepOf, suite, untilPlayer, withPlayer } from "./support.js";

const { test, openPage, openHost, server } = await suite();

const markedLine = async (page) =>
  (await page.locator(".workbench .playing-line").textContent()).trim();

test("a program is typed, found wrong, mended and stepped through, by keys alone", async (page) => {
  await openPage(page, LAB);
  await editorIn(page).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Home");
  await page.keyboard.press("Shift+End");
  await page.keyboard.type(
    "if n > 0:\nhanoi(n - 1, source, spare, target)\nprint(source, target)\n",
  );
  await page.keyboard.press("ControlOrMeta+Enter");
  await verdictIn(page).getByText("with disk 1 still on B").waitFor();
  assert.deepEqual(await accessibilityFindings(page), []);

  await page.keyboard.type("hanoi(n - 1, spare, target, source)");
  assert.equal(
    await page.locator(".workbench :is(.bad-line, .playing-line, .verdict *)").count(),
    0,
  );
  assert.deepEqual(await withPlayer(page, (it) => [it.position, it.frames]), [
    { A: [3, 2, 1] },
    [],
  ]);
  await page.keyboard.press("ControlOrMeta+Enter");
  await verdictIn(page).getByText("✓ Optimal").waitFor();
  await untilPlayer(page, (player) => player.step > 0n);

  await page.getByLabel("What one step is").selectOption("By line");
  await press(page, "First step");
  const output = page.getByRole("group", { name: "Output" });
  for (let line = 0; line < 7; line++) await page.keyboard.press("ArrowRight");
  assert.deepEqual(
    [await markedLine(page), await output.textContent()],
    ["print(source, target)", ""],
  );
  await page.keyboard.press("PageDown");
  assert.deepEqual([await stepOf(page), await output.textContent()], ["1", "A C\n"]);
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual([await stepOf(page), await output.textContent()], ["0", ""]);

  await editorIn(page).focus();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".workbench .cm-focused").count(), 0);
});

test("a program outlasts a reload, Back, other puzzles and the tab itself", async (page) => {
  await openPage(page, LAB);
  await paste(page, page, SWAPPED);
  await page.getByRole("button", { name: /Disks/ }).last().click();
  await untilPlayer(page, (player) => player.disks === 4);
  await paste(page, page, RIGHT);
  await goBack(page);
  await untilPlayer(page, (player) => player.disks === 3);
  assert.equal(await programIn(page), RIGHT);
  await press(page, "Grid");
  await untilPlayer(page, (player) => player.program.startsWith("def solve(disks, rows, cols):"));
  await press(page, "Classic");
  await reload(page);
  await editorIn(page).waitFor();
  assert.equal(await programIn(page), RIGHT);

  const later = await page.context().newPage();
  await openPage(later, LAB);
  await editorIn(later).waitFor();
  assert.equal(await programIn(later), RIGHT);
  await paste(later, later, "# another tab's");
  await later.close();
  await untilPlayer(page, (player) => player.program === "# another tab's");
});

test("a frame keeps its program for another number of disks, and under a tracking link", async (page) => {
  await page.goto(`${server.site}embed.html#${LAB}`);
  await paste(page, page, SWAPPED);
  await page.goto(`${server.site}embed.html?fbclid=1#${LAB.replace("3", "4")}`);
  await editorIn(page).waitFor();
  assert.equal(await programIn(page), SWAPPED);
});

test("the line after a return leaves its block", async (page) => {
  await openPage(page, LAB);
  await paste(page, page, "def hanoi(n, source, target, spare):");
  await page.keyboard.type(RIGHT.slice(RIGHT.indexOf("\n")).replace(/^ +/gm, ""));
  assert.equal((await programIn(page)).trimEnd(), RIGHT.trimEnd());
});

test("a run leaves no view behind, and does not start another mode playing", async (page) => {
  await openPage(page, LAB);
  await pasteAndRun(page, page, RIGHT, "✓ Optimal");
  await page.getByRole("button", { name: /Disks/ }).last().click();
  await untilPlayer(page, (player) => player.disks === 4);
  await paste(page, page, `${RIGHT}for _ in range(500_000): pass`);
  await press(page, "Run");
  const verdict = await verdictIn(page).elementHandle();
  await openMode(page, "Watch");
  await page.waitForFunction((it) => it.textContent.includes("✓ Optimal"), verdict);
  assert.deepEqual(await withPlayer(page, (it) => [it.view, it.playing]), [null, false]);
});

test("a file is opened and saved, and Start again can be taken back after a reload", async (page) => {
  await openPage(page, LAB);
  await addFiles(page, "Open file…", { "mine.py": `\ufeff${RIGHT.replaceAll("\n", "\r\n")}` });
  await untilPlayer(page, (player) => player.program.includes("n == 0"));
  await press(page, "Start again");
  assert.match(await programIn(page), /pass/);
  await reload(page);
  await press(page, "Back to my own program");
  const saving = page.waitForEvent("download");
  await press(page, "Save");
  assert.equal(await readFile(await (await saving).path(), "utf8"), RIGHT);
});

test("an opened file can be taken back after a reload, and after another file", async (page) => {
  await openPage(page, LAB);
  await paste(page, page, SWAPPED);
  for (const text of [RIGHT, "pass"]) {
    await addFiles(page, "Open file…", { "other.py": text });
    await eventually(() => programIn(page), text);
  }
  await reload(page);
  await press(page, "Back to my own program");
  assert.equal(await programIn(page), SWAPPED);
});

test("a link says that its program has been changed, and a lab has no way out", async (page) => {
  const embed = `${server.site}embed.html#${LAB}&controls=minimal`;
  await page.goto(embed);
  await paste(page, page, "pass");
  const link = `${embed}&packed-program=${deflateSync(SWAPPED).toString("base64url")}`;
  await page.goto(link);
  await eventually(() => programIn(page), SWAPPED);
  assert.equal(await verdictIn(page).textContent(), "");
  assert.ok(await page.getByText("Back to my own program").isHidden());
  await paste(page, page, RIGHT);
  await page.goto("about:blank");
  await page.goto(link);
  await verdictIn(page).getByText("has been changed in this browser").waitFor();
  await press(page, "Start again");
  assert.equal(await programIn(page), SWAPPED);
  assert.equal(await verdictIn(page).textContent(), "");
});

test("Edit this program opens the model, and leaves the student's own as it is", async (page) => {
  await openPage(page, `${LAB}&view=recursion`);
  await paste(page, page, SWAPPED);
  await openMode(page, "Watch");
  const listing = await withPlayer(page, (player) => player.listing);
  await press(page, "Edit this program");
  await untilPlayer(page, (player) => player.program.includes("print"));
  assert.equal(await programIn(page), listing);
  await press(page, "Run");
  await verdictIn(page).getByText("✓ Optimal").waitFor();
  await press(page, "Back to my own program");
  await untilPlayer(page, (player) => !player.program.includes("print"));
  assert.equal(await programIn(page), SWAPPED);
});

test("Python that is pasted as output is offered to the editor", async (page) => {
  await openPage(page, LAB);
  await openMode(page, "Moves");
  await addFiles(page, "Open files…", { "mine.py": RIGHT });
  await press(page, "Open it in the editor");
  await editorIn(page).getByText("spare, target, source").waitFor();
});

test("printed moves that can be read in two ways are asked about", async (page) => {
  await openPage(page, LAB);
  const program = `def f(k, a, b, c):
    if k:
        f(k - 1, a, c, b); print(a, "->", c); f(k - 1, b, a, c)
f(int(input()), "ruler", "glue", "pen")`;
  await pasteAndRun(page, page, program, "do not say which is which");
  assert.equal(await withPlayer(page, (player) => player.grade.score), 0);
  await press(page, "Yes, read it that way");
  await verdictIn(page).getByText("✓ Optimal").waitFor();
});

test("only Code asks for Python, which loads behind the editor and can be tried again", async (page) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url().split("/").at(-1)));
  await page.route("**/python-runtime.js", (route) => route.abort(), { times: 1 });
  await openPage(page, "puzzle=classic&view=recursion");
  await page.goto(`${server.site}lesson.html`, { waitUntil: "networkidle" });
  await page.goto(`${server.site}embed.html#puzzle=classic`, { waitUntil: "networkidle" });
  assert.deepEqual(
    requested.filter((file) => /python|lab|code|tools/.test(file)),
    [],
  );
  await openPage(page, LAB);
  await page.getByText("python-runtime.js could not be loaded").waitFor();
  await paste(page, page, RIGHT);
  await press(page, "Try again");
  await press(page, "Run");
  await verdictIn(page).getByText("✓ Optimal").waitFor();
});

test(
  "it runs from file://, on a phone, with hidden answers",
  async (page) => {
    await page.goto(`${pathToFileURL(join(SITE, "index.html"))}#${LAB}&answers=hidden`);
    await editorIn(page).tap();
    await pasteAndRun(page, page, SWAPPED, "Line 4 took disk 1 to C");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.equal(await page.locator("#count").textContent(), "?");
  },
  PHONE,
);

test("each tag has a program of its own, and one without the script says what it needs", async (page) => {
  const tag = '<hanoi-player puzzle="classic" disks="3" mode="code"></hanoi-player>';
  await openHost(page, tag);
  await page.getByText("Code needs the script hanoi-python.js.").waitFor();
  await assert.rejects(
    withPlayer(page, (player) => player.run()),
    /hanoi-python.js/,
  );

  await openHost(page, `${tag}${tag}<script async src="/site/hanoi-python.js"></script>`);
  const [first, second] = [0, 1].map((index) => page.locator("hanoi-player").nth(index));
  await page.evaluate(() =>
    addEventListener("hanoi-score", ({ detail }) => Object.assign(window, { detail })),
  );
  await pasteAndRun(page, second, RIGHT, "✓ Optimal");
  assert.deepEqual(await page.evaluate(() => window.detail), { score: 1, outOf: 1, done: true });
  await page.reload();
  await editorIn(second).getByText("spare, target, source").waitFor();
  assert.match(await editorIn(first).textContent(), /pass/);
});

test("a screen reader is not given the set puzzle's count for a smaller board", async (page) => {
  const board = (name) => page.getByRole("img", { name, exact: true });
  await openPage(page, LAB);
  await board("The board. Minimum number of moves: 7.").waitFor();
  await pasteAndRun(page, page, SWAPPED, "2 disks");
  await board("The board.").waitFor();
  await press(page, "Watch");
  await board("The board. Minimum number of moves: 7.").waitFor();
});
