//! The picture in words, for screen readers.

use super::Session;
use crate::{Peg, Position, words::capitalised};

/// A screen reader is given so many pegs, and so many entries for each.
const MOST_READ: usize = 150;

impl Session {
    /// "A: disks 9 to 3, 1, bottom to top."
    pub(super) fn read_peg(&self, position: &Position, peg: Peg) -> String {
        let (name, stack) = (capitalised(&self.puzzle.pegs().phrase(peg)), position.stack(peg));
        let entry = |run: &[u32]| match run {
            [first, _, .., last] => format!("{first} to {last}"),
            _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
        };
        let mut runs = stack.chunk_by(|lower, upper| *lower == upper + 1);
        let entries = runs.by_ref().take(MOST_READ).map(entry).collect::<Vec<_>>().join(", ");
        let (piece, more) =
            (self.puzzle.piece(), if runs.next().is_some() { " and more" } else { "" });
        match stack.len() {
            0 => format!("{name}: empty."),
            1 => format!("{name}: {piece} {entries}."),
            _ => format!("{name}: {piece}s {entries}{more}, bottom to top."),
        }
    }

    /// A line for each peg in view that holds a disk, then the companion.
    pub fn readout(&self) -> Vec<String> {
        let (position, lattice) = (self.position(), self.lattice());
        let (rows, cols) = lattice.covering(self.board_size().frame());
        let in_view = |peg: &Peg| {
            rows.contains(&(peg / lattice.cols)) && cols.contains(&(peg % lattice.cols))
        };
        let mut pegs = position.occupied().filter(in_view);
        let mut lines: Vec<_> =
            pegs.by_ref().take(MOST_READ).map(|peg| self.read_peg(&position, peg)).collect();
        lines.extend(
            pegs.next().map(|_| {
                "More pegs hold disks. In try mode the arrow keys read any peg.".to_owned()
            }),
        );
        lines.extend(self.companion().map(|companion| companion.description));
        lines
    }
}
