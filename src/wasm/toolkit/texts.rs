//! What `judge()` and `check()` stand on.

use super::{numbered, puzzle_from};
use crate::{
    options::Options,
    puzzles::{self, PUZZLE},
    text::{self, Input, InputError, Ruling},
    wasm::to_js,
};
use wasm_bindgen::prelude::*;

/// The moves of more disks would not fit in a string that a page can show.
const MOST_LISTED_DISKS: u32 = 22;

#[wasm_bindgen]
pub struct Judged(Ruling);

#[wasm_bindgen]
impl Judged {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, input: &str, with_moves: bool) -> Result<Self, JsValue> {
        let mut options = Options::default();
        options.add(PUZZLE.name, puzzle);
        let kind = puzzles::kind(&options)?;
        let mut ruling = text::judge(kind, input)?;
        if with_moves {
            kind.expect_listed_moves()?;
            if ruling.cases.iter().any(|case| case[0] > MOST_LISTED_DISKS) {
                let cause = format!(
                    "Moves are listed here for up to {MOST_LISTED_DISKS} disks; `hanoi judge` has no limit."
                );
                return Err(InputError::whole(cause).into());
            }
            let mut moves = Vec::new();
            ruling.write_moves(&mut moves).map_err(|error| InputError::whole(error.to_string()))?;
            ruling.output += &String::from_utf8_lossy(&moves);
        }
        Ok(Self(ruling))
    }

    pub fn output(&self) -> String {
        self.0.output.clone()
    }

    pub fn cases(&self) -> usize {
        self.0.cases.len()
    }

    /// A case's puzzle, as a URL fragment.
    pub fn case(&self, index: usize) -> Option<String> {
        self.0.cases.get(index).copied().map(self.0.options)
    }
}

/// The most bytes of a contest input, and of a move list.
#[wasm_bindgen]
pub fn limits() -> Vec<usize> {
    vec![Input::LIMIT, text::CHECK_LIMIT]
}

#[wasm_bindgen]
pub fn check(pairs: Vec<String>, list: &str) -> Result<JsValue, JsValue> {
    let puzzle = puzzle_from(&pairs)?;
    Ok(to_js(&text::check(&*puzzle, list)?))
}

/// The report, the legal moves and the offending one, in the form that `Core::review` takes.
#[wasm_bindgen]
pub fn review(pairs: Vec<String>, list: &str) -> Result<Vec<JsValue>, JsValue> {
    let puzzle = puzzle_from(&pairs)?;
    let review = text::review(&*puzzle, list)?;
    let moves: Vec<u32> =
        review.moves.iter().flat_map(|one| numbered((one.from, one.to))).collect();
    let fault: Vec<u32> = review.fault.into_iter().flat_map(numbered).collect();
    let array = |numbers: &[u32]| js_sys::Uint32Array::from(numbers).into();
    Ok(vec![to_js(&review.report), array(&moves), array(&fault)])
}
