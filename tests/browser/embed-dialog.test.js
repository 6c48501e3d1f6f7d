import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { downloaded, openDialog } from "./dialogs.js";
import { goBack, PHONE, press, retype } from "./page-support.js";
import { accessibilityFindings, html, SITE, stepOf, suite, untilDrawn } from "./support.js";

const { test, server, openPage } = await suite();
const folder = await mkdtemp(join(tmpdir(), "hanoi-embed-"));
after(() => rm(folder, { recursive: true }));

async function openEmbed(page, fragment) {
  await openPage(page, fragment);
  return openDialog(page, "Embed");
}

const snippet = (dialog, name) => dialog.getByRole("textbox", { name }).inputValue();
const setting = (dialog, name) => dialog.locator(".settings").getByLabel(name, { exact: true });

test("the preview and both snippets follow the settings, and work in another page", async (page) => {
  const dialog = await openEmbed(page, "puzzle=classic&disks=4&step=2");
  await setting(dialog, "Range").fill("5 - 9");
  await dialog.getByText("Move 5 of 15", { exact: true }).waitFor();
  await setting(dialog, "Start at step").fill("7");
  await setting(dialog, "View").selectOption("graph");
  await setting(dialog, "Theme").selectOption("dark");
  await setting(dialog, "Loop").check();
  await dialog.getByText("Move 7 of 15", { exact: true }).waitFor();
  assert.equal(await stepOf(page), "2");

  const [tag, iframe] = [await snippet(dialog, "Script and tag"), await snippet(dialog, "Iframe")];
  assert.match(tag, /async><\/script>.*<svg.*Move 7 of 15/s);
  await dialog.getByLabel("With a picture").uncheck();
  assert.equal(
    await snippet(dialog, "Script and tag"),
    `<script src="${server.site}hanoi-player.js"></script>\n<hanoi-player puzzle="classic" ` +
      'disks="4" step="7" range="5-9" view="graph" theme="dark" loop ' +
      'style="height: clamp(520px, (640px - 100vw) * 99, 740px)"></hanoi-player>',
  );
  await page.goto(server.add(html(tag + iframe)));
  for (const scope of [page, page.frameLocator("iframe")]) {
    await scope.getByText("Move 7 of 15", { exact: true }).waitFor();
    const state = (player) => [player.dark, player.bounds.join("-")];
    assert.deepEqual(await scope.locator("hanoi-player").evaluate(state), [true, "5-9"]);
  }
});

test("only what applies is offered, and a bad setting gives no snippet", async (page) => {
  const dialog = await openEmbed(page, "disks=5&size=3&loop");
  const views = await setting(dialog, "View").locator("option").allTextContents();
  assert.deepEqual(views, ["Board"]);
  assert.deepEqual(await setting(dialog, "Mode").locator("option").allTextContents(), [
    "Watch",
    "Why",
    "Try it",
    "Quiz",
    "Code",
  ]);
  await setting(dialog, "Mode").selectOption("try");
  assert.ok(await setting(dialog, "Loop").isDisabled());
  assert.match(await snippet(dialog, "Script and tag"), /size="3" mode="try" style/);

  await setting(dialog, "Start at step").fill("21");
  await dialog.getByText(/past the last move/).waitFor();
  assert.equal(await snippet(dialog, "Iframe"), "");
  assert.ok(await dialog.getByRole("button", { name: "Download" }).isDisabled());
});

test("a range that is typed key by key keeps the step", async (page) => {
  const dialog = await openEmbed(page, "disks=10&size=4&step=22");
  await setting(dialog, "Range").pressSequentially("0-30");
  await page.keyboard.press("Tab");
  await dialog.getByText("Move 22 of 60", { exact: true }).waitFor();
  assert.equal(await setting(dialog, "Start at step").inputValue(), "22");
  assert.match(await snippet(dialog, "Iframe"), /step=22&amp;range=0-30/);
});

test("the snippets follow what is done in the preview, but not its autoplay", async (page) => {
  const dialog = await openEmbed(page, "disks=6&size=3");
  const preview = dialog.locator("hanoi-player");
  await preview.getByRole("button", { name: "6 disks on 4 × 4" }).click();
  await preview.getByRole("button", { name: "Next move" }).click();
  await preview.getByLabel("Speed").selectOption("1");
  assert.match(await snippet(dialog, "Script and tag"), /size="4" step="1" speed="1"/);
  await setting(dialog, "Autoplay").check();
  await preview.getByText("Move 2 of 36", { exact: true }).waitFor();
  assert.match(await snippet(dialog, "Script and tag"), /step="1" speed="1" autoplay/);
});

