//! One player's whole state, with no DOM and no clock: what is shown, and what each input does.

mod attempt;
mod captions;
mod commands;
mod pace;
mod pointer;
mod readout;
mod report;
mod scrubber;
pub mod settings;
mod stage;
mod trying;

pub use report::{Outline, Row, Status};

use crate::{
    Count, Move, Peg, Position, Puzzle, Solution,
    options::{OptionError, Options},
    outlook::{Listed, Outlook},
    playback::Playback,
    puzzles::{self, PUZZLE},
    scene::{Action, Camera, Focus, Point, Rect, Size, View},
};
use attempt::Attempt;
use scrubber::Scrubber;
use settings::{
    ATTEMPT, AUTOPLAY, CALL, CONTROLS, LOOP, MODE, PLAYER_OPTIONS, RANGE, SPEED, STEP, Settings,
    THEME, VIEW, ZOOM,
};
use std::{cell::RefCell, rc::Rc};

/// Whose moves the player shows.
enum Game {
    /// The puzzle's own solution.
    Watch,
    /// The attempt.
    Try,
    /// A list that was checked, with the verdict for its end and the move that broke a rule.
    Review { verdict: String, solved: bool, fault: Option<(Option<Peg>, Peg)> },
}

/// What the viewer is in the middle of. A change of step ends it.
#[derive(Default)]
struct Hand {
    picked: Option<Peg>,
    dragged_to: Option<Point>,
    wants_hint: bool,
    remark: Option<Remark>,
    focus: Option<Focus>,
}

enum Remark {
    /// The rule that the last move broke.
    Refused(String),
    /// What is on the peg that the keyboard has just reached.
    Reached(String),
}

pub struct Session {
    options: Options,
    /// The options that define the puzzle, as a URL fragment.
    identity: String,
    puzzle: Rc<dyn Puzzle>,
    /// The puzzle's own solution; for an impossible one, no moves.
    solution: Rc<dyn Solution>,
    settings: Settings,
    game: Game,
    playback: Playback,
    scrubber: Scrubber,
    /// Where watching and the attempt were left. Each is current only while the other shows.
    watched: Count,
    attempt: Option<(Attempt, Count)>,

    size: Size,
    camera: Camera,
    hand: Hand,
    gesture: Option<pointer::Gesture>,
    hover: Option<Point>,
    /// The keyboard's peg, in try mode.
    cursor: Option<Peg>,
    /// Whether disks jump instead of gliding.
    pub reduced_motion: bool,
    /// Whether the picture is for a file.
    pub on_paper: bool,

    /// The last of each that was worked out, with its step: many frames share one.
    position: RefCell<Option<(Count, Rc<Position>)>>,
    outlook: RefCell<Option<(Count, Outlook)>>,
    links: Vec<(Rect, Action)>,
}

fn identity(options: &Options) -> Result<String, OptionError> {
    let kind = puzzles::kind(options)?;
    let own = options.fragment(kind.options);
    Ok(format!("{}={}{}{own}", PUZZLE.name, kind.name, if own.is_empty() { "" } else { "&" }))
}

impl Session {
    pub fn new(options: Options) -> Result<Self, OptionError> {
        let puzzle = puzzles::build_beside(&options, &PLAYER_OPTIONS)?;
        let no_moves = || Rc::new(Listed::new(puzzle.start(), Vec::new())) as Rc<dyn Solution>;
        let solution = puzzle.solution().unwrap_or_else(no_moves);
        let mut session = Self {
            identity: identity(&options)?,
            settings: Settings::read(&Options::default(), &*puzzle)?,
            options: Options::default(),
            playback: Playback::new(solution.clone(), Count::ZERO),
            puzzle,
            solution,
            game: Game::Watch,
            scrubber: Scrubber(Vec::new()),
            watched: Count::ZERO,
            attempt: None,
            size: Size { width: 800.0, height: 450.0 },
            camera: Camera::default(),
            hand: Hand::default(),
            gesture: None,
            hover: None,
            cursor: None,
            reduced_motion: false,
            on_paper: false,
            position: RefCell::default(),
            outlook: RefCell::default(),
            links: Vec::new(),
        };
        session.apply(options, &|_| true)?;
        Ok(session)
    }

    /// Takes new options, or refuses them and stays as it is. With the same puzzle, only those
    /// that were `touched` take effect again, so a change of theme does not rewind.
    pub fn configure(
        &mut self,
        options: Options,
        touched: &dyn Fn(&str) -> bool,
    ) -> Result<(), OptionError> {
        if identity(&options)? == self.identity {
            let kind = puzzles::kind(&options)?;
            options.allow_only(kind.name, &[kind.options, &[PUZZLE], &PLAYER_OPTIONS])?;
            return self.apply(options, touched);
        }
        *self =
            Self { size: self.size, reduced_motion: self.reduced_motion, ..Self::new(options)? };
        Ok(())
    }

    fn apply(
        &mut self,
        options: Options,
        touched: &dyn Fn(&str) -> bool,
    ) -> Result<(), OptionError> {
        let settings = Settings::read(&options, &*self.puzzle)?;
        let read = |text| Attempt::read(text, &*self.puzzle, self.solution.clone());
        let saved =
            options.get(ATTEMPT.name).filter(|_| touched(ATTEMPT.name)).map(read).transpose()?;
        (self.options, self.settings) = (options, settings);

        if [STEP, RANGE, MODE, ATTEMPT].iter().any(|spec| touched(spec.name)) {
            let plays_on = self.playback.is_playing() && !touched(MODE.name);
            self.leave_game();
            if touched(STEP.name) || touched(RANGE.name) {
                self.watched = self.settings.step.clone();
            }
            if touched(ATTEMPT.name) {
                self.attempt = saved;
            }
            self.enter_game();
            if plays_on {
                self.playback.play();
            }
        }
        if touched(CALL.name) {
            self.hand.focus = self.settings.focus;
        }
        if touched(ZOOM.name) {
            self.camera = self.settings.camera;
        }
        self.tune_playback();
        if touched(AUTOPLAY.name) && self.settings.autoplay && !self.settings.tries {
            self.playback.play();
        }
        Ok(())
    }

