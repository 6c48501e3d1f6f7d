// Each embedded player keeps its own attempt, for as long as its options stay the same.

import assert from "node:assert/strict";
import { html, SCRIPT, stepOf, suite, untilPlayer, withPlayer } from "./support.js";

const { test, server } = await suite();

const CLASSIC = 'puzzle="classic" disks="3" mode="try"';
const frame = (options, site = server.site) =>
  `<iframe width="600" height="300" src="${site}embed.html#${options}"></iframe>`;

/** The page and its frames, in the order of the document. */
async function scopesOf(page) {
  const frames = await page.locator("iframe").elementHandles();
  return [page, ...(await Promise.all(frames.map((each) => each.contentFrame())))];
}

async function positions(page) {
  const found = [];
  for (const scope of await scopesOf(page)) {
    for (const player of await scope.locator("hanoi-player").all()) {
      await untilPlayer(scope, (player) => player.count);
      found.push(await player.evaluate(({ position }) => JSON.stringify(position)));
    }
  }
  return found;
}

async function move(scope, from, to) {
  await untilPlayer(scope, (player) => player.count);
  assert.ok(await withPlayer(scope, (player, pegs) => player.tryMove(...pegs), [from, to]));
}

async function leaveAndReturn(page) {
  await page.goto(server.add(html("Elsewhere")));
  await page.goBack();
}

for (const [name, site] of [
  ["its own site", server.site],
  ["another site", server.site.replace("127.0.0.1", "localhost")],
]) {
  test(`two like frames from ${name} keep their own attempts over reload and Back`, async (page) => {
    await page.goto(server.add(html(frame("puzzle=classic&disks=3&mode=try", site).repeat(2))));
    await move((await scopesOf(page))[1], "A", "B");
    await move((await scopesOf(page))[2], "A", "C");
    for (const travel of [() => page.reload(), () => leaveAndReturn(page)]) {
      await travel();
      assert.deepEqual(await positions(page), ['{"A":[3,2],"B":[1]}', '{"A":[3,2],"C":[1]}']);
    }
    await move((await scopesOf(page))[1], "A", "C");
    await page.reload();
    assert.deepEqual(await positions(page), ['{"A":[3],"B":[1],"C":[2]}', '{"A":[3,2],"C":[1]}']);
  });
}

test("two like tags keep their own attempts over reload and Back", async (page) => {
  await page.goto(server.add(html(SCRIPT + `<hanoi-player ${CLASSIC}></hanoi-player>`.repeat(2))));
  await move(page, "A", "B");
  for (const travel of [() => page.reload(), () => leaveAndReturn(page)]) {
    await travel();
    assert.deepEqual(await positions(page), ['{"A":[3,2],"B":[1]}', '{"A":[3,2,1]}']);
  }
});

for (const [name, embed] of Object.entries({
  tag: (step) => `${SCRIPT}<hanoi-player ${CLASSIC} step="${step}"></hanoi-player>`,
  frame: (step) => frame(`puzzle=classic&disks=3&mode=try&step=${step}`),
})) {
  test(`an attempt does not come back after its ${name} was edited`, async (page) => {
    let step = 1;
    await page.route("**/edited.html", (route) =>
      route.fulfill({ contentType: "text/html", body: html(embed(step)) }),
    );
    await page.goto(`${server.origin}/edited.html`);
    await move(page.frames().at(-1), "C", "B");
    step = 4;
    await page.reload();
    assert.deepEqual(await positions(page), ['{"B":[2,1],"C":[3]}']);
  });
}

test("a watched player keeps its step over reload and Back, but not for a new visit", async (page) => {
  const address = server.add(html(`${SCRIPT}<hanoi-player disks="5" size="3" step="2">`));
  const step = async () => {
    await untilPlayer(page, (player) => player.count);
    return stepOf(page);
  };
  await page.goto(address);
  await page.getByRole("button", { name: "First step" }).click();
  await leaveAndReturn(page);
  assert.equal(await step(), "0");
  await page.getByRole("button", { name: "Next move" }).click();
  await page.reload();
  assert.equal(await step(), "1");
  await page.goto("about:blank");
  await page.goto(address);
  assert.equal(await step(), "2");
});
