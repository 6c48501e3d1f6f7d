//! What a mode says under the board.

use crate::{
    messages::say,
    model::{Move, Piece, Rules},
    player::Playback,
    puzzles::Caption,
};
use serde::Serialize;

/// What is said under the board.
pub struct Narration {
    pub counter: String,
    pub caption: Caption,
    pub mood: Mood,
    /// Whether the end of the timeline, once reached, completes what the mode is for.
    pub is_finished: bool,
    /// The move that the caption advises.
    pub hint: Option<Move>,
}

impl Narration {
    pub fn new(counter: String, sentence: String, mood: Mood) -> Self {
        Self { counter, caption: Caption::new(sentence), mood, is_finished: false, hint: None }
    }

    /// For a timeline that is played to its end.
    pub fn of_replay(at: &Playback, caption: Caption, mood: Mood) -> Self {
        let counter =
            say!("Move {step} of {count}", step = at.step(), count = at.timeline().count());
        Self { counter, caption, mood, is_finished: true, hint: None }
    }
}

/// "**Disk 3** moves from A to C."
pub fn describe_move(rules: &dyn Rules, Move { disk, from, to }: Move) -> String {
    let pegs = rules.pegs();
    let to = pegs.name(to);
    match from {
        Some(from) => {
            say!("**Disk {disk}** moves from {from} to {to}.", disk, from = pegs.name(from), to)
        }
        None => say!("**Ball {ball}** moves onto {to}.", ball = disk, to),
    }
}

pub fn how_to_move(piece: Piece) -> String {
    match piece {
        Piece::Ball => say!("Tap a peg, or use the arrow keys and Enter."),
        Piece::Disk => say!("Drag or tap a disk, or use the arrow keys and Enter."),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    Plain,
    Good,
    Bad,
}
