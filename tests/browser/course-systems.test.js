import assert from "node:assert/strict";
import { strFromU8, unzipSync } from "fflate";
import { openDialog } from "./dialogs.js";
import { answerAndGoOn, buttonIn, playerIn, questionIn, resultIn, seedIn } from "./quiz-support.js";
import { html, suite } from "./support.js";

const { test, server, openPage } = await suite();

/** Saves a package from the Embed dialog, and serves the page that its manifest names. */
async function publish(page, fragment, fillIn = async () => {}) {
  await openPage(page, fragment);
  const dialog = await openDialog(page, "Embed");
  await fillIn(dialog.locator(".settings"));
  const arrival = page.waitForEvent("download");
  await dialog.getByRole("button", { name: "Save the zip" }).click();
  const stream = await (await arrival).createReadStream();
  const files = unzipSync(Buffer.concat(await stream.toArray()));
  const [version, start] = await page.evaluate((text) => {
    const manifest = new DOMParser().parseFromString(text, "text/xml");
    const id = manifest.querySelector("item").getAttribute("identifierref");
    const resource = manifest.querySelector(`resource[identifier=${id}]`);
    return [manifest.querySelector("schemaversion").textContent, resource.getAttribute("href")];
  }, strFromU8(files["imsmanifest.xml"]));
  assert.equal(version, "1.2");
  return server.add(strFromU8(files[start]));
}

/** Launches it under scorm-again, with what the course system has kept. */
async function launch(page, address, cmi) {
  const course = `<script src="/packages/scorm-again/dist/scorm12.min.js"></script>
    <script>
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify(cmi)}, "cmi");
    </script>
    <iframe src="${address}" width="800" height="560"></iframe>`;
  await page.goto(server.add(html(course)));
  await page.waitForFunction(() => API.isInitialized());
  return page.frameLocator("iframe");
}

/** Closes the package, and returns what the course system keeps. */
async function leave(page) {
  assert.equal(await page.frameLocator("iframe").getByText("not recording").count(), 0);
  await page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
  await page.waitForFunction(() => API.isTerminated());
  return page.evaluate(() => {
    const { suspend_data, core } = JSON.parse(JSON.stringify(API.cmi));
    const { student_id, lesson_status, score, exit } = core;
    sessionStorage.clear();
    return { suspend_data, core: { student_id, lesson_status, exit, score: { raw: score.raw } } };
  });
}

const standing = ({ core }) => [core.lesson_status, core.score.raw];

test("a SCORM quiz is seeded by the student, scores, and resumes", async (page) => {
  const address = await publish(page, "disks=5&size=3", async (settings) => {
    await settings.getByLabel("Mode").selectOption("quiz");
    await settings.getByLabel("Questions").fill("4");
  });
  const requests = [];
  page.on("request", (request) => request.frame().parentFrame() && requests.push(request.url()));
  let frame = await launch(page, address, { core: { student_id: "s-001" } });
  assert.equal(await seedIn(frame), "s-001");
  assert.equal(await buttonIn(frame, "Watch").count(), 0);
  await answerAndGoOn(frame, true);
  await answerAndGoOn(frame, false);
  const third = await questionIn(frame);
  const kept = await leave(page);
  assert.deepEqual([...standing(kept), kept.core.exit], ["incomplete", "25", "suspend"]);
  assert.deepEqual(requests, [address]);

  frame = await launch(page, address, kept);
  assert.deepEqual(await questionIn(frame), third);
  await answerAndGoOn(frame, true);
  await answerAndGoOn(frame, true);
  assert.deepEqual(standing(await leave(page)), ["completed", "75"]);

  frame = await launch(page, address, { core: { student_id: "s-002" } });
  assert.deepEqual([await seedIn(frame), (await resultIn(frame)).score], ["s-002", 0]);
});

test("fifty of the longest answers and the longest id fit in suspend_data", async (page) => {
  const address = await publish(page, "mode=quiz&questions=50&seed=the-author");
  let frame = await launch(page, address, { core: { student_id: "학".repeat(255) } });
  assert.equal(await seedIn(frame), "학".repeat(100));
  await playerIn(frame).evaluate((player) => {
    for (; player.question; player.next()) player.answer("a,".repeat(12));
  });
  frame = await launch(page, address, await leave(page));
  assert.deepEqual(await resultIn(frame), { score: 0, outOf: 50, done: true });
});

