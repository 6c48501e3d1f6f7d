//! The searches that a position gets, cheapest first, each with a budget of its own.

use super::{
    super::START,
    budget::Budget,
    crossings::Crossings,
    explore::{Finding, explore},
    lanes::Lanes,
};
use crate::model::Peg;

// The census has to be run again after any change to these, or to how work is counted.
const GLANCE: Budget = Budget(20_000);
const SMALLER_DISKS: Budget = Budget(800_000);
const THOROUGH: Budget = Budget(9_000_000);

pub fn decide(lanes: &mut Lanes, pegs: &[Peg]) -> Finding {
    let mut finding = glance(lanes, pegs);
    if matches!(finding, Finding::Undecided) {
        finding = smaller_disks_alone(lanes, pegs);
    }
    if matches!(finding, Finding::Undecided) {
        let mut budget = THOROUGH;
        // Sweeps made outside this search count too; on a large board they are most of the work.
        budget.spend(6 * lanes.grid.goal() as usize);
        let crossings = Crossings::list(lanes.grid, pegs, &mut budget);
        finding = explore(lanes, pegs, crossings.as_ref(), &mut budget);
    }
    finding
}

/// Enough for most positions, and on any board enough to count what crowds the disks now.
pub fn glance(lanes: &mut Lanes, pegs: &[Peg]) -> Finding {
    let mut budget = Budget(GLANCE.0 + lanes.grid.goal() as usize + 5 * pegs.len());
    explore(lanes, pegs, None, &mut budget)
}

/// Taking disks away never hurts, so a position is lost if its smallest disks alone are.
fn smaller_disks_alone(lanes: &mut Lanes, pegs: &[Peg]) -> Finding {
    let mut budget = SMALLER_DISKS;
    for disks in 1..pegs.len() + 1 {
        if pegs[disks - 1] == START || !budget.remains() {
            break;
        }
        if let lost @ Finding::Lost(_) = explore(lanes, &pegs[..disks], None, &mut budget) {
            return lost;
        }
    }
    Finding::Undecided
}

#[cfg(test)]
mod census;
