// What the tests of the page's history, form and panels share.

import { passFrames, withPlayer } from "./support.js";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const field = (page, name) => page.locator(`#option-${name}`);
export const fragmentOf = (page) => withPlayer(page, (player) => player.fragment);

/** A mode by its name, or Code for the pasted output of a task: "Moves" or "Contest answers". */
export async function openMode(page, name) {
  const isTask = ["Moves", "Contest answers"].includes(name);
  await press(page.locator("main .modes"), isTask ? "Code" : name);
  if (isTask) await press(page, "Paste output");
  if (isTask) await press(page, name);
}

export async function fromMenu(page, name) {
  await page.locator("#menu summary").click();
  await press(page.locator("#menu"), name);
}

/** Replaces a field's text key by key. */
export async function retype(input, text) {
  await input.click();
  await input.press("ControlOrMeta+a");
  await input.pressSequentially(text);
}

/** The names of the fields that are marked as wrong. */
export function flagged(page) {
  return page
    .locator("#options [aria-invalid=true]")
    .evaluateAll((fields) => fields.map(({ name }) => name));
}

/** Windows gives the lines back with CR LF. */
export async function clipboardText(page) {
  return (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\r\n", "\n");
}

/** Presses Back, and waits until the page has heard of it. */
export function goBack(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("popstate", () => setTimeout(resolve), { once: true });
        history.back();
      }),
  );
}

export async function reload(page) {
  await page.reload();
  await page.locator("#options input").first().waitFor({ state: "attached" });
  await page.locator(".loading").waitFor({ state: "detached" });
}

/** Presses the button `label`, and picks `files`, which gives each name its contents. */
export async function addFiles(page, label, files) {
  const choosing = page.waitForEvent("filechooser");
  await press(page, label);
  const upload = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await (await choosing).setFiles(Object.entries(files).map(upload));
}

/** Reloads, but stays if the browser asks. Tells whether it asked. */
export async function asksToLeave(page) {
  let stay;
  const asked = new Promise((resolve) => {
    stay = (dialog) => resolve(dialog.dismiss().then(() => true));
  });
  page.on("dialog", stay);
  const left = page.waitForEvent("load").then(() => false);
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const asks = await Promise.race([asked, left]);
  page.off("dialog", stay);
  return asks;
}

/** Holds page.js back until the engine has started and could draw, and notes each count shown. */
export async function delayPageScript(page) {
  await page.addInitScript(() => {
    window.countsShown = new Set();
    addEventListener("hanoi-change", ({ target }) => countsShown.add(String(target.count)));
    customElements.whenDefined("hanoi-player").then(async (Player) => {
      await new Player().open("");
      window.isPageScriptLate = document.readyState === "loading";
      addEventListener("DOMContentLoaded", () => delete window.isPageScriptLate);
    });
  });
  await page.route("**/page.js", async (route) => {
    await page.waitForFunction(() => window.isPageScriptLate, null, { polling: 20 });
    await passFrames(page);
    await route.continue();
  });
}

/** Whether all of an element is on the screen. */
export function isInSight(locator) {
  return locator.evaluate((element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height > 0 && top >= -1 && bottom <= innerHeight + 1;
  });
}
