// Code: a list and its lines.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { addFiles, asksToLeave, fragmentOf, openMode, press, reload } from "./page-support.js";
import { suite, withPlayer } from "./support.js";

const { test, openPage } = await suite();

function solution(disks, from = "A", to = "C", via = "B") {
  if (disks === 0) return "";
  return `${solution(disks - 1, from, via, to)}${from} -> ${to}\n${solution(disks - 1, via, to, from)}`;
}

async function openCheck(page, disks) {
  await openPage(page, `puzzle=classic&disks=${disks}`);
  await openMode(page, "Moves");
}

const openFiles = (page, files) => addFiles(page, "Open files…", files);

/** Waits until a line of this kind has this text, and lies inside the editor's box. */
function untilLine(page, kind, text) {
  return page.waitForFunction(
    ([kind, text]) => {
      const line = document.querySelector(`.${kind}-line`);
      const box = document.querySelector(".cm-scroller").getBoundingClientRect();
      const { top, bottom } = line?.getBoundingClientRect() ?? {};
      return line?.textContent === text && top >= box.top && bottom <= box.bottom;
    },
    [kind, text],
  );
}

test("the bad line is in view, and the list follows the player", async (page) => {
  await openCheck(page, 8);
  await openFiles(page, { "a.txt": `My moves\n${solution(7, "A", "B", "C")}A -> B\n` });
  await untilLine(page, "bad", "A -> B");
  await withPlayer(page, (player) => {
    player.step = 1;
  });
  await untilLine(page, "playing", "A -> B");
  await untilLine(page, "unread", "My moves");
  await page.keyboard.press("ArrowRight");
  await untilLine(page, "playing", "A -> C");
  await page.getByLabel("Moves to check").pressSequentially("a b");
  assert.equal(await page.locator(".playing-line, .unread-line, #check h3").count(), 0);
  assert.match(await page.getByLabel("Moves to check").textContent(), /a b/);
});

test("a million lines are followed, edited and kept over a reload", async (page) => {
  await openCheck(page, 20);
  await openFiles(page, { "a.txt": `${solution(20).slice(0, -7)}C -> C` });
  await untilLine(page, "bad", "C -> C");
  await withPlayer(page, (player) => {
    player.step = 2 ** 19;
  });
  await untilLine(page, "playing", "A -> C");
  await press(page, "Last step");
  await untilLine(page, "bad", "C -> C");
  await page.locator(".bad-line").click();
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("B -> C");
  const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await page.waitForFunction(mayLeave, null, { polling: 50 });
  await reload(page);
  await page.getByRole("heading", { name: "Optimal" }).waitFor();
});

test("leaving asks first while a list does not fit the storage", async (page) => {
  await openCheck(page, 3);
  const noise = randomBytes(6e6)
    .toString("base64")
    .replace(/.{100}/g, "$&\n");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      window.isTried ||= text.length > 1e6;
      setItem.call(this, key, text);
    };
  });
  await openFiles(page, { "a.txt": noise });
  await page.waitForFunction(() => window.isTried);
  assert.equal(await asksToLeave(page), true);
  await openFiles(page, { "b.txt": solution(3) });
  await page.getByRole("heading", { name: "Optimal" }).waitFor();
  assert.equal(await asksToLeave(page), false);
});

test("leaving asks first while a contest input does not fit the storage", async (page) => {
  await openPage(page);
  await openMode(page, "Contest answers");
  await addFiles(page, "Open file…", { "a.txt": `1\n2 2${" ".repeat(6e6)}` });
  await page.getByLabel("Expected output").getByText("Grid #1: 4").waitFor();
  assert.equal(await asksToLeave(page), true);
  await page.getByLabel("Contest input").focus();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("2 2");
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await asksToLeave(page), false);
});

test("one click switches to the puzzle that a list solves", async (page) => {
  await openCheck(page, 3);
  await openFiles(page, { "a.txt": Buffer.from(`\ufeff${solution(4)}`, "utf16le") });
  await press(page, "Switch to that puzzle");
  await page.getByRole("heading", { name: "Optimal" }).waitFor();
  assert.match(await fragmentOf(page), /disks=4/);
});

const OFFICE = "ruler -> glue\nruler -> pen\nglue -> pen";
const titled = (page, title) => page.locator("#check h3", { hasText: title }).waitFor();

test("a question is answered with one click, and the list is marked anew as the names are typed", async (page) => {
  await openCheck(page, 2);
  await openFiles(page, { "a.txt": OFFICE });
  await page.getByText("ruler is A, glue is B and pen is C").first().waitFor();
  await press(page, "Yes, read it that way");
  await titled(page, "Optimal");
  await page.getByLabel("Peg names").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("ruler, pen");
  await page.getByText("Give a name for each of the 3 pegs").waitFor();
  await page.keyboard.type(", glue");
  await titled(page, "Another goal");
  await reload(page);
  await openMode(page, "Moves");
  assert.equal(await page.getByLabel("Peg names").inputValue(), "ruler, pen, glue");
  await press(page, "Work it out from the list");
  await page.getByText("do not say which is which").waitFor();
});

test("a pattern is typed for a list that has none, and does not hold up the next list", async (page) => {
  await openCheck(page, 2);
  await openFiles(page, { "a.txt": "12\n13\n23" });
  await page.getByText("How the list is read").click();
  await page.getByLabel("Patterns").pressSequentially("{from}{to}");
  await titled(page, "Optimal");
  await openFiles(page, { "b.txt": "Move disk 1 from A to C\nMove disk 2 from A to C" });
  await untilLine(page, "bad", "Move disk 2 from A to C");
  assert.equal(
    await page.getByLabel("Patterns").inputValue(),
    "Move disk {disk} from {from} to {to}",
  );
});

test("an answer about one list is only offered for the next, and No is an answer", async (page) => {
  await openCheck(page, 2);
  await openFiles(page, { "a.txt": OFFICE });
  await press(page, "Yes, read it that way");
  await titled(page, "Optimal");
  await openFiles(page, { "b.txt": "ruler -> pen\nruler -> glue\npen -> glue" });
  await press(page, "Use my last reading");
  await titled(page, "Another goal");
  await openFiles(page, { "c.txt": "de B a A\nde C a A\nde C a B" });
  await press(page, "No");
  await titled(page, "Illegal");
});

test("a wrong classic list on the grid says what the page is set to", async (page) => {
  await openPage(page);
  await openMode(page, "Moves");
  await openFiles(page, { "a.txt": "Move disk 1 from A to C\nMove disk 2 from A to C" });
  await page.getByText("The puzzle is set to the grid").waitFor();
});
