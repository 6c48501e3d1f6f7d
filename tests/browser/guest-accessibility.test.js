// The element by keyboard and screen reader.

import assert from "node:assert/strict";
import { accessibilityFindings, stepOf, suite, untilPlayer, withPlayer } from "./support.js";

const { test, server, openHost } = await suite();

const STATES = [
  'step="7"',
  'controls="minimal" step="20"',
  'controls="none"',
  'mode="try"',
  'mode="try" controls="minimal" puzzle="balls" step="11"',
  'disks="6" view="why"',
  'disks="100" size="100" zoom="2" step="500"',
  ...["recursion", "graph", "binary"].map((view) => `puzzle="classic" step="5" view="${view}"`),
  'disks="many"',
];

for (const [theme, width] of [
  ["light", 1280],
  ["dark", 375],
]) {
  test(
    `axe-core finds nothing in any mode, view or controls (${theme}, ${width} px)`,
    async (page) => {
      const players = STATES.map((state) => `<hanoi-player ${state}></hanoi-player>`).join("");
      const scheme = `<meta name="color-scheme" content="${theme}">`;
      const backdrop = "<style>html { background: Canvas }</style>";
      await openHost(page, `${scheme}${backdrop}<main><h1>Lesson</h1>${players}</main>`);
      await page.getByRole("listitem").filter({ hasText: "bottom to top" }).first().waitFor();
      assert.deepEqual(await accessibilityFindings(page), []);
    },
    // Players are painted, and their colours checked, only on the screen.
    { viewport: { width, height: STATES.length * 760 } },
  );
}

test("axe-core finds nothing in embed.html", async (page) => {
  await page.goto(`${server.site}embed.html#step=7`);
  await page.getByText("Move 7 of 20").waitFor();
  assert.deepEqual(await accessibilityFindings(page), []);
});

test("the position can be read peg by peg", async (page) => {
  await openHost(page, '<hanoi-player puzzle="classic" disks="3" controls="none"></hanoi-player>');
  await withPlayer(page, (player) => {
    player.step = 3;
  });
  const pegs = page.getByRole("list", { name: "Position" }).getByRole("listitem");
  await pegs.nth(1).waitFor();
  const [first, second, ...others] = await pegs.allTextContents();
  assert.match(first, /A: disk 3\./);
  assert.match(second, /B: disks 2, 1, bottom to top\./);
  assert.deepEqual(others, []);
});

test("a step is announced; playback only as it starts and stops", async (page) => {
  await openHost(page, '<hanoi-player speed="40"></hanoi-player>');
  const status = page.getByRole("status");
  assert.equal(await status.textContent(), "");
  await status.evaluate((region) => {
    window.said = [];
    new MutationObserver(() => said.push(region.textContent)).observe(region, { childList: true });
  });
  await withPlayer(page, (player) => player.next());
  await withPlayer(page, (player) => player.play());
  await untilPlayer(page, (player) => !player.playing);
  const said = await page.evaluate(() => said);
  assert.deepEqual(
    said.map((text) => text.split(".")[0]),
    ["Move 1 of 20", "Playing", "Move 20 of 20"],
  );
  assert.match(said[0], /Disk 1/);
});

test("Tab reaches every control, each with a ring, and then leaves", async (page) => {
  await openHost(page, '<hanoi-player puzzle="classic"></hanoi-player><a href="#">After</a>');
  const controls = page.locator("hanoi-player :is(button, select, input, [tabindex]):visible");
  for (const control of await controls.all()) {
    await page.keyboard.press("Tab");
    const ringed = (it) => it.matches(":focus") && getComputedStyle(it).outlineStyle === "solid";
    assert.equal(await control.evaluate(ringed), true);
  }
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "After");
});

test("the slider takes all four arrows and says where it is", async (page) => {
  await openHost(page, '<hanoi-player step="7"></hanoi-player>');
  const slider = page.getByRole("slider");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowRight", "ArrowDown"]) await slider.press(key);
  assert.equal(await stepOf(page), "9");
  assert.equal(await slider.getAttribute("aria-valuetext"), "Move 9 of 20");
});
