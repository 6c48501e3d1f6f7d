import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { downloaded, openDialog } from "./dialogs.js";
import { installDecoders } from "./frames.js";
import { accessibilityFindings, SITE, suite, withPlayer } from "./support.js";

const { test, openPage } = await suite();

/** Of 129,600 pixels. Moving the smallest disk changes several times as many. */
const ALIKE = 120;
/** Animations are smaller and lossy. Neighbouring steps differ in over 3,000 pixels. */
const ALIKE_WHEN_MOVING = 500;

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const statusOf = (page) => page.getByRole("dialog").getByRole("status").textContent();

async function exported(page, format, range) {
  await choose(page, format);
  if (range) await page.getByLabel("Steps", { exact: true }).fill(range);
  const { name, bytes } = await downloaded(page);
  return { name, text: bytes.toString(), base64: bytes.toString("base64") };
}

async function openExport(page, fragment) {
  await openPage(page, fragment);
  return openDialog(page, "Export");
}

test("an SVG shows what the canvas painter does", async (page) => {
  await openPage(page);
  await installDecoders(page);
  for (const fragment of [
    "disks=10&size=4&step=22",
    "disks=6&size=3&theme=dark",
    "disks=3000&size=60&step=150000",
    "disks=998002&size=1000&step=700000000&zoom=2,0.4,0.4",
    "puzzle=classic&disks=4&step=5&view=recursion",
    "puzzle=balls&pegs=6&step=20",
  ]) {
    await withPlayer(page, (player, fragment) => player.open(fragment), fragment);
    await openDialog(page, "Export");
    const files = [(await exported(page, "SVG")).base64, (await exported(page, "PNG")).base64];
    const differing = await page.evaluate(
      async ([svg, png]) =>
        difference(await decode.image(svg, "image/svg+xml"), await decode.image(png, "image/png")),
      files,
    );
    assert.ok(differing < ALIKE, `${fragment}: ${differing} pixels differ`);
    await page.keyboard.press("Escape");
  }
});

test("a GIF and a video show each step in turn, and the glide between", async (page) => {
  await openPage(page, "puzzle=classic&disks=3&speed=0.5");
  const steps = [];
  for (const step of [2, 3, 4]) {
    await withPlayer(page, (player, step) => void Object.assign(player, { step }), step);
    await openDialog(page, "Export");
    steps.push((await exported(page, "PNG")).base64);
    if (step < 4) await page.keyboard.press("Escape");
  }
  await installDecoders(page);
  // The start is held for 0.8 s and the end for 1.2 s; a move glides for 1.1 s of its 2 s.
  const times = [0.4, 1.35, 2.5, 4.5, 5.8];
  for (const [format, kind] of Object.entries({ GIF: "gif", Video: "video" })) {
    const { name, base64 } = await exported(page, format, "2-4");
    assert.match(name, /^hanoi-classic-3-steps-2-4\.(gif|mp4|webm)$/);
    const { differences, seconds, loops } = await page.evaluate(
      async ({ kind, base64, times, steps }) => {
        const stills = await Promise.all(steps.map((png) => decode.image(png, "image/png")));
        const { pictures, ...rest } = await decode[kind](base64, times);
        return { ...rest, differences: pictures.map((p) => stills.map((s) => difference(p, s))) };
      },
      { kind, base64, times, steps },
    );
    const shown = differences.map((row) =>
      [2, 3, 4].find((_, index) => row[index] < ALIKE_WHEN_MOVING),
    );
    assert.deepEqual(shown, [2, undefined, 3, 4, 4], `${format}: ${JSON.stringify(differences)}`);
    assert.equal(seconds.toFixed(1), "6.0");
    if (kind === "gif") assert.ok(loops);
  }
});

test("a GIF keeps no trace of where disks have been", async (page) => {
  await openExport(page, "puzzle=classic&disks=4&view=recursion&speed=10");
  await installDecoders(page);
  const [whole, end] = [await exported(page, "GIF", "0-15"), await exported(page, "GIF", "15-15")];
  const stains = await page.evaluate(
    async (gifs) => {
      const last = async (gif) => {
        const { seconds } = await decode.gif(gif, []);
        return new Uint32Array((await decode.gif(gif, [seconds - 0.1])).pictures[0].buffer);
      };
      const [played, clean] = await Promise.all(gifs.map(last));
      return clean.filter((pixel, at) => pixel === 0xffffffff && played[at] !== pixel).length;
    },
    [whole.base64, end.base64],
  );
  assert.ok(stains < ALIKE, `${stains} white pixels are stained`);
});

