//! Decides which inputs to run, and which of the faults found to report.

use super::{
    plan::Plan,
    program::{Ending, Program},
};
use crate::{
    cli::Failure,
    puzzles::{Kind, contest::Case},
    text::{
        self,
        contest_test::{Comparison, WrongCase, compare, lists_moves, size},
    },
};
use std::process::ExitStatus;

pub struct Finding {
    pub fault: Fault,
    pub place: Place,
}

pub enum Fault {
    Wrong(WrongCase),
    Format(String),
    Crashed { status: ExitStatus, last_words: String },
    OutOfTime,
    TooMuchOutput,
}

/// The input on which a fault shows.
#[derive(Clone, Copy)]
pub enum Place {
    Sample,
    Case(Case),
    /// So many of the smallest cases, as one input.
    Cases(usize),
}

impl Finding {
    /// The case that is to blame, where one is.
    pub fn case(&self) -> Option<Case> {
        match (&self.fault, self.place) {
            (Fault::Wrong(wrong), _) => Some(wrong.case),
            (_, Place::Case(case)) => Some(case),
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
    kind: &'a Kind,
    plan: &'a Plan,
    program: &'a Program,
    /// As the sample shows. `None` if the program has crashed on it.
    pub with_moves: Option<bool>,
}

impl<'a> Trial<'a> {
    pub fn new(kind: &'a Kind, plan: &'a Plan, program: &'a Program) -> Self {
        Self { kind, plan, program, with_moves: None }
    }

    /// `None` if the program is accepted.
    pub fn run(&mut self) -> Result<Option<Finding>, Failure> {
        let on_sample = match self.plan.sample {
            Some(sample) => self.try_input(sample, Place::Sample)?,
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
        let place = if let &[case] = cases { Place::Case(case) } else { Place::Cases(cases.len()) };
        self.try_input(&self.plan.input(cases), place)
    }

    fn try_input(&mut self, input: &str, place: Place) -> Result<Option<Finding>, Failure> {
        let fault = match self.program.run(input)? {
            Ending::Finished { output } => self.judge(input, &output, place),
            Ending::Crashed { status, last_words } => Some(Fault::Crashed { status, last_words }),
            Ending::OutOfTime => Some(Fault::OutOfTime),
            Ending::TooMuchOutput => Some(Fault::TooMuchOutput),
        };
        Ok(fault.map(|fault| Finding { fault, place }))
    }

    fn judge(&mut self, input: &str, output: &str, place: Place) -> Option<Fault> {
        let right = text::judge(self.kind, input).expect("the contest's own cases are legal");
        let with_moves = self.with_moves.unwrap_or_else(|| lists_moves(self.kind, output));
        if matches!(place, Place::Sample) {
            self.with_moves = Some(with_moves);
        }
        match compare(self.kind, &right, output, with_moves) {
            Comparison::Accepted => None,
            Comparison::Wrong(cases) => cases.into_iter().next().map(Fault::Wrong),
            Comparison::Format(fault) => Some(Fault::Format(fault.to_string())),
        }
    }
}
