// The package as its users get it: packed, and installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { html, ROOT, suite, untilDrawn } from "../browser/support.js";

const folder = mkdtempSync(join(tmpdir(), "hanoi package "));
after(() => rmSync(folder, { recursive: true }));
const [source, project] = ["source", "project"].map((name) => join(folder, name));
for (const path of [source, project]) mkdirSync(path);
const node = (...words) =>
  execFileSync(process.execPath, words, { cwd: project, encoding: "utf8" });
// Through a shell, since on Windows npm is a batch file.
const npm = (cwd, line) => execSync(`npm ${line}`, { cwd, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(project, name), text);

// Packed without `prepare`, which would rebuild dist/ under the other tests.
const manifest = JSON.parse(readFileSync(join(ROOT, "package.json")));
writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
cpSync(join(ROOT, "pkg"), join(source, "pkg"), { recursive: true });
const tarball = npm(source, "pack --silent").trim();
write("package.json", '{ "type": "module" }');
npm(project, `install --offline --no-audit ../source/${tarball}`);

const { test: browserTest } = await suite();

async function assertDraws(page, script) {
  const tag = '<hanoi-player puzzle="classic"></hanoi-player>';
  write("index.html", html(`${tag}<script src="${pathToFileURL(script)}"></script>`));
  await page.goto(pathToFileURL(join(project, "index.html")).href);
  await untilDrawn(page);
}

test("it solves in Node", () => {
  write("count.js", 'import { solve } from "hanoi-grid"; console.log((await solve()).count);');
  assert.equal(node("count.js"), "20n\n");
});

test("its types hold under Node's and bundlers' resolution", () => {
  write(
    "typed.ts",
    `import { type Move, solve } from "hanoi-grid";
    import "hanoi-grid/player";
    const move: Move = (await solve({ disks: 5n })).move(1n);
    // @ts-expect-error
    solve({ puzzle: "chess" });
    const player = document.createElement("hanoi-player");
    player.size = player.rows = 5;
    player.step = player.view = null;
    // @ts-expect-error
    player.size = {};
    player.tryMove(move.from, move.to);
    // @ts-expect-error
    player.position.A = "disks";
    document.addEventListener("hanoi-step", (event) => event.detail.step + 1n);`,
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  for (const module of ["nodenext", "preserve"]) {
    const flags = `--strict --noEmit --target es2022 --module ${module} typed.ts`;
    assert.equal(node(tsc, ...flags.split(" ")), "");
  }
});

browserTest("through a bundler it solves and draws", async (page) => {
  write(
    "app.js",
    `import { solve } from "hanoi-grid";
    import "hanoi-grid/player";
    solve({ puzzle: "classic" }).then(({ count }) => {
      document.querySelector("hanoi-player").step = count;
    });`,
  );
  const outfile = join(project, "bundle.js");
  await build({ entryPoints: [join(project, "app.js")], bundle: true, outfile });
  await assertDraws(page, outfile);
  const size = (path) => readFileSync(path).length;
  assert.ok(size(outfile) < 1.5 * size(join(ROOT, "dist/hanoi-player.js")), "it has one engine");
  await page.getByText("Move 15 of 15", { exact: true }).waitFor();
});

browserTest("its classic script draws", (page) =>
  assertDraws(page, createRequire(join(project, "app.js")).resolve("hanoi-grid/hanoi-player.js")),
);
