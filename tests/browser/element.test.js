// The element's public interface.

import assert from "node:assert/strict";
import {
  html,
  passFrames,
  SCRIPT,
  stepOf,
  suite,
  untilAlike,
  untilDrawn,
  untilPlayer,
  withPlayer,
} from "./support.js";

const { test, server, openHost } = await suite();

const tag = (attributes = "") => `<hanoi-player ${attributes}></hanoi-player>`;

/** Collects "step 3" and "end 7" as they bubble up to the window, in `window.heard`. */
function listen(page) {
  return page.addInitScript(() => {
    window.heard = [];
    for (const name of ["step", "end"]) {
      addEventListener(`hanoi-${name}`, ({ detail }) => heard.push(`${name} ${detail.step}`));
    }
  });
}

test("once ready, it is drawn and has its count, step and position", async (page) => {
  await openHost(page, "");
  const state = await page.evaluate(async () => {
    const player = document.createElement("hanoi-player");
    Object.assign(player, { disks: 3 }).setAttribute("puzzle", "classic");
    player.setAttribute("step", "4");
    await document.body.appendChild(player).ready;
    const { count, step, position, playing, error } = player;
    const drawn = player.shadowRoot.querySelector("canvas").width > 1000;
    return { count, step, position, playing, error, drawn };
  });
  const position = { B: [2, 1], C: [3] };
  assert.deepEqual(state, {
    count: 7n,
    step: 4n,
    position,
    playing: false,
    error: null,
    drawn: true,
  });
});

test("an impossible puzzle has no count, and is no error", async (page) => {
  await openHost(page, tag('disks="6" size="3" autoplay'));
  const state = await withPlayer(page, ({ count, error, playing }) => [count, error, playing]);
  assert.deepEqual(state, [null, null, false]);
});

test("steps are exact past 2^53, and one that does not exist is refused", async (page) => {
  await openHost(page, tag('puzzle="classic" disks="64"'));
  const seek = (step) =>
    withPlayer(
      page,
      async (player, step) => {
        const heard = [];
        player.addEventListener("hanoi-error", ({ detail }) => heard.push(detail));
        await Object.assign(player, { step }).ready;
        return heard.map(({ option, message }) => `${option}: ${message}`).join("\n");
      },
      step,
    );
  assert.equal(await seek(2n ** 63n), "");
  await withPlayer(page, (player) => player.next());
  assert.match(await seek(2n ** 64n), /^step: .*past the last move.*$/);
  assert.match(await seek(2 ** 60), /^step: .*Use a bigint.$/);
  assert.match(await seek(-1), /^step: step must be.*$/);
  assert.match(await seek(1.5), /^step: step must be.*$/);
  const [count, step, position] = await withPlayer(page, (p) => [p.count, p.step, p.position]);
  assert.deepEqual([count, step, position.C], [2n ** 64n - 1n, 2n ** 63n + 1n, [64, 1]]);
});

test("listMoves lists, or says what is wrong with its arguments", async (page) => {
  await openHost(page, tag('puzzle="classic" disks="64"'));
  const list = (...given) => withPlayer(page, (p, given) => p.listMoves(...given), given);
  for (const most of [-1, 1.5, "3", undefined]) {
    await assert.rejects(list(0, most), /most must be a whole number/);
  }
  await assert.rejects(list(0, 2 ** 40), /up to 100,000 moves/);
  await assert.rejects(list({}, 3), /step must be/);
  const ways = (await list(2n ** 64n - 3n, Infinity)).map(({ way }) => way);
  assert.deepEqual(ways, ["A → C", "B → C"]);
});

test("hanoi-step tells each change of step, and hanoi-end the arrival", async (page) => {
  await listen(page);
  await openHost(page, tag('puzzle="classic" disks="2" step="1"'));
  await withPlayer(page, (player) => {
    for (const method of ["previous", "previous", "next", "next", "next", "next"]) player[method]();
  });
  await page.waitForFunction(() => heard.includes("end 3"));
  const expected = ["step 0", "step 1", "step 2", "step 3", "end 3"];
  assert.deepEqual(await page.evaluate(() => heard), expected);
});

test("events keep their order when a hanoi-step listener sets the step", async (page) => {
  await listen(page);
  await openHost(page, tag('puzzle="classic" disks="3"'));
  const eventsOf = (action) =>
    withPlayer(page, action).then(() => page.evaluate(() => heard.splice(0)));
  await withPlayer(page, (player) => {
    const jumps = { 2: 7, 6: 1 };
    player.addEventListener("hanoi-step", ({ detail }) => {
      if (detail.step in jumps) player.step = jumps[detail.step];
    });
  });
  // Only the step that the listener jumps to is the end.
  const toTheEnd = await eventsOf((player) => void Object.assign(player, { step: 2 }));
  assert.deepEqual(toTheEnd, ["step 2", "step 7", "end 7"]);
  const backFromTheEnd = await eventsOf((player) => player.previous());
  assert.deepEqual(backFromTheEnd, ["step 6", "step 1"]);
  assert.equal(await stepOf(page), "1");
});

test("there is no hanoi-end when a hanoi-step listener leaves before the last disk lands", async (page) => {
  await listen(page);
  await openHost(page, tag('puzzle="classic" disks="3" step="6"'));
  await withPlayer(page, (player) => {
    player.addEventListener("hanoi-step", () => Object.assign(player, { step: 0 }), { once: true });
    player.next();
  });
  await passFrames(page);
  assert.deepEqual(await page.evaluate(() => heard), ["step 7", "step 0"]);
});

