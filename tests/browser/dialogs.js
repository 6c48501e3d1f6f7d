// What the tests of the Embed and Export dialogs share.

import { readFile } from "node:fs/promises";
import { fromMenu } from "./page-support.js";

/** In Export, it also opens More. */
export async function openDialog(page, title) {
  await fromMenu(page, title);
  const dialog = page.getByRole("dialog", { name: title });
  await dialog.and(page.locator(":not(.waiting)")).waitFor();
  const more = dialog.locator("details:not([open]) > summary");
  if (title === "Export" && (await more.isVisible())) await more.click();
  return dialog;
}

/** Presses the open dialog's Download button. */
export async function downloaded(page) {
  const arrival = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Download/ }).click();
  const file = await arrival;
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
