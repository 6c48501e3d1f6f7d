// The element takes only the keys and gestures that are meant for it.

import assert from "node:assert/strict";
import {
  captionOf,
  passFrames,
  stepOf,
  suite,
  untilDrawn,
  untilPlayer,
  withPlayer,
} from "./support.js";

const { test, openHost } = await suite();

const TOUCH = { hasTouch: true };
const LONG_PAGE = '<p style="height: 400vh"></p>';

const stepsOf = (page) =>
  page.locator("hanoi-player").evaluateAll((all) => all.map((player) => Number(player.step)));

async function drag(page, [x, y], [across, down]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let part = 1; part <= 6; part++) {
    await touch("touchMove", { x: x + (across * part) / 6, y: y + (down * part) / 6 });
  }
  await touch("touchEnd");
}

async function placeOn(page, selector, across, down) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return [x + width * across, y + height * down];
}

async function openDeck(page, slides, settings = {}) {
  await openHost(
    page,
    `<link rel="stylesheet" href="/packages/reveal.js/dist/reveal.css">
    <script src="/packages/reveal.js/dist/reveal.js"></script>
    <div class="reveal"><div class="slides">
      ${slides.map((slide) => `<section>${slide}</section>`).join("")}
    </div></div>`,
  );
  await page.evaluate((settings) => Reveal.initialize(settings).then(() => {}), settings);
}

const slideOf = (page) => page.evaluate(() => Reveal.getIndices().h);

test("keys act only on the focused player, and handled keys stop there", async (page) => {
  await openHost(page, `${"<hanoi-player></hanoi-player>".repeat(2)}${LONG_PAGE}`);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", ({ key }) => heard.push(key));
  });
  await page.keyboard.press("ArrowRight");
  await withPlayer(page, (player) => player.focus());
  for (const key of ["Space", "Space", "Home", "End", "ArrowLeft"]) await page.keyboard.press(key);
  assert.deepEqual(await stepsOf(page), [19, 0]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  for (const key of ["s", "Control+ArrowLeft", "PageDown"]) await page.keyboard.press(key);
  const passed = ["ArrowRight", "s", "Control", "ArrowLeft", "PageDown"];
  assert.deepEqual(await page.evaluate(() => heard), passed);
  assert.deepEqual(await stepsOf(page), [19, 0]);
});

test("the wheel scrolls the page, and zooms only with Ctrl", async (page) => {
  await openHost(page, `<hanoi-player disks="100" size="100"></hanoi-player>${LONG_PAGE}`);
  await page.mouse.move(600, 300);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await untilPlayer(page, (player) => player.fragment.includes("zoom="));
  await page.mouse.move(620, 320);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
});

for (const [name, attributes, selector] of [
  ["the board", "", "canvas"],
  ["a large board", 'disks="100" size="100"', "canvas"],
  ["an empty peg in try mode", 'puzzle="classic" mode="try"', "canvas"],
  ["the scrubber", "", ".scrubber"],
]) {
  test(
    `a finger on ${name} scrolls the page`,
    async (page) => {
      await openHost(page, `<hanoi-player ${attributes}></hanoi-player>${LONG_PAGE}`);
      await drag(page, await placeOn(page, selector, 0.5, 0.7), [9, -200]);
      await page.waitForFunction(() => scrollY > 0);
      assert.equal(await stepOf(page), "0");
    },
    TOUCH,
  );
}

test(
  "a finger on blank space above a tower scrolls, and lifts nothing",
  async (page) => {
    await openHost(page, `<hanoi-player puzzle="classic" mode="try"></hanoi-player>${LONG_PAGE}`);
    await drag(page, await placeOn(page, "canvas", 0.17, 0.2), [0, -60]);
    await page.waitForFunction(() => scrollY > 0);
    assert.doesNotMatch(await captionOf(page), /in your hand/);
  },
  { ...TOUCH, viewport: { width: 375, height: 667 } },
);

test(
  "a tap that slides is a tap, and a sideways drag on the scrubber seeks",
  async (page) => {
    await openHost(page, '<hanoi-player puzzle="classic"></hanoi-player>');
    await drag(page, await placeOn(page, ".scrubber", 0.5, 0.5), [600, 0]);
    assert.ok(Number(await stepOf(page)) > 12);
    await withPlayer(page, (player) => Object.assign(player, { step: 0, mode: "try" }).ready);
    for (const across of [0.2, 0.5]) {
      await drag(page, await placeOn(page, "canvas", across, 0.75), [0, 8]);
    }
    assert.equal(await stepOf(page), "1");
  },
  TOUCH,
);

