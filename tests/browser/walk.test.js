// A seeded random walk through the real page. After every action, the page's rules must hold.
// WALK_SEED and WALK_LENGTH choose another or a longer walk.

import assert from "node:assert/strict";
import {
  delayPageScript,
  field,
  flagged,
  fragmentOf,
  goBack,
  isInSight,
  openMode,
  PHONE,
  press,
  reload,
} from "./page-support.js";
import { fixDrawnSeeds } from "./quiz-support.js";
import { captionOf, passFrames, suite, withPlayer } from "./support.js";

const { test, server, openPage } = await suite();

const SEED = Number(process.env.WALK_SEED ?? 1);
const LENGTH = Number(process.env.WALK_LENGTH ?? 30);
const GOOD_TEXTS = ["3", "4", "12", "007"];
const BAD_TEXTS = ["1e3", "1,000,001", "4.5", "-3", "12x"];

function picker(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[(state >> 8) % choices.length];
  };
}

const outlineOf = (page) =>
  withPlayer(page, (player) => player.constructor.forPage.outlineOf(player));
const puzzleOf = async (page) => String((await outlineOf(page)).puzzle);
const hasList = async (page) =>
  /Verdict|you checked/.test(await captionOf(page)) ||
  (await page.locator("#check h3").count()) > 0;

/** The moves and the answers in a link, each list after what it belongs to. */
function workIn(fragment) {
  const link = new URLSearchParams(fragment);
  const words = (name) => link.get(name)?.split("~")[0].split("_") ?? [];
  const moves = words("attempt").filter((word) => !/^[sn]/.test(word));
  const answers = words("responses").map(
    (word, index) => word && `${link.get("seed")} ${index} ${word}`,
  );
  return [
    ...moves.slice(1).map((_, index) => String(moves.slice(0, index + 2))),
    ...answers.filter(Boolean),
  ];
}

/** What a user does. `walk.hit` is a click, a double click or a tap. */
const ACTIONS = {
  async type({ page, pick, typeInField }) {
    await typeInField(pick(GOOD_TEXTS));
    await page.keyboard.press((await flagged(page)).length > 0 ? "Escape" : pick(["Enter", "Tab"]));
  },
  async mistype({ page, pick, typeInField }) {
    const before = await fragmentOf(page);
    const name = await typeInField(pick(BAD_TEXTS));
    assert.ok((await flagged(page)).includes(name));
    assert.equal(await fragmentOf(page), before, "a refused edit changes nothing");
    await page.keyboard.press("Escape");
    assert.equal(await fragmentOf(page), before, "Escape undoes the edit");
  },
  async example({ page, hitOneOf }) {
    const more = page.getByText("More options");
    if ((await more.isVisible()) && (await page.locator(".examples").isHidden()))
      await more.click();
    await hitOneOf(".examples button");
  },
  kind: ({ hitOneOf }) => hitOneOf("#puzzles button"),
  mode: ({ hitOneOf }) => hitOneOf("hanoi-player .modes button"),
  button: ({ hitOneOf }) =>
    hitOneOf("hanoi-player .extras button:not(:has-text('Copy')), .offer, #why button"),
  async answer({ page }) {
    await openMode(page, "Quiz");
    await withPlayer(page, (player) => player.answer("3") || player.next());
  },
  async prove({ page }) {
    await openMode(page, "Watch");
    if ((await outlineOf(page)).hidesAnswers) await press(page, "Reveal");
    await openMode(page, "Why");
  },
  async keys({ page, pick }) {
    await page.locator("#count-label").click();
    for (const key of ["ArrowRight", pick(["ArrowRight", "End", "]"]), pick(["+", "ArrowLeft"])]) {
      await page.keyboard.press(key);
    }
  },
  async move(walk) {
    const { page, pick } = walk;
    await openMode(page, "Try it");
    for (const key of pick([[], ["u"], ["Home"]])) await page.keyboard.press(key);
    walk.before = await fragmentOf(page);
    const way = pick([["ArrowDown"], ["ArrowRight"], ["ArrowRight", "ArrowRight"]]);
    const toStart = ["ArrowUp", "ArrowLeft", "ArrowLeft"];
    for (const key of [...toStart, "Enter", ...way, "Enter"]) await page.keyboard.press(key);
  },
  async row({ page, hit, hitElsewhere }) {
    await openMode(page, "Watch");
    if (!(await page.locator("#move-list").isVisible())) return;
    await hitElsewhere();
    await hit(page.locator("#move-list"), { position: { x: 90, y: 12 } });
    assert.ok(await isInSight(page.locator("hanoi-player .stage")), "the move is in view");
  },
  async check(walk) {
    const { page, pick, hit } = walk;
    await openMode(page, "Moves");
    await page.getByLabel("Moves to check").fill("-");
    await page.getByLabel("Moves to check").fill(pick(["1 1 2 1", "1 3", "1", "no moves here"]));
    assert.equal(await page.locator("#check h3").count(), 0, "no verdict outlives its list");
    assert.equal(await hasList(page), false, "no verdict outlives its list");
    await walk.hitElsewhere();
    await hit(page.locator("#check .primary"));
    await page.locator("#check h3, #check .problem:not(:empty)").waitFor();
    await withPlayer(page, (player) => player.pause());
    walk.checkedPuzzle = await puzzleOf(page);
    walk.hasTypedList = true;
  },
  async reload(walk) {
    const { page } = walk;
    const before = await fragmentOf(page);
    await reload(page);
    // Code checks its list again when it next opens.
    walk.checkedPuzzle = undefined;
    assert.equal(await fragmentOf(page), before, "a reload restores the screen");
    const counts = await page.evaluate(() => countsShown.size);
    assert.equal(counts, 1, "no other puzzle shows first");
  },
};