test("the copied tag fits under a heading on a slide", async (page) => {
  const tag = await snippet(await openEmbed(page, "puzzle=classic&view=graph"), "Script and tag");
  const deck = `<link rel="stylesheet" href="/packages/reveal.js/dist/reveal.css">
    <link rel="stylesheet" href="/packages/reveal.js/dist/theme/white.css">
    <div class="reveal"><div class="slides"><section><h2>Hanoi</h2>${tag}</section></div></div>
    <script src="/packages/reveal.js/dist/reveal.js"></script><script>Reveal.initialize()</script>`;
  await page.goto(server.add(html(deck)));
  await page.locator(".reveal.ready").waitFor();
  assert.ok(await page.locator("section").evaluate((slide) => slide.scrollHeight <= 700));
});

test(
  "on a phone the copied iframe has room for a view under the board",
  async (page) => {
    const frame = await snippet(await openEmbed(page, "puzzle=classic&view=recursion"), "Iframe");
    await page.goto(
      server.add(html(`<meta name="viewport" content="width=device-width">${frame}`)),
    );
    const stage = await page.frameLocator("iframe").locator(".stage").boundingBox();
    assert.ok(stage.height > 400, String(stage.height));
  },
  PHONE,
);

test("a local address is pointed out", async (page) => {
  const dialog = await openEmbed(page, "");
  assert.ok(await dialog.getByText("will not reach students").isVisible());
});

test("from file://, the page gives one file that runs with no other", async (page) => {
  await page.context().setOffline(true);
  await page.goto(`${pathToFileURL(join(SITE, "index.html"))}#disks=10&size=4&step=22`);
  await openDialog(page, "Embed");
  const { name, bytes } = await downloaded(page);
  await writeFile(join(folder, name), bytes);

  const address = pathToFileURL(join(folder, name)).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  await untilDrawn(page);
  assert.equal(await stepOf(page), "22");
  assert.deepEqual(requests, [address]);
});

for (const colorScheme of ["light", "dark"]) {
  test(
    `the dialog fits a phone and passes axe-core (${colorScheme})`,
    async (page) => {
      const dialog = await openEmbed(page, "puzzle=classic&disks=3");
      await untilDrawn(page, "dialog hanoi-player");
      assert.deepEqual(await accessibilityFindings(page), []);
      assert.ok(await dialog.evaluate((box) => box.scrollWidth <= box.clientWidth));
      await page.keyboard.press("Escape");
      assert.equal(await page.evaluate(() => document.activeElement.localName), "hanoi-player");
    },
    { colorScheme, viewport: { width: 375, height: 667 } },
  );
}

test("Back closes a dialog, which was about the puzzle that has gone", async (page) => {
  await openPage(page, "disks=5&size=3");
  for (const title of ["Embed", "Export"]) {
    await press(page, "Classic");
    const dialog = await openDialog(page, title);
    await goBack(page);
    await dialog.waitFor({ state: "detached" });
  }
  assert.match(await snippet(await openDialog(page, "Embed"), "Iframe"), /puzzle=grid/);
});

test("a refused step shows the step from before the edit", async (page) => {
  const dialog = await openEmbed(page, "disks=10&size=4&step=20");
  await retype(setting(dialog, "Start at step"), "610");
  await dialog.getByText(/past the last move/).waitFor();
  await dialog.getByText("Move 20 of 60", { exact: true }).waitFor();
  assert.equal(await setting(dialog, "Start at step").inputValue(), "610");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await dialog.getByText("Move 6 of 60", { exact: true }).waitFor();
});

test("settings outlast Escape, until the page shows something else", async (page) => {
  const dialog = await openEmbed(page, "disks=10&size=4");
  await setting(dialog, "Start at step").fill("7");
  await page.keyboard.press("Escape");
  await openDialog(page, "Embed");
  assert.match(await snippet(dialog, "Iframe"), /step=7/);
  await dialog.getByText("Move 7 of 60", { exact: true }).waitFor();
  await untilDrawn(page, "dialog hanoi-player");
  await setting(dialog, "Start at step").fill("8");
  await dialog.getByText("Move 8 of 60", { exact: true }).waitFor();
  await page.keyboard.press("Escape");
  await press(page, "Next move");
  await openDialog(page, "Embed");
  assert.equal(await setting(dialog, "Start at step").inputValue(), "1");
});
