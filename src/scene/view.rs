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
}

/// The language of a view's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Code {
    Python,
    Java,
    Cpp,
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
