// The picture inside the tag, which needs no script.

import assert from "node:assert/strict";
import { downloaded, openDialog } from "./dialogs.js";
import { PHONE } from "./page-support.js";
import { html, suite, untilDrawn, withPlayer } from "./support.js";

const { test, server, openPage } = await suite();

const STEP = "disks=10&size=4&step=22";
const NO_WASM = { "content-security-policy": "script-src 'self'" };
const stillOn = (page) => page.locator("[slot=still]");

async function snippetOf(page, link) {
  await page.goto("about:blank");
  await openPage(page, link);
  const dialog = await openDialog(page, "Embed");
  await dialog.locator(".caption").waitFor();
  return dialog.getByRole("textbox", { name: "Script and tag" }).inputValue();
}

/** Holds the player's script back until the returned function is called. */
async function holdScript(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/hanoi-player.js", (route) => released.then(() => route.continue()));
  return release;
}

for (const [device, settings] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(
    `it shows before the script, and the player takes its very place (${device})`,
    async (page) => {
      const snippet = await snippetOf(page, STEP);
      const head = '<meta name="viewport" content="width=device-width">';
      for (const tag of [snippet, snippet.replace(/ style="height: 520px"/, "")]) {
        const release = await holdScript(page);
        await page.goto(server.add(html(`${head}${tag}<p>After</p>`)), { waitUntil: "commit" });
        const after = await page.getByText("After", { exact: true }).boundingBox();
        const box = await stillOn(page).boundingBox();
        assert.match(await stillOn(page).innerText(), /Move 22 of 60/);
        release();
        await untilDrawn(page);
        assert.deepEqual(await page.locator("hanoi-player").boundingBox(), box);
        assert.deepEqual(await page.getByText("After", { exact: true }).boundingBox(), after);
        assert.equal(await stillOn(page).isVisible(), false);
      }
    },
    settings,
  );
}

test("it has the player's colours in a light and in a dark host", async (page) => {
  const snippet = await snippetOf(page, STEP);
  const groundOf = (locator) =>
    locator.evaluate((element) => {
      const context = document.createElement("canvas").getContext("2d");
      context.fillStyle = getComputedStyle(element).backgroundColor;
      context.fillRect(0, 0, 1, 1);
      return String(context.getImageData(0, 0, 1, 1).data);
    });
  const grounds = new Set();
  for (const text of ["#222", "#ddd"]) {
    const release = await holdScript(page);
    const address = server.add(html(`<body style="color: ${text}">${snippet}`));
    await page.goto(address, { waitUntil: "commit" });
    const ground = await groundOf(stillOn(page).locator("> span").last());
    release();
    await untilDrawn(page);
    assert.equal(ground, await groundOf(page.locator(".player")));
    grounds.add(ground);
  }
  assert.equal(grounds.size, 2);
});

test("it stays where wasm is refused, but not for other options", async (page) => {
  const address = server.add(html(await snippetOf(page, STEP)), NO_WASM);
  for (const change of [
    (player) => player.setAttribute("disks", "3"),
    (player) => player.open("disks=3").catch(() => {}),
  ]) {
    await page.goto(address);
    await page.getByText("wasm-unsafe-eval").waitFor();
    assert.ok(await stillOn(page).locator("svg").isVisible());
    await withPlayer(page, change);
    await stillOn(page).waitFor({ state: "hidden" });
  }
});

test("it stays where scripts and styles are stripped", async (page) => {
  const stripped = (await snippetOf(page, STEP)).replace(/<script.*?script>| style="[^"]*"/g, "");
  await page.goto(server.add(html(stripped)));
  assert.ok((await stillOn(page).locator("svg").boundingBox()).height > 300);
});

test("it gives no answer away, and no question that the student may not get", async (page) => {
  assert.match(await snippetOf(page, "puzzle=classic&disks=9&step=3"), / of 511/);
  assert.doesNotMatch(
    await snippetOf(page, "puzzle=classic&disks=9&step=3&answers=hidden"),
    / 511/,
  );
  assert.match(await snippetOf(page, "puzzle=classic&mode=quiz"), /The questions appear when/);
});

test("the page shows its opening example at once, and never for a link", async (page) => {
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(server.site);
  const box = await stillOn(page).boundingBox();
  for (const link of ["#puzzle=balls", "?puzzle=balls"]) {
    await page.goto(server.site + link);
    await stillOn(page).waitFor({ state: "detached" });
  }
  await page.unrouteAll();
  await openPage(page);
  assert.deepEqual(await page.locator("hanoi-player").boundingBox(), box);
  assert.equal(await stillOn(page).count(), 0);
});

test("the lesson and the one file have their stills where no script runs", async (page) => {
  await openPage(page, STEP);
  await openDialog(page, "Embed");
  const { bytes } = await downloaded(page);
  await page.goto(server.add(bytes, { "content-security-policy": "script-src 'none'" }));
  assert.match(await stillOn(page).innerText(), /Move 22 of 60/);
  assert.deepEqual(await stillOn(page).boundingBox(), { x: 0, y: 0, width: 1280, height: 720 });

  await page.route("**/*.js", (route) => route.abort());
  await page.goto(`${server.site}lesson.html`);
  const players = await page.locator("hanoi-player").count();
  assert.equal(await page.locator("hanoi-player > [slot=still] > span > svg").count(), players);
});
