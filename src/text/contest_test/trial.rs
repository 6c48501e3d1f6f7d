//! Decides which inputs to run, and which of the faults found to report.

use super::{Comparison, Plan, WrongCase, WrongLine, compare, lists_moves, size};
use crate::{puzzles::contest::Case, text};

pub struct Finding<H> {
    pub fault: Fault<H>,
    /// The input on which it shows: none for the sample, one, or some of the smallest.
    pub cases: Vec<Case>,
}

pub enum Fault<H> {
    Wrong(WrongCase),
    Format(WrongLine),
    Halted(H),
}

/// Why a run did not end well, as its runner tells it.
pub trait Halt {
    /// As opposed to having been stopped at a limit.
    fn is_a_crash(&self) -> bool;
}

impl<H: Halt> Finding<H> {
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
        matches!(&self.fault, Fault::Halted(halt) if halt.is_a_crash())
    }

    /// The lowest is reported: the smallest case, and a fault of format only if there is no other.
    fn rank(&self) -> (bool, bool, Option<[u32; 2]>) {
        let case = self.case().filter(|_| !self.is_format());
        (self.is_format(), case.is_none(), case.map(size))
    }
}

/// Gives the output for an input, or how the run has halted, or else `E`, which ends the trial.
pub type Runner<'a, H, E> = &'a dyn Fn(&str) -> Result<Result<String, H>, E>;

pub struct Trial<'a, H, E> {
    pub plan: &'a Plan,
    pub program: Runner<'a, H, E>,
    /// As the sample shows. `None` if the program has crashed on it.
    pub with_moves: Option<bool>,
}

impl<H: Halt, E> Trial<'_, H, E> {
    /// `None` if the program is accepted.
    pub fn run(&mut self) -> Result<Option<Finding<H>>, E> {
        let on_sample = match self.plan.sample {
            Some(sample) => self.try_input(sample, &[])?,
            None => None,
        };
        if let Some(Finding { fault: Fault::Halted(halt), .. }) = &on_sample
            && !halt.is_a_crash()
        {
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
    fn narrow(&mut self, cases: &[Case], mut crash: Finding<H>) -> Result<Finding<H>, E> {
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

    fn try_cases(&mut self, cases: &[Case]) -> Result<Option<Finding<H>>, E> {
        self.try_input(&self.plan.input(cases), cases)
    }

    fn try_input(&mut self, input: &str, cases: &[Case]) -> Result<Option<Finding<H>>, E> {
        let fault = match (self.program)(input)? {
            Ok(output) => self.judge(input, &output, cases.is_empty()),
            Err(halt) => Some(Fault::Halted(halt)),
        };
        Ok(fault.map(|fault| Finding { fault, cases: cases.into() }))
    }

    fn judge(&mut self, input: &str, output: &str, is_the_sample: bool) -> Option<Fault<H>> {
        let kind = self.plan.kind;
        let right = text::judge(kind, input).expect("the contest's own cases are legal");
        let with_moves = self.with_moves.unwrap_or_else(|| lists_moves(kind, output));
        if is_the_sample {
            self.with_moves = Some(with_moves);
        }
        match compare(kind, &right, output, with_moves) {
            Comparison::Accepted => None,
            Comparison::Wrong(cases) => cases.into_iter().next().map(Fault::Wrong),
            Comparison::Format(fault) => Some(Fault::Format(fault)),
        }
    }
}
