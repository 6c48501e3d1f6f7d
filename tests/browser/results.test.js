// Handing in: result words, what Share gives a class, and a best that stays.

import assert from "node:assert/strict";
import { downloaded, openDialog } from "./dialogs.js";
import {
  clipboardText,
  field,
  fragmentOf,
  fromMenu,
  goBack,
  press,
  reload,
  retype,
} from "./page-support.js";
import { answerAndGoOn, buttonIn, questionIn, resultIn, seedIn } from "./quiz-support.js";
import { captionOf, suite, withPlayer } from "./support.js";

const { test, server, openPage, openHost } = await suite();

const COPYING = { permissions: ["clipboard-read", "clipboard-write"] };
const gradeOf = (page) => withPlayer(page, (player) => player.grade);

test(
  "a copied result opens its work on the page, in a frame, in a tag and in the HTML file",
  async (page) => {
    await openPage(page, "disks=5&size=3&mode=quiz&questions=2&seed=ann%40example.edu");
    assert.equal(await withPlayer(page, (player) => player.submission), null);
    await answerAndGoOn(page, true);
    await answerAndGoOn(page, false);
    await buttonIn(page, "Copy my result").click();
    const word = await withPlayer(page, (player) => player.submission);
    assert.equal(await clipboardText(page), `${server.site}#result=${word}`);

    await openPage(page, "puzzle=balls");
    await openDialog(page, "Embed");
    const file = server.add((await downloaded(page)).bytes);
    for (const address of [
      `${server.site}#result=${word.toLowerCase()}!`,
      `${server.site}?result=${word}`,
      `${server.site}embed.html#result=${word}`,
      `${file}#result=${word}`,
    ]) {
      await page.goto(address);
      await page.locator(".caption", { hasText: "Score: 1 of 2" }).waitFor();
      assert.doesNotMatch(await fragmentOf(page), /example/);
    }
    await openHost(page, `<hanoi-player disks="2" mode="try" result="${word}"></hanoi-player>`);
    assert.deepEqual(await resultIn(page), { score: 1, outOf: 2, done: true });
    await buttonIn(page, "Watch").click();
    assert.match(await captionOf(page), /Move 0 of 20/);

    await withPlayer(
      page,
      (player, word) => Object.assign(player, { result: word }).ready,
      word.slice(0, -1),
    );
    await page.getByText("The result is damaged").waitFor();
    for (const address of [server.site, file]) {
      await page.goto(`${address}#result=${word.slice(0, -1)}`);
      await page.getByText("The result is damaged").waitFor();
    }
  },
  COPYING,
);

test(
  "Share gives a class their own questions, or says that it does not",
  async (page) => {
    const share = async (news) => {
      await fromMenu(page, "Share");
      await page.getByText(news).waitFor();
      return clipboardText(page);
    };
    await openPage(page, "disks=5&size=3");
    await buttonIn(page, "Quiz").click();
    await page.waitForURL(/seed=\d+&edition=2/);
    await reload(page);
    const link = await share("draws their own questions");
    assert.doesNotMatch(link, /seed/);
    await press(page, "New questions");
    assert.equal(await share("draws their own questions"), link);
    await page.goto(`${link}&seed=20270001`);
    await page.locator('hanoi-player[seed="20270001"]').waitFor();
    assert.match(await share("gets the same questions"), /seed=20270001&edition=2$/);
    await answerAndGoOn(page, true);
    await page.goto(`${await share("your answers")}&seed=20270002`);
    await page.locator('hanoi-player[seed="20270002"]:not([responses])').waitFor();
  },
  COPYING,
);

test(
  "Embed gives a link for a class, with an edition where it has a seed",
  async (page) => {
    await openPage(page, "disks=5&size=3&mode=quiz");
    const dialog = await openDialog(page, "Embed");
    await dialog.getByRole("button", { name: "Copy the link" }).click();
    assert.match(await clipboardText(page), /embed.html#puzzle=grid&disks=5&size=3&mode=quiz$/);
    await dialog.getByLabel("Seed").pressSequentially("w3");
    await page.waitForFunction(() =>
      document.querySelector("dialog textarea").value.includes('seed="w3"'),
    );
    assert.match(
      await dialog.getByLabel("Script and tag", { exact: true }).inputValue(),
      /edition="2"/,
    );
  },
  COPYING,
);

test("another language asks the same quiz", async (page) => {
  const spanish = '<script src="/site/hanoi-player.es.js"></script>';
  await openHost(page, `${spanish}<hanoi-player></hanoi-player>`);
  await buttonIn(page, "Quiz").click();
  const state = async () => [await seedIn(page), { ...(await questionIn(page)), text: "" }];
  const before = await state();
  await withPlayer(page, (player) => player.setAttribute("lang", "es"));
  await page.getByText("Pregunta 1").first().waitFor();
  assert.deepEqual(await state(), before);
});

/** Makes the solution's moves, which a second player reads out. */
function cross(page) {
  return withPlayer(page, async (player) => {
    const solver = document.createElement("hanoi-player");
    await solver.open(`size=3&disks=${player.disks}`);
    for (const { way } of solver.listMoves(0, 99)) {
      player.tryMove(...way.match(/\d, \d/g).map((peg) => peg.replace(" ", "")));
    }
  });
}

test("a best stays through Back and other boards, but is not given to another link", async (page) => {
  const challenge = "size=3&mode=try&answers=hidden";
  await openPage(page, `disks=4&${challenge}&best=7-5x5_3-3x3`);
  for (const disks of [5, 6]) {
    await cross(page);
    await buttonIn(page, "One more disk").click();
    await page.locator(`hanoi-player[disks="${disks}"]`).waitFor();
  }
  await buttonIn(page, "Copy my result").waitFor();
  await retype(field(page, "size"), "4");
  await page.keyboard.press("Enter");
  assert.deepEqual(await gradeOf(page), { score: 0, outOf: 10, done: false });
  await retype(field(page, "size"), "3");
  await page.keyboard.press("Enter");
  while ((await withPlayer(page, (player) => player.disks)) > 4) await goBack(page);
  assert.deepEqual(await gradeOf(page), { score: 5, outOf: 5, done: true });

  const dialog = await openDialog(page, "Embed");
  assert.match(await dialog.getByLabel("Iframe", { exact: true }).inputValue(), /best=0-3x3(&|")/);

  await page.goto(`${server.site}#disks=2&${challenge}&best=1-3x3`);
  await page.locator('hanoi-player[disks="2"]').waitFor();
  assert.equal((await gradeOf(page)).score, 1);
});
