//! Try it: the student makes the moves.

mod help;
mod words;
mod work;

use super::{
    Arrival, Input, Mode, ModeKind, Mood, Narration, Objection, Showing, Work, mode::TakesMoves,
};
use crate::{
    homework::{
        Start,
        best::{self, BEST},
    },
    messages::say,
    model::{Count, Listed, Move, Outlook, Peg, Position, Way},
    options::{OptionError, Options},
    player::{
        Button, Command, Effect, Playback,
        marks::Mark,
        settings::{ModeName, Settings},
    },
    puzzles::{
        ATTEMPT, Attempt, Puzzle,
        attempt::{Author, MOST_MOVES},
    },
};
use std::{cell::RefCell, rc::Rc};

pub const KIND: ModeKind = ModeKind {
    name: ModeName::Try,
    begins_anew_with: &[ATTEMPT],
    saved_in: Some(ATTEMPT),
    is_played: false,
    has_own_boards: false,
    open,
};

struct Try {
    settings: Rc<Settings>,
    attempt: Rc<Attempt>,
    playback: Playback,
    /// Where a new attempt would begin.
    takeover: Count,
    /// A link has brought the attempt, and it has not been shown yet.
    is_from_link: bool,
    /// The most disks that the student has got across this board while answers were hidden.
    best: u32,
    shows_hint: bool,
    /// The last that was worked out, with its step: many frames share one.
    outlook: RefCell<Option<(Count, Outlook)>>,
}

fn open(settings: &Rc<Settings>, saved: Option<&str>) -> Result<Box<dyn Mode>, OptionError> {
    let (attempt, step) = Attempt::read(saved.unwrap_or("0"), &*settings.puzzle)?;
    let attempt = Rc::new(attempt);
    let mut playback = Playback::new(attempt.clone());
    playback.seek(step);
    Ok(Box::new(Try {
        settings: settings.clone(),
        attempt,
        playback,
        takeover: Count::ZERO,
        is_from_link: saved.is_some(),
        best: 0,
        shows_hint: false,
        outlook: RefCell::default(),
    }))
}

impl Try {
    fn puzzle(&self) -> &dyn Puzzle {
        &*self.settings.puzzle
    }

    fn may_help(&self) -> bool {
        !self.settings.answers.are_hidden()
    }

    /// For balls, being done is the answer itself.
    fn may_tell_the_end(&self) -> bool {
        self.may_help() || !self.puzzle().piece().is_placed()
    }

    fn is_solved(&self, at: &Playback) -> bool {
        self.puzzle().is_goal(&at.position())
    }

    fn take_over(&mut self) {
        let base = self.takeover.clone();
        self.edit(|attempt, puzzle| attempt.begin_again(puzzle, base.clone()));
        self.playback.seek(base);
    }

    /// After a solved game comes a new try, in which full marks can be earned.
    fn restart(&mut self) {
        if self.is_solved(&self.playback) {
            self.edit(|attempt, _| attempt.forget_hinted_moves());
        }
        let base = self.attempt.base();
        self.playback.stop_at(if self.playback.step() > base { base.clone() } else { Count::ZERO });
    }

    /// Changes the attempt in place, so that a move costs the same however many came before.
    fn edit(&mut self, change: impl FnOnce(&mut Attempt, &dyn Puzzle)) {
        let step = self.playback.step().clone();
        // These share the attempt, which would otherwise be copied.
        self.outlook.take();
        self.playback = Playback::new(Rc::new(Listed::new(Position::empty(0, 0), Vec::new())));
        change(Rc::make_mut(&mut self.attempt), &*self.settings.puzzle);
        self.playback = Playback::new(self.attempt.clone());
        self.playback.seek(step);
        self.configure(&self.settings.clone());
    }
}

impl Mode for Try {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn configure(&mut self, settings: &Rc<Settings>) {
        let Settings { puzzle, given, speed, .. } = &**settings;
        self.best = self.best.max(puzzle.challenge().map_or(0, |it| best::read(given, &it)));
        self.playback.set_speed(speed.clone(), puzzle.fastest_default_speed());
        self.settings = settings.clone();
    }

