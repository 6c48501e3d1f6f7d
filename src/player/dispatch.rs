//! Hands each input to the part of the player that it is for.

use super::{
    Change, Command, Effect, Outcome, Player,
    hand::Remark,
    modes::{Arrival, Input, Objection},
    settings::{STEP, outside_range},
    trip,
};
use crate::{
    debugger::{Stride, Way},
    messages::{say, then},
    model::{Count, Peg},
    options::{self, OptionError, number},
    puzzles::quiz::{Answer, QuestionKind},
    scene::{Action, Point},
};

fn hidden_after(last: &Count) -> OptionError {
    let message = say!(
        "While the answers are hidden, step must be a whole number no larger than {last}.",
        last
    );
    OptionError::new(STEP.name, message)
}

impl Player {
    pub fn command(&mut self, command: Command) -> Outcome {
        if self.modes.current_mut().command(command) {
            self.hand.reset();
            self.hand.keep_on(self.puzzle().pegs());
            let hint = self.mode().narrate(self.playback()).hint;
            self.stage.attention = hint.map(|hint| hint.from.unwrap_or(hint.to));
            return Change::Outline.into();
        }
        let playback = self.playback();
        let (step, first, last) = (playback.step().clone(), playback.first(), playback.last());
        let (first, last) = (first.clone(), last.clone());
        match command {
            Command::Play => self.modes.playback_mut().play(),
            Command::Pause => self.modes.playback_mut().pause(),
            Command::Next => self.modes.playback_mut().step_forward(),
            Command::Previous => self.modes.playback_mut().step_back(),
            Command::First => return self.act(Action::Seek { step: first, selection: None }),
            Command::Last => self.modes.playback_mut().stop_at(last),
            Command::NextChapter => {
                let start = playback.scrubber().chapter_after(&step);
                self.modes.playback_mut().stop_at(start.unwrap_or(last));
            }
            Command::PreviousChapter => {
                let start = playback.scrubber().chapter_before(&step);
                self.modes.playback_mut().stop_at(start.unwrap_or(first));
            }
            Command::Rules => self.toggle_rules(),
            Command::ZoomIn => self.zoom(2.0, None),
            Command::ZoomOut => self.zoom(0.5, None),
            Command::ZoomFit => self.zoom(0.0, None),
            Command::Follow => self.stage.follow(),
            Command::CursorLeft => self.move_cursor(0, -1),
            Command::CursorRight => self.move_cursor(0, 1),
            Command::CursorUp => self.move_cursor(-1, 0),
            Command::CursorDown => self.move_cursor(1, 0),
            Command::Choose => {
                let peg = *self.hand.cursor.get_or_insert(0);
                return self.choose(peg);
            }
            Command::Cancel => self.forget_choices(),
            Command::StepBack => _ = self.modes.playback_mut().go(Way::Back, Stride::Line),
            Command::StepInto => _ = self.modes.playback_mut().go(Way::Into, Stride::Line),
            Command::StepOver => _ = self.modes.playback_mut().go(Way::Over, Stride::Line),
            Command::StepOut => _ = self.modes.playback_mut().go(Way::Out, Stride::Line),
            // These mean something only to a mode.
            Command::Restart
            | Command::Hint
            | Command::Finish
            | Command::BackToWinnable
            | Command::TakeOver
            | Command::Revisit => return Change::Nothing.into(),
        }
        self.leave_step_unless_at(&step);
        Change::Status.into()
    }

    /// Goes to a step given as text, and plays on from there if it was playing.
    pub fn seek(&mut self, text: &str) -> Result<Outcome, OptionError> {
        let playback = self.playback();
        let last = playback.timeline().count();
        let power = number::parse_power(text).map(|power| power.to_string());
        let step = options::step(STEP.name, power.as_deref().unwrap_or(text), 0, &last).map_err(
            |error| {
                // The timeline then ends before the solution does.
                if self.settings.answers.are_hidden() { hidden_after(&last) } else { error }
            },
        )?;
        if step < *playback.first() || step > *playback.last() {
            return Err(outside_range());
        }
        self.modes.playback_mut().seek(step);
        self.modes.playback_mut().selection = None;
        self.leave_step();
        Ok(Change::Status.into())
    }