test("the right arrow steps after choosing a speed or a view, or Enter in Go to", async (page) => {
  await openHost(page, '<hanoi-player puzzle="classic" disks="64"></hanoi-player>');
  for (const name of [/Speed/, "View"]) {
    const menu = page.getByRole("combobox", { name });
    await menu.focus();
    // On macOS the key would open the system's own menu, which a test cannot reach.
    if (process.platform === "darwin") await menu.selectOption({ index: 1 });
    else await menu.press("ArrowDown");
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(await stepOf(page), "2");
  for (const width of [1280, 600, 320]) {
    await page.setViewportSize({ width, height: 720 });
    const field = page.getByLabel("Go to move");
    await field.pressSequentially("9223372036854775808");
    assert.ok(await field.evaluate((input) => input.scrollWidth <= input.clientWidth));
    for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await stepOf(page), "9223372036854775809");
  }
});

test("in try mode the arrows pick a peg wherever the focus is", async (page) => {
  await openHost(page, '<hanoi-player puzzle="classic" mode="try" view="why" attempt="0_1-2">');
  for (const selector of ["text=Hint", "text=Watch", ".view", ".aside"]) {
    await page.locator(selector).first().focus();
    for (const key of ["ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    assert.match(await captionOf(page), /Disk 2 is in your hand/, selector);
    await page.keyboard.press("Escape");
  }
  assert.equal(await stepOf(page), "1");
});

test("a double click on a button that turns into another is one click", async (page) => {
  await openHost(page, '<hanoi-player disks="3" mode="try" attempt="0_1-2_2-3_3-6_6-9">');
  const { x, y, width, height } = await page.getByText("Back to winnable").boundingBox();
  await page.mouse.dblclick(x + width - 5, y + height / 2);
  assert.deepEqual(await withPlayer(page, (player) => [player.step, player.playing]), [3n, false]);
  await page.getByRole("button", { name: "Undo" }).dblclick();
  assert.equal(await stepOf(page), "1");
});

test("a panned board can follow the move again, and a zoomed one be zoomed out", async (page) => {
  await openHost(page, '<hanoi-player disks="150" size="14" step="1500" zoom="3.346,0.327,0.255">');
  await page.getByRole("button", { name: "Follow the move" }).click();
  assert.match(await withPlayer(page, (player) => player.fragment), /zoom=3.346$/);
  assert.equal(await page.getByRole("button", { name: "Follow the move" }).count(), 0);
  await page.getByRole("button", { name: "Show the whole board" }).click();
  await page.keyboard.press("ArrowRight");
  assert.match(await withPlayer(page, (player) => player.fragment), /step=1501$/);
});

test("in reveal.js no key turns the deck behind a player in full screen", async (page) => {
  await openDeck(page, ["<hanoi-player></hanoi-player>", "Middle", "End"]);
  await page.getByRole("button", { name: "Full screen" }).click();
  await page.waitForFunction(() => document.fullscreenElement);
  for (const key of ["ArrowDown", "n", "Alt+ArrowDown", "ArrowRight"]) {
    await page.keyboard.press(key);
  }
  await page.evaluate(() => document.activeElement.blur());
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  assert.deepEqual([await slideOf(page), await stepOf(page)], [0, "2"]);
});

test("in reveal.js arrows move the player or the deck, and a clicker the deck", async (page) => {
  await openDeck(page, ["Title", "<hanoi-player></hanoi-player>", "Middle", "End"]);
  await page.keyboard.press("ArrowRight");
  await page.locator("canvas").click();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await slideOf(page), await stepOf(page)], [1, "1"]);
  await page.keyboard.press("PageDown");
  assert.equal(await slideOf(page), 2);
  // The player has left with its slide, and must not keep the keys.
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await slideOf(page), await stepOf(page)], [3, "1"]);
});

for (const transition of ["slide", "fade", "zoom"]) {
  test(`in reveal.js a later slide waits, then plays sharp (${transition})`, async (page) => {
    const waiting = '<hanoi-player autoplay speed="100"></hanoi-player>';
    const distant = '<hanoi-player id="distant" step="7"></hanoi-player>';
    await openDeck(page, ["Title", waiting, "3", "4", distant], { transition });
    await passFrames(page, 20);
    assert.equal(await stepOf(page), "1", "only the first move has been announced");
    await page.keyboard.press("PageDown");
    await untilPlayer(page, (player) => player.step === 20n);
    await page.evaluate(() => Reveal.slide(4));
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await untilDrawn(page, "#distant");
    await page.setViewportSize({ width: 1600, height: 1000 });
    await page.waitForFunction(() => Reveal.getScale() > 1.2);
    await untilDrawn(page, "#distant");
  });
}

test(
  "in reveal.js dragging a disk is not a swipe",
  async (page) => {
    await openDeck(page, ['<hanoi-player puzzle="classic" from="C" to="A" mode="try">', "End"]);
    await untilDrawn(page);
    await drag(page, await placeOn(page, "canvas", 0.8, 0.7), [-270, 0]);
    assert.deepEqual([await slideOf(page), await stepOf(page)], [0, "1"]);
  },
  TOUCH,
);
