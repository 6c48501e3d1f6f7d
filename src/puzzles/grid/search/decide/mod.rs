//! The searches that a position gets, cheapest first, each with a budget of its own.

use super::{
    super::START,
    budget::Budget,
    crossings::Crossings,
    explore::{Finding, explore},
    survey::Survey,
};
use crate::Peg;

// The census has to be run again after any change to these, or to how work is counted.
const GLANCE: Budget = Budget(20_000);
const SMALLER_DISKS: Budget = Budget(800_000);
const THOROUGH: Budget = Budget(9_000_000);

pub fn decide(survey: &mut Survey, pegs: &[Peg]) -> Finding {
    let mut finding = glance(survey, pegs);
    if matches!(finding, Finding::Undecided) {
        finding = smaller_disks_alone(survey, pegs);
    }
    if matches!(finding, Finding::Undecided) {
        let mut budget = THOROUGH;
        // Surveys made outside this search count too; on a large board they are most of the work.
        budget.spend(6 * survey.grid.goal() as usize);
        let crossings = Crossings::list(survey.grid, pegs, &mut budget);
        finding = explore(survey, pegs, crossings.as_ref(), &mut budget);
    }
    finding
}

/// Enough for most positions, and on any board enough to count what crowds the disks now.
pub fn glance(survey: &mut Survey, pegs: &[Peg]) -> Finding {
    let mut budget = Budget(GLANCE.0 + survey.grid.goal() as usize + 5 * pegs.len());
    explore(survey, pegs, None, &mut budget)
}

/// Taking disks away never hurts, so a position is lost if its smallest disks alone are.
fn smaller_disks_alone(survey: &mut Survey, pegs: &[Peg]) -> Finding {
    let mut budget = SMALLER_DISKS;
    for disks in 1..pegs.len() + 1 {
        if pegs[disks - 1] == START || !budget.remains() {
            break;
        }
        if let lost @ Finding::Lost(_) = explore(survey, &pegs[..disks], None, &mut budget) {
            return lost;
        }
    }
    Finding::Undecided
}

#[cfg(test)]
mod census;
