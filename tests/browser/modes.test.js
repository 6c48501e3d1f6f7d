// The one row of modes on a calm page: what is on the first screen, and where input goes.

import assert from "node:assert/strict";
import { downloaded, openDialog } from "./dialogs.js";
import {
  fragmentOf,
  fromMenu,
  goBack,
  isInSight,
  openMode,
  PHONE,
  press,
  reload,
} from "./page-support.js";
import { captionOf, passFrames, stepOf, suite, withPlayer } from "./support.js";

const { test, server, openPage, openHost } = await suite();

const LANDSCAPE = { ...PHONE, viewport: { width: 667, height: 375 } };
const CONTROLS = "a, button, input, select, summary, [role=slider], [role=listbox]";
const modeOf = (page) => page.locator(".modes [aria-pressed=true]").first().textContent();

async function controlsOnScreen(page) {
  const all = await page.locator(CONTROLS).filter({ visible: true }).all();
  return (await Promise.all(all.map(isInSight))).filter(Boolean).length;
}

for (const [settings, most] of [
  [{}, 24],
  [PHONE, 16],
]) {
  test(
    `the first screen has all the rules, the challenge and at most ${most} controls`,
    async (page) => {
      await openPage(page);
      const count = await controlsOnScreen(page);
      assert.ok(count > 10 && count <= most, String(count));
      assert.match(
        await captionOf(page),
        /right or down.*one per peg.*never a larger on a smaller/,
      );
      assert.ok(
        await isInSight(page.getByRole("button", { name: "How many can you get across?" })),
      );
    },
    settings,
  );
}

for (const [name, settings] of Object.entries({ upright: PHONE, "on its side": LANDSCAPE })) {
  test(
    `a phone ${name} has the count, the board and its buttons on one screen`,
    async (page) => {
      const views = ["recursion", "graph", "binary"].map(
        (view) => `puzzle=classic&disks=9&view=${view}`,
      );
      const modes = ["watch", "why&why=4", "try", "quiz&seed=1", "code"].map(
        (mode) => `mode=${mode}`,
      );
      for (const link of [
        ...modes,
        ...views,
        "disks=6",
        "mode=try&answers=hidden&best=2-3x3&lang=es",
      ]) {
        await page.goto("about:blank");
        await openPage(page, link);
        const parts = page.locator(
          "#count, .stage, .caption, .controls :is(button, select, input)",
        );
        for (const part of await parts.filter({ visible: true }).all()) {
          assert.ok(await isInSight(part), `${link}: ${await part.textContent()}`);
        }
        const [board, caption, controls] = await Promise.all(
          [".stage", ".caption", ".controls"].map((part) => page.locator(part).boundingBox()),
        );
        const least = settings === PHONE || link === "mode=code" ? 230 : 290;
        assert.ok(board.height >= least, `${link}: ${board.height}`);
        if (link === "mode=code") {
          const panel = await page.locator("#panel").boundingBox();
          assert.ok(panel.y < settings.viewport.height - 30, "Code's panel shows under the board");
        }
        assert.ok(caption.y + caption.height <= controls.y + 1, link);
        assert.equal(
          await page.locator("html").evaluate((root) => root.scrollWidth),
          settings.viewport.width,
        );
      }
    },
    settings,
  );
}

test(
  "a finger on a disk begins Try it, and one drag makes the whole trip",
  async (page) => {
    await openPage(page, "disks=10&size=4");
    const { x, y, width, height } = await page.locator(".stage").boundingBox();
    const touch = await page.context().newCDPSession(page);
    const send = (type, across, down) =>
      touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: across ? [{ x: x + width * across, y: y + height * down }] : [],
      });
    await send("touchStart", 0.19, 0.2);
    for (const down of [0.4, 0.6, 0.78]) await send("touchMove", 0.19, down);
    await send("touchEnd");
    assert.match(await fragmentOf(page), /mode=try&attempt=0_1-5_5-9_9-13$/);
    await page.keyboard.press("ControlOrMeta+z");
    assert.equal(await stepOf(page), "2");
    await page.keyboard.press("ControlOrMeta+Shift+z");
    assert.equal(await stepOf(page), "3");
  },
  PHONE,
);

test(
  "Undo stays where it was, and Back brings back a game that a new one replaced",
  async (page) => {
    await openPage(page, "disks=10&size=4&mode=try&attempt=0_1-5_5-9_9-13");
    await press(page, "Hint");
    const undo = page.getByRole("button", { name: "Undo" });
    const place = await undo.boundingBox();
    await openMode(page, "Watch");
    for (let presses = 0; presses < 4; presses++) await press(page, "Next move");
    await openMode(page, "Try it");
    assert.deepEqual(await undo.boundingBox(), place);
    const game = await fragmentOf(page);
    await press(page, "New from 4");
    await goBack(page);
    assert.equal(await fragmentOf(page), game);
  },
  PHONE,
);