    fn showing(&self, _: &Playback) -> Showing<'_> {
        Showing { takes_moves: true, ..Showing::of(&self.settings) }
    }

    fn narrate(&self, at: &Playback) -> Narration {
        let (is_finished, mut hint) = (self.is_solved(at), None);
        let (sentence, mood) = if is_finished && self.may_tell_the_end() {
            (self.praise(at.step()), Mood::Good)
        } else if !self.may_help() {
            (self.prompt(at, self.next_turn(at)), Mood::Plain)
        } else {
            match self.outlook(at.step()) {
                Outlook::Stuck(blockage) => {
                    (say!("**This cannot be won.** {cause}", cause = blockage.cause), Mood::Bad)
                }
                Outlook::Unknown => (
                    self.prompt(at, say!("Whether this can still be won is unknown.")),
                    Mood::Plain,
                ),
                Outlook::Winnable(way) => {
                    hint = way.hint().filter(|_| self.shows_hint);
                    match hint {
                        Some(next) => (self.advice(next, &way), Mood::Plain),
                        None => (self.prompt(at, self.next_turn(at)), Mood::Plain),
                    }
                }
            }
        };
        Narration { is_finished, hint, ..Narration::new(self.counter(at.step()), sentence, mood) }
    }

    fn marks(&self, at: &Playback) -> Vec<Mark> {
        if !self.may_help() {
            return Vec::new();
        }
        match self.outlook(at.step()) {
            Outlook::Winnable(way) if self.shows_hint => way
                .hint()
                .map(|Move { from, to, .. }| Mark::GoodMove { from, to })
                .into_iter()
                .collect(),
            Outlook::Stuck(blockage) => Mark::of_blockage(&blockage),
            _ => Vec::new(),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let step = self.playback.step();
        let mut buttons = vec![
            Button::new(Command::Previous, say!("Undo"), *step > Count::ZERO),
            Button::new(Command::Next, say!("Redo"), step < self.playback.last()),
            Button::new(Command::Restart, say!("Restart"), *step > Count::ZERO),
        ];
        if !self.may_tell_the_end() {
            buttons.push(Button { enabled: !self.attempt.is_untouched(), ..Button::copy_result() });
        } else if self.is_solved(&self.playback) {
            let harder = self.puzzle().with_one_more_disk().filter(|_| !self.may_help());
            buttons.extend(
                harder.map(|puzzle| Button::with(Effect::Open(puzzle), say!("One more disk"))),
            );
            buttons.push(Button::copy_result());
        } else {
            if self.may_help() {
                buttons.extend(self.help_buttons());
            }
            if self.challenge().is_some() && self.best > 0 {
                buttons.push(Button::copy_result());
            }
        }
        if self.takeover != *self.attempt.base() && !self.attempt.is_untouched() {
            buttons.push(Button::new(
                Command::TakeOver,
                say!("New from {step}", step = self.takeover),
                true,
            ));
        }
        buttons
    }

    fn command(&mut self, command: Command) -> bool {
        match command {
            Command::Restart => self.restart(),
            Command::TakeOver => self.take_over(),
            _ if !self.may_help() => return false,
            Command::Hint => self.hint(),
            Command::Finish => self.finish(),
            Command::BackToWinnable => self.go_back_to_winnable(),
            _ => return false,
        }
        self.shows_hint &= command == Command::Hint;
        true
    }

    fn enter(&mut self, watched: &Count) {
        self.takeover = Start::at(self.puzzle(), watched).step;
        self.shows_hint = false;
        if !std::mem::take(&mut self.is_from_link) && self.attempt.is_untouched() {
            self.take_over();
        }
    }

    fn write_link(&self, link: &mut Options, is_on_show: bool) {
        let step = self.playback.step();
        if !self.attempt.is_untouched() || is_on_show && *step != self.takeover {
            link.add(ATTEMPT.name, &self.attempt.text(step));
        }
        if link.get(BEST.name).is_some() {
            self.carry_over(link);
        }
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }

    fn input(&mut self) -> Option<Input<'_>> {
        Some(Input::Moves(self))
    }
}

impl TakesMoves for Try {
    fn make_moves(
        &mut self,
        from: Option<Peg>,
        stops: &[Peg],
        arrival: Arrival,
    ) -> Result<(), Objection> {
        self.shows_hint = false;
        let step = self.playback.step().clone();
        let first = self.puzzle().permit(&self.playback.position(), from, stops[0]);
        let first = first.map_err(Objection::Illegal)?;
        let onward = stops.windows(2).map(|leg| Move { from: Some(leg[0]), to: leg[1], ..first });
        let moves: Vec<Move> = [first].into_iter().chain(onward).collect();
        let end = &step + moves.len();
        if !self.attempt.has_room_after(&(&end - 1u32)) {
            return Err(Objection::AttemptFull { most: MOST_MOVES });
        }
        let followed = match self.may_help().then(|| self.outlook(&step)) {
            Some(Outlook::Winnable(way)) if way.moves().take(moves.len()).eq(moves.clone()) => {
                Some(way)
            }
            _ => None,
        };
        self.edit(|attempt, _| {
            attempt.cut(&step);
            for (index, &made) in moves.iter().enumerate() {
                let is_hinted = attempt.was_hinted(&(&step + index), made);
                attempt.push(made, if is_hinted { Author::Hint } else { Author::Student });
            }
        });
        // A way that the student follows stays good, where a new search might run out of budget.
        if let Some(way) = followed {
            let onward = Way { from: way.from + moves.len(), ..way };
            self.outlook.replace(Some((end.clone(), Outlook::Winnable(onward))));
        }
        match arrival {
            Arrival::Dropped => self.playback.seek(end),
            Arrival::Glides => self.playback.travel_to(end),
        }
        self.raise_best();
        Ok(())
    }

    fn forget_hint(&mut self) {
        self.shows_hint = false;
    }
}