test("a filmstrip and Beamer overlays have a picture for each step", async (page) => {
  await openExport(page, "puzzle=classic&disks=3&step=6");
  const beamer = (await exported(page, "Beamer", "2-4")).text;
  assert.deepEqual(beamer.match(/only<\d+|Move \d of 7|end\{document/g), [
    ...["only<1", "Move 2 of 7", "only<2", "Move 3 of 7", "only<3", "Move 4 of 7"],
    "end{document",
  ]);
  assert.match((await exported(page, "TikZ")).text, /^\\begin\{tikzpicture\}.*Move 6 of 7/s);
  await page.setContent((await exported(page, "Filmstrip")).text);
  const headings = await page.locator("figure:has(svg) figcaption b").allTextContents();
  assert.deepEqual(headings, ["Move 2 of 7", "Move 3 of 7", "Move 4 of 7"]);
});

test("the moves come whole, under one header", async (page) => {
  await openExport(page, "puzzle=classic&disks=15");
  const [header, ...rows] = (await exported(page, "CSV")).text.trimEnd().split("\n");
  assert.equal(header, "move,disk,from,to");
  assert.equal(rows.length, 2 ** 15 - 1);
  assert.ok(rows.every((row, index) => row.startsWith(`${index + 1},`)));
  const json = await exported(page, "JSON", "16383-16384");
  assert.deepEqual(JSON.parse(json.text), { disk: 15, from: "A", to: "C" });
});

test("a student's attempt is exported in place of the solution", async (page) => {
  await openExport(page, "puzzle=classic&disks=3&mode=try&attempt=0_1-2_1-3");
  const { text } = await exported(page, "Text");
  assert.equal(text, "Move disk 1 from A to B.\nMove disk 2 from A to C.\n");
});

test("too much is refused with a range that fits, past 2^53 too", async (page) => {
  const step = 2n ** 63n + 1n;
  const dialog = await openExport(page, `puzzle=classic&disks=64&step=${step}&speed=2`);
  const steps = page.getByLabel("Steps", { exact: true });
  for (const [format, moves] of Object.entries({ GIF: 120n, Video: 600n, Text: 2_400_000n })) {
    await choose(page, format);
    await steps.fill(`0-${2n ** 64n - 1n}`);
    assert.match(await statusOf(page), /the limit is/);
    assert.equal(await dialog.getByRole("button", { name: /^Download/ }).count(), 0);
    await dialog.getByRole("button", { name: /^Use steps 9,223,372,036,854,775,809 to/ }).click();
    assert.equal(await steps.inputValue(), `${step}-${step + moves}`);
    assert.ok(await dialog.getByRole("button", { name: /^Download/ }).isEnabled());
  }
  await steps.fill("9-3");
  assert.match(await statusOf(page), /runs backward/);
  assert.ok(await dialog.getByRole("button", { name: /^Download/ }).isDisabled());
});

test("a long export shows progress, and cancelling it saves nothing", async (page) => {
  const dialog = await openExport(page, "disks=10&size=4&speed=1");
  const saved = [];
  page.on("download", (file) => saved.push(file.suggestedFilename()));
  for (const format of ["GIF", "Video", "PowerPoint"]) {
    await choose(page, format);
    await dialog.getByRole("button", { name: /^Download/ }).click();
    await page.waitForFunction(() => document.querySelector("progress").value > 0);
    await dialog.getByRole("button", { name: "Cancel" }).click();
    await dialog.getByText("Cancelled.").waitFor();
  }
  await exported(page, "SVG");
  assert.deepEqual(saved, ["hanoi-grid-10-4-step-0.svg"]);
});

test("the encoders load only when needed, from file:// too, with their licences", async (page) => {
  const loaded = () => page.evaluate(() => "hanoiEncoders" in window);
  await page.goto(`${pathToFileURL(join(SITE, "index.html"))}#disks=2&size=2&speed=10`);
  await openDialog(page, "Export");
  await exported(page, "PNG");
  assert.equal(await loaded(), false);
  assert.match((await exported(page, "GIF")).text, /^GIF89a/);
  assert.equal(await loaded(), true);
  const script = await readFile(join(SITE, "encoders.js"), "utf8");
  assert.ok(script.includes("Mozilla Public") && script.includes("Permission is hereby granted"));
});

test("the speed follows the range, until one is chosen", async (page) => {
  await openExport(page, "disks=9802&size=100");
  await choose(page, "GIF");
  const [steps, speed] = ["Steps", "Speed"].map((name) =>
    page.getByRole("dialog").getByLabel(name, { exact: true }),
  );
  assert.ok(Number(await speed.inputValue()) > 100);
  await steps.fill("1000-1015");
  assert.equal(await statusOf(page), "8 seconds at this speed.");
  await speed.selectOption("1");
  await steps.fill("1000-1050");
  assert.equal(await statusOf(page), "50 seconds at this speed.");
  await page.keyboard.press("Escape");
  await withPlayer(page, (player) => player.open("disks=9802&size=100&speed=10"));
  await openDialog(page, "Export");
  await choose(page, "GIF");
  await steps.fill("0-20");
  assert.equal(await statusOf(page), "2 seconds at this speed.");
});

for (const colorScheme of ["light", "dark"]) {
  test(
    `the dialog fits a phone, works by keyboard and passes axe-core (${colorScheme})`,
    async (page) => {
      const dialog = await openExport(page, "puzzle=classic&disks=64&speed=2");
      const download = await dialog.getByRole("button", { name: /^Download/ }).boundingBox();
      assert.ok(download.y + download.height <= 667 - 8, `Download is at ${download.y}`);
      await page.keyboard.press("Shift+Tab");
      for (const _ of ["PNG", "GIF"]) await page.keyboard.press("ArrowRight");
      assert.match(await statusOf(page), /seconds/);
      assert.deepEqual(await accessibilityFindings(page), []);
      assert.ok(await dialog.evaluate((box) => box.scrollWidth <= box.clientWidth));
      await page.keyboard.press("Escape");
      assert.equal(await page.evaluate(() => document.activeElement.localName), "hanoi-player");
    },
    { colorScheme, viewport: { width: 375, height: 667 } },
  );
}
