//! What the player asks of a mode.

use crate::{
    messages::{Blank, Label, say},
    model::{Count, Move, Peg, Refusal, Rules},
    options::{OptionError, Options, Spec},
    player::{Change, Command, Playback, marks::Mark, settings::Settings},
    puzzles::{Caption, Puzzle},
    scene::Selection,
};
use serde::Serialize;
use std::rc::Rc;

/// A mode that the viewer can choose.
pub struct ModeKind {
    /// As the `mode` option takes it.
    pub name: &'static str,
    pub title: Label,
    /// The options that, when set, make it drop its state.
    pub begins_anew_with: &'static [Spec],
    /// The one of those that holds the viewer's work in a link.
    pub saved_in: Option<&'static str>,
    pub open: fn(Opening) -> Result<Box<dyn Mode>, OptionError>,
}

/// What a mode is opened with.
pub struct Opening<'a> {
    pub puzzle: &'a Rc<dyn Puzzle>,
    pub settings: &'a Settings,
    pub saved: Option<&'a str>,
}

/// The player steps, plays and seeks through a mode's playback by itself.
///
/// `at` is that playback, or an exporter's own on the same timeline.
pub trait Mode {
    fn playback(&self) -> &Playback;

    fn playback_mut(&mut self) -> &mut Playback;

    /// It is about to show. `watched` is the step at which watching was left.
    fn enter(&mut self, _watched: &Count) {}

    /// Whether it stays open while another mode shows.
    fn is_worth_keeping(&self) -> bool;

    /// Adds the options that restore it.
    fn write_link(&self, _link: &mut Options) {}

    /// Takes the settings that can change while it shows.
    fn configure(&mut self, settings: &Settings);

    fn narrate(&self, at: &Playback) -> Narration;

    /// What it points out while nothing moves.
    fn marks(&self, _at: &Playback) -> Vec<Mark> {
        Vec::new()
    }

    fn buttons(&self) -> Vec<Button> {
        Vec::new()
    }

    /// Gets the commands that the player has no meaning for.
    fn command(&mut self, _command: Command) -> Change {
        Change::Nothing
    }

    /// Whether the timeline is the puzzle's own solution, which its pictures can then explain.
    fn shows_the_solution(&self) -> bool {
        false
    }

    /// Drops what belongs to one step, such as a hint on show.
    fn forget_choices(&mut self) {}

    /// What the viewer has picked in the view.
    fn select(&mut self, _selection: Option<Selection>) {}

    fn selection(&self) -> Option<&Selection> {
        None
    }

    /// Whether the viewer may pick pegs, by pointer or keys.
    fn takes_moves(&self) -> bool {
        false
    }

    fn make_move(
        &mut self,
        _from: Option<Peg>,
        _to: Peg,
        _arrival: Arrival,
    ) -> Result<(), Objection> {
        Err(Objection::NotTrying)
    }
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    Plain,
    Good,
    Bad,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Button {
    pub effect: Effect,
    pub label: String,
    pub enabled: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    Command(Command),
    /// Opens another puzzle.
    Open(Options),
}

impl Button {
    pub fn new(command: Command, label: String, enabled: bool) -> Self {
        Self { effect: Effect::Command(command), label, enabled }
    }
}

/// How a disk that the viewer has moved gets to its peg.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Glides,
    /// It has been dragged there already.
    Dropped,
}

/// Why a mode does not take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Illegal(Refusal),
    NotTrying,
    AttemptFull { most: usize },
}

impl Blank for Objection {
    fn text(&self) -> String {
        match self {
            Self::Illegal(refusal) => refusal.text(),
            Self::NotTrying => say!("Moves are made in try mode."),
            Self::AttemptFull { most } => say!("An attempt holds at most {most} moves.", most),
        }
    }
}
