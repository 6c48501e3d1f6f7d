//! Whether a half-played grid can still be won.

use super::Grid;
use crate::{
    Position,
    outlook::{Blockage, Outlook},
};

pub fn outlook(grid: Grid, _position: &Position) -> Outlook {
    if grid.is_solvable() {
        Outlook::Unknown
    } else {
        Outlook::Stuck(Blockage { reason: grid.shortage(), ..Blockage::default() })
    }
}
