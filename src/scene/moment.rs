//! What a puzzle is asked to draw.

use super::{Point, Selection, View};
use crate::model::{Count, Disk, Move, Peg, Position};

/// One instant of a game.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// The disks at rest; those in `flights` are still on the pegs they leave.
    pub position: &'a Position,
    pub flights: &'a [Flight],
    /// The step, when the game shown is the puzzle's own solution.
    pub step: Option<&'a Count>,
    /// The move that is under way or was made last.
    pub latest: Option<Move>,
    pub view: Option<View>,
    pub selection: Option<&'a Selection>,
    /// Nothing can be clicked, so nothing invites a click.
    pub on_paper: bool,
}

impl<'a> Moment<'a> {
    /// A position with nothing moving and nothing marked.
    pub fn still(position: &'a Position) -> Self {
        Self {
            position,
            flights: &[],
            step: None,
            latest: None,
            view: None,
            selection: None,
            on_paper: false,
        }
    }
}

/// A disk off its peg.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub disk: Disk,
    pub from: Option<Peg>,
    pub to: Peg,
    /// From 0 (about to lift) to 1 (settled).
    pub progress: f32,
    /// Where the pointer holds it, while it is dragged.
    pub held_at: Option<Point>,
}
