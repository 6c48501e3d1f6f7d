//! Which moves a variant allows. All that depends on the rule is derived from this file.

use super::letter;
use crate::{
    messages::say,
    model::{PegName, Refusal},
};
use strum::{IntoStaticStr, VariantArray, VariantNames};

/// Between which pegs a disk may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Rule {
    Any,
    /// Never between A and C.
    Adjacent,
    /// Only from A to B, B to C and C to A.
    Cyclic,
}

impl Rule {
    pub(super) fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn allows(self, from: u8, to: u8) -> bool {
        match self {
            Self::Any => true,
            Self::Adjacent => from.abs_diff(to) == 1,
            Self::Cyclic => (from + 1) % 3 == to,
        }
    }

    pub(super) fn permit(self, from: u8, to: u8) -> Result<(), Refusal> {
        let is_allowed = self.allows(from, to);
        let [from, to] = [from, to].map(|peg| PegName::Letter(letter(peg)));
        match self {
            Self::Adjacent if !is_allowed => Err(Refusal::NotNeighbours { from, to }),
            Self::Cyclic if !is_allowed => Err(Refusal::AgainstCycle { from, to }),
            _ => Ok(()),
        }
    }

    pub(super) fn statement(self) -> String {
        match self {
            Self::Any => say!("Here disks move between any two pegs."),
            Self::Adjacent => say!("Here disks move only between neighbouring pegs."),
            Self::Cyclic => say!("Here disks move only from A to B, B to C and C to A."),
        }
    }

    /// A tower's count, for the proof. Where some moves are forbidden, Q is that to a peg one move
    /// away and R that to a peg two moves away.
    pub(super) fn theorem(self) -> String {
        match self {
            Self::Any => say!("**The result.** A tower of n disks takes T(n) = 2ⁿ − 1 moves."),
            Self::Adjacent => say!(
                "**The result.** A tower of n disks takes R(n) = 3ⁿ − 1 moves from end to end, and \
                 Q(n) = (3ⁿ − 1) / 2 to or from B."
            ),
            Self::Cyclic => say!(
                "**The result.** A tower of n disks takes Q(n) = 2 R(n − 1) + 1 moves to go one peg \
                 onward, and R(n) = 2 R(n − 1) + Q(n − 1) + 2 to go two, with Q(0) = R(0) = 0."
            ),
        }
    }

    /// For each of [`WAYS`], the first that is like it, so that the two take equally long. Ways are
    /// alike if renaming the pegs, and perhaps playing backward, turns one into the other and
    /// leaves the rule as it is.
    pub(super) fn likeness(self) -> [usize; WAYS.len()] {
        let mut first_alike = [0, 1, 2, 3, 4, 5];
        for ((a, b), backward) in WAYS.into_iter().flat_map(|way| [(way, false), (way, true)]) {
            let renamed = |peg: u8| [a, b, 3 - a - b][usize::from(peg)];
            let image = |(from, to)| {
                if backward { (renamed(to), renamed(from)) } else { (renamed(from), renamed(to)) }
            };
            let allowed = |(from, to)| self.allows(from, to);
            if WAYS.into_iter().all(|way| allowed(way) == allowed(image(way))) {
                for (first, way) in first_alike.iter_mut().zip(WAYS) {
                    *first = way_index(image(way)).min(*first);
                }
            }
        }
        first_alike
    }
}

/// From one of three pegs to another.
pub const WAYS: [(u8, u8); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

/// The place of a way in [`WAYS`].
pub fn way_index((from, to): (u8, u8)) -> usize {
    usize::from(2 * from + to - u8::from(to > from))
}
