// The page is light: Code and the dialogs come when they are first wanted.

import assert from "node:assert/strict";
import { fromMenu, openMode, press, reload } from "./page-support.js";
import { suite } from "./support.js";

const { test, openPage } = await suite();

/** Answers each request for tools.js only when told how: "abort" or "continue". */
async function holdTools(page) {
  let arrive;
  const next = () => new Promise((resolve) => (arrive = resolve));
  let request = next();
  await page.route("**/tools.js", (route) => arrive(route));
  return async (answer) => {
    const route = await request;
    request = next();
    await route[answer]();
  };
}

test("the form, Moves and Why need no more than the player", async (page) => {
  const scripts = [];
  page.on("request", (request) => {
    if (request.resourceType() === "script") scripts.push(request.url().split("/").pop());
  });
  await openPage(page);
  await page.locator("#option-disks").fill("7");
  await openMode(page, "Why");
  await page.locator("#why li").first().waitFor();
  assert.deepEqual(scripts.sort(), ["hanoi-player.js", "page.js"]);
});

test("a panel shows progress, retries, and has its text after a reload", async (page) => {
  const answer = await holdTools(page);
  await openPage(page);
  await openMode(page, "Code");
  await page.getByRole("progressbar").waitFor();
  await answer("abort");
  await page.getByText("tools.js could not be loaded.").waitFor();
  await press(page, "Try again");
  await answer("continue");
  await press(page, "Paste output");
  await press(page, "Contest answers");
  await page.getByLabel("Contest input").fill("1\n2 2");
  await Promise.all([reload(page), answer("continue")]);
  await page.getByLabel("Expected output").getByText("Grid #1: 4").waitFor();
});

test("a dialog retries, and stays shut if it was closed while it waited", async (page) => {
  const answer = await holdTools(page);
  await openPage(page);
  await fromMenu(page, "Export");
  await answer("abort");
  await press(page, "Try again");
  await page.getByRole("dialog", { name: "Export" }).getByRole("progressbar").waitFor();
  await page.keyboard.press("Escape");
  await answer("continue");
  await openMode(page, "Contest answers");
  await page.getByLabel("Contest input").waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
  await fromMenu(page, "Export");
  await page.getByRole("button", { name: /^Download/ }).waitFor();
});
