//! The picture in words, for screen readers.

use super::Player;
use crate::{
    messages::{Blank, listed, say},
    model::{Disk, Peg, PegName, Piece, Position, Rules},
};

/// A screen reader is given so many pegs, and so many entries for each.
const MOST_READ: usize = 150;

/// `9 to 3, 1`.
fn read_stack(stack: &[Disk]) -> String {
    let entry = |run: &[Disk]| match run {
        [first, _, .., last] => {
            say!("{first} to {last}", first = first.to_string(), last = last.to_string())
        }
        _ => listed(&run.iter().map(Disk::to_string).collect::<Vec<_>>()),
    };
    let mut runs = stack.chunk_by(|lower, upper| *lower == upper + 1);
    let pieces = listed(&runs.by_ref().take(MOST_READ).map(entry).collect::<Vec<_>>());
    if runs.next().is_some() { say!("{pieces} and more", pieces) } else { pieces }
}

/// "A: disks 9 to 3, 1, bottom to top."
pub fn read_peg(rules: &dyn Rules, position: &Position, peg: Peg) -> String {
    let stack = position.stack(peg);
    let peg = match rules.pegs().name(peg) {
        PegName::Number(peg) => say!("Peg {peg}", peg),
        name => name.text(),
    };
    let pieces = read_stack(&stack);
    match (stack.len(), rules.piece()) {
        (0, _) => say!("{peg}: empty.", peg),
        (1, Piece::Disk) => say!("{peg}: disk {pieces}.", peg, pieces),
        (1, Piece::Ball) => say!("{peg}: ball {pieces}.", peg, pieces),
        (_, Piece::Disk) => say!("{peg}: disks {pieces}, bottom to top.", peg, pieces),
        (_, Piece::Ball) => say!("{peg}: balls {pieces}, bottom to top.", peg, pieces),
    }
}

impl Player {
    /// A line for each peg in view that holds a disk, then one for the view.
    pub fn readout(&self) -> Vec<String> {
        let (position, board) = (self.position(), self.board());
        let lattice = board.lattice();
        let (rows, cols) = lattice.covering(board.viewport.size.frame());
        let in_view = |peg: &Peg| {
            rows.contains(&(peg / lattice.cols)) && cols.contains(&(peg % lattice.cols))
        };
        let mut lines = Vec::new();
        for peg in position.occupied().filter(in_view) {
            if lines.len() == MOST_READ {
                lines.push(say!("More pegs hold disks. In try mode the arrow keys read any peg."));
                break;
            }
            lines.push(read_peg(self.puzzle(), &position, peg));
        }
        lines.extend(self.view_on_screen().map(|view| view.description));
        lines
    }
}
