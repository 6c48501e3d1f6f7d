//! What `judge()` and the contest answers in Code stand on.

use super::{OptionPairs, to_js};
use crate::{
    input::{InputError, within_limit},
    messages::say,
    options::Options,
    puzzles::{self, Kind, PUZZLE, contest::ContestOutput},
    text::{
        self,
        contest_test::{
            Comparison, OUTPUT_LIMIT, WrongCase, compare, expect_answers_to, lists_moves,
            write_input,
        },
    },
};
use wasm_bindgen::prelude::*;

/// The moves of more disks would not fit in a string that a page can show.
const MOST_LISTED_DISKS: u32 = 22;

fn kind_named(puzzle: &str) -> Result<&'static Kind, JsValue> {
    Ok(puzzles::kind(&Options::default().with(PUZZLE.name, puzzle))?)
}

#[wasm_bindgen(unchecked_return_type = "Types.Contest")]
pub fn contest(puzzle: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&kind_named(puzzle)?.contest))
}

/// Every legal case as one input, where the contest's format can hold them all.
#[wasm_bindgen(js_name = allCases)]
pub fn all_cases(puzzle: &str) -> Result<Option<String>, JsValue> {
    let kind = kind_named(puzzle)?;
    Ok(kind.contest.is_counted.then(|| write_input(kind, &(kind.contest.all_cases)())))
}

/// The most bytes of a program's output.
#[wasm_bindgen(js_name = outputLimit)]
pub fn output_limit() -> usize {
    OUTPUT_LIMIT
}

/// A contest input with its right output, and the cases that a program got wrong.
#[wasm_bindgen]
pub struct Judged {
    kind: &'static Kind,
    right: ContestOutput,
    moves: Option<String>,
    wrong: Vec<WrongCase>,
}

#[wasm_bindgen]
impl Judged {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, input: &str, with_moves: bool) -> Result<Self, JsValue> {
        let kind = kind_named(puzzle)?;
        let right = text::judge(kind, input)?;
        if with_moves {
            text::expect_listed_moves(kind)?;
            if right.cases.iter().any(|case| case[0] > MOST_LISTED_DISKS) {
                let cause = say!(
                    "Moves are listed here for up to {disks} disks; `hanoi judge` has no limit.",
                    disks = MOST_LISTED_DISKS,
                );
                return Err(InputError::whole(cause).into());
            }
        }
        let moves = with_moves.then(|| text::case_moves(kind, &right, None));
        Ok(Self { kind, right, moves, wrong: Vec::new() })
    }

    pub fn output(&self) -> String {
        self.right.output.clone() + self.moves.as_deref().unwrap_or_default()
    }

    /// Gives whether a program's output is accepted, and the verdict. No output has no verdict.
    #[wasm_bindgen(unchecked_return_type = "[boolean, string]")]
    pub fn compare(&mut self, output: &str, hides_answers: bool) -> Result<JsValue, JsValue> {
        let (kind, cases) = (self.kind, self.right.cases.len());
        self.wrong.clear();
        if output.trim().is_empty() {
            return Ok(to_js(&(false, "")));
        }
        within_limit(output.len(), OUTPUT_LIMIT)?;
        if kind.contest.is_counted {
            expect_answers_to(&self.right, output)?;
        }
        let with_moves = self.moves.is_some() || lists_moves(kind, output);
        let mut comparison = compare(kind, &self.right, output, with_moves);
        if hides_answers {
            comparison.hide_answers();
        }
        let is_accepted = matches!(comparison, Comparison::Accepted);
        let verdict = match comparison {
            Comparison::Accepted => say!(
                "Accepted: {cases} case is right." | "Accepted: all {cases} cases are right.",
                cases,
            ),
            Comparison::Format(fault) => say!("Wrong format. {fault}", fault = fault.to_string()),
            Comparison::Wrong(wrong) => {
                self.wrong = wrong;
                say!(
                    "Wrong answer in {wrong} case of {cases}: {case}. {cause}"
                        | "Wrong answers in {wrong} cases of {cases}. The smallest is {case}. {cause}",
                    wrong = self.wrong.len(),
                    cases,
                    case = (kind.contest.write_case)(self.wrong[0].case),
                    cause = self.wrong[0].cause,
                )
            }
        };
        Ok(to_js(&(is_accepted, verdict)))
    }

    /// A list shows the wrong cases, smallest first, or else all cases.
    pub fn rows(&self) -> usize {
        if self.wrong.is_empty() { self.right.cases.len() } else { self.wrong.len() }
    }

    /// The board that shows a row.
    pub fn board(&self, row: usize) -> Option<OptionPairs> {
        Some(match self.wrong.get(row) {
            Some(wrong) => wrong.options.clone().into(),
            None => (self.kind.contest.options)(*self.right.cases.get(row)?).into(),
        })
    }

    /// A wrong case as the input has it, what was expected, and what came.
    pub fn failure(&self, row: usize) -> Option<Vec<String>> {
        let WrongCase { case, expected, got, .. } = self.wrong.get(row)?;
        Some(vec![(self.kind.contest.write_case)(*case), expected.clone(), got.clone()])
    }
}
