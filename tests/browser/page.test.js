import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { openDialog } from "./dialogs.js";
import { fromMenu, openMode, press } from "./page-support.js";
import { captionOf, SITE, stepOf, suite, untilPlayer, withPlayer } from "./support.js";

const { test, server, openPage } = await suite();

const count = (page) => page.locator("#count").textContent();

test("the main job: the contest’s sample, and its third case played to the end", async (page) => {
  await openPage(page);
  assert.equal(await count(page), "60");
  await openMode(page, "Contest answers");
  await page.getByLabel("Contest input").fill("3\n2 2\n100 8\n3 100\n");
  const output = "Grid #1: 4\n\nGrid #2: impossible\n\nGrid #3: 594\n\n";
  assert.equal(await page.getByLabel("Expected output").textContent(), output);
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save output")]);
  assert.equal(await readFile(await saved.path(), "utf8"), output);

  await page.getByRole("option", { name: "Case 3" }).click({ force: true });
  await page.waitForFunction(() => document.querySelector("hanoi-player").playing);
  await page.getByLabel("Speed").selectOption({ label: "All in 5 s" });
  await withPlayer(
    page,
    (player) => new Promise((end) => player.addEventListener("hanoi-end", end)),
  );
  assert.equal(await count(page), "594");
  assert.deepEqual(await withPlayer(page, (player) => player.position), { "100,100": [3, 2, 1] });
});

test("bad contest input names its line and gives no output", async (page) => {
  await openPage(page);
  await openMode(page, "Contest answers");
  await page.getByLabel("Contest input").fill("2\n2 2\n<b>3</b> 4\n");
  assert.match(await page.locator("#contest .problem").textContent(), /^Line 3: .*<b>3<\/b>/);
  assert.equal(await page.getByLabel("Expected output").textContent(), "");
});

test("options apply as they are typed", async (page) => {
  await openPage(page, "disks=5&size=3");
  await page.getByLabel("Board size", { exact: true }).fill("11");
  await page.getByLabel("Disks", { exact: true }).fill("100");
  assert.equal(await count(page), "2,000");
  await page.getByLabel("Disks", { exact: true }).fill("-4");
  assert.match(await page.locator("#option-disks-problem").textContent(), /negative/);
  assert.equal(await count(page), "100");

  await page.getByLabel("Disks", { exact: true }).fill("5");
  await page.getByText("More options").click();
  await page.getByLabel("Rows", { exact: true }).fill("2");
  assert.equal(await count(page), "55");
  assert.equal(await page.locator("#option-disks-problem").textContent(), "");
});

test("rows go with the columns on show, even after a refused size", async (page) => {
  await openPage(page, "disks=5&size=4");
  await page.getByText("More options").click();
  await page.getByLabel("Board size", { exact: true }).fill("");
  await page.getByLabel("Rows", { exact: true }).fill("3");
  await page.waitForURL(/disks=5&rows=3&cols=4$/);
});

test("while a checked list shows, Embed offers a lab and Export the solution", async (page) => {
  await openPage(page, "puzzle=classic&disks=3");
  await openMode(page, "Moves");
  await page.getByLabel("Moves to check").fill("A C\nA B");
  await press(page, "Check");
  await page.getByRole("heading", { name: "Unfinished" }).waitFor();
  const embed = await openDialog(page, "Embed");
  assert.equal(await embed.locator("#dialog-mode").inputValue(), "code");
  await page.keyboard.press("Escape");
  const exporting = await openDialog(page, "Export");
  assert.ok(await exporting.getByText("not the moves on the board").isVisible());
  assert.equal(await exporting.locator("#dialog-range").inputValue(), "0-7");
});

test("an impossible puzzle offers the nearest solvable ones", async (page) => {
  await openPage(page, "disks=6&size=3");
  assert.equal(await count(page), "Impossible");
  assert.match(await captionOf(page), /4 places to park 5 smaller disks/);
  await press(page, "6 disks on 4 × 4");
  assert.equal(await count(page), "36");
  assert.equal(await page.getByLabel("Board size", { exact: true }).inputValue(), "4");
});

test("the link follows the step without adding to the history, and can be edited", async (page) => {
  await openPage(page, "disks=10&size=4");
  const entries = await page.evaluate(() => history.length);
  for (let presses = 0; presses < 5; presses++) await press(page, "Next move");
  await page.waitForURL(/step=5$/);
  assert.equal(await page.evaluate(() => history.length), entries);
  await page.reload();
  await withPlayer(page, (player) => player.ready);
  assert.equal(await stepOf(page), "5");

  await page.evaluate(() => location.assign("#Puzzle=Classic&disks=3&step=4"));
  await page.getByText("Move 4 of 7").first().waitFor();
  await page.evaluate(() => location.assign("#puzzle=classic&disks=three&step=4"));
  await page.getByText(/left out: disks/).waitFor();
  assert.equal(await stepOf(page), "4");
});

test("the view goes along to another puzzle where it applies", async (page) => {
  await openPage(page, "puzzle=classic&view=binary&theme=dark");
  await page.locator("#option-disks").fill("6");
  await page.waitForURL(/disks=6&theme=dark&view=binary$/);
  await page.locator("#option-pegs").fill("4");
  await page.waitForURL(/pegs=4&theme=dark$/);
});

