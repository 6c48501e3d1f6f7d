// What the tests of the Embed and Export dialogs share.

import { readFile } from "node:fs/promises";

export async function openDialog(page, title) {
  await page.getByRole("button", { name: title, exact: true }).click();
  const dialog = page.getByRole("dialog", { name: title });
  await dialog.and(page.locator(":not(.waiting)")).waitFor();
  return dialog;
}

/** Presses the open dialog's Download button. */
export async function downloaded(page) {
  const arrival = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Download/ }).click();
  const file = await arrival;
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