test("a SCORM try earns only the student's own moves, and keeps its best", async (page) => {
  const address = await publish(page, "puzzle=classic&disks=2&mode=try");
  const move = (frame, moves) =>
    playerIn(frame).evaluate(
      (player, moves) => moves.map(([from, to]) => player.tryMove(from, to)),
      moves,
    );
  let frame = await launch(page, address, { core: { student_id: "s-001" } });
  await move(frame, ["AB"]);
  await buttonIn(frame, "Finish from here").click();
  await frame.locator(".caption", { hasText: "Solved, with help" }).waitFor();
  await page.waitForFunction(() => Number(API.cmi.core.score.raw) > 0);
  const kept = await leave(page);
  assert.deepEqual(standing(kept), ["incomplete", "33.33"]);

  frame = await launch(page, address, kept);
  await buttonIn(frame, "Restart").click();
  await move(frame, ["AB", "AC", "BC"]);
  await buttonIn(frame, "Restart").click();
  assert.deepEqual(standing(await leave(page)), ["completed", "100"]);
});

test("the moves that were set do not count against the student", async (page) => {
  const address = await publish(page, "puzzle=classic&disks=2&step=2&mode=try");
  const frame = await launch(page, address, { core: { student_id: "s-001" } });
  await playerIn(frame).evaluate((player) => player.tryMove("B", "C"));
  assert.deepEqual(standing(await leave(page)), ["completed", "100"]);
});

test("a package that finds no course system says so, and still asks", async (page) => {
  await page.goto(await publish(page, "mode=quiz"));
  await page.getByText("not recording").waitFor();
  await answerAndGoOn(page, true);
  assert.equal((await resultIn(page)).score, 1);
});

/** A SPLICE host on another origin than the frame's. With `waits`, it answers only when told to. */
async function openSplice(page, fragment, response, waits = false) {
  const host = `<script>
      const heard = (window.heard = []);
      addEventListener("message", ({ source, data }) => {
        heard.push(data);
        if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
        if (data.subject !== "SPLICE.getState") return;
        const reply = { subject: "SPLICE.getState.response", message_id: data.message_id };
        window.respond = () => source.postMessage({ ...reply, ...${JSON.stringify(response)} }, "*");
        if (!${waits}) respond();
      });
    </script>
    <iframe sandbox="allow-scripts" src="/site/embed.html#${fragment}" width="700"></iframe>`;
  await page.goto(server.add(html(host)));
  await page.waitForFunction(() => window.respond);
  return page.frameLocator("iframe");
}

async function reportWith(page, ending) {
  const report = await page.waitForFunction(
    (ending) => heard.find(({ state }) => state?.work.endsWith(ending)),
    ending,
  );
  return report.jsonValue();
}

test("the iframe asks a SPLICE host for room and state, and reports its score", async (page) => {
  let frame = await openSplice(page, "mode=quiz&questions=4", { user_id: 4711 });
  await frame.locator('hanoi-player[seed="4711"]').waitFor();
  assert.equal(await page.locator("iframe").getAttribute("height"), "520");
  await answerAndGoOn(frame, true);
  await answerAndGoOn(frame, false);
  const [third, { subject, score, state }] = [
    await questionIn(frame),
    await reportWith(page, "~3"),
  ];
  assert.deepEqual([subject, score], ["SPLICE.reportScoreAndState", 0.25]);

  frame = await openSplice(page, "mode=quiz&questions=4", { user_id: 4711, state });
  await frame.locator(".counter", { hasText: "Question 3 of 4" }).waitFor();
  assert.deepEqual(await questionIn(frame), third);
  assert.equal(await page.evaluate(() => heard.filter((each) => "score" in each).length), 0);
});

test("a late response or a faulty state takes nothing away", async (page) => {
  let frame = await openSplice(page, "mode=quiz", { user_id: "late" }, true);
  await answerAndGoOn(frame, true);
  await page.evaluate(() => respond());
  await answerAndGoOn(frame, true);
  assert.equal((await reportWith(page, "~3")).score, 0.25);

  const state = { work: "puzzle=grid&mode=quiz&responses=~99" };
  frame = await openSplice(page, "mode=quiz", { user_id: "u", state });
  await frame.locator('hanoi-player[seed="u"]').waitFor();
});
