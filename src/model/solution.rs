//! A sequence of moves that need not be listed.

use super::{Count, Move, Position, count::small};
use std::cell::RefCell;

/// A sequence of legal moves that can be entered anywhere without walking it.
/// Step k is the position after k moves; no step may exceed [`count`](Self::count).
pub trait Solution {
    fn count(&self) -> Count;

    fn position(&self, step: &Count) -> Position;

    /// The moves that follow `step`.
    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_>;

    /// Move `number`, counted from 1.
    fn nth_move(&self, number: &Count) -> Option<Move> {
        let exists = *number > Count::ZERO && *number <= self.count();
        exists.then(|| self.moves_after(&(number - 1u32)).next())?
    }

    /// The beat that holds the move after `step`. A beat's moves are shown together.
    #[doc(hidden)]
    fn beat_after(&self, step: &Count) -> Count {
        step.clone()
    }

    /// The step at which `beat` begins.
    #[doc(hidden)]
    fn beat_start(&self, beat: &Count) -> Count {
        beat.clone()
    }
}

/// A stream of moves that may know when it repeats itself, so that writers can reuse text.
pub trait Moves: Iterator<Item = Move> {
    /// The run of at most `longest` moves that lies directly ahead, if there is one.
    #[doc(hidden)]
    fn run_ahead(&mut self, _longest: u32) -> Option<Run> {
        None
    }

    /// Passes over the run that [`run_ahead`](Self::run_ahead) has just reported.
    #[doc(hidden)]
    fn skip_run(&mut self) {}
}

/// Runs with the same `id` consist of the same moves.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub id: u64,
    pub length: u32,
}

/// Makes [`Moves`] of an iterator that knows of no runs.
pub struct OneByOne<I>(pub I);

impl<I: Iterator<Item = Move>> Iterator for OneByOne<I> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }
}

impl<I: Iterator<Item = Move>> Moves for OneByOne<I> {}

/// Where a list of moves goes, whichever puzzle it is for. Places are a row and a column from 0.
#[derive(Default)]
pub struct Extent {
    pub disks: i64,
    /// Up to the last that a move goes to.
    pub pegs: i64,
    pub start: Option<[i64; 2]>,
    pub end: Option<[i64; 2]>,
    /// The sum of the moves that name a direction.
    pub steps: [i64; 2],
}

/// Legal moves that someone has spelled out: a search, a student or a student's program.
#[derive(Clone)]
pub struct Listed {
    moves: Vec<Move>,
    /// The step asked for last, so that a nearby one costs little.
    visited: RefCell<(usize, Position)>,
}

impl Listed {
    pub fn new(start: Position, moves: Vec<Move>) -> Self {
        Self { moves, visited: RefCell::new((0, start)) }
    }

    pub fn push(&mut self, next: Move) {
        self.moves.push(next);
    }

    pub fn truncate(&mut self, length: usize) {
        if self.visited.get_mut().0 > length {
            self.position(&length.into());
        }
        self.moves.truncate(length);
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
