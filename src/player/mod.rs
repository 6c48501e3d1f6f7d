//! One player, with no DOM and no clock: what is shown, and what each input does.

mod command;
mod dispatch;
pub mod editing;
mod hand;
mod marks;
pub mod modes;
mod picture;
mod playback;
pub mod pointer;
pub mod readout;
pub mod report;
pub mod salvage;
mod scrubber;
pub mod settings;
pub mod speeds;
mod stage;
mod trip;
pub mod visit;

pub use command::{Button, Change, Command, Effect, Outcome};
pub use playback::{Debugging, Playback};

use crate::{
    homework::{Grade, word},
    model::Position,
    options::{Lifetime, OptionError, Options},
    puzzles::{
        self, ProofStep, Puzzle,
        quiz::{self, EDITION, Question, SEED},
    },
};
use hand::Hand;
use modes::{Input, Mode, Modes, Showing};
use pointer::Pointer;
use settings::{ModeName, PLAYER_OPTIONS, Settings, Touched, ZOOM, lasting};
use stage::Stage;
use std::rc::Rc;

pub struct Player {
    pub settings: Rc<Settings>,
    modes: Modes,
    stage: Stage,
    hand: Hand,
    pointer: Pointer,
}

impl Player {
    pub fn new(options: &Options) -> Result<Self, OptionError> {
        let settings = Rc::new(Settings::read(&word::unfold(options)?)?);
        let mut player = Self {
            modes: Modes::new(&settings)?,
            stage: Stage::new(settings.camera),
            hand: Hand::default(),
            pointer: Pointer::default(),
            settings,
        };
        player.hand = Hand::at_start(player.puzzle());
        Ok(player)
    }

    /// Takes new options, or refuses them and stays as it is. With the same puzzle, only those
    /// that were `touched` take effect again, so a change of theme does not rewind.
    pub fn configure(&mut self, options: &Options, touched: Touched) -> Result<(), OptionError> {
        if puzzles::own_options(options, PLAYER_OPTIONS)? != self.settings.puzzle_options {
            let mut next = Self::new(options)?;
            next.stage.screen = self.stage.screen;
            *self = next;
            return Ok(());
        }
        let settings = Rc::new(Settings::on_puzzle(options, self.settings.puzzle.clone())?);
        let has_changed = self.modes.configure(&settings, touched)?;
        if has_changed || settings.view != self.settings.view {
            self.forget_choices();
            self.hand.keep_on(self.puzzle().pegs());
        }
        if touched.has(&ZOOM) {
            self.stage.follow();
            self.stage.camera = settings.camera;
        }
        self.settings = settings;
        Ok(())
    }

    /// Gives Code a checked list or a program's run to play, or takes it away.
    #[cfg(feature = "toolkit")]
    pub fn exhibit(&mut self, exhibit: Option<modes::Exhibit>) {
        if let Some(Input::Programs(mode)) = self.modes.input_of(ModeName::Code) {
            mode.exhibit(exhibit);
            self.forget_choices();
        }
    }

    /// Tells Code of the program in the editor.
    #[cfg(feature = "toolkit")]
    pub fn note_program(&mut self, program: modes::Program) {
        if let Some(Input::Programs(mode)) = self.modes.input_of(ModeName::Code) {
            mode.note_program(program);
        }
    }

    /// The one on the board, which in a quiz is the question's.
    pub fn puzzle(&self) -> &dyn Puzzle {
        &**self.showing().puzzle
    }

    /// The question on show.
    pub fn question(&self) -> Option<Rc<Question>> {
        self.showing().question.map(|(question, _)| question)
    }

    fn open_question(&self) -> Option<Rc<Question>> {
        self.showing().question.and_then(|(question, is_open)| is_open.then_some(question))
    }

    /// It has no steps while answers are hidden.
    pub fn proof(&self) -> Vec<ProofStep> {
        if self.settings.answers.are_hidden() { Vec::new() } else { self.settings.puzzle.proof() }
    }

    pub fn shows_proof(&self) -> bool {
        self.showing().proof_step.is_some()
    }

    /// The proof shows whole boards, and leaves the camera as it is.
    fn is_zoomed(&self) -> bool {
        self.stage.is_zoomed() && !self.shows_proof()
    }

    fn mode(&self) -> &dyn Mode {
        self.modes.current()
    }

    fn showing(&self) -> Showing<'_> {
        self.mode().showing(self.playback())
    }

    pub fn playback(&self) -> &Playback {
        self.mode().playback()
    }

    pub fn position(&self) -> Rc<Position> {
        self.playback().position()
    }

    pub fn grade(&self) -> Option<Grade> {
        Some(self.modes.work()?.grade())
    }

    /// The result word of the work on show or, failing that, of work that waits in another mode.
    pub fn submission(&self) -> Option<String> {
        let mut link = self.settings.puzzle_options.clone();
        link.copy_from(&self.modes.to_hand_in()?, PLAYER_OPTIONS);
        Some(word::write(&link))
    }

    /// The options that restore what is shown. A checked list is not part of them.
    pub fn link(&self) -> Options {
        let given = &self.settings.given;
        let mut state = given.clone();
        for spec in lasting(&[Lifetime::Place, Lifetime::Work]) {
            state.remove(spec.name);
        }
        if let (Some(_), Ok(edition)) = (given.get(SEED.name), quiz::edition(given)) {
            state.set(EDITION.name, &edition.to_string());
        }
        self.modes.write_link(&mut state);
        if self.stage.is_zoomed() {
            state.add(ZOOM.name, &settings::camera_text(self.stage.camera));
        }
        let mut link = self.settings.puzzle_options.clone();
        link.copy_from(&state, PLAYER_OPTIONS);
        link
    }
}