    /// Goes to a place on the scrubber, from 0 to 1.
    pub fn scrub(&mut self, place: f32) -> Outcome {
        match self.playback().scrubber().step_at(place) {
            Some(step) => self.act(Action::Seek { step, selection: None }),
            None => Change::Nothing.into(),
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, microseconds: u32) -> Change {
        let step = self.playback().step().clone();
        let change = self.modes.playback_mut().advance(microseconds);
        self.leave_step_unless_at(&step);
        match change {
            Change::Picture if self.stage.screen.reduces_motion => Change::Nothing,
            change => change,
        }
    }

    /// Makes a move, in a mode that takes them.
    pub fn make_move(&mut self, from: Option<Peg>, to: Peg) -> Outcome {
        self.make_moves(from, Ok(vec![to]))
    }

    /// A question asks for one move. Elsewhere a disk goes as far as it is taken.
    pub(super) fn takes_trips(&self) -> bool {
        self.question().is_none()
    }

    fn make_moves(&mut self, from: Option<Peg>, stops: Result<Vec<Peg>, Objection>) -> Outcome {
        let arrival =
            if self.hand.dragged_to.is_some() { Arrival::Dropped } else { Arrival::Glides };
        self.hand.reset();
        let made = stops.and_then(|stops| match self.modes.current_mut().input() {
            Some(Input::Moves(mode)) => mode.make_moves(from, &stops, arrival),
            Some(Input::Answers(mode)) => mode.answer_by_move(from, stops[0]),
            _ => Err(Objection::NotTrying),
        });
        match made {
            Ok(()) => {
                self.stage.attention = None;
                Change::Outline.into()
            }
            Err(objection) => {
                self.hand.remark = Some(Remark::Refused(objection));
                Outcome { refused: true, ..Change::Status.into() }
            }
        }
    }

    /// Answers the question on show, with a word or with the names of a move's pegs. Returns whether
    /// the answer is right. Only the first one counts.
    pub fn answer(&mut self, from: Option<&str>, word: &str) -> bool {
        let Some(question) = self.question() else { return false };
        let pegs = question.puzzle.pegs();
        let answer = match pegs.find(word) {
            Some(to) if question.kind == QuestionKind::Move => {
                Answer::Move { from: from.and_then(|name| pegs.find(name)), to }
            }
            _ => Answer::word(word),
        };
        let is_right = question.is_right(&answer);
        self.hand.reset();
        if let Some(Input::Answers(mode)) = self.modes.current_mut().input() {
            mode.answer(answer);
        }
        is_right
    }

    /// Picks up the top disk of a peg, or puts down the one in hand.
    pub(super) fn choose(&mut self, peg: Peg) -> Outcome {
        if !self.showing().takes_moves {
            return Change::Nothing.into();
        }
        match self.hand.lifted_from {
            _ if self.puzzle().piece().is_placed() => return self.make_move(None, peg),
            Some(from) if from == peg => self.forget_choices(),
            Some(from) if self.takes_trips() => {
                let stops = trip::stops(self.puzzle(), &self.position(), from, peg);
                return self.make_moves(Some(from), stops);
            }
            Some(from) => return self.make_move(Some(from), peg),
            // The referee says that there is nothing to lift.
            None if self.position().top(peg).is_none() => return self.make_move(Some(peg), peg),
            None => {
                self.modes.playback_mut().stop();
                self.hand.reset();
                self.hand.lifted_from = Some(peg);
            }
        }
        Change::Status.into()
    }

    pub(super) fn act(&mut self, action: Action) -> Outcome {
        match action {
            Action::Seek { step, selection } => {
                self.modes.playback_mut().stop_at(step);
                self.leave_step();
                self.modes.playback_mut().selection = selection;
                Change::Status.into()
            }
            Action::Open(puzzle) => {
                Outcome { effect: Some(Effect::Open(puzzle)), ..Change::Nothing.into() }
            }
        }
    }

    fn move_cursor(&mut self, down: i32, right: i32) {
        if self.showing().takes_moves {
            let board = self.board();
            let peg = self.hand.move_cursor(&board, down, right);
            self.stage.camera = board.showing(peg);
            self.stage.attention = Some(peg);
        }
    }

    pub(super) fn zoom(&mut self, factor: f32, about: Option<Point>) {
        if !self.shows_proof() {
            self.stage.is_aimed_for_now = self.stage.follows();
            self.stage.camera = self.board().zoomed(factor, about);
        }
    }

    fn toggle_rules(&mut self) {
        // A question's board may have another size than it asks about.
        let (aim, rules) = match self.question() {
            Some(question) => (question.aim(), question.puzzle.rules()),
            None => (Some(self.settings.puzzle.aim()), self.settings.puzzle.rules()),
        };
        let rules = aim.map_or(rules.clone(), |aim| then(&aim, &rules));
        self.hand.remark = (!self.hand.shows_rules()).then_some(Remark::Rules(rules));
        self.modes.playback_mut().pause();
    }

    fn leave_step_unless_at(&mut self, step: &Count) {
        if self.playback().step() != step {
            self.leave_step();
        }
    }

    /// What the viewer was pointing at, or was in the middle of, belongs to one step.
    fn leave_step(&mut self) {
        self.forget_choices();
        self.pointer.hover = None;
        if self.stage.is_aimed_for_now {
            self.stage.follow();
        }
    }

    pub(super) fn forget_choices(&mut self) {
        self.stage.attention = None;
        self.hand.reset();
        if let Some(Input::Moves(mode)) = self.modes.current_mut().input() {
            mode.forget_hint();
        }
    }
}
