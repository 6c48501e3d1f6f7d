//! How a grid with too many disks ends: the parking is full, and the next disk steps into the lane.

use super::{Grid, START};
use crate::model::{Count, Move, Moves, OneByOne, Peg, Position, Solution, count::small};

/// The peg to the right of the start, where a disk with nowhere to park is left.
pub const BLOCKED: Peg = 1;

/// That one move.
pub struct Jam(pub Grid);

impl Jam {
    fn only_move(&self) -> Move {
        Move { disk: self.0.capacity(), from: Some(START), to: BLOCKED }
    }
}

impl Solution for Jam {
    fn count(&self) -> Count {
        1u32.into()
    }

    fn position(&self, step: &Count) -> Position {
        let mut position = self.0.after_trips(self.0.parking_places());
        if *step > Count::ZERO {
            position.apply(self.only_move());
        }
        position
    }

    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_> {
        Box::new(OneByOne((small(step) == 0).then(|| self.only_move()).into_iter()))
    }
}
