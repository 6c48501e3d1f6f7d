// The element takes its theme from the host page and nothing else, on screen and on paper.

import assert from "node:assert/strict";
import { passFrames, suite, untilAlike, untilDrawn, untilPlayer, withPlayer } from "./support.js";

const { test, openHost } = await suite();

const TAG = '<hanoi-player step="7"></hanoi-player>';
const SMALL = "<style>hanoi-player { width: 600px; height: 340px }</style>";

/** Each distinct computed declaration among the elements that match. */
function stylesOf(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const declarations = elements.flatMap((element) => {
      const style = getComputedStyle(element);
      return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
    });
    return [...new Set(declarations)].filter((each) => !each.startsWith("--"));
  });
}

test("the page's CSS does not leak in", async (page) => {
  await openHost(page, TAG);
  await page.getByRole("listitem").first().waitFor();
  const plain = await stylesOf(page, ".player *");
  await page.addStyleTag({
    content: `
      body { font: italic bold 20px/3 serif; color: #400; text-align: right; direction: rtl;
        letter-spacing: 4px; text-transform: uppercase; text-shadow: 1px 1px red;
        white-space: pre; --accent: red; --surface: red; --ink: red; --place: 1 }
      div, p, span, button, select, input, canvas, .caption { padding: 20px !important }`,
  });
  await passFrames(page);
  assert.deepEqual(await stylesOf(page, ".player *"), plain);
});

test("its CSS does not leak out", async (page) => {
  await openHost(page, `<button class="icon play">A</button>${TAG}`);
  const besidePlayer = await stylesOf(page, "body > button");
  await page.goto("about:blank");
  await page.setContent('<!doctype html><html lang="en"><button class="icon play">A</button>');
  assert.deepEqual(besidePlayer, await stylesOf(page, "body > button"));
});

test("the auto theme follows the page, however and whenever it turns dark", async (page) => {
  await openHost(page, `${SMALL}${TAG}<hanoi-player step="7" theme="dark" id="dark">`);
  await page.emulateMedia({ colorScheme: "dark" });
  await passFrames(page);
  assert.equal(await withPlayer(page, (player) => player.dark), false, "the page is still light");
  for (const css of ["color-scheme: light dark", "color: oklch(92% 0.02 250)"]) {
    await page.evaluate((css) => document.documentElement.setAttribute("style", css), css);
    await untilAlike(page, "hanoi-player", "#dark");
    await page.evaluate(() => document.documentElement.removeAttribute("style"));
    await untilPlayer(page, (player) => !player.dark);
  }
});

test("colour properties reach the buttons and the canvas at any time", async (page) => {
  const colours = "--hanoi-accent: rgb(0, 128, 0); --hanoi-peg: red";
  await openHost(page, `${SMALL}${TAG}<hanoi-player step="7" id="model" style="${colours}">`);
  const pictures = await page.locator("canvas").evaluateAll((all) => all.map((c) => c.toDataURL()));
  assert.notEqual(pictures[0], pictures[1]);
  await page.addStyleTag({ content: `body { ${colours} }` });
  await untilAlike(page, "hanoi-player", "#model");
  const play = page.locator(".play").first();
  assert.equal(await play.evaluate((b) => getComputedStyle(b).backgroundColor), "rgb(0, 128, 0)");
});

test("a colour property takes any CSS colour, and ignores anything else", async (page) => {
  const model = '<hanoi-player step="7" id="model"></hanoi-player>';
  await openHost(page, SMALL + TAG + model);
  for (const [theme, given, plain] of [
    ["light", "light-dark(red, blue)", "red"],
    ["dark", "light-dark(red, blue)", "blue"],
    ["light", "currentColor", "black"],
    ["light", "color-mix(in srgb, lime, lime)", "lime"],
    ["light", "no-such-colour", ""],
  ]) {
    await page.locator("hanoi-player").evaluateAll(
      (players, [theme, ...colours]) =>
        Promise.all(
          players.map((player, index) => {
            player.style.setProperty("--hanoi-parking", colours[index]);
            return Object.assign(player, { theme }).ready;
          }),
        ),
      [theme, given, plain],
    );
    await untilAlike(page, "hanoi-player", "#model");
  }
});

test("under forced colours the theme is the system's, and the chosen mode shows", async (page) => {
  for (const [colorScheme, text] of Object.entries({ dark: "black", light: "white" })) {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    await openHost(page, `<body style="color: ${text}">${TAG}`);
    assert.equal(await withPlayer(page, (player) => player.dark), colorScheme === "dark");
    const [chosen, other] = await page
      .locator(".modes button")
      .evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
    assert.notEqual(
      chosen.match(/\d+/g).slice(0, 3).join(),
      other.match(/\d+/g).slice(0, 3).join(),
    );
  }
});

test("a page with large text gets a player with larger text", async (page) => {
  await openHost(page, `<body style="width: 800px">${TAG}<div style="font-size: 32px">${TAG}`);
  const [plain, large] = await page
    .locator(".caption")
    .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
  assert.ok(large > 1.3 * plain, `${plain} and ${large}`);
});

test("parts can be styled", async (page) => {
  await openHost(page, `<style>hanoi-player::part(caption) { display: none }</style>${TAG}`);
  assert.equal(await page.locator(".caption").isVisible(), false);
});

test("it prints the current position, even from mid-move or off the screen", async (page) => {
  await openHost(
    page,
    `${SMALL}<hanoi-player step="8"></hanoi-player><p style="height: 300vh"></p>${TAG}`,
  );
  await page.evaluate(() => {
    const players = [...document.querySelectorAll("hanoi-player")];
    players[1].step = 9;
    // Without frames, the first player's disk stays in the air.
    window.requestAnimationFrame = () => 1;
    players[0].next();
    addEventListener("beforeprint", () => {
      window.printed = players.map((p) => p.shadowRoot.querySelector("canvas").toDataURL());
    });
  });
  const pdf = await page.pdf();
  const [seen, unseen] = await page.evaluate(() => printed);
  assert.ok(seen === unseen);
  // The side of each disk is a gradient, and there are five disks in each player.
  assert.ok(pdf.toString("latin1").split("/ShadingType").length > 10);
  await untilDrawn(page);
});
