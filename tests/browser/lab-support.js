// What the tests of Code's Python share.

import { withPlayer } from "./support.js";

export const LAB = "puzzle=classic&disks=3&mode=code";

export const RIGHT = `def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    move(source, target)
    hanoi(n - 1, spare, target, source)
`;

export const SWAPPED = RIGHT.replace("source, spare, target", "source, target, spare");
export const ENDLESS = RIGHT.replace("if n == 0:\n        return", "while True:\n        pass");

export const editorIn = (scope) => scope.getByRole("textbox", { name: "Your program" });
export const verdictIn = (scope) => scope.locator(".workbench .verdict");
export const programIn = (scope) => withPlayer(scope, (player) => player.program);
export const pressIn = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** The report, or `{ refusal }`. */
export function run(scope, program) {
  const test = (player, text) => {
    player.program = text;
    return player.run().catch(({ message }) => ({ refusal: message }));
  };
  return withPlayer(scope, test, program);
}

/** Puts a program in the editor in one piece, as a paste does. */
export async function paste(page, scope, program) {
  await editorIn(scope).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(program);
}

export async function pasteAndRun(page, scope, program, verdict) {
  await paste(page, scope, program);
  await pressIn(scope, "Run");
  await verdictIn(scope).getByText(verdict).first().waitFor();
}
