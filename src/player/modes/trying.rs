//! Try it: the student's moves, hints, and the way back from a lost position.

use super::{
    mode::{Arrival, Button, Mode, Mood, Narration, Objection, describe_move},
    watch::Watch,
};
use crate::{
    messages::{quantities, say},
    model::{Count, Move, Outlook, Peg, Piece, Way, count::small},
    options::{OptionError, Options},
    player::{
        Change, Command, Playback,
        attempt::{self, Attempt},
        marks::Mark,
        settings::{ATTEMPT, Settings},
    },
    puzzles::{Caption, Puzzle, assess},
    scene::Selection,
};
use std::{cell::RefCell, cmp::Ordering, rc::Rc};

pub struct Try {
    puzzle: Rc<dyn Puzzle>,
    attempt: Attempt,
    playback: Playback,
    /// Where a new attempt would begin.
    takeover: Count,
    shows_hint: bool,
    /// The `speed` option.
    speed: Option<Count>,
    /// The last that was worked out, with its step: many frames share one.
    outlook: RefCell<Option<(Count, Outlook)>>,
}

/// Someone who has watched to the end wants a new game, not a finished one.
fn takeover_step(watch: &Watch) -> Count {
    let watched = watch.playback();
    if *watched.step() < watched.timeline().count() { watched.step().clone() } else { Count::ZERO }
}

impl Try {
    pub fn take_over(puzzle: &Rc<dyn Puzzle>, watch: &Watch) -> Self {
        let base = takeover_step(watch);
        let attempt = Attempt::take_over(watch.playback().timeline().clone(), base.clone());
        Self::new(puzzle, watch, attempt, base)
    }

    /// From the `attempt` option.
    pub fn restore(
        puzzle: &Rc<dyn Puzzle>,
        watch: &Watch,
        text: &str,
    ) -> Result<Self, OptionError> {
        let (attempt, step) = Attempt::read(text, &**puzzle, watch.playback().timeline().clone())?;
        Ok(Self::new(puzzle, watch, attempt, step))
    }

    fn new(puzzle: &Rc<dyn Puzzle>, watch: &Watch, attempt: Attempt, step: Count) -> Self {
        let mut playback = Playback::new(Rc::new(attempt.clone()));
        playback.seek(step);
        Self {
            puzzle: puzzle.clone(),
            attempt,
            playback,
            takeover: takeover_step(watch),
            shows_hint: false,
            speed: None,
            outlook: RefCell::default(),
        }
    }

    pub fn note_watched(&mut self, watch: &Watch) {
        self.takeover = takeover_step(watch);
    }

    pub fn is_untouched(&self) -> bool {
        self.attempt.is_untouched()
    }

    pub fn write_link(&self, link: &mut Options) {
        let step = self.playback.step();
        if !self.is_untouched() || *step != self.takeover {
            link.add(ATTEMPT.name, &self.attempt.text(step));
        }
    }

    fn show(&mut self, attempt: Attempt, step: Count) {
        self.playback = Playback::new(Rc::new(attempt.clone()));
        self.playback.seek(step);
        self.playback.set_speed(self.speed.clone(), self.puzzle.fastest_default_speed());
        self.attempt = attempt;
        self.shows_hint = false;
        self.outlook.take();
    }

    fn assess_step(&self, step: &Count) -> Outlook {
        match self.attempt.way_from(step) {
            Some(way) => Outlook::Winnable(way),
            None => assess(&*self.puzzle, &self.playback.position_at(step), step),
        }
    }

    fn outlook(&self, step: &Count) -> Outlook {
        let mut known = self.outlook.borrow_mut();
        known.take_if(|(at, _)| at != step);
        known.get_or_insert_with(|| (step.clone(), self.assess_step(step))).1.clone()
    }

    fn finish(&mut self) {
        let step = self.playback.step().clone();
        let Outlook::Winnable(way) = self.outlook(&step) else { return };
        if self.attempt.way_from(&step).is_none() {
            let Some(mut attempt) = self.attempt.branch(&step, None) else { return };
            attempt.finish = Some(way);
            self.show(attempt, step);
        }
        self.playback.play();
    }

    /// A lost game stays lost, so bisection finds the last position that is known to be winnable.
    fn go_back_to_winnable(&mut self) {
        let base = self.playback.step().min(&self.attempt.base).clone();
        let (mut good, mut lost) = (0, small(&(self.playback.step() - &base)));
        while good + 1 < lost {
            let middle = good.midpoint(lost);
            match self.assess_step(&(&base + middle)) {
                Outlook::Winnable(_) => good = middle,
                _ => lost = middle,
            }
        }
        self.playback.seek(base + good);
    }

    fn counter(&self, step: &Count) -> String {
        let moves = quantities::moves(step);
        match self.puzzle.count() {
            None => moves,
            Some(best) if self.puzzle.piece().is_placed() => {
                say!("{moves} · maximum {best}", moves, best)
            }
            Some(best) if self.puzzle.is_proved() => say!("{moves} · minimum {best}", moves, best),
            Some(best) => say!("{moves} · best known {best}", moves, best),
        }
    }

    fn prompt(&self, at: &Playback, after_a_move: String) -> String {
        match (at.latest_move(), self.puzzle.piece()) {
            (Some(latest), _) => format!("{} {after_a_move}", describe_move(&*self.puzzle, latest)),
            (None, Piece::Ball) => {
                say!("**Start.** Tap a peg for the next ball, or use the arrow keys and Enter.")
            }
            (None, Piece::Disk) => say!(
                "**Start.** Drag a disk, tap it and then a peg, or use the arrow keys and Enter."
            ),
        }
    }

