//! Each ball goes on the first peg that takes it. That play has a closed form.
//!
//! The balls come in layers: layer n begins with the ball that opens peg n, and each of its balls
//! lands on the one of layer n − 1 that makes n² with it. So a layer visits the pegs in the
//! reverse order of the layer before: n, n − 2, n − 4… down, then up through the others.

use super::Balls;
use crate::model::{Count, Disk, Move, Moves, OneByOne, Position, Rules, Solution, count::small};

/// The first ball of a layer: ⌊n²/2⌋. The first layer has a ball 0, which is never played.
pub fn opener(layer: u32) -> Disk {
    layer * layer / 2
}

pub fn layer_of(ball: Disk) -> u32 {
    (2 * ball + 1).isqrt()
}

#[inline]
fn placement(layer: u32, ball: Disk) -> Move {
    // In an odd layer the second ball lands on the first.
    let turn = (ball - opener(layer)).saturating_sub(layer % 2);
    let to = if 2 * turn < layer { layer - 2 * turn - 1 } else { 2 * turn - layer };
    Move { disk: ball, from: None, to }
}

impl Balls {
    /// The balls after `placed`, layer by layer.
    fn placements(self, placed: Disk) -> impl Iterator<Item = Move> {
        (layer_of(placed + 1)..self.pegs + 1).flat_map(move |layer| {
            (opener(layer).max(placed + 1)..opener(layer + 1))
                .map(move |ball| placement(layer, ball))
        })
    }
}

pub struct FirstFit(pub Balls);

impl Solution for FirstFit {
    fn count(&self) -> Count {
        self.0.disks().into()
    }

    fn position(&self, step: &Count) -> Position {
        let mut position = self.0.start();
        self.0.placements(0).take(small(step) as usize).for_each(|next| position.apply(next));
        position
    }

    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_> {
        Box::new(OneByOne(self.0.placements(small(step) as Disk)))
    }
}
