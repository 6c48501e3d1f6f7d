//! A position as it crosses into JavaScript, where `www/engine/position.ts` unpacks it.

use crate::model::{Pegs, Position};
use js_sys::{Array, Uint32Array};
use std::fmt::Write;
use wasm_bindgen::JsValue;

/// The occupied pegs' names with a space after each, and for each of them its height and then its
/// disks, top first. Two values cross far faster than a million.
pub fn packed(pegs: Pegs, position: &Position) -> JsValue {
    let (mut names, mut numbers) = (String::new(), Vec::new());
    for peg in position.occupied() {
        let _ = write!(names, "{} ", pegs.name(peg));
        let start = numbers.len();
        numbers.push(0);
        numbers.extend(position.descending(peg));
        numbers[start] = (numbers.len() - start - 1) as u32;
    }
    Array::of2(&names.into(), &Uint32Array::from(&numbers[..])).into()
}
