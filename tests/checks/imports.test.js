// The rules for imports in biome.json, tried on a made-up www/.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";

const ROOT = join(import.meta.dirname, "../..");
const [IMPORTS, CYCLES] = ["noRestrictedImports", "noImportCycles"];

/** Each file with the rule that it breaks, if any. */
const FILES = [
  ["player/good.ts", 'import "../engine/player"; import "../shared/b"; import "./types";'],
  ["page/good.ts", 'import type { A } from "../player/types"; import { c } from "gifenc";'],
  ["player/a.ts", 'import type { A } from "../page/a";', IMPORTS],
  ["player/b.ts", 'import a from "#bindings/player.js";', IMPORTS],
  ["player/c.ts", 'import a from "gifenc";', IMPORTS],
  ["api/a.ts", 'export * from "../player";', IMPORTS],
  ["page/a.ts", 'import { A } from "../player";', IMPORTS],
  ["page/b.ts", 'import { type A } from "../player";', IMPORTS],
  ["page/c.ts", 'import { A } from "../player/element";', IMPORTS],
  ["page/d/a.ts", 'import type { A } from "../../engine/player";', IMPORTS],
  ["embed/a.ts", 'await import("../player/index.js");', IMPORTS],
  ["embed/b.ts", 'import "#bindings/player.js";', IMPORTS],
  ["shared/a.ts", 'import { A } from "../engine/player.js";', IMPORTS],
  ["shared/b.ts", "new URLSearchParams(a);", "noRestrictedGlobals"],
  ["page/e.ts", "new URL(a).searchParams;", "noJsRestrictedProperties"],
  ["page/round.ts", 'import { b } from "./ring/index";', CYCLES],
  ["page/ring/index.ts", 'export type { C } from "./c";', CYCLES],
  ["page/ring/c.ts", 'import type { A } from "../round";', CYCLES],
];

const cwd = mkdtempSync(join(tmpdir(), "hanoi-imports-"));
after(() => rmSync(cwd, { recursive: true }));
for (const name of ["biome.json", ".gitignore"]) cpSync(join(ROOT, name), join(cwd, name));
for (const [path, code] of FILES) {
  mkdirSync(dirname(join(cwd, "www", path)), { recursive: true });
  writeFileSync(join(cwd, "www", path), code);
}
const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
const flags = ["lint", "--reporter=json", "--diagnostic-level=error", "--max-diagnostics=none"];
const { stdout } = spawnSync(process.execPath, [biome, ...flags], { cwd, encoding: "utf8" });
const { diagnostics } = JSON.parse(stdout);

for (const [path, code, rule] of FILES) {
  test(`${rule ? "refuses" : "accepts"} ${code} in www/${path}`, () => {
    const broken = diagnostics
      .filter(({ location }) => location.path.replaceAll("\\", "/") === `www/${path}`)
      .map(({ category }) => category.split("/").pop());
    assert.deepEqual(broken, rule ? [rule] : []);
  });
}
