import assert from "node:assert/strict";
import { openDialog } from "./dialogs.js";
import { openMode, press } from "./page-support.js";
import { buttonIn, fixDrawnSeeds } from "./quiz-support.js";
import { captionOf, suite, withPlayer } from "./support.js";

const { test: browserTest, openPage, openHost, server } = await suite();

/** On a clock that can be put forward. */
function test(name, run) {
  browserTest(name, (page) => page.clock.install().then(() => run(page)));
}

/** Every element, attribute, value and text, in sight or not, in shadow roots too. */
async function everything(page) {
  // The position is written for screen readers after a pause.
  await page.clock.fastForward(1000);
  return page.evaluate(() => {
    const lines = (node) => {
      if (node.nodeType === Node.TEXT_NODE) return [node.data];
      const attributes = [...(node.attributes ?? [])].map(({ name, value }) => `${name}=${value}`);
      const children = [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])];
      return [node.nodeName, ...attributes, node.value ?? "", ...children.flatMap(lines)];
    };
    return lines(document.body).join("\n").replaceAll(location.origin, "");
  });
}

async function allOverThePage(page) {
  const seen = [await everything(page)];
  for (const title of ["Embed", "Export"]) {
    const dialog = await openDialog(page, title);
    if (title === "Embed") {
      await dialog.locator(".caption").waitFor();
      const step = dialog.getByLabel("Start at step");
      if (await step.isVisible()) {
        await step.fill("99999");
        await dialog.locator("#embed-problem:not(:empty)").waitFor();
      }
    }
    seen.push(await everything(page));
    await page.keyboard.press("Escape");
  }
  return seen.join("\n");
}

/** Each link with what gives its answer away: the count, the limit, the proof and later moves. */
const SECRETS = {
  "disks=17&size=5": [/\b136\b/, /(?<!-)lane/i, /too many/, /Disk 17/],
  // The starters of every grid have the word, in quotes or after an "if".
  "disks=19&size=5": [/(?<!If it is |“)impossible/i, /\b17 disks/, /(?<!-)lane/i, /No moves solve/],
  "puzzle=classic&disks=9": [/\b511\b/, /2⁹/, /A → C/],
  "puzzle=balls&pegs=21": [/\b241\b/, /Ball 2\b/],
};

for (const [link, secrets] of Object.entries(SECRETS)) {
  test(`the page holds no answer while they are hidden, or in a quiz (${link})`, async (page) => {
    // The preview in Embed draws its own questions, and one might have a secret's words.
    await fixDrawnSeeds(page);
    await openPage(page, link);
    let shown = await allOverThePage(page);
    for (const mode of ["Why", "Contest answers"]) {
      await openMode(page, mode);
      if (mode !== "Why") await press(page, "Sample");
      shown += await everything(page);
    }
    for (const secret of secrets) assert.ok(secret.test(shown), `${secret} shows at first`);
    await page.locator("#options summary").click();
    await press(page, "Hide the answers");
    for (const mode of ["Watch", "Try it", "Quiz", "Contest answers", "Moves"]) {
      await withPlayer(page, (player) => player.setAttribute("seed", "a"));
      await openMode(page, mode);
      const hidden = await allOverThePage(page);
      const asked = await withPlayer(page, (player) => player.question?.text ?? "");
      for (const secret of secrets.filter((secret) => !secret.test(asked))) {
        assert.deepEqual(
          hidden.split("\n").filter((line) => secret.test(line)),
          [],
          mode,
        );
      }
    }
    await buttonIn(page, "Watch").click();
    await buttonIn(page, "Reveal").click();
    assert.match(await page.locator("#count").textContent(), secrets[0]);
  });
}

for (const mode of ["watch", "try"]) {
  test(`an impossible board differs from a solvable one only in its disks (${mode})`, async (page) => {
    await fixDrawnSeeds(page);
    const seen = [];
    for (const disks of [17, 18]) {
      await page.goto("about:blank");
      await openPage(page, `disks=${disks}&size=5&answers=hidden&mode=${mode}`);
      const text = await allOverThePage(page);
      seen.push(text.replaceAll(/18, 17|1[78]/g, "N").split("\n"));
    }
    assert.deepEqual(seen[1], seen[0]);
    if (mode === "try") assert.ok(await withPlayer(page, (player) => player.tryMove("1,1", "1,2")));
  });
}

test("a proof beside the board leaves the element when the answers are hidden", async (page) => {
  await openHost(page, '<hanoi-player disks="17" size="5" view="why"></hanoi-player>');
  const shown = await everything(page);
  for (const part of [/(?<!-)lane/, /136/, /disks 17 to 1, bottom to top/])
    assert.match(shown, part);
  await withPlayer(page, (player) => player.setAttribute("answers", "hidden"));
  assert.doesNotMatch(await everything(page), /(?<!-)lane|136/);
});

test("the recursion view has no program to see or copy while the answers are hidden", async (page) => {
  await openHost(page, '<hanoi-player puzzle="classic" view="recursion" step="3"></hanoi-player>');
  const program = async () => [
    await buttonIn(page, "Copy the program").isVisible(),
    await withPlayer(page, ({ listing, frames }) => Boolean(listing || frames?.length)),
  ];
  assert.deepEqual(await program(), [true, true]);
  await withPlayer(page, (player) => player.setAttribute("answers", "hidden"));
  assert.deepEqual(await program(), [false, false]);
});

test("the lesson asks how many disks get across, and keeps the best over a reload", async (page) => {
  await openPage(page);
  await press(page, "How many can you get across?");
  assert.match(await captionOf(page), /How many disks can you get across\?/);
  const lesson = await withPlayer(page, (player) => player.fragment);
  const solve = (player) => {
    for (const way of ["1,1 2,1 2,2", "1,1 1,2 1,3 2,3 3,3", "2,2 3,2 3,3"]) {
      way.split(" ").reduce((from, to) => player.tryMove(from, to) && to);
    }
  };
  await withPlayer(page, solve);
  assert.equal(await page.locator("#count").textContent(), "2 disks");

  await page.goto(
    server.add(`<iframe src="/site/embed.html#${lesson}" width="700" height="520"></iframe>`),
  );
  const frame = page.frameLocator("iframe");
  await buttonIn(frame, "Undo").waitFor();
  await withPlayer(frame, solve);
  await buttonIn(frame, "One more disk").click();
  await page.reload();
  await frame.locator(".counter", { hasText: "your best: 2 disks" }).waitFor();
  assert.equal(await withPlayer(frame, (player) => player.disks), 3);
});
