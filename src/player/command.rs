//! What a player can be told, and what it answers.

use crate::{messages::say, options::Options};
use serde::Serialize;
use strum::EnumString;

/// What a button or a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(test, derive(strum::VariantArray))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Command {
    Play,
    Pause,
    Next,
    Previous,
    First,
    Last,
    NextChapter,
    PreviousChapter,
    /// Shows the rules in place of the caption, or puts them away.
    Rules,

    ZoomIn,
    ZoomOut,
    ZoomFit,
    /// Makes a zoomed board follow the move again, after a pan.
    Follow,

    CursorLeft,
    CursorRight,
    CursorUp,
    CursorDown,
    /// Lifts or drops at the keyboard's peg.
    Choose,
    /// Puts the disk in hand back.
    Cancel,

    StepBack,
    StepInto,
    StepOver,
    StepOut,

    /// Goes back to where the attempt began, and from there to the start.
    Restart,
    Hint,
    Finish,
    BackToWinnable,
    /// Begins a new attempt where watching was left.
    TakeOver,

    /// Goes to the next question of a quiz that is open or was missed.
    Revisit,
}

/// How much has to be shown anew. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Nothing,
    Picture,
    Status,
    Outline,
}

/// What has come of an input.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outcome {
    pub change: Change,
    /// Whether it was a move that could not be made.
    pub refused: bool,
    /// What the element has yet to do.
    pub effect: Option<Effect>,
}

impl From<Change> for Outcome {
    fn from(change: Change) -> Self {
        Self { change, refused: false, effect: None }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Button {
    pub effect: Effect,
    pub label: String,
    pub enabled: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    Command(Command),
    /// Opens another puzzle.
    Open(Options),
    /// Sets an option.
    Set(&'static str, &'static str),
    /// Gives this answer.
    Answer(String),
    /// Copies the link that holds the viewer's work.
    CopyResult,
}

impl Button {
    pub fn new(command: Command, label: String, enabled: bool) -> Self {
        Self { effect: Effect::Command(command), label, enabled }
    }

    pub fn with(effect: Effect, label: String) -> Self {
        Self { effect, label, enabled: true }
    }

    pub fn copy_result() -> Self {
        Self::with(Effect::CopyResult, say!("Copy my result"))
    }
}
