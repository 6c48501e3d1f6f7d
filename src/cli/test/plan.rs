//! The inputs that a program is run on.

use crate::{
    cli::Failure,
    messages::say,
    puzzles::{Kind, contest::Case},
    text::{self, contest_test::write_input},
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
    pub fn new(kind: &'static Kind, largest: Option<u32>, one_case: bool) -> Result<Self, Failure> {
        let contest = &kind.contest;
        let is_small = |case: &Case| largest.is_none_or(|most| case.iter().all(|&it| it <= most));
        let cases: Vec<Case> = (contest.all_cases)().into_iter().filter(is_small).collect();
        if cases.is_empty() {
            return Err(Failure::Input(say!("--largest leaves no case to run.")));
        }
        if one_case && !contest.takes_a_lone_case() {
            let cause = say!("--one-case is not an option of test {puzzle}.", puzzle = kind.name);
            return Err(Failure::Input(cause));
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
}
