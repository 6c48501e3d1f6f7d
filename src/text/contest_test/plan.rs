//! The inputs that a program is run on.

use super::{Finding, Halt, write_input};
use crate::{
    messages::say,
    puzzles::{Kind, contest::Case},
    text,
};

pub struct Plan {
    pub kind: &'static Kind,
    /// From the smallest.
    pub cases: Vec<Case>,
    /// Whether one input holds them all, after their count.
    pub is_counted: bool,
    /// It is left out where it has a case that is too large, or another format.
    pub sample: Option<&'static str>,
}

impl Plan {
    pub fn new(kind: &'static Kind, largest: Option<u32>, one_case: bool) -> Result<Self, String> {
        let contest = &kind.contest;
        let is_small = |case: &Case| largest.is_none_or(|most| case.iter().all(|&it| it <= most));
        let cases: Vec<Case> = (contest.all_cases)().into_iter().filter(is_small).collect();
        if cases.is_empty() {
            return Err(say!("--largest leaves no case to run."));
        }
        if one_case && !contest.takes_a_lone_case() {
            return Err(say!("--one-case is not an option of test {puzzle}.", puzzle = kind.name));
        }
        let sample = text::judge(kind, contest.sample).expect("the sample is legal");
        let sample = (!one_case && sample.cases.iter().all(is_small)).then_some(contest.sample);
        Ok(Self { kind, cases, is_counted: contest.is_counted && !one_case, sample })
    }

    pub fn input(&self, cases: &[Case]) -> String {
        match cases {
            &[case] if !self.is_counted => (self.kind.contest.write_case)(case) + "\n",
            _ => write_input(self.kind, cases),
        }
    }

    pub fn accepted(&self, with_moves: bool) -> String {
        let cases = self.cases.len();
        if self.sample.is_none() {
            say!(
                "Accepted: {cases} case is right." | "Accepted: all {cases} cases are right.",
                cases
            )
        } else if with_moves {
            say!("Accepted: the sample and all {cases} cases are right, with their moves.", cases)
        } else {
            say!("Accepted: the sample and all {cases} cases are right.", cases)
        }
    }

    /// Which input a fault has shown on.
    pub fn place(&self, finding: &Finding<impl Halt>) -> String {
        let contest = &self.kind.contest;
        match (finding.case(), finding.cases.len()) {
            (Some(case), _) => {
                say!("Smallest failing case: {case}", case = (contest.write_case)(case))
            }
            (None, 0) => say!(
                "The input was the sample: {sample}",
                sample = contest.sample.trim_end().replace('\n', " / "),
            ),
            (None, cases) if cases == self.cases.len() => {
                say!("The input was all {cases} cases together.", cases)
            }
            (None, cases) => say!("The input was the {cases} smallest cases together.", cases),
        }
    }
}
