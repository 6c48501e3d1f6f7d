//! The pictures that a puzzle may offer beside its board, and what they let the viewer do.

use super::Scene;
use crate::{messages::Label, model::Count, options::Options};
use strum::{VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// As the `view` option takes it.
    pub name: &'static str,
    pub title: Label,
    /// Otherwise it explains only the puzzle's own solution.
    pub follows_any_moves: bool,
}

/// What the viewer has picked in a view, as a link spells it. Only the view knows what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection(pub String);

pub struct ViewDrawing {
    pub scene: Scene,
    /// The same in words, for screen readers.
    pub description: String,
    pub buttons: Vec<ViewButton>,
}

/// The language of a view's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Code {
    Python,
    Java,
    Cpp,
}

/// A program, and where it has stopped.
pub struct Debugged {
    pub listing: String,
    /// The live calls as JSON, outermost first: `[{"line":2,"arguments":[3,"A","C","B"]}]`.
    pub frames: String,
}

/// The ways in which a view can be stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewStep {
    Back,
    Into,
    Over,
    Out,
}

/// Without an action it is disabled.
pub struct ViewButton {
    pub step: ViewStep,
    pub action: Option<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Seek {
        step: Count,
        selection: Option<Selection>,
    },
    /// Opens another puzzle.
    Open(Options),
}
