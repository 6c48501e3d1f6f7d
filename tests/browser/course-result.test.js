// Links that leave a course system: a student's result, and a student's questions.

import assert from "node:assert/strict";
import {
  answer,
  eventually,
  FRESH,
  fragmentIn,
  LONG_QUIZ,
  move,
  packager,
  placeIn,
  positionIn,
  QUIZ,
  questionsIn,
  stopClock,
  TWO_DISKS,
  TWO_DISKS_SOLVED,
  untilOpen,
} from "./course-support.js";
import { callsOf, STUDENT, startMoodle } from "./hosts/moodle.js";
import { startSplice } from "./hosts/splice.js";
import { fromMenu } from "./page-support.js";
import { buttonIn, playerIn } from "./quiz-support.js";
import { suite } from "./support.js";

const { test: browserTest, server, openPage } = await suite();
const packageOf = packager(openPage);

function test(name, run) {
  browserTest(name, run, { permissions: ["clipboard-read", "clipboard-write"] });
}

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const submissionIn = (scope) => playerIn(scope).evaluate((player) => player.submission);

async function copyResult(page, frame) {
  await buttonIn(frame, "Copy my result").click();
  await frame.getByText("Copied").waitFor();
  return new URL(await clipboard(page));
}

/** Gets three of four right in Moodle, and copies the result. */
async function handIn(page) {
  const moodle = await startMoodle(page, await packageOf(page, QUIZ));
  const frame = await moodle.enter(page);
  await answer(frame, true, true, false, true);
  return { moodle, frame, link: await copyResult(page, frame) };
}

test("the result is one word, which is the element's submission", async (page) => {
  const { moodle, frame, link } = await handIn(page);
  assert.match(link.hash, /^#result=[a-z\d]+$/i);
  assert.equal(link.hash, `#result=${await submissionIn(frame)}`);
  await moodle.enter(page, { button: "Start a new attempt" });
  assert.equal(await submissionIn(frame), null);
});

test("the user name is in neither the result nor what it opens", async (page) => {
  const { frame, link } = await handIn(page);
  const texts = [link.href, await fragmentIn(frame)];
  await openPage(page, link.hash.slice(1));
  texts.push(await fragmentIn(page));
  for (const part of STUDENT.split("@")) {
    for (const text of texts) assert.ok(!text.includes(part), `${part} is in ${text}`);
  }
});

for (const place of ["the package", "index.html", "embed.html"]) {
  test(`a quiz's result opens in ${place}`, async (page) => {
    const { link } = await handIn(page);
    const teacher = await page.context().browser().newPage();
    await teacher.goto(place === "the package" ? link.href : server.site + place + link.hash);
    await untilOpen(teacher);
    await eventually(async () => (await placeIn(teacher)).score, 3);
    await teacher.close();
  });
}

test("an attempt's result opens in the package", async (page) => {
  const moodle = await startMoodle(page, await packageOf(page, TWO_DISKS));
  const frame = await moodle.enter(page);
  await move(frame, ...TWO_DISKS_SOLVED);
  await page.goto((await copyResult(page, frame)).href);
  await eventually(() => positionIn(page), { C: [2, 1] });
});

test("the word that a result was copied outlasts the last disk's landing", async (page) => {
  await page.clock.install();
  await openPage(page, TWO_DISKS);
  await stopClock(page);
  await move(page, ...TWO_DISKS_SOLVED);
  await buttonIn(page, "Copy my result").dispatchEvent("click");
  await page.getByText("Copied").waitFor();
  await page.clock.runFor(2000);
  assert.equal(await page.getByText("Copied").isVisible(), true);
});

test("another student who opens a result in Moodle's frame earns nothing", async (page) => {
  const { moodle, frame, link } = await handIn(page);
  const other = { student: "grace.hopper@example.edu" };
  await moodle.enter(page, { ...other, fragment: link.hash });
  await eventually(async () => (await placeIn(frame)).score, 3);
  assert.deepEqual((await callsOf(page)).writes, []);
  await moodle.leave(page);
  assert.deepEqual(moodle.gradebook(other), { grade: null, status: "not attempted" });
  await moodle.enter(page, other);
  assert.deepEqual(await placeIn(frame), FRESH);
});

test("a result that is opened in a SPLICE host is not reported", async (page) => {
  const { link } = await handIn(page);
  const host = await startSplice(page);
  await page.clock.install();
  const frame = await host.open(`${server.site}embed.html${link.hash}`, { asksForState: false });
  await playerIn(frame).evaluate((player) => player.previous());
  await page.clock.fastForward(10_000);
  assert.deepEqual(await host.scores(), []);
  assert.equal((await placeIn(frame)).score, 3);
});

test("Share's link with &seed= and an id gives that student's quiz", async (page) => {
  await openPage(page, LONG_QUIZ);
  await fromMenu(page, "Share");
  await page.getByText("Copied").waitFor();
  const shared = await clipboard(page);
  const host = await startSplice(page);
  const asked = await questionsIn(await host.open(`${server.site}embed.html#${LONG_QUIZ}`));
  await page.goto(`${shared}&seed=${host.student}`);
  assert.deepEqual(await questionsIn(await untilOpen(page)), asked);
});
