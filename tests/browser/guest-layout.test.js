// The picture stays right whatever the host page does with the element.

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

const SMALL = "<style>hanoi-player { width: 600px; height: 340px }</style>";
const tag = (attributes = "") => `<hanoi-player ${attributes}></hanoi-player>`;
const sizeOf = (page, selector = "hanoi-player") =>
  page.locator(selector).evaluate((element) => [element.offsetWidth, element.offsetHeight]);

const HIDING_PLACES = {
  "a closed details": ["<details>", (place) => place.toggleAttribute("open")],
  "a hidden tab": ["<div hidden>", (place) => place.toggleAttribute("hidden")],
  "an invisible slide": ['<div style="visibility: hidden">', (p) => p.removeAttribute("style")],
  "a box off the screen": ['<div style="margin-top: 300vh">', (p) => p.removeAttribute("style")],
};

for (const [name, [opening, show]] of Object.entries(HIDING_PLACES)) {
  test(`it is right after changing in ${name}`, async (page) => {
    const model = tag('id="model" step="9" theme="dark"');
    await openHost(page, `${SMALL}${model}${opening}${tag('id="hidden" step="2"')}`);
    await page.evaluate(() => {
      document.querySelector("#hidden").step = 9;
    });
    await passFrames(page);
    await page.addStyleTag({ content: "body { color: white; background: black }" });
    await passFrames(page);
    await page.locator(":has(> #hidden)").evaluate(show);
    await untilAlike(page, "#model", "#hidden");
    await untilDrawn(page, "#hidden");
  });
}

for (const scaling of ["transform: scale(1.5); transform-origin: 0 0", "zoom: 1.5"]) {
  test(`under ${scaling} it is sharp, and clicks land on their pegs`, async (page) => {
    await openHost(page, `${SMALL}<div style="${scaling}">${tag('puzzle="classic" mode="try"')}`);
    await untilDrawn(page);
    const { x, y, width, height } = await page.locator("canvas").boundingBox();
    for (const across of [0.2, 0.5]) await page.mouse.click(x + width * across, y + height * 0.7);
    assert.deepEqual(await withPlayer(page, (player) => player.position), { A: [4, 3, 2], B: [1] });
  });
}

test("it is sharp after growing in a transition, or with the window", async (page) => {
  await openHost(page, `<div style="scale: 0.4; transition: scale 50ms">${tag()}</div>`);
  await untilDrawn(page);
  await page.evaluate(() => document.querySelector("div").style.setProperty("scale", "1"));
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await untilDrawn(page);
  await page.setViewportSize({ width: 700, height: 720 });
  await untilDrawn(page);
});

