// The element starts wherever a teacher's material lives, or says why it cannot.

import assert from "node:assert/strict";
import { copyFile, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { countWork, html, SCRIPT, SITE, stepOf, suite, untilDrawn, withPlayer } from "./support.js";

const { test, server, openHost } = await suite();

const TAG = '<hanoi-player disks="5" size="3" step="7"></hanoi-player>';

async function assertWorks(scope) {
  await untilDrawn(scope);
  await scope.getByRole("button", { name: "Next move" }).click();
  assert.equal(await stepOf(scope), "8");
}

/** Collects the errors that bubble up to the window, in `window.heard`. */
function listenForErrors(page) {
  return page.addInitScript(() => {
    window.heard = [];
    addEventListener("hanoi-error", (event) => heard.push(event.detail));
  });
}

test("it loads from file://, by the tag and as embed.html", async (page) => {
  const folder = await mkdtemp(join(tmpdir(), "hanoi lesson "));
  try {
    await copyFile(join(SITE, "hanoi-player.js"), join(folder, "hanoi-player.js"));
    await writeFile(join(folder, "a.html"), html(`<script src="hanoi-player.js"></script>${TAG}`));
    await page.goto(pathToFileURL(join(folder, "a.html")).href);
    await assertWorks(page);
    await page.goto(`${pathToFileURL(join(SITE, "embed.html"))}#step=7`);
    await assertWorks(page);
  } finally {
    await rm(folder, { recursive: true });
  }
});

test("it loads in a sandboxed iframe under a sub-path, and can be played there", async (page) => {
  const source = `${server.site}embed.html#disks=5&size=3&step=7`;
  const frame = `<iframe sandbox="allow-scripts" width="800" height="560" src="${source}"></iframe>`;
  await page.goto(server.add(html(frame)));
  const [, inner] = page.frames();
  await assertWorks(inner);
  await inner.getByRole("button", { name: "Try it" }).click();
  const moved = await withPlayer(inner, (player) => {
    const { from, to } = player.hint();
    return player.tryMove(from, to);
  });
  assert.equal(moved, true);
});

test("the script may come after the tag", async (page) => {
  await page.goto(server.add(html(TAG + SCRIPT)));
  await assertWorks(page);
});

test("the script may come twice, and starts one engine", async (page) => {
  await countWork(page);
  await openHost(page, TAG + SCRIPT);
  await assertWorks(page);
  assert.equal(await page.evaluate(() => work.memories.length), 1);
});

test("a policy that allows only the script and wasm is enough", async (page) => {
  const violations = [];
  page.on("console", (message) => message.type() === "error" && violations.push(message.text()));
  const policy = [
    "default-src 'none'",
    "img-src data:",
    "script-src 'self' 'wasm-unsafe-eval'",
    "require-trusted-types-for 'script'",
  ].join("; ");
  await page.goto(server.add(html(SCRIPT + TAG), { "content-security-policy": policy }));
  await page.getByRole("button", { name: "Next move" }).click();
  assert.equal(await stepOf(page), "8");
  assert.equal((await page.locator("hanoi-player").boundingBox()).height, 640);
  assert.deepEqual(violations, []);
});

test("a policy that forbids wasm is named in place and in hanoi-error", async (page) => {
  await listenForErrors(page);
  const headers = { "content-security-policy": "script-src 'self'" };
  await page.goto(server.add(html(SCRIPT + TAG), headers));
  assert.match(await page.getByRole("alert").textContent(), /must allow 'wasm-unsafe-eval'/);
  await withPlayer(page, (player) => player.ready.then(() => player.play()));
  const heard = await page.evaluate(() => heard);
  assert.equal(heard.length, 1);
  assert.match(heard[0].message, /wasm-unsafe-eval/);
});

test("a browser that is too old is told so", async (page) => {
  await page.addInitScript(() => {
    delete window.DecompressionStream;
    delete ShadowRoot.prototype.adoptedStyleSheets;
  });
  await openHost(page, TAG);
  assert.match(await page.getByRole("alert").textContent(), /too old. Use Safari 16.4/);
});

test("the styles use nothing that the oldest browsers lack", async () => {
  for (const file of ["page.css", "hanoi-player.js"]) {
    const found = (await readFile(join(SITE, file), "utf8")).match(/light-dark\(|:has\(/g);
    assert.equal(found, null, file);
  }
});

test("a bad attribute is named in place and in hanoi-error, until it is mended", async (page) => {
  await listenForErrors(page);
  await openHost(page, '<hanoi-player disks="<b>many" step="7"></hanoi-player>');
  assert.match(await page.getByRole("alert").textContent(), /disks must be .*<b>many/);
  assert.deepEqual(await page.evaluate(() => heard.map(({ option }) => option)), ["disks"]);
  const state = await withPlayer(page, (player) => [player.count, player.error.option]);
  assert.deepEqual(state, [null, "disks"]);

  await withPlayer(page, (player) => player.setAttribute("disks", "5"));
  await assertWorks(page);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("embed.html names a bad option, and follows a mended address", async (page) => {
  await page.goto(`${server.site}embed.html#discs=5`);
  await page.getByText(/discs.* is not an option/).waitFor();
  await page.goto(`${server.site}embed.html#disks=5&step=7`);
  await assertWorks(page);
});

test("it makes no network request", async (page) => {
  const requested = [];
  page.on("request", (request) => requested.push(new URL(request.url()).pathname));
  await openHost(page, '<hanoi-player puzzle="classic"></hanoi-player>');
  for (const view of ["recursion", "graph", "binary"]) {
    await page.getByLabel("View").selectOption(view);
    await page.getByRole("button", { name: "Next move" }).click();
  }
  for (const name of ["Why", "Try it"]) await page.getByRole("button", { name }).click();
  await page.getByRole("button", { name: "Hint" }).click();
  assert.deepEqual(requested.slice(1), ["/site/hanoi-player.js"]);
});
