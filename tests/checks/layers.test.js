import { test } from "node:test";
import { checkLayers } from "../../xtask/checks/layers.js";
import { assertProblems, project } from "./support.js";

const check = (files) => checkLayers(project(files));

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
]) {
  test(`refuses ${code.trim() || "a new module"} in ${path}`, () => {
    assertProblems(check({ [path]: code }), problem);
  });
}

test("refuses a circle of Rust modules", () => {
  const files = { "src/model/a.rs": "use crate::scene;", "src/scene/a.rs": "use crate::model;" };
  assertProblems(check(files), "model may not use scene");
});
