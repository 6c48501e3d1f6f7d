//! What `judge()` and `check()` stand on.

use super::{OptionPairs, numbered, puzzle_from};
use crate::{
    input::InputError,
    messages::say,
    options::Options,
    puzzles::{self, ANSWERS, HIDDEN, Kind, PUZZLE, contest::ContestOutput},
    text::{self, Reading},
    wasm::to_js,
};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

/// The moves of more disks would not fit in a string that a page can show.
const MOST_LISTED_DISKS: u32 = 22;

pub(super) fn kind_named(puzzle: &str) -> Result<&'static Kind, JsValue> {
    Ok(puzzles::kind(&Options::default().with(PUZZLE.name, puzzle))?)
}

#[wasm_bindgen(unchecked_return_type = "Types.Contest")]
pub fn contest(puzzle: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&kind_named(puzzle)?.contest))
}

#[wasm_bindgen]
pub struct Judged {
    kind: &'static Kind,
    judged: ContestOutput,
}

#[wasm_bindgen]
impl Judged {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, input: &str, with_moves: bool) -> Result<Self, JsValue> {
        let kind = kind_named(puzzle)?;
        let mut judged = text::judge(kind, input)?;
        if with_moves {
            text::expect_listed_moves(kind)?;
            if judged.cases.iter().any(|case| case[0] > MOST_LISTED_DISKS) {
                let cause = say!(
                    "Moves are listed here for up to {disks} disks; `hanoi judge` has no limit.",
                    disks = MOST_LISTED_DISKS,
                );
                return Err(InputError::whole(cause).into());
            }
            judged.output += &text::case_moves(kind, &judged, None);
        }
        Ok(Self { kind, judged })
    }

    pub fn output(&self) -> String {
        self.judged.output.clone()
    }

    pub fn cases(&self) -> usize {
        self.judged.cases.len()
    }

    /// A case's puzzle.
    pub fn case(&self, index: usize) -> Option<OptionPairs> {
        let &case = self.judged.cases.get(index)?;
        Some((self.kind.contest.options)(case).into())
    }
}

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

/// The report, the legal moves and the offending one, in the form that `Engine::review` takes;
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
