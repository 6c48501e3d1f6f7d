//! Decides which inputs to run, and which of the faults found to report.

use super::{plan::Plan, program::Program};
use crate::{
    cli::Failure,
    puzzles::contest::Case,
    text::{
        self,
        contest_test::{Comparison, WrongCase, compare, lists_moves, size},
    },
};
use std::process::ExitStatus;

pub struct Finding {
    pub fault: Fault,
    /// The input on which it shows: none for the sample, one, or some of the smallest.
    pub cases: Vec<Case>,
}

pub enum Fault {
    Wrong(WrongCase),
    Format(String),
    Crashed { status: ExitStatus, last_words: String },
    OutOfTime,
    TooMuchOutput,
}

impl Finding {
    /// The case that is to blame, where one is.
    pub fn case(&self) -> Option<Case> {
        match (&self.fault, &self.cases[..]) {
            (Fault::Wrong(wrong), _) => Some(wrong.case),
            (_, &[case]) => Some(case),
            _ => None,
        }
    }

    fn is_format(&self) -> bool {
        matches!(self.fault, Fault::Format(_))
    }

    fn is_crash(&self) -> bool {
        matches!(self.fault, Fault::Crashed { .. })
    }

    /// The lowest is reported: the smallest case, and a fault of format only if there is no other.
    fn rank(&self) -> (bool, bool, Option<[u32; 2]>) {
        let case = self.case().filter(|_| !self.is_format());
        (self.is_format(), case.is_none(), case.map(size))
    }
}

pub struct Trial<'a> {
    pub plan: &'a Plan,
    pub program: &'a Program,
    /// As the sample shows. `None` if the program has crashed on it.
    pub with_moves: Option<bool>,
}

impl Trial<'_> {
    /// `None` if the program is accepted.
    pub fn run(&mut self) -> Result<Option<Finding>, Failure> {
        let on_sample = match self.plan.sample {
            Some(sample) => self.try_input(sample, &[])?,
            None => None,
        };
        if let Some(Finding { fault: Fault::OutOfTime | Fault::TooMuchOutput, .. }) = on_sample {
            return Ok(on_sample);
        }
        let mut findings = Vec::from_iter(on_sample);
        let cases = &self.plan.cases;
        let cases_a_run = if self.plan.is_counted { cases.len() } else { 1 };
        for cases in cases.chunks(cases_a_run) {
            let Some(finding) = self.try_cases(cases)? else { continue };
            let is_format = finding.is_format();
            findings.push(if finding.is_crash() { self.narrow(cases, finding)? } else { finding });
            if !is_format {
                break;
            }
        }
        Ok(findings.into_iter().min_by_key(Finding::rank))
    }

    /// A crash loses buffered output, so its case is found by halving the input.
    fn narrow(&mut self, cases: &[Case], mut crash: Finding) -> Result<Finding, Failure> {
        let (mut passing, mut crashing) = (0, cases.len());
        while crashing - passing > 1 {
            let middle = passing.midpoint(crashing);
            match self.try_cases(&cases[..middle])?.filter(|finding| !finding.is_format()) {
                None => passing = middle,
                Some(finding) if finding.is_crash() => (crashing, crash) = (middle, finding),
                Some(finding) => return Ok(finding),
            }
        }
        if crashing == 1 {
            return Ok(crash);
        }
        Ok(self.try_cases(&cases[passing..crashing])?.filter(Finding::is_crash).unwrap_or(crash))
    }

    fn try_cases(&mut self, cases: &[Case]) -> Result<Option<Finding>, Failure> {
        self.try_input(&self.plan.input(cases), cases)
    }

    fn try_input(&mut self, input: &str, cases: &[Case]) -> Result<Option<Finding>, Failure> {
        let fault = match self.program.run(input)? {
            Ok(output) => self.judge(input, &output, cases.is_empty()),
            Err(fault) => Some(fault),
        };
        Ok(fault.map(|fault| Finding { fault, cases: cases.into() }))
    }

    fn judge(&mut self, input: &str, output: &str, is_the_sample: bool) -> Option<Fault> {
        let kind = self.plan.kind;
        let right = text::judge(kind, input).expect("the contest's own cases are legal");
        let with_moves = self.with_moves.unwrap_or_else(|| lists_moves(kind, output));
        if is_the_sample {
            self.with_moves = Some(with_moves);
        }
        match compare(kind, &right, output, with_moves) {
            Comparison::Accepted => None,
            Comparison::Wrong(cases) => cases.into_iter().next().map(Fault::Wrong),
            Comparison::Format(fault) => Some(Fault::Format(fault.to_string())),
        }
    }
}
