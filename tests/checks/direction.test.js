import { test } from "node:test";
import { checkDirection } from "../../xtask/checks/direction/index.js";
import { assertProblems, project } from "./support.js";

const PACKAGE = JSON.stringify({ imports: { "#player": "./www/engine/player.ts" } });

function check(files) {
  const imported = { "www/player/index.ts": "", "www/engine/player.ts": "" };
  return checkDirection(project({ "package.json": PACKAGE, ...imported, ...files }));
}

test("accepts what keeps to the rules", () => {
  const files = {
    "src/lib.rs": "pub use crate::render::Still;",
    "src/scene/mod.rs": `
      //! See [crate::player].
      use crate::{model::{render, Peg}, scene::a};
      pub(crate) mod inner { use super::player; }
      #[cfg(test)]
      mod tests { use crate::player::Player; }
      #[cfg(test)]
      mod census;`,
    "src/scene/census.rs": "use crate::player::Player;",
    "src/scene/a/b.rs": "use super::super::{player, a};",
    "src/wasm/mod.rs": "use {crate::render::Still, wasm_bindgen::prelude::*};",
    "www/player/a.ts": 'import "../engine/player"; import { b } from "../shared/b"; import ".";',
    "www/page/a.ts": 'import type { A } from "../player"; import { c } from "gifenc";',
  };
  assertProblems(check(files));
});

for (const [path, code, problem] of [
  ["src/model/a.rs", "\nuse crate::scene::A;", "src/model/a.rs:2: model may not use scene"],
  ["src/model/a.rs", "use crate::{messages::{a, b}, scene};", "model may not use scene"],
  ["src/model/a.rs", "fn f() { g!(crate::scene::A); }", "model may not use scene"],
  ["src/model/a.rs", "macro_rules! m { () => { $crate::scene::A }; }", "model may not use scene"],
  ["src/model/a.rs", "use super::super::scene;", "model may not use scene"],
  ["src/model/a.rs", "use super::{Peg, super::scene};", "model may not use scene"],
  ["src/input.rs", "use super::options::A;", "input may not use options"],
  ["src/text/mod.rs", "use crate::player::A;", "text may not use player"],
  ["src/player/mod.rs", "use crate::text::A;", "player may not use text"],
  ["src/model/a.rs", "use crate::Grid;", "the module that defines crate::Grid"],
  ["src/quiz/mod.rs", "", "src/quiz: Add it"],
  ["src/scene/a.rs", "#[wasm_bindgen] struct A;", "Only src/wasm may use wasm_bindgen"],
  ["src/render/a.rs", "use web_sys::A;", "Only src/wasm may use web_sys"],
  ["src/lib.rs", "fn f() { js_sys::f() }", "Only src/wasm may use js_sys"],
  ["www/player/a.ts", 'import type { A } from "../page/a";', "www/player/ may import only"],
  ["www/player/a.ts", 'import a from "#bindings/player.js";', "www/player/ may import only"],
  ["www/api/a.ts", 'export * from "../player";', "not www/player/index.ts"],
  ["www/page/a.ts", 'import { A } from "../player";', "import type"],
  ["www/page/a.ts", 'import { type A } from "../player";', "import type"],
  ["www/embed/a.ts", 'await import("../player/index.js");', "import type"],
  ["www/page/b/a.ts", 'import type { A } from "../../engine/player";', "may not import"],
  ["www/embed/a.ts", 'import "#player";', "may not import www/engine/player.ts"],
  ["www/shared/a.ts", "new URLSearchParams(a);", "www/shared/a.ts:1: No URLSearchParams"],
  ["www/page/a.ts", "new URL(a).searchParams;", "No searchParams"],
]) {
  test(`refuses ${code.trim() || "a new module"} in ${path}`, () => {
    assertProblems(check({ [path]: code }), problem);
  });
}

test("refuses a circle of Rust modules", () => {
  const files = { "src/model/a.rs": "use crate::scene;", "src/scene/a.rs": "use crate::model;" };
  assertProblems(check(files), "model may not use scene", "A circle: model → scene → model");
});

test("refuses a circle of files, even of types alone", () => {
  const files = {
    "www/page/a.ts": 'import { b } from "./b";',
    "www/page/b/index.ts": 'export type { C } from "./c";',
    "www/page/b/c.ts": 'import type { A } from "../a";',
  };
  const circle = "www/page/a.ts → www/page/b/index.ts → www/page/b/c.ts → www/page/a.ts";
  assertProblems(check(files), circle);
});
