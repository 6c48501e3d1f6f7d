//! What `check()` and the checking of moves in Code stand on.

use super::{OptionPairs, numbered, puzzle_from};
use crate::{
    puzzles::{ANSWERS, HIDDEN},
    text::{self, Reading},
    wasm::to_js,
};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

/// The most bytes of a contest input, and of a move list.
#[wasm_bindgen]
pub fn limits() -> Vec<usize> {
    vec![text::JUDGE_LIMIT, text::CHECK_LIMIT]
}

#[wasm_bindgen(unchecked_return_type = "Types.Report")]
pub fn check(
    options: &OptionPairs,
    list: &str,
    #[wasm_bindgen(unchecked_param_type = "Partial<Types.Reading>")] reading: JsValue,
) -> Result<JsValue, JsValue> {
    let (puzzle, reading) = (puzzle_from(options)?, from_value::<Reading>(reading)?);
    Ok(to_js(&reading.check(&*puzzle, list)?))
}

/// The report, the legal moves and the offending one, in the form that `Engine::show_list` takes;
/// then the line of each move, the lines that were not read as moves, whether it is accepted,
/// and how it was read. With `answers=hidden`, it tells only of the list's own moves.
#[wasm_bindgen(
    unchecked_return_type = "[Types.Report, Uint32Array, Uint32Array, Uint32Array, Uint32Array, boolean, Types.Reading]"
)]
pub fn review(
    options: &OptionPairs,
    list: &str,
    #[wasm_bindgen(unchecked_param_type = "Partial<Types.Reading>")] reading: JsValue,
) -> Result<Vec<JsValue>, JsValue> {
    let (puzzle, reading) = (puzzle_from(options)?, from_value::<Reading>(reading)?);
    let review = if options.read().text(&ANSWERS).eq_ignore_ascii_case(HIDDEN) {
        reading.review_hiding_answers(&*puzzle, list)?
    } else {
        reading.review(&*puzzle, list)?
    };
    let moves: Vec<u32> =
        review.moves.iter().flat_map(|one| numbered((one.from, one.to))).collect();
    let fault: Vec<u32> = review.fault.into_iter().flat_map(numbered).collect();
    let array = |numbers: &[u32]| js_sys::Uint32Array::from(numbers).into();
    let arrays = [&moves, &fault, &review.lines, &review.unread].map(|numbers| array(numbers));
    let is_accepted = review.report.is_accepted().into();
    Ok([to_js(&review.report)]
        .into_iter()
        .chain(arrays)
        .chain([is_accepted, to_js(&review.reading)])
        .collect())
}
