//! Why the referee refuses a move.

use super::{Disk, PegName};
use crate::messages::{Blank, say};
use std::fmt;

/// The rule that a move breaks. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    NoSource,
    EmptyPeg(PegName),
    SamePeg { disk: Disk, peg: PegName },
    OnSmaller { disk: Disk, smaller: Disk, peg: PegName },
    NotRightOrDown { from: PegName, to: PegName },
    Occupied { by: Disk, peg: PegName },
    NotNeighbours { from: PegName, to: PegName },
    AgainstCycle { from: PegName, to: PegName },
    BallLifted,
    NoSquare { ball: Disk, below: Disk },
}

impl Blank for Refusal {
    fn text(&self) -> String {
        match self {
            Self::NoSource => say!("A move needs a peg to start from."),
            Self::EmptyPeg(peg) => say!("There is no disk on {peg}.", peg),
            Self::SamePeg { disk, peg } => say!("Disk {disk} is already on {peg}.", disk, peg),
            Self::OnSmaller { disk, smaller, peg } => {
                say!(
                    "Disk {disk} cannot go on the smaller disk {smaller} on {peg}.",
                    disk,
                    smaller,
                    peg
                )
            }
            Self::NotRightOrDown { from, to } => {
                say!("A disk moves one peg right or down, so not from {from} to {to}.", from, to)
            }
            Self::Occupied { by, peg } => say!(
                "Disk {disk} is on {peg}, and only the start and the goal hold more than one disk.",
                disk = by,
                peg,
            ),
            Self::NotNeighbours { from, to } => say!(
                "A disk cannot go from {from} to {to}: disks move only between neighbouring pegs.",
                from,
                to,
            ),
            Self::AgainstCycle { from, to } => say!(
                "A disk cannot go from {from} to {to}: disks move only from A to B, B to C and C to A.",
                from,
                to,
            ),
            Self::BallLifted => say!("A ball stays where it is put."),
            Self::NoSquare { ball, below } => say!(
                "Ball {ball} cannot touch ball {below}: {below} + {ball} = {sum}, which is not a square.",
                ball,
                below,
                sum = ball + below,
            ),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

impl std::error::Error for Refusal {}
