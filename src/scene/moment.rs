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
    /// Whether the board may show how it is solved: a lane, a route, or why it cannot be.
    pub shows_answer: bool,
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
            shows_answer: true,
        }
    }

    /// The disks that lie on a peg, from the bottom up.
    pub fn resting(&self, peg: Peg) -> Vec<Disk> {
        let mut disks = self.position.stack(peg);
        if self.flights.iter().any(|flight| flight.from == Some(peg)) {
            disks.pop();
        }
        disks
    }

    /// How many other disks are on a peg: those that `disk` lay on there, or will lie on.
    pub fn beneath(&self, disk: Disk, peg: Peg) -> usize {
        self.position.descending(peg).filter(|&other| other != disk).count()
    }

    pub fn is_latest(&self, disk: Disk) -> bool {
        self.latest.is_some_and(|latest| latest.disk == disk)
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
