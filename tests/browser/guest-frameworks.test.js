// Options as properties: by hand, and as real React and Vue set them.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { ROOT, suite, withPlayer } from "./support.js";

const { test, openHost } = await suite();

/** Each defines `show(props)`, which renders a player with just those props. */
const APPS = {
  React: `
    import { createElement } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.querySelector("main"));
    window.show = (props) => flushSync(() => root.render(createElement("hanoi-player", props)));`,
  Vue: `
    import { h, render } from "vue";
    window.show = (props) => render(h("hanoi-player", props), document.querySelector("main"));`,
};

/** Props, and the link that they must give after those before them. */
const UPDATES = [
  [{ step: 10, puzzle: "classic", disks: 4 }, "puzzle=classic&disks=4&step=10"],
  [{ step: 20, puzzle: "classic", disks: 5 }, "puzzle=classic&disks=5&step=20"],
  [{ step: 20, puzzle: "classic", disks: 6 }, "puzzle=classic&disks=6&step=20"],
  [{ disks: 2, puzzle: "classic", step: 3 }, "puzzle=classic&disks=2&step=3"],
  [{ step: 8, puzzle: "classic", disks: undefined }, "puzzle=classic&step=8"],
  [{ step: 9, puzzle: "classic" }, "puzzle=classic&step=9"],
  [{ puzzle: "classic" }, "puzzle=classic"],
  [
    { rows: 3, cols: 4, disks: 6, step: 25, loop: true },
    "puzzle=grid&disks=6&rows=3&cols=4&step=25&loop=",
  ],
  [{ size: 4, loop: false, step: 7, mode: "try" }, "puzzle=grid&size=4&step=7&mode=try"],
  [{ size: null, step: undefined, view: "why" }, "puzzle=grid&view=why&why=0&mode=why"],
];

for (const [name, contents] of Object.entries(APPS)) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
  });
  const openApp = async (page) => {
    await openHost(page, "<main></main>");
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.evaluate(() => {
      window.refused = [];
      addEventListener("hanoi-error", ({ detail }) => refused.push(detail.option));
    });
    return (props) =>
      page.evaluate(async (props) => {
        show(props);
        await new Promise((resolve) => setTimeout(resolve));
        return [document.querySelector("hanoi-player").fragment, ...refused.splice(0)];
      }, props);
  };

  test(`${name}'s props apply together, in any order, and can be removed`, async (page) => {
    const show = await openApp(page);
    for (const [props, link] of UPDATES) assert.deepEqual(await show(props), [link]);
    for (const [props, link] of UPDATES) {
      const reversed = Object.fromEntries(Object.entries(props).reverse());
      assert.deepEqual(await show(reversed), [link]);
    }
  });

  test(`in ${name} a bad prop fires hanoi-error, and the app goes on`, async (page) => {
    const show = await openApp(page);
    await show({ disks: 3, step: 2 });
    assert.deepEqual(await show({ disks: 3, step: 99 }), ["puzzle=grid&disks=3&step=2", "step"]);
    assert.deepEqual(await show({ step: 11, disks: 2 }), ["puzzle=grid&disks=2", "step"]);
    assert.deepEqual(await show({ disks: "many" }), ["", "disks"]);
    assert.deepEqual(await show({ disks: 4, step: 5 }), ["puzzle=grid&disks=4&step=5"]);
  });
}

test("every option is a property", async (page) => {
  const generated = await readFile(`${ROOT}www/engine/generated.ts`, "utf8");
  const names = JSON.parse(generated.match(/OPTION_NAMES = (\[.*\])/)[1]);
  await openHost(page, "<hanoi-player></hanoi-player>");
  const missing = await withPlayer(page, (p, names) => names.filter((n) => !(n in p)), names);
  assert.deepEqual(missing, []);
  const state = await withPlayer(page, (player) => {
    Object.assign(player, { size: 5, loop: true });
    return [player.count, player.size, player.loop, player.view];
  });
  assert.deepEqual(state, [40n, "5", true, null]);
});
