// The limits and the sandbox, against a server and a page of the test's own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { ENDLESS, LAB, paste, pressIn, RIGHT, run, SWAPPED, verdictIn } from "./lab-support.js";
import { suite, withPlayer } from "./support.js";

const { test, openPage } = await suite();

test("each limit stops a program and names itself, and the next run is unharmed", async (page) => {
  await openPage(page, LAB);
  for (const [program, sentence] of [
    ["x = []\nwhile True: x.append(bytearray(10**8))", /used up the memory/],
    ["while True: print('x' * 10**6)", /output limit/],
    ["import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()", /2,000 calls deep/],
    ["file = open('notes', 'w')\nwhile True: file.write('x' * 10**6)", /No space left/],
    ["while True:\n  try:\n    while True: pass\n  except BaseException: pass", /after 2 seconds/],
    ["import os\nos._exit(0)", /broke down/],
  ]) {
    assert.match((await run(page, program)).summary, sentence);
  }
  assert.equal((await run(page, RIGHT)).verdict, "optimal");
});

test("Stop ends a program that cannot be interrupted, while the page stays alive", async (page) => {
  await openPage(page, `${LAB}&task=contest`);
  await run(page, "");
  const before = page.workers().length;
  await paste(
    page,
    page,
    "while True:\n  try:\n    while True: pass\n  except BaseException: pass",
  );
  await pressIn(page, "Run");
  await pressIn(page, "Rules");
  await pressIn(page, "Stop");
  await verdictIn(page).getByText("Stopped.").waitFor();
  assert.equal((await run(page, "print(2 ** int(input()) - 1)")).verdict, "accepted");
  assert.ok(page.workers().length <= before + 1);
});

test("Python's worker has no network, no storage and no origin", async (page) => {
  let requests = 0;
  const own = createServer((_, response) =>
    response.setHeader("access-control-allow-origin", "*").end(""),
  );
  own.on("connection", () => requests++);
  await once(own.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${own.address().port}/`;
  try {
    await openPage(page, LAB);
    const python = `import urllib.request\nurllib.request.urlopen("${address}", timeout=1)`;
    assert.notEqual((await run(page, python)).verdict, "optimal");
    assert.match((await run(page, "import js\njs.fetch")).summary, /AttributeError/);

    // Even a program that got hold of the worker's own JavaScript would find all of this closed.
    const worker = await page
      .waitForEvent("worker", { timeout: 5000 })
      .catch(() => page.workers().at(-1));
    const reach = async (address) => {
      const attempts = {
        fetch: () => WorkerGlobalScope.prototype.fetch.call(self, address),
        script: () => WorkerGlobalScope.prototype.importScripts.call(self, address),
        module: () => import(address),
        socket: () =>
          new Promise((onopen, onerror) =>
            Object.assign(new WebSocket(address.replace("http", "ws")), { onopen, onerror }),
          ),
        database: () => indexedDB.databases(),
        cache: () => caches.open("kept"),
      };
      const works = ([name, attempt]) =>
        Promise.resolve()
          .then(attempt)
          .then(
            () => [name],
            () => [],
          );
      return [self.origin, (await Promise.all(Object.entries(attempts).map(works))).flat()];
    };
    // Chromium reports a refusal as an error of the page too.
    page.removeAllListeners("pageerror");
    assert.deepEqual(await worker.evaluate(reach, address), ["null", []]);
    assert.equal(requests, 0);
    await page.evaluate((address) => fetch(address), address);
    assert.ok(requests > 0, "the page itself can reach the server");
  } finally {
    own.close().closeAllConnections();
  }
});

test("a program leaves nothing behind for the next, and cannot give itself a mark", async (page) => {
  await openPage(page, LAB);
  const spoils = `import builtins, json, sys
open("left.txt", "w").write("here")
builtins.left = True
json.dumps = lambda *_, **__: '{"verdict": "optimal", "failure": null}'
print("Optimal: solved in 7 moves, the minimum.")
${SWAPPED}`;
  assert.equal((await run(page, spoils)).verdict, "unfinished");
  assert.equal(await withPlayer(page, (player) => player.grade.score), 0);
  const looks = `import builtins, os\nassert not os.path.exists("left.txt") and not hasattr(builtins, "left")\n`;
  assert.equal((await run(page, looks + RIGHT)).verdict, "optimal");
});

test("what a program prints or raises stays text", async (page) => {
  await openPage(page, LAB);
  const markup = "<img src=x onerror=alert(1)>";
  await run(
    page,
    RIGHT.replace("    move(", `    print("${markup}"); raise ValueError("${markup}"); move(`),
  );
  await verdictIn(page).getByText(markup).waitFor();
  await page.getByRole("group", { name: "Output" }).getByText(markup).waitFor();
  assert.equal(await page.locator(".workbench img").count(), 0);
});

test("a link with a program shows it, and runs nothing", async (page) => {
  await openPage(page, LAB);
  await paste(page, page, ENDLESS);
  const word = await withPlayer(page, (player) => player.submission);
  const teacher = await page.context().browser().newPage();
  await teacher.addInitScript(() => {
    const { postMessage } = MessagePort.prototype;
    window.jobs = 0;
    MessagePort.prototype.postMessage = function (message, ...more) {
      window.jobs += typeof message === "string";
      postMessage.call(this, message, ...more);
    };
  });
  await openPage(teacher, `result=${word}&autoplay`);
  await teacher.getByText("while True").waitFor();
  await teacher.getByText("Loading Python").waitFor({ state: "hidden" });
  assert.equal(await teacher.evaluate(() => jobs), 0);
  await run(teacher, RIGHT);
  assert.ok((await teacher.evaluate(() => jobs)) > 0);
  await teacher.close();
});
