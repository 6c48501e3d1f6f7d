//! What the player asks of a mode: a small core, and abilities that only some have.

use super::{Exhibit, Narration, Program};
use crate::{
    homework::Grade,
    messages::{Blank, say},
    model::{Count, Disk, Peg, PegName, Refusal},
    options::{OptionError, Options, Spec},
    player::{
        Button, Command, Playback,
        marks::Mark,
        settings::{ModeName, Settings},
    },
    puzzles::{
        ProofStep, Puzzle, Summary,
        quiz::{Answer, Question},
    },
};
use serde::Serialize;
use std::rc::Rc;

type Open = fn(&Rc<Settings>, saved: Option<&str>) -> Result<Box<dyn Mode>, OptionError>;

pub struct ModeKind {
    pub name: ModeName,
    /// The options that, when set, make it drop its state.
    pub begins_anew_with: &'static [Spec],
    /// The one of those that a link keeps for it while another mode shows.
    pub saved_in: Option<Spec>,
    /// Whether the viewer has a scrubber and buttons to play it with.
    pub is_played: bool,
    /// Whether it shows boards of its own choosing, at its own pace and with no view beside them.
    pub has_own_boards: bool,
    pub open: Open,
}

/// The player steps, plays and seeks through a mode's playback by itself.
///
/// `at` is that playback, or an exporter's own on the same timeline.
pub trait Mode {
    fn playback(&self) -> &Playback;

    fn playback_mut(&mut self) -> &mut Playback;

    /// Takes the settings, after it has opened and whenever they change.
    fn configure(&mut self, settings: &Rc<Settings>);

    fn showing(&self, at: &Playback) -> Showing<'_>;

    fn narrate(&self, at: &Playback) -> Narration;

    /// What it points out while nothing moves.
    fn marks(&self, _at: &Playback) -> Vec<Mark> {
        Vec::new()
    }

    fn buttons(&self) -> Vec<Button> {
        Vec::new()
    }

    /// Gets each command first. Returns whether it has dealt with it.
    fn command(&mut self, _command: Command) -> bool {
        false
    }

    /// It is about to show. `watched` is the step at which watching was left.
    fn enter(&mut self, _watched: &Count) {}

    /// Adds the options that restore it.
    fn write_link(&self, _link: &mut Options, _is_on_show: bool) {}

    fn work(&self) -> Option<&dyn Work> {
        None
    }

    fn input(&mut self) -> Option<Input<'_>> {
        None
    }
}

/// What a mode has on the board.
pub struct Showing<'a> {
    pub puzzle: &'a Rc<dyn Puzzle>,
    /// Whether the timeline is the puzzle's own solution, which its pictures can then explain.
    pub is_the_solution: bool,
    /// Whether it is the run of a program that stands in an editor.
    pub is_of_a_run: bool,
    /// Whether the board may show how it is solved.
    pub shows_answer: bool,
    /// Whether the viewer may pick pegs, by pointer or keys.
    pub takes_moves: bool,
    /// It draws itself in place of the board.
    pub proof_step: Option<&'a ProofStep>,
    /// With whether it is still open.
    pub question: Option<(Rc<Question>, bool)>,
}

impl<'a> Showing<'a> {
    /// The player's own puzzle, and nothing more.
    pub fn of(settings: &'a Settings) -> Self {
        Self { shows_answer: !settings.answers.are_hidden(), ..Self::board(&settings.puzzle) }
    }

    pub fn board(puzzle: &'a Rc<dyn Puzzle>) -> Self {
        Self {
            puzzle,
            is_the_solution: false,
            is_of_a_run: false,
            shows_answer: false,
            takes_moves: false,
            proof_step: None,
            question: None,
        }
    }
}

/// What a mode takes from the viewer, beyond commands.
pub enum Input<'a> {
    Moves(&'a mut dyn TakesMoves),
    Answers(&'a mut dyn Asks),
    Programs(&'a mut dyn ShowsPrograms),
}

pub trait TakesMoves {
    /// Takes one piece to each of `stops` in turn. The referee has yet to see the first move.
    fn make_moves(
        &mut self,
        from: Option<Peg>,
        stops: &[Peg],
        arrival: Arrival,
    ) -> Result<(), Objection>;

    fn forget_hint(&mut self);
}

pub trait Asks {
    /// Records it, if it is the first to the question on show.
    fn answer(&mut self, answer: Answer);

    fn answer_by_move(&mut self, from: Option<Peg>, to: Peg) -> Result<(), Objection>;
}

pub trait ShowsPrograms {
    fn exhibit(&mut self, exhibit: Option<Exhibit>);

    fn note_program(&mut self, program: Program);
}

/// What a student does in a mode.
pub trait Work {
    fn result(&self) -> Achievement;

    fn grade(&self) -> Grade;

    /// How the student is doing, to show in place of a hidden count.
    fn standing(&self) -> Option<Summary>;

    /// The options of the work and of its task, once there is something to hand in.
    fn to_hand_in(&self) -> Option<Options>;

    /// Sets the options in which it goes along to another puzzle.
    fn carry_over(&self, _options: &mut Options) {}

    /// Whether each question was answered rightly, if it was answered.
    fn question_marks(&self) -> Vec<Option<bool>> {
        Vec::new()
    }
}

/// What the viewer has done so far.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Achievement {
    Quiz(Grade),
    Code(Grade),
    Try { solved: bool, moves: f64, own_moves: usize, hints: u32 },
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
    NoWay { disk: Disk, to: PegName },
    NotTrying,
    AttemptFull { most: usize },
}

impl Blank for Objection {
    fn text(&self) -> String {
        match self {
            Self::Illegal(refusal) => refusal.text(),
            Self::NoWay { disk, to } => say!("Disk {disk} has no free way to {to}.", disk, to),
            Self::NotTrying => say!("Moves are made in try mode."),
            Self::AttemptFull { most } => say!("An attempt holds at most {most} moves.", most),
        }
    }
}