test("it takes the arrows, Home, End and Space", async (page) => {
  await openHost(page, tag('step="5" speed="0.01" controls="none"'));
  await page.keyboard.press("Tab");
  for (const [key, step] of Object.entries({ ArrowRight: 6, ArrowLeft: 5, End: 20, Home: 0 })) {
    await page.keyboard.press(key);
    assert.equal(await stepOf(page), String(step));
  }
  for (const playing of [true, false]) {
    await page.keyboard.press("Space");
    assert.equal(await withPlayer(page, (player) => player.playing), playing);
  }
});

test("calls before it is ready take effect in order", async (page) => {
  const calls = `<script>
    const player = document.querySelector("hanoi-player");
    window.early = [player.count, player.position, player.playing];
    player.step = 5;
    player.next();
    player.play();
    player.pause();
  </script>`;
  // Otherwise the engine may load while the parser rests between two scripts.
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    WebAssembly.compile = (bytes) => parsed.then(() => compile(bytes));
  });
  await openHost(page, tag() + calls);
  assert.deepEqual(await page.evaluate(() => early), [null, {}, false]);
  assert.deepEqual(await withPlayer(page, ({ step, playing }) => [step, playing]), [7n, false]);
});

test("properties set before the script has loaded take effect", async (page) => {
  const early = `<script>
    Object.assign(document.querySelector("hanoi-player"), { step: 30n, disks: 5 });
  </script>`;
  await page.goto(server.add(html(tag('puzzle="classic"') + early + SCRIPT)));
  await untilPlayer(page, (player) => player.count === 31n);
  await withPlayer(page, (player) => player.next());
  assert.equal(await stepOf(page), "31");
});

test("autoplay plays a range to its end and stops", async (page) => {
  await listen(page);
  await openHost(page, tag('range="5-9" speed="30" autoplay'));
  await untilPlayer(page, (player) => !player.playing);
  assert.deepEqual((await page.evaluate(() => heard)).slice(-1), ["end 9"]);
  await page.locator(".stage").press("Home");
  await page.locator(".stage").press("ArrowLeft");
  assert.equal(await stepOf(page), "5");
});

test("loop plays a range again and again", async (page) => {
  await listen(page);
  await openHost(page, tag('range="5-9" speed="30" autoplay loop'));
  await page.waitForFunction(() => heard.filter((event) => event === "end 9").length > 1);
  for (const event of await page.evaluate(() => heard)) assert.match(event, / [5-9]$/);
  assert.equal(await withPlayer(page, (player) => player.playing), true);
});

test("speed is in moves a second", async (page) => {
  await openHost(page, tag('puzzle="classic" disks="20" speed="1000"'));
  const step = await withPlayer(page, async (player) => {
    let onFrame;
    window.requestAnimationFrame = (callback) => {
      onFrame = callback;
    };
    player.play();
    for (let time = 1000; time <= 3000; time += 50) {
      await player.ready;
      onFrame(time);
    }
    return player.step;
  });
  assert.equal(step, 2001n, "2,000 moves have landed, and the next is under way");
});

test("try mode takes legal moves, refuses others, hints and undoes", async (page) => {
  await listen(page);
  await openHost(page, tag('puzzle="classic" disks="2" mode="try"'));
  const results = await withPlayer(page, (player) => [
    player.tryMove("A", "C"),
    player.tryMove("A", "C"),
    player.tryMove("A", "Z"),
    player.undo(),
    player.hint(),
    ["AB", "AC", "BC"].every(([from, to]) => player.tryMove(from, to)),
  ]);
  assert.deepEqual(results, [true, false, false, undefined, { disk: 1, from: "A", to: "B" }, true]);
  await page.waitForFunction(() => heard.includes("end 3"));
});

test("hanoi-end in try mode means solved", async (page) => {
  await listen(page);
  await openHost(page, tag('puzzle="classic" disks="2" mode="try"'));
  await withPlayer(page, (player) => {
    player.tryMove("A", "B");
    player.step = 0;
    player.step = 1;
  });
  assert.deepEqual(await page.evaluate(() => heard), ["step 1", "step 0", "step 1"]);
});

test("disks glide, but jump once the viewer asks for reduced motion", async (page) => {
  const small = "<style>hanoi-player { height: 340px }</style>";
  await openHost(page, small + tag('step="6"') + tag('id="model" step="7"'));
  const jumps = () =>
    page.evaluate(async () => {
      const players = [...document.querySelectorAll("hanoi-player")];
      players[0].step = 6;
      players[0].next();
      await players[0].ready;
      return new Set(players.map((p) => p.shadowRoot.querySelector("canvas").toDataURL())).size < 2;
    });
  assert.equal(await jumps(), false);
  await untilAlike(page, "hanoi-player", "#model");
  await withPlayer(page, (player) => {
    window.noticed = new Promise((resolve) =>
      player.addEventListener("hanoi-change", ({ detail }) => detail.options && resolve()),
    );
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(() => noticed);
  assert.equal(await jumps(), true);
});

test(
  "it has a pixel for each of a dense screen's",
  async (page) => {
    await openHost(page, tag('style="width: 500px"'));
    await untilDrawn(page);
  },
  { deviceScaleFactor: 2.5 },
);
