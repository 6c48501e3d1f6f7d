// The page's panels, keys and layout, as people use them.

import assert from "node:assert/strict";
import { openDialog } from "./dialogs.js";
import {
  clipboardText,
  field,
  fromMenu,
  isInSight,
  openMode,
  PHONE,
  press,
  retype,
} from "./page-support.js";
import { captionOf, stepOf, suite, withPlayer } from "./support.js";

const { test, openPage } = await suite();

test("no verdict outlives its list, in the panel or on the board", async (page) => {
  await openPage(page, "puzzle=classic&disks=1");
  await openMode(page, "Moves");
  const plainCaption = await captionOf(page);
  const area = page.getByLabel("Moves to check");
  const replacements = [
    () => area.pressSequentially("x"),
    async () => {
      await area.fill("");
      await press(page, "Check");
    },
    () =>
      area.evaluate((area) => {
        const dataTransfer = new DataTransfer();
        const megabyte = new Blob([new Uint8Array(1e6)]);
        dataTransfer.items.add(new File(Array(300).fill(megabyte), "huge.txt"));
        area.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }),
  ];
  for (const replace of replacements) {
    await area.fill("A -> C");
    await press(page, "Check");
    await page.getByRole("heading", { name: "Optimal" }).waitFor();
    await replace();
    assert.equal(await page.locator("#check .good, hanoi-player .good").count(), 0);
  }
  assert.match(await page.locator("#check .problem").textContent(), /larger than the limit/);
  assert.equal(await captionOf(page), plainCaption);
});

test("Space plays a fresh page, and → steps after a field, a row and Share", async (page) => {
  await openPage(page);
  await page.keyboard.press("Space");
  assert.ok(await withPlayer(page, (player) => player.playing));
  await retype(field(page, "disks"), "9");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(page), "1");
  // By position, since the rows are made anew while the move is shown.
  const height = await page.evaluate(
    () => document.querySelector("#move-list [role=option]").offsetHeight,
  );
  await page.locator("#move-list").dblclick({ position: { x: 40, y: 3.5 * height } });
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(page), "5");
  await fromMenu(page, "Share");
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(page), "6");
});

test("a double click on Download saves the file once", async (page) => {
  await openPage(page, "puzzle=classic&disks=2");
  const dialog = await openDialog(page, "Export");
  await dialog.getByLabel("GIF").check();
  const files = [];
  page.on("download", (file) => files.push(file));
  await dialog.getByRole("button", { name: "Download GIF" }).dblclick();
  await dialog.getByText(/^Saved|^Cancelled/).waitFor();
  assert.match(await dialog.locator("#export-status").textContent(), /^Saved/);
  if (files.length === 0) await page.waitForEvent("download");
  assert.equal(files.length, 1);
});

