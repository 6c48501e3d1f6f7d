//! The two rules that all towers share.

use crate::model::{Disk, Peg, Pegs, Position, Refusal};

/// A move takes the top disk of one peg to another.
pub fn lift(
    pegs: Pegs,
    position: &Position,
    from: Option<Peg>,
    to: Peg,
) -> Result<(Disk, Peg), Refusal> {
    let from = from.ok_or(Refusal::NoSource)?;
    match position.top(from) {
        None => Err(Refusal::EmptyPeg(pegs.name(from))),
        Some(disk) if from == to => Err(Refusal::SamePeg { disk, peg: pegs.name(to) }),
        Some(disk) => Ok((disk, from)),
    }
}

/// No disk lies on a smaller one.
pub fn land(pegs: Pegs, position: &Position, disk: Disk, to: Peg) -> Result<(), Refusal> {
    match position.top(to) {
        Some(smaller) if smaller < disk => {
            Err(Refusal::OnSmaller { disk, smaller, peg: pegs.name(to) })
        }
        _ => Ok(()),
    }
}
