// Each export of a range, at a usual size and at ten times that.

import { downloaded, openDialog } from "../browser/dialogs.js";
import { interleaved, ms, report, timed, visit } from "./measure.js";

/** The format, the puzzle, and the usual number of moves. */
const EXPORTS = [
  ["GIF", "puzzle=classic&disks=7&speed=4", 8],
  ["Video", "puzzle=classic&disks=7&speed=4", 8],
  ["PowerPoint", "disks=17&size=5", 12],
  ["Filmstrip", "disks=17&size=5", 12],
  ["Beamer", "puzzle=classic&disks=7", 12],
  ["CSV", "disks=9802&size=100", 100_000],
  ["JSON", "puzzle=classic&disks=30", 100_000],
];

export function exports(browser, server) {
  return visit(browser, server.site, async (page) => {
    for (const [format, fragment, usualMoves] of EXPORTS) {
      await page.locator("hanoi-player").evaluate((player, link) => player.open(link), fragment);
      await openDialog(page, "Export");
      await page.getByRole("radio", { name: format, exact: true }).check();
      const save = (moves) => async () => {
        await page.getByLabel("Steps", { exact: true }).fill(`0-${moves}`);
        return timed(() => downloaded(page));
      };
      const { usual, tenfold } = await interleaved(3, {
        usual: save(usualMoves),
        tenfold: save(usualMoves * 10),
      });
      const what = `${format}, ${fragment}, ${usualMoves.toLocaleString("en")} moves and tenfold`;
      report(what, `${ms(usual)}, ${ms(tenfold)}`, tenfold < usual * 12);
      await page.keyboard.press("Escape");
    }
  });
}
