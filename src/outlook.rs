//! Whether a half-played position can still be won, and how.

use crate::{Count, Move, Moves, Peg, Position, Puzzle, Solution, count::small, puzzle::OneByOne};
use std::{cell::RefCell, rc::Rc};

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
}

/// Why a position is lost.
#[derive(Clone, Debug, Default)]
pub struct Blockage {
    /// A full sentence.
    pub reason: String,
    /// The peg of the disk that cannot get through, where that is known.
    pub blocked: Option<Peg>,
    /// The pegs of the disks in its way.
    pub blockers: Vec<Peg>,
}

impl Way {
    pub fn whole(solution: impl Solution + 'static) -> Self {
        Self { solution: Rc::new(solution), from: Count::ZERO }
    }

    pub fn remaining(&self) -> Count {
        self.solution.count() - &self.from
    }

    /// The next move; `None` at the goal.
    pub fn hint(&self) -> Option<Move> {
        self.solution.moves_after(&self.from).next()
    }
}

/// The outlook of a position that `moves_made` legal moves have led to.
pub fn assess(puzzle: &dyn Puzzle, position: &Position, moves_made: &Count) -> Outlook {
    match puzzle.solution() {
        Some(solution)
            if *moves_made <= solution.count() && solution.position(moves_made) == *position =>
        {
            Outlook::Winnable(Way { solution, from: moves_made.clone() })
        }
        _ => puzzle.search(position),
    }
}

/// Legal moves that someone has spelled out: a search, a student or a student's program.
pub struct Listed {
    moves: Vec<Move>,
    /// The step asked for last, so that a nearby one costs little.
    visited: RefCell<(usize, Position)>,
}

impl Listed {
    pub fn new(start: Position, moves: Vec<Move>) -> Self {
        Self { moves, visited: RefCell::new((0, start)) }
    }
}

impl Solution for Listed {
    fn count(&self) -> Count {
        self.moves.len().into()
    }

    fn position(&self, step: &Count) -> Position {
        let (at, position) = &mut *self.visited.borrow_mut();
        let step = small(step) as usize;
        if step < *at {
            self.moves[step..*at].iter().rev().for_each(|&last| position.undo(last));
        } else {
            self.moves[*at..step].iter().for_each(|&next| position.apply(next));
        }
        *at = step;
        position.clone()
    }

    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_> {
        Box::new(OneByOne(self.moves[small(step) as usize..].iter().copied()))
    }
}