test(
  "Copy gives all lines where there is no clipboard interface, as on plain http",
  async (page) => {
    await openPage(page);
    await page.evaluate(() => {
      Object.defineProperty(navigator, "clipboard", { value: undefined, configurable: true });
    });
    const dialog = await openDialog(page, "Embed");
    await press(page, "Copy the script and tag");
    const snippet = await dialog.getByRole("textbox", { name: "Script and tag" }).inputValue();
    await page.evaluate(() => delete navigator.clipboard);
    assert.equal(await clipboardText(page), snippet);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

test("Moves says why it is empty", async (page) => {
  for (const [link, words] of [
    ["disks=6&size=3", "has the proof"],
    ["mode=try", "as you make them"],
    ["puzzle=classic&disks=0", "already the goal"],
    ["range=5-5", "holds no move"],
  ]) {
    await openPage(page, link);
    await page.locator("#moves").getByText(words).waitFor();
  }
});

test("the page takes its link's theme", async (page) => {
  await openPage(page, "theme=dark");
  const paper = await page
    .locator("body")
    .evaluate((body) => getComputedStyle(body).backgroundColor);
  assert.equal(paper, "rgb(14, 17, 23)");
});

test(
  "under forced colours, what is chosen stands out",
  async (page) => {
    await openPage(page, "step=2");
    for (const group of ["#puzzles", ".sheet"]) {
      const grounds = await page
        .locator(`${group} > *`)
        .evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
      assert.notEqual(grounds[0], grounds[1], group);
    }
  },
  { forcedColors: "active" },
);

/** The page's own texts under 12 px, and its targets under 44 px. */
function tooSmall() {
  const targets =
    "button, select, summary, input:not([type=checkbox], [type=radio]), [role=option]";
  const shown = [...document.body.querySelectorAll("*")].filter((each) => each.checkVisibility());
  const isSmall = (element) => {
    const { width, height } = element.getBoundingClientRect();
    const isSmallTarget = element.matches(targets) && Math.min(width, height) < 43.5;
    return isSmallTarget || Number.parseFloat(getComputedStyle(element).fontSize) < 12;
  };
  return shown.filter(isSmall).map((element) => element.outerHTML.slice(0, 80));
}

test(
  "on a phone nothing is too small, and a row and Copy show their effect",
  async (page) => {
    await openPage(page, "puzzle=classic&disks=64");
    await page.locator("#options summary").tap();
    await page.locator("#move-list").tap();
    assert.ok(await isInSight(page.locator("hanoi-player .stage")));
    for (const tab of ["Watch", "Why", "Contest answers", "Moves"]) {
      await openMode(page, tab);
      assert.deepEqual(await page.evaluate(tooSmall), []);
    }
    for (const title of ["Export", "Embed"]) {
      await page.keyboard.press("Escape");
      await openDialog(page, title);
      assert.deepEqual(await page.evaluate(tooSmall), []);
    }
    await page.getByRole("button", { name: "Copy the script and tag" }).tap();
    assert.ok(await isInSight(page.getByText("Copied the script and tag.")));
  },
  PHONE,
);

test("a fresh page gives the player all its keys, and a clicker's", async (page) => {
  for (const [key, step] of Object.entries({ PageDown: 3, PageUp: 1, Home: 0, End: 15, "]": 7 })) {
    await page.goto("about:blank");
    await openPage(page, "puzzle=classic&disks=4&step=2");
    await page.keyboard.press(key);
    assert.equal(await stepOf(page), String(step), key);
  }
  await page.goto("about:blank");
  await openPage(page, "puzzle=classic&disks=4&mode=try");
  await page.keyboard.press("Enter");
  assert.match(await captionOf(page), /Disk 1 is in your hand/);
});

test("Space plays after a click on a button, and presses one that Tab has reached", async (page) => {
  await openPage(page, "disks=17&size=5&speed=1");
  const isPlaying = () => withPlayer(page, (player) => player.playing);
  await press(page, "Next move");
  await page.keyboard.press("Space");
  assert.ok(await isPlaying());
  await page.keyboard.press("Space");
  assert.ok(!(await isPlaying()));
  await press(page, "Next chapter");
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  assert.equal(await stepOf(page), "136");
});

test("a double click on an offer does not scrub the puzzle that it opens", async (page) => {
  await openPage(page, "disks=10&size=3");
  await page.getByRole("button", { name: "10 disks on 4 × 4" }).dblclick();
  assert.equal(await page.locator("#count").textContent(), "60");
  assert.equal(await stepOf(page), "0");
});

test("a view returns with the pegs that offer it, unless it was left", async (page) => {
  await openPage(page, "puzzle=classic&disks=4&view=graph");
  const view = page.getByLabel("View", { exact: true });
  const setPegs = async (pegs) => {
    await retype(field(page, "pegs"), pegs);
    await page.keyboard.press("Enter");
  };
  await setPegs("4");
  assert.notEqual(await view.inputValue(), "graph");
  await setPegs("3");
  assert.equal(await view.inputValue(), "graph");
  await view.selectOption({ label: "Board" });
  await setPegs("4");
  await setPegs("3");
  assert.notEqual(await view.inputValue(), "graph");
});

test(
  "on a phone no chapter is cut to a stub, and the view's name is whole",
  async (page) => {
    await openPage(page, "puzzle=classic&disks=9&view=graph");
    const shownTitles = await page.locator(".scrubber span").evaluateAll((segments) =>
      segments
        .filter((segment) => {
          const text = new Range();
          text.selectNodeContents(segment);
          return text.getBoundingClientRect().top < segment.getBoundingClientRect().bottom - 2;
        })
        .map(({ title }) => title),
    );
    assert.deepEqual(shownTitles, ["Disks 1–8 to B", "Disks 1–8 to C"]);
    const spare = await page.getByLabel("View", { exact: true }).evaluate((menu) => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = getComputedStyle(menu).font;
      return menu.clientWidth - pen.measureText("State graph").width;
    });
    assert.ok(spare >= 2, `${spare} px to spare`);
  },
  PHONE,
);
