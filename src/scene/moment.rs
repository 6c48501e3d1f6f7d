//! What a puzzle is asked to draw, and what its pictures let the viewer do.

use super::{Point, Scene};
use crate::{Count, Disk, Move, Peg, Position};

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
    pub focus: Option<Focus>,
    /// Nothing can be clicked, so nothing invites a click.
    pub on_paper: bool,
}

/// The call that the viewer has picked in the recursion view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    /// From 0 for the outermost call.
    pub depth: usize,
    /// It is about to make the next move. Otherwise it has made the latest.
    pub begins: bool,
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
            focus: None,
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

/// A picture beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Recursion,
    Graph,
    Binary,
    Why,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Recursion, Self::Graph, Self::Binary, Self::Why];
    pub const NAMES: [&str; 4] = ["recursion", "graph", "binary", "why"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

pub struct Companion {
    pub scene: Scene,
    /// The same in words, for screen readers.
    pub description: String,
    pub jumps: Vec<Jump>,
}

/// A button that belongs to a view; without an action it is disabled.
pub struct Jump {
    pub label: &'static str,
    pub action: Option<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Seek {
        step: Count,
        focus: Option<Focus>,
    },
    /// Opens the puzzle with these options, given as a URL fragment.
    Open(String),
}