    fn leave_game(&mut self) {
        let step = self.playback.step().clone();
        match (&self.game, &mut self.attempt) {
            (Game::Watch, _) => self.watched = step,
            (Game::Try, Some((attempt, _))) if attempt.is_untouched() => self.attempt = None,
            (Game::Try, Some((_, left_at))) => *left_at = step,
            _ => {}
        }
    }

    fn enter_game(&mut self) {
        if !self.settings.tries {
            return self.show(Game::Watch, self.solution.clone(), self.watched.clone());
        }
        let base = self.takeover_step();
        let fresh = || (Attempt::take_over(self.solution.clone(), base.clone()), base);
        let (attempt, step) = self.attempt.clone().unwrap_or_else(fresh);
        self.show_attempt(attempt, step);
    }

    /// Someone who has watched to the end wants a new game, not a finished one.
    fn takeover_step(&self) -> Count {
        if self.watched < self.solution.count() { self.watched.clone() } else { Count::ZERO }
    }

    fn show_attempt(&mut self, attempt: Attempt, step: Count) {
        self.attempt = Some((attempt.clone(), step.clone()));
        self.show(Game::Try, Rc::new(attempt), step);
    }

    fn show(&mut self, game: Game, timeline: Rc<dyn Solution>, step: Count) {
        let mut playback = Playback::new(timeline, step.clone());
        let mut chapters = Vec::new();
        if matches!(game, Game::Watch) && playback.last > Count::ZERO {
            chapters = self.puzzle.chapters();
            if let Some([first, last]) = self.settings.range.clone() {
                (playback.first, playback.last) = (first, last);
            }
        }
        playback.seek(step);
        self.scrubber = Scrubber::new(chapters, &playback.first, &playback.last);
        (self.game, self.playback, self.hand) = (game, playback, Hand::default());
        self.position.take();
        self.outlook.take();
        self.tune_playback();
    }

    fn tune_playback(&mut self) {
        self.playback.loops = self.settings.loops && matches!(self.game, Game::Watch);
        self.playback.set_speed(&self.speed());
    }

    fn speed(&self) -> Count {
        // A checked list is played to be got through, however long it is.
        let reviewing = matches!(self.game, Game::Review { .. });
        let briskest = if reviewing { u32::MAX } else { self.puzzle.briskest_pace() };
        self.settings.speed.clone().unwrap_or_else(|| pace::usual(&self.playback.last, briskest))
    }

    /// Plays the legal start of a checked list; its last step shows `verdict` and marks `fault`.
    pub fn review(
        &mut self,
        pairs: impl Iterator<Item = (Option<Peg>, Peg)>,
        (verdict, solved): (String, bool),
        fault: Option<(Option<Peg>, Peg)>,
    ) {
        let exists = |(from, to): &(Option<Peg>, Peg)| {
            from.unwrap_or(0).max(*to) < self.puzzle.pegs().count()
        };
        let mut position = self.puzzle.start();
        let play = |(from, to)| self.puzzle.play(&mut position, from, to).ok();
        let moves: Vec<Move> = pairs.take_while(exists).map_while(play).collect();
        let fault = fault.filter(exists);
        let timeline = Rc::new(Listed::new(self.puzzle.start(), moves));
        self.leave_game();
        self.show(Game::Review { verdict, solved, fault }, timeline, Count::ZERO);
    }

    pub fn puzzle(&self) -> &dyn Puzzle {
        &*self.puzzle
    }

    pub fn identity(&self) -> &str {
        &self.identity
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    fn position_at(&self, step: &Count) -> Rc<Position> {
        let mut known = self.position.borrow_mut();
        known.take_if(|(at, _)| at != step);
        known
            .get_or_insert_with(|| (step.clone(), Rc::new(self.playback.timeline.position(step))))
            .1
            .clone()
    }

    pub fn position(&self) -> Rc<Position> {
        self.position_at(self.playback.step())
    }

    /// Options that restore what is shown, as a URL fragment. A checked list is not part of it.
    pub fn fragment(&self) -> String {
        let step = self.playback.step();
        let watched = if matches!(self.game, Game::Watch) { step } else { &self.watched };
        let mut parts = vec![self.identity.clone()];
        if *watched > Count::ZERO {
            parts.push(format!("{}={watched}", STEP.name));
        }
        parts.push(
            self.options.fragment(&[RANGE, SPEED, AUTOPLAY, LOOP, THEME, VIEW, MODE, CONTROLS]),
        );
        if let (Some(focus), Some(View::Recursion)) = (self.hand.focus, self.settings.view) {
            parts.push(format!("{}={}", CALL.name, settings::focus_text(focus)));
        }
        if self.camera.zoom > 1.0 {
            parts.push(format!("{}={}", ZOOM.name, settings::camera_text(self.camera)));
        }
        if let Some((attempt, left_at)) = &self.attempt {
            let shown = if matches!(self.game, Game::Try) { step } else { left_at };
            if !attempt.is_untouched() || *shown != self.takeover_step() {
                parts.push(format!("{}={}", ATTEMPT.name, attempt.text(shown)));
            }
        }
        parts.retain(|part| !part.is_empty());
        parts.join("&")
    }
}