test("Back leaves a mode and keeps its work, and a reload keeps the mode", async (page) => {
  await openPage(page, "disks=5&size=3&view=why");
  await openMode(page, "Watch");
  await reload(page);
  assert.equal(await modeOf(page), "Watch");
  await openMode(page, "Why");
  await goBack(page);
  assert.equal(await modeOf(page), "Watch");
  await openMode(page, "Try it");
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await goBack(page);
  await reload(page);
  await openMode(page, "Try it");
  assert.equal(await stepOf(page), "1");
});

test("Back to the entry that a link opened keeps the work too", async (page) => {
  await openPage(page, "disks=5&size=3");
  await openMode(page, "Try it");
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await goBack(page);
  await openMode(page, "Try it");
  assert.equal(await stepOf(page), "1");
});

test("a game in a frame adds nothing to the history of the page around it", async (page) => {
  const source = `${server.site}embed.html#disks=5&size=3&mode=try&attempt=0_1-2`;
  await page.goto(`${server.site}lesson.html`);
  await page.setContent(`<iframe src="${source}" width="800" height="600"></iframe>`);
  const frame = page.frameLocator("iframe");
  const before = await page.evaluate(() => history.length);
  await press(frame, "Undo");
  for (const key of ["Enter", "ArrowDown", "Enter"]) await frame.locator(".stage").press(key);
  await frame.getByText("to (2, 1)").first().waitFor();
  assert.equal(await page.evaluate(() => history.length), before);
});

test("a reload restores the viewer's step over one that a script has set", async (page) => {
  const player = 'Object.assign(document.createElement("hanoi-player"), { disks: 5, step: 3 })';
  await openHost(
    page,
    `<main></main><script>document.querySelector("main").append(${player})</script>`,
  );
  await press(page, "Next move");
  await page.reload();
  await page.getByText("Move 4 of").first().waitFor();
});

test("Undo in Code does not bring back another puzzle's text", async (page) => {
  await openPage(page, "");
  await openMode(page, "Contest answers");
  await press(page, "Sample");
  await press(page, "Classic");
  await page.getByText("Paste the contest input").waitFor();
  await page.getByLabel("Contest input").press("ControlOrMeta+z");
  assert.ok(await page.getByText("Paste the contest input").isVisible());
});

test("homework that is set during a quiz has no key", async (page) => {
  await openPage(page, "mode=quiz");
  await openDialog(page, "Set homework");
  await press(page, "Worksheet");
  await page.getByRole("radio", { name: "Worksheet" }).waitFor();
  assert.equal(await page.getByRole("radio", { name: "Key" }).count(), 0);
});

test("after a pointer has used any control, the keys are the board's", async (page) => {
  const uses = {
    stepper: () => press(page, "Decrease Disks"),
    kind: () => press(page, "Classic"),
    row: () => page.locator("#move-list").click({ position: { x: 40, y: 10 } }),
    summary: () => page.locator("#options summary").click(),
    async speed() {
      await page.getByLabel("Speed").click();
      await page.keyboard.press("Escape");
    },
    async "step of the proof"() {
      await openMode(page, "Why");
      await page.locator("#why").getByText("The result").click();
    },
  };
  for (const [name, use] of Object.entries(uses)) {
    for (const key of ["ArrowRight", "PageDown", "Space"]) {
      await page.goto("about:blank");
      await openPage(page, "disks=10&size=4");
      await use();
      const [step, count] = [await stepOf(page), await page.locator("#count").textContent()];
      await page.keyboard.press(key);
      assert.ok(Number(await stepOf(page)) > Number(step), `${key} after the ${name}`);
      assert.equal(await page.locator("#count").textContent(), count);
    }
  }
});

test("the list of moves keeps its keys when Tab has reached it", async (page) => {
  await openPage(page, "disks=5&size=3&mode=try&attempt=0_1-4_4-7_1-2");
  await page.locator("#options summary").focus();
  for (const key of ["Tab", "Home", "Space", "Space"]) await page.keyboard.press(key);
  assert.match(await fragmentOf(page), /attempt=0_1-4_4-7_1-2~1$/);
});

test("the menu is worked by keys, and Enter in Export's steps saves the file", async (page) => {
  await openPage(page, "puzzle=classic&disks=2");
  await page.locator("#menu summary").focus();
  for (const key of ["Enter", "Tab", "Escape", "Enter", "Tab", "Tab", "Tab", "Enter"])
    await page.keyboard.press(key);
  await page.getByRole("radio", { name: "SVG" }).waitFor();
  assert.equal(await page.getByRole("radio").count(), 5);
  await page.getByRole("radio", { name: "GIF" }).check();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByLabel("Steps").press("Enter"),
  ]);
  assert.match(file.suggestedFilename(), /steps-0-3\.gif$/);
});

