//! What the page stands on to test a program's output.

use super::{OptionPairs, texts::kind_named};
use crate::{
    input::within_limit,
    messages::say,
    puzzles::Kind,
    text::{
        self,
        contest_test::{
            Comparison, OUTPUT_LIMIT, WrongCase, compare, expect_answers_to, lists_moves,
            write_input,
        },
    },
};
use wasm_bindgen::prelude::*;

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

#[wasm_bindgen]
pub struct Compared {
    kind: &'static Kind,
    cases: usize,
    comparison: Comparison,
}

#[wasm_bindgen]
impl Compared {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &str,
        input: &str,
        output: &str,
        with_moves: bool,
        hides_answers: bool,
    ) -> Result<Self, JsValue> {
        let kind = kind_named(puzzle)?;
        within_limit(output.len(), OUTPUT_LIMIT)?;
        let right = text::judge(kind, input)?;
        if kind.contest.is_counted {
            expect_answers_to(&right, output)?;
        }
        let mut comparison = compare(kind, &right, output, with_moves || lists_moves(kind, output));
        if hides_answers {
            comparison.hide_answers();
        }
        Ok(Self { kind, cases: right.cases.len(), comparison })
    }

    #[wasm_bindgen(js_name = isAccepted)]
    pub fn is_accepted(&self) -> bool {
        matches!(self.comparison, Comparison::Accepted)
    }

    pub fn summary(&self) -> String {
        let cases = self.cases;
        match &self.comparison {
            Comparison::Accepted => say!(
                "Accepted: {cases} case is right." | "Accepted: all {cases} cases are right.",
                cases,
            ),
            Comparison::Format(fault) => say!("Wrong format. {fault}", fault = fault.to_string()),
            Comparison::Wrong(wrong) => say!(
                "Wrong answer in {wrong} case of {cases}: {case}. {cause}"
                    | "Wrong answers in {wrong} cases of {cases}. The smallest is {case}. {cause}",
                wrong = wrong.len(),
                cases,
                case = (self.kind.contest.write_case)(wrong[0].case),
                cause = wrong[0].cause,
            ),
        }
    }

    /// How many cases are wrong.
    pub fn failures(&self) -> usize {
        self.wrong().len()
    }

    /// A wrong case as the input has it, what was expected, and what came. The smallest is first.
    pub fn failure(&self, index: usize) -> Vec<String> {
        let cells = |wrong: &WrongCase| {
            vec![
                (self.kind.contest.write_case)(wrong.case),
                wrong.expected.clone(),
                wrong.got.clone(),
            ]
        };
        self.wrong().get(index).map(cells).unwrap_or_default()
    }

    /// The board that shows a wrong case.
    pub fn board(&self, index: usize) -> Option<OptionPairs> {
        Some(self.wrong().get(index)?.options.clone().into())
    }
}

impl Compared {
    fn wrong(&self) -> &[WrongCase] {
        match &self.comparison {
            Comparison::Wrong(wrong) => wrong,
            _ => &[],
        }
    }
}
