//! Whether a half-played position can still be won, and how.

use super::{Cause, Count, Move, Moves, Peg, Solution};
use std::rc::Rc;

/// Never wrong: where the budget does not suffice, the answer is `Unknown`.
#[derive(Clone)]
pub enum Outlook {
    Winnable(Way),
    Stuck(Blockage),
    Unknown,
}

/// A way to the goal: what is left of `solution` after step `from`.
#[derive(Clone)]
pub struct Way {
    pub solution: Rc<dyn Solution>,
    pub from: Count,
    /// Whether no other way can be shorter.
    pub is_shortest: bool,
}

/// Why a position is lost, and where.
#[derive(Clone, Debug)]
pub struct Blockage {
    pub cause: Cause,
    /// The peg of the disk that cannot get through, where that is known.
    pub blocked: Option<Peg>,
    /// The pegs of the disks in its way.
    pub blockers: Vec<Peg>,
}

impl Way {
    pub fn whole(solution: impl Solution + 'static) -> Self {
        Self { solution: Rc::new(solution), from: Count::ZERO, is_shortest: true }
    }

    pub fn remaining(&self) -> Count {
        self.solution.count() - &self.from
    }

    /// The next move; `None` at the goal.
    pub fn hint(&self) -> Option<Move> {
        self.moves().next()
    }

    pub fn moves(&self) -> Box<dyn Moves + '_> {
        self.solution.moves_after(&self.from)
    }

    /// Whether the two are equally long, and agree in so many first moves.
    pub fn is_like(&self, other: &Self, moves: usize) -> bool {
        self.remaining() == other.remaining()
            && self.moves().take(moves).eq(other.moves().take(moves))
    }
}