test("it is sharp after the browser zooms", async (page) => {
  await openHost(page, SMALL + tag());
  const session = await page.context().newCDPSession(page);
  const zoomed = { width: 640, height: 360, deviceScaleFactor: 2, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", zoomed);
  await page.waitForFunction(() => devicePixelRatio === 2);
  await untilDrawn(page);
});

test("it keeps its step when moved, and when re-attached later", async (page) => {
  await openHost(page, `${SMALL}${tag('id="moved" step="2"')}${tag('id="model" step="9"')}`);
  const moved = await page.locator("#moved").elementHandle();
  await moved.evaluate((player) => {
    player.step = 9;
    document.body.append(player);
  });
  await untilAlike(page, "#model", "#moved");
  await moved.evaluate((player) => player.remove());
  await passFrames(page);
  await moved.evaluate((player) => document.body.prepend(player));
  await untilAlike(page, "#model", "#moved");
  assert.equal(await stepOf(page), "9");
});

test("when re-attached it plays only if it was playing", async (page) => {
  await openHost(page, tag("autoplay loop"));
  const playsAfterAbsence = () =>
    withPlayer(page, async (player) => {
      player.remove();
      await new Promise((resolve) => setTimeout(resolve));
      document.body.append(player);
      await player.ready;
      return player.playing;
    });
  assert.equal(await playsAfterAbsence(), true);
  await withPlayer(page, (player) => player.pause());
  assert.equal(await playsAfterAbsence(), false);
});

for (const width of [1280, 375]) {
  test(`at ${width} px it does not change size on load or first click`, async (page) => {
    await page.setViewportSize({ width, height: 720 });
    const measure = `<script>
      const { offsetWidth, offsetHeight } = document.querySelector("hanoi-player");
      window.sizeBeforeWasm = [offsetWidth, offsetHeight];
    </script>`;
    await page.goto(server.add(html(SCRIPT + tag('disks="10" size="4"') + measure)));
    await untilDrawn(page);
    const before = await page.evaluate(() => sizeBeforeWasm);
    const picture = await sizeOf(page, "canvas");
    assert.deepEqual(await sizeOf(page), before);
    await page.getByRole("button", { name: "Next move" }).click();
    assert.deepEqual(await sizeOf(page, "canvas"), picture);
    await page.getByRole("button", { name: "Try it" }).click();
    assert.deepEqual(await sizeOf(page), before);
  });
}

test("it has a width in layouts that shrink to fit", async (page) => {
  await openHost(page, `<div>${tag()}</div>`);
  for (const layout of ["display: flex", "display: grid; place-items: center"]) {
    await page.evaluate((css) => document.querySelector("div").setAttribute("style", css), layout);
    await page.setViewportSize({ width: 1280, height: 720 });
    assert.equal((await sizeOf(page))[0], 720, layout);
    await page.setViewportSize({ width: 416, height: 720 });
    assert.equal((await sizeOf(page))[0], 400, layout);
  }
  await page.evaluate(() => document.querySelector("div").setAttribute("style", "float: left"));
  assert.equal((await sizeOf(page))[0], 720);
});

test("the page can give it a height or a shape", async (page) => {
  await openHost(page, tag('style="width: 640px; aspect-ratio: 16 / 9"'));
  assert.deepEqual(await sizeOf(page), [640, 360]);
  await withPlayer(page, (player) => player.style.setProperty("height", "700px"));
  assert.deepEqual(await sizeOf(page, ".player"), [640, 700]);
});

test("attributes can change at any time, even while it plays", async (page) => {
  const model = tag('id="model" puzzle="classic" disks="3" step="5" view="binary" theme="dark"');
  await openHost(page, SMALL + tag('id="changed" size="4" autoplay loop speed="20"') + model);
  await untilPlayer(page, (player) => player.step > 2n);
  const playsOn = await withPlayer(page, (player) => {
    const { step } = player;
    player.setAttribute("theme", "dark");
    return player.playing && player.step === step;
  });
  assert.equal(playsOn, true);
  await withPlayer(page, (player) => {
    player.addEventListener("hanoi-error", () => reportError("A half-made change was refused."));
    const wanted = { puzzle: "classic", disks: 3, step: 5, view: "binary" };
    for (const [name, value] of Object.entries(wanted)) player.setAttribute(name, value);
    for (const name of ["size", "autoplay"]) player.removeAttribute(name);
  });
  await untilAlike(page, "#model", "#changed");
});

test("a frame of the default 300 × 150 shows a board and buttons", async (page) => {
  for (const options of ["", "mode=try", "puzzle=classic&view=binary"]) {
    await page.goto(
      server.add(html(`<iframe src="${server.site}embed.html#${options}"></iframe>`)),
    );
    const [, frame] = page.frames();
    await untilDrawn(frame);
    assert.ok((await sizeOf(frame, "canvas"))[1] >= 110, options);
    const bottom = await frame
      .locator(".controls")
      .evaluate((c) => c.getBoundingClientRect().bottom);
    assert.ok(bottom <= 150);
  }
});

test(
  "on a phone no text is under 12 px, no control too small for a finger, and the board has room",
  async (page) => {
    for (const options of ["", 'mode="try"', 'puzzle="classic"', 'disks="9802" size="100"']) {
      await openHost(page, `<meta name="viewport" content="width=device-width">${tag(options)}`);
      const faults = await page.locator(".below *, .zoom *").evaluateAll((all) =>
        all
          .filter((each) => each.checkVisibility())
          .filter((each) => {
            const { width, height, right } = each.getBoundingClientRect();
            const isControl = each.matches("button, select, input, .scrubber");
            const isCramped = isControl && (width < 44 || height < 44 || right > innerWidth);
            return isCramped || Number.parseFloat(getComputedStyle(each).fontSize) < 12;
          })
          .map((each) => each.outerHTML),
      );
      assert.deepEqual(faults, []);
      assert.ok((await sizeOf(page, ".below"))[1] <= 205, options);
    }
  },
  { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
);

test("no line of the caption ends inside a peg's name", async (page) => {
  await openHost(page, '<hanoi-player disks="10" size="4" step="22"></hanoi-player>');
  const lineCounts = await withPlayer(page, (player) => {
    const caption = player.shadowRoot.querySelector(".caption");
    const texts = document.createTreeWalker(caption, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes("(2, 1)"));
    const [name, start] = [new Range(), texts.currentNode.data.indexOf("(2, 1)")];
    name.setStart(texts.currentNode, start);
    name.setEnd(texts.currentNode, start + "(2, 1)".length);
    return Array.from({ length: 40 }, (_, index) => {
      player.style.width = `${260 + index * 5}px`;
      return name.getClientRects().length;
    });
  });
  assert.deepEqual(new Set(lineCounts), new Set([1]));
});

test(
  "a large board that played on a phone is sharp again once it stops",
  async (page) => {
    await openHost(page, '<hanoi-player disks="362" size="20" autoplay></hanoi-player>');
    await untilPlayer(page, (player) => player.step > 100n);
    await page.getByRole("button", { name: "Pause" }).click();
    await untilDrawn(page);
  },
  { viewport: { width: 375, height: 667 }, deviceScaleFactor: 3 },
);
