//! What a move is made of, on each kind of board.

use crate::model::Pegs;

pub fn is_grid(pegs: Pegs) -> bool {
    matches!(pegs, Pegs::Cells { .. })
}

/// How many values spell one peg.
pub fn peg_width(pegs: Pegs) -> usize {
    if is_grid(pegs) { 2 } else { 1 }
}

/// How many values spell a move's pegs.
pub fn move_width(pegs: Pegs) -> usize {
    peg_width(pegs) * if pegs.is_placing() { 1 } else { 2 }
}