    fn advice(&self, hint: Move, way: &Way) -> String {
        say!(
            "**Hint.** {advice} That way takes {moves} move from here."
                | "**Hint.** {advice} That way takes {moves} moves from here.",
            moves = way.remaining(),
            advice = self.puzzle.pegs().named(hint).to_string(),
        )
    }

    fn praise(&self, made: &Count) -> String {
        let (best, moves) = (self.puzzle.count().unwrap_or_default(), quantities::moves(made));
        let result = match (made.cmp(&best), self.puzzle.is_proved()) {
            (Ordering::Greater, true) => {
                say!("{moves}, {excess} more than the minimum.", moves, excess = made - best)
            }
            (Ordering::Greater, false) => {
                say!("{moves}, {excess} more than the best known.", moves, excess = made - best)
            }
            (Ordering::Equal, true) => say!("{moves} is optimal.", moves),
            (Ordering::Equal, false) => say!("{moves} equals the best known.", moves),
            (Ordering::Less, _) => say!("{moves} beats the best known.", moves),
        };
        if *made > self.attempt.own_end() {
            say!("**Solved, with help.** {result}", result)
        } else {
            say!("**Solved!** {result}", result)
        }
    }
}

impl Mode for Try {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn configure(&mut self, settings: &Settings) {
        self.speed.clone_from(&settings.speed);
        self.playback.set_speed(settings.speed.clone(), self.puzzle.fastest_default_speed());
    }

    fn narrate(&self, at: &Playback) -> Narration {
        let mut hint = None;
        let (sentence, mood) = match self.outlook(at.step()) {
            Outlook::Stuck(blockage) => {
                (say!("**This cannot be won.** {cause}", cause = blockage.cause), Mood::Bad)
            }
            Outlook::Unknown => {
                (self.prompt(at, say!("Whether this can still be won is unknown.")), Mood::Plain)
            }
            Outlook::Winnable(way) => match way.hint() {
                None => (self.praise(at.step()), Mood::Good),
                Some(next) if self.shows_hint => {
                    hint = Some(next);
                    (self.advice(next, &way), Mood::Plain)
                }
                Some(_) => (self.prompt(at, say!("Your turn.")), Mood::Plain),
            },
        };
        let is_finished = self.puzzle.is_goal(&at.position());
        Narration {
            counter: self.counter(at.step()),
            caption: Caption::new(sentence),
            mood,
            is_finished,
            hint,
        }
    }

    fn marks(&self, at: &Playback) -> Vec<Mark> {
        match self.outlook(at.step()) {
            Outlook::Winnable(way) if self.shows_hint => way
                .hint()
                .map(|Move { from, to, .. }| Mark::GoodMove { from, to })
                .into_iter()
                .collect(),
            Outlook::Stuck(blockage) => {
                let blockers = blockage.blockers.into_iter().map(Mark::Blocker);
                blockage.blocked.map(Mark::Blocked).into_iter().chain(blockers).collect()
            }
            _ => Vec::new(),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let step = self.playback.step();
        let mut buttons = vec![
            Button::new(Command::Previous, say!("Undo"), *step > Count::ZERO),
            Button::new(Command::Next, say!("Redo"), step < self.playback.last()),
            Button::new(Command::First, say!("Restart"), *step > Count::ZERO),
        ];
        if let Outlook::Winnable(way) = self.outlook(step) {
            let has_way = way.remaining() > Count::ZERO;
            buttons.push(Button::new(Command::Hint, say!("Hint"), has_way));
            buttons.push(if self.playback.is_playing() {
                Button::new(Command::Pause, say!("Pause"), true)
            } else {
                Button::new(Command::Finish, say!("Finish from here"), has_way)
            });
        } else if self.puzzle.solution().is_some() {
            buttons.push(Button::new(Command::BackToWinnable, say!("Back to winnable"), true));
        }
        if self.takeover > self.attempt.base && !self.is_untouched() {
            buttons.push(Button::new(
                Command::TakeOver,
                say!("New from {step}", step = self.takeover),
                true,
            ));
        }
        buttons
    }

    fn command(&mut self, command: Command) -> Change {
        self.shows_hint = command == Command::Hint;
        match command {
            Command::Finish => self.finish(),
            Command::BackToWinnable => self.go_back_to_winnable(),
            Command::TakeOver => {
                let attempt = self.attempt.anew_from(self.takeover.clone());
                self.show(attempt, self.takeover.clone());
            }
            _ => return Change::Status,
        }
        Change::Outline
    }

    fn select(&mut self, _: Option<Selection>) {
        self.shows_hint = false;
    }

    fn takes_moves(&self) -> bool {
        true
    }

    fn make_move(&mut self, from: Option<Peg>, to: Peg, arrival: Arrival) -> Result<(), Objection> {
        self.shows_hint = false;
        let step = self.playback.step().clone();
        let made =
            self.puzzle.permit(&self.playback.position(), from, to).map_err(Objection::Illegal)?;
        let full = Objection::AttemptFull { most: attempt::MOST_MOVES };
        let attempt = self.attempt.branch(&step, Some(made)).ok_or(full)?;
        let outlook = self.outlook(&step);
        self.show(attempt, step.clone());
        // A way that the student follows stays good, where a new search might run out of budget.
        if let Outlook::Winnable(way) = outlook
            && way.hint() == Some(made)
        {
            let onward = Way { from: way.from + 1u32, ..way };
            self.outlook.replace(Some((&step + 1u32, Outlook::Winnable(onward))));
        }
        match arrival {
            Arrival::Dropped => self.playback.seek(step + 1u32),
            Arrival::Glides => self.playback.step_forward(),
        }
        Ok(())
    }
}
