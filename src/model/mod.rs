//! Disks, pegs, moves and their rules: what all puzzles have in common.

mod cause;
pub mod count;
mod outlook;
mod pegs;
mod position;
mod refusal;
mod rules;
mod solution;

pub use cause::Cause;
pub use count::Count;
pub use outlook::{Blockage, Outlook, Way};
pub use pegs::{NamedMove, NamedPosition, PegName, Pegs, move_in_words};
pub use position::{Disk, Move, Peg, Position};
pub use refusal::Refusal;
pub use rules::{Piece, Rules};
pub use solution::{Extent, Listed, Moves, OneByOne, Run, Solution};