test(
  "a dialog opens with Close in sight on a phone on its side",
  async (page) => {
    await openPage(page);
    await fromMenu(page, "Export");
    await page.getByRole("radio", { name: "SVG" }).waitFor();
    assert.ok(await isInSight(page.getByRole("button", { name: "Close" })));
  },
  LANDSCAPE,
);

test("Go to takes a power, and Escape leaves it", async (page) => {
  await openPage(page, "puzzle=classic&disks=64");
  const field = page.getByLabel("Go to move");
  await field.pressSequentially("2^63\n");
  await field.pressSequentially("5");
  for (const key of ["Escape", "ArrowRight"]) await page.keyboard.press(key);
  assert.deepEqual([await stepOf(page), await field.inputValue()], [String(2n ** 63n + 1n), ""]);
});

test("a query is read like a fragment, unless it names no option", async (page) => {
  await page.goto(`${server.site}?step=9&disks=7&size=4`);
  await page.getByText("Move 9 of 42").first().waitFor();
  await page.goto(`${server.site}?disk=7`);
  await page.getByText("“disk” was left out").waitFor();
  await page.goto(`${server.site}?result=abc`);
  await page.getByText("“result” was left out").waitFor();
  await page.goto(`${server.site}?mode=quiz`);
  await page.getByText("Question 1 of 8").first().waitFor();
  for (const query of ["utm_source=mail", "from=timeline&isappinstalled=0", "code=x1&mode=dark"]) {
    await page.goto(`${server.site}?${query}`);
    await page.getByText("Move 0 of 60").first().waitFor();
    assert.equal(await page.locator("#link-problem").textContent(), "");
  }
});

test("Why opens from deep in a long solution", async (page) => {
  await openPage(page, "disks=9802&size=100&step=1000000");
  await openMode(page, "Why");
  await passFrames(page);
  await openMode(page, "Watch");
  assert.equal(await stepOf(page), "1000000");
});

test("an embed comes back to its range of the proof, after a move and a reload", async (page) => {
  await openHost(page, '<hanoi-player disks="5" view="why" why-range="3-5"></hanoi-player>');
  assert.equal(await page.locator("[part=why] li").count(), 3);
  await press(page, "Try it");
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.reload();
  await page.getByText("1 move").first().waitFor();
  await press(page, "Why");
  assert.deepEqual(await withPlayer(page, (player) => player.bounds), [3n, 5n]);
});

test("the challenge keeps a best on each board", async (page) => {
  await openPage(page);
  await press(page, "How many can you get across?");
  await press(page, "2 × 2 ?");
  await withPlayer(page, (player) => {
    for (const move of ["1,1 2,1", "1,1 1,2", "1,2 2,2", "2,1 2,2"])
      player.tryMove(...move.split(" "));
  });
  await press(page, "3 × 3 ?");
  await reload(page);
  assert.deepEqual(await page.locator("#bests button").allTextContents(), [
    "2 × 2 2",
    "3 × 3 ?",
    "4 × 4 ?",
  ]);
  assert.match(await fragmentOf(page), /disks=3&size=3/);
  await press(page, "Classic");
  assert.doesNotMatch(await fragmentOf(page), /answers|best|mode/);
  await press(page, "Grid");
  assert.match(await fragmentOf(page), /best=2-2x2/);
});

test("with hidden answers Code judges a list, and names no minimum", async (page) => {
  await openPage(page, "puzzle=classic&disks=1&mode=code&answers=hidden");
  await press(page, "Paste output");
  await page.getByLabel("Moves to check").fill("A B\nB C");
  await press(page, "Check");
  await page.locator("#check").getByText("Solved in 2 moves, more than the minimum.").waitFor();
  await openMode(page, "Watch");
  await press(page, "Reveal");
  await openMode(page, "Code");
  assert.equal(await page.locator("#check h3").count(), 0);
  assert.match(await captionOf(page), /Your program/);
});

test("homework is a quiz, as a file or on paper", async (page) => {
  await openPage(page, "disks=5&size=3&mode=why");
  await openDialog(page, "Set homework");
  assert.match((await downloaded(page)).bytes.toString(), /<hanoi-player [^>]*mode="quiz"/);
  await press(page, "Worksheet");
  await page.getByRole("button", { name: "Download Worksheet" }).waitFor();
  await page.keyboard.press("Escape");
  await fromMenu(page, "Mark a class");
  await page.getByText("Work is marked against the grid with 5 disks").waitFor();
});