/** Holds for any action that has led to another puzzle, or has replaced some work. */
async function checkBack(page, before) {
  const after = await fragmentOf(page);
  await goBack(page);
  assert.equal(await fragmentOf(page), before, "Back undoes");
  await page.evaluate(() => history.forward());
  // Work that waits in another mode comes along.
  await page.waitForFunction((link) => {
    const shown = document.querySelector("hanoi-player").fragment.split("&");
    return link.split("&").every((option) => shown.includes(option));
  }, after);
}

/** `mirror` is another window, which knows only the link. */
async function checkScreen({ page, checkedPuzzle, hasTypedList }, mirror) {
  const headline = await withPlayer(page, (player) => player.summary.headline);
  assert.equal(await page.locator("#count").textContent(), headline);
  assert.deepEqual(await flagged(page), []);
  const { mode } = await outlineOf(page);
  const panel = { why: "why", quiz: "questions", code: "code" }[mode] ?? "moves";
  assert.equal(await page.locator("#panel > *").getAttribute("id"), panel);
  if (checkedPuzzle && (await puzzleOf(page)) !== checkedPuzzle) {
    assert.equal(await page.locator("#check h3").count(), 0, "no verdict outlives its puzzle");
  }
  // A list is in no link, and may still be on its way to the board after a reload.
  if (mode === "code" && hasTypedList) return;
  const link = await fragmentOf(page);
  await withPlayer(mirror, (player, link) => player.open(link), link);
  // As text, since a million pegs are too many to pass as objects. A link does not say how far an
  // answer's demonstration has played.
  const shown = ({ summary, question, step, position }) =>
    JSON.stringify([summary, question ?? [String(step), position]]);
  const isSame = (await withPlayer(mirror, shown)) === (await withPlayer(page, shown));
  assert.ok(isSame, `#${link} shows the same elsewhere`);
  const counter = (caption) => caption.match(/\d[\d,]*/)?.[0];
  assert.equal(counter(await captionOf(mirror)), counter(await captionOf(page)));
}

async function takeWalk(page, seed, gestures) {
  const pick = picker(seed * 7919 + 104_729);
  const hit = (locator, settings) => locator[pick(gestures)](settings);
  const walk = {
    page,
    pick,
    hit,
    // Without this, a tap where the last action ended would make a double tap.
    hitElsewhere: () => hit(page.locator("#count-label")),
    async hitOneOf(selector) {
      const enabled = page.locator(selector).and(page.locator(":not([aria-disabled=true])"));
      const all = await enabled.filter({ visible: true }).all();
      if (all.length > 0) await hit(pick(all));
    },
    async typeInField(text) {
      const name = await pick(await page.locator("form > .field input").all()).getAttribute("name");
      await hit(field(page, name));
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(text);
      return name;
    },
  };
  const mirror = await page.context().newPage();
  await mirror.goto(`${server.site}embed.html`);
  await page.bringToFront();
  await delayPageScript(page);
  await fixDrawnSeeds(page);
  await openPage(page, "disks=37&size=8&step=222");

  const [taken, modes] = [[], new Set()];
  while (taken.length < LENGTH || modes.size < 5) {
    assert.ok(taken.length < LENGTH + 200, "the walk reaches every mode");
    const name = pick(Object.keys(ACTIONS));
    const puzzle = await puzzleOf(page);
    walk.before = await fragmentOf(page);
    taken.push(`${name} at #${walk.before}`);
    try {
      await ACTIONS[name](walk);
      await passFrames(page, 1);
      await withPlayer(page, (player) => player.pause());
      const kept = workIn(await fragmentOf(page));
      const hasReplacedWork = workIn(walk.before).some((part) => !kept.includes(part));
      if (hasReplacedWork || (await puzzleOf(page)) !== puzzle) await checkBack(page, walk.before);
      modes.add((await outlineOf(page)).mode);
      await checkScreen(walk, mirror);
    } catch (cause) {
      throw new Error(`Seed ${seed} failed after:\n${taken.slice(-6).join("\n")}`, { cause });
    }
  }
}

test("a walk with keys and a mouse", (page) => takeWalk(page, SEED, ["click", "dblclick"]));
test("a walk on a phone", (page) => takeWalk(page, SEED + 1, ["tap"]), PHONE);
