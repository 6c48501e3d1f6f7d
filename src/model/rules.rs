//! What a puzzle allows.

use super::{Disk, Move, Peg, Pegs, Position, Refusal};

/// What a puzzle is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Goes from peg to peg.
    Disk,
    /// Comes from nowhere, and stays where it is put.
    Ball,
}

impl Piece {
    /// Whether a move names only the peg that it goes to.
    pub(crate) fn is_placed(self) -> bool {
        self == Self::Ball
    }

    /// What stands for the peg that a move comes from, if there is such a peg.
    pub(crate) fn source<T>(self, from: T) -> Option<T> {
        (!self.is_placed()).then_some(from)
    }
}

/// The referee: decides what is legal, and knows nothing of how to win.
pub trait Rules {
    fn pegs(&self) -> Pegs;

    /// How many disks stand on the pegs in the end.
    fn disks(&self) -> Disk;

    fn piece(&self) -> Piece {
        Piece::Disk
    }

    /// The pegs worth asking [`permit`](Self::permit) about for a move from `from`.
    #[doc(hidden)]
    fn reach(&self, _from: Option<Peg>) -> Vec<Peg> {
        (0..self.pegs().count()).collect()
    }

    fn start(&self) -> Position;

    fn is_goal(&self, position: &Position) -> bool;

    /// The move from one existing peg to another, or why it is illegal.
    fn permit(&self, position: &Position, from: Option<Peg>, to: Peg) -> Result<Move, Refusal>;

    /// Makes the move if it is legal.
    fn play(&self, position: &mut Position, from: Option<Peg>, to: Peg) -> Result<Move, Refusal> {
        self.permit(position, from, to).inspect(|&legal| position.apply(legal))
    }
}