test("a link edited to another puzzle opens it, and names the step left behind", async (page) => {
  await openPage(page, "disks=51&size=8&step=350");
  assert.equal(await page.locator("#count").textContent(), "Impossible");
  assert.match(await page.locator("#link-problem").textContent(), /step/);
  await page.goto(`${server.site}?disks=50&size=8`);
  await page.locator("#count", { hasText: "700" }).waitFor();
});

test("arrows step a fresh page, and a clicker steps, in full screen too", async (page) => {
  await openPage(page);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("PageDown");
  assert.equal(await stepOf(page), "2");
  await fromMenu(page, "Full screen");
  await untilPlayer(page, (player) => player.matches(":fullscreen"));
  await page.keyboard.press("PageDown");
  assert.equal(await stepOf(page), "3");
  await page.keyboard.press("Space");
  assert.ok(await withPlayer(page, (player) => player.playing && player.matches(":fullscreen")));
});

test("the move list stays light at two million moves, follows and can be clicked", async (page) => {
  await openPage(page, "disks=9802&size=100&step=1500000");
  const rows = page.locator("#move-list [role=option]");
  assert.ok((await rows.count()) < 30);
  assert.match(await page.locator("#move-list [aria-selected=true]").textContent(), /^1,500,000/);
  await rows.filter({ hasText: "1,500,002" }).click({ force: true });
  assert.equal(await stepOf(page), "1500002");
  await page.locator("#move-list").press("End");
  assert.equal(await stepOf(page), "1940796");
});

test("step 2^63 of 64 disks opens, steps by one and plays on", async (page) => {
  await openPage(page, "puzzle=classic&disks=64&step=9223372036854775808");
  assert.equal(await count(page), "18,446,744,073,709,551,615");
  assert.match(await captionOf(page), /Disk 64 moves from A to C/);
  await press(page, "Next move");
  assert.equal(await stepOf(page), "9223372036854775809");
  await press(page, "Play");
  await page.waitForFunction(() => document.querySelector("hanoi-player").step > 2n ** 63n + 3n);
});

test(
  "a long count is copied in full",
  async (page) => {
    await openPage(page, "puzzle=classic&disks=10000");
    await press(page, "Copy");
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      String(2n ** 10000n - 1n),
    );
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

test("a click in the state graph solves from there", async (page) => {
  await openPage(page, "puzzle=classic&disks=1&view=graph");
  const canvas = page.locator("hanoi-player .stage canvas");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width * 0.55, y: height * 0.8 } });
  await page.waitForURL(/from=B&to=C&view=graph/);
});

test("every example of every puzzle opens", async (page) => {
  await openPage(page);
  for (const puzzle of ["Grid", "Classic", "Magic balls"]) {
    await press(page, puzzle);
    await page.locator("#options summary").click();
    const seen = new Set();
    for (const example of await page.locator(".examples button").all()) {
      await example.click();
      seen.add(await count(page));
    }
    assert.equal(seen.size, puzzle === "Grid" ? 5 : 4, puzzle);
  }
});

test("the page works from file://", async (page) => {
  await page.goto(`${pathToFileURL(SITE)}/index.html#puzzle=classic&disks=1`);
  await page.locator("#options input").first().waitFor();
  await openMode(page, "Moves");
  await page.getByLabel("Moves to check").fill("A -> C");
  await press(page, "Check");
  await page.getByRole("heading", { name: "Optimal" }).waitFor();
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 375, height: 667 },
]) {
  test(
    `nothing overflows at ${viewport.width} px`,
    async (page) => {
      for (const fragment of [
        "",
        "puzzle=classic&disks=10000&view=recursion",
        "puzzle=balls&mode=try",
      ]) {
        await openPage(page, fragment);
        const [width, height] = await page
          .locator("html")
          .evaluate((e) => [e.scrollWidth, e.scrollHeight]);
        assert.equal(width, viewport.width, fragment);
        assert.ok(viewport.width < 1280 || height === viewport.height, fragment);
      }
    },
    { viewport },
  );
}

for (const colorScheme of ["light", "dark"]) {
  test(
    `axe finds nothing in any panel, ${colorScheme}`,
    async (page) => {
      await openPage(page, "puzzle=classic&disks=3&step=2");
      await page.addScriptTag({ url: "/packages/axe-core/axe.min.js" });
      await page.locator("#options summary").click();
      await page.getByLabel("Pegs", { exact: true }).fill("x");
      const fill = {
        "Contest answers": () => press(page, "Sample"),
        async Moves() {
          await page.getByLabel("Moves to check").fill("A C\nA C");
          await press(page, "Check");
          await page.locator("#check h3").waitFor();
        },
      };
      for (const tab of ["Watch", "Why", "Try it", "Quiz", "Contest answers", "Moves"]) {
        await openMode(page, tab);
        await fill[tab]?.();
        const { violations } = await page.evaluate(() =>
          axe.run({ rules: { "target-size": { enabled: true } } }),
        );
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${tab}: ${id} ${nodes[0].html}`),
          [],
        );
      }
    },
    { colorScheme },
  );
}
