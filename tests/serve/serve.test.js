// `cargo xtask serve` as a newcomer meets it: in a copy of the project that was never built.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { downloaded, openDialog } from "../browser/dialogs.js";
import { ROOT, stepOf, suite, untilDrawn } from "../browser/support.js";

const copy = mkdtempSync(join(tmpdir(), "hanoi serve "));
const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
for (const file of execFileSync("git", listing, { cwd: ROOT, encoding: "utf8" }).split("\0")) {
  if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
}

const serve = spawn("cargo", ["xtask", "serve", "--port", "0"], {
  cwd: copy,
  stdio: ["ignore", "pipe", "inherit"],
  timeout: 20 * 60_000,
});
after(async () => {
  const closed = once(serve, "close");
  if (serve.kill()) await closed;
  rmSync(copy, { recursive: true, maxRetries: 10 });
});
const address = await new Promise((resolve, reject) => {
  createInterface(serve.stdout).on("line", (line) => {
    if (line.startsWith("The page is at")) resolve(line.match(/http\S+/)[0]);
  });
  serve.on("exit", () => reject(new Error("serve ended before it had a page")));
});

const { test } = await suite();

/** Returns what takes the edit back. */
function edit(file, old, changed) {
  const path = join(copy, file);
  const text = readFileSync(path, "utf8");
  assert.ok(text.includes(old), `${file} has ${old}`);
  writeFileSync(path, text.replace(old, changed));
  return () => writeFileSync(path, text);
}

async function open(page, fragment = "") {
  await page.goto(`${address}#${fragment}`);
  await page.locator("#options input").first().waitFor();
}

const untilLabel = (page, text) => page.getByLabel("Draft").getByText(text).waitFor();

test("the page exports, says that it is a draft, and leaves dist/ alone", async (page) => {
  await open(page);
  await untilLabel(page, /^Draft$/);
  await openDialog(page, "Export");
  assert.match((await downloaded(page)).bytes.toString(), /^<svg/);
  assert.match(await (await fetch(`${address}hanoi-player.js`)).text(), /^\/\/ A draft/);
  assert.deepEqual(
    ["target", "dist", "pkg"].map((folder) => existsSync(join(copy, folder))),
    [true, false, false],
  );
});

test("a file that Embed saves works, and says that it is a draft too", async (page) => {
  await open(page);
  await openDialog(page, "Embed");
  const file = join(copy, "embedded.html");
  writeFileSync(file, (await downloaded(page)).bytes);
  await page.goto(pathToFileURL(file).href);
  await untilDrawn(page);
  await untilLabel(page, /^Draft$/);
});

test("an edit to CSS, TypeScript or Rust reloads the page at its step", async (page) => {
  await open(page, "disks=5&size=3&step=7");
  edit("www/page/page.css", "main {", "main { --edited: yes;");
  await page.waitForFunction(
    () => getComputedStyle(document.querySelector("main")).getPropertyValue("--edited") === "yes",
  );
  edit("www/page/main.ts", "start().catch", "window.isEdited = true;\nstart().catch");
  await page.waitForFunction(() => window.isEdited);
  edit("src/puzzles/grid/options.rs", 'label!("Board size")', 'label!("Edited size")');
  await page.getByText("Edited size").first().waitFor();
  assert.equal(await stepOf(page), "7");
});

for (const [file, old] of [
  ["src/wasm/mod.rs", "mod options;"],
  ["www/page/main.ts", "start().catch"],
]) {
  test(`the label tells of a faulty edit to ${file}, until it is mended`, async (page) => {
    await open(page);
    const undo = edit(file, old, `)${old}`);
    await untilLabel(page, /did not build/);
    undo();
    await untilLabel(page, /^Draft$/);
  });
}

test("a panic's message and place reach the console", async (page) => {
  await open(page);
  const old = "pub fn packed(pegs: Pegs, position: &Position) -> JsValue {";
  const reloaded = page.waitForEvent("load");
  edit("src/wasm/position.rs", old, `${old} assert!(pegs.count() == 0, "on purpose");`);
  await reloaded;
  const logged = page.waitForEvent("console", (message) => message.type() === "error");
  const position = page
    .locator("hanoi-player")
    .evaluate((player) => player.ready.then(() => player.position));
  await assert.rejects(position, /unreachable/);
  assert.match((await logged).text(), /position\.rs:\d+:\d+:\s+on purpose/);
});
