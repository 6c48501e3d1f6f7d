//! Try it: the student's moves, hints, and the way back from a lost position.

use super::{
    Arrival, Button, Mode, ModeKind, Mood, Narration, Objection, Opening, mode::describe_move,
};
use crate::{
    messages::{label, quantities, say, then},
    model::{Count, Listed, Move, Outlook, Peg, Piece, Position, Way, count::small},
    options::{OptionError, Options},
    player::{Change, Command, Playback, marks::Mark, settings::Settings},
    puzzles::{
        ATTEMPT, Attempt, Caption, Puzzle, assess,
        attempt::{Author, MOST_MOVES},
    },
};
use std::{cell::RefCell, cmp::Ordering, rc::Rc};

pub const KIND: ModeKind = ModeKind {
    name: "try",
    title: label!("Try it"),
    begins_anew_with: &[ATTEMPT],
    saved_in: Some(ATTEMPT.name),
    open,
};

struct Try {
    puzzle: Rc<dyn Puzzle>,
    attempt: Rc<Attempt>,
    playback: Playback,
    /// Where a new attempt would begin.
    takeover: Count,
    /// Until it is first shown, an attempt that no link has brought has no start yet.
    has_begun: bool,
    shows_hint: bool,
    /// The step of the last hint, until the attempt changes.
    hinted_at: Option<Count>,
    /// The `speed` option.
    speed: Option<Count>,
    /// The last that was worked out, with its step: many frames share one.
    outlook: RefCell<Option<(Count, Outlook)>>,
}

fn open(Opening { puzzle, saved, .. }: Opening) -> Result<Box<dyn Mode>, OptionError> {
    let (attempt, step) = match saved {
        Some(text) => Attempt::read(text, &**puzzle)?,
        None => (Attempt::take_over(&**puzzle, Count::ZERO), Count::ZERO),
    };
    let attempt = Rc::new(attempt);
    let mut playback = Playback::new(attempt.clone());
    playback.seek(step);
    Ok(Box::new(Try {
        puzzle: puzzle.clone(),
        attempt,
        playback,
        takeover: Count::ZERO,
        has_begun: saved.is_some(),
        shows_hint: false,
        hinted_at: None,
        speed: None,
        outlook: RefCell::default(),
    }))
}

impl Try {
    fn take_over(&mut self) {
        let base = self.takeover.clone();
        self.edit(|attempt, puzzle| *attempt = Attempt::take_over(puzzle, base.clone()));
        self.playback.seek(base);
    }

    /// Changes the attempt in place, so that a move costs the same however many came before.
    fn edit(&mut self, change: impl FnOnce(&mut Attempt, &dyn Puzzle)) {
        let step = self.playback.step().clone();
        // These share the attempt, which would otherwise be copied.
        self.outlook.take();
        self.playback = Playback::new(Rc::new(Listed::new(Position::empty(0, 0), Vec::new())));
        change(Rc::make_mut(&mut self.attempt), &*self.puzzle);
        self.playback = Playback::new(self.attempt.clone());
        self.playback.seek(step);
        self.playback.set_speed(self.speed.clone(), self.puzzle.fastest_default_speed());
        self.hinted_at = None;
    }

    fn assess_step(&self, step: &Count) -> Outlook {
        if self.attempt.is_given_after(step) {
            return Outlook::Winnable(Way {
                solution: self.attempt.clone(),
                from: step.clone(),
                is_shortest: false,
            });
        }
        assess(&*self.puzzle, &self.playback.position_at(step), step)
    }

    fn outlook(&self, step: &Count) -> Outlook {
        let mut known = self.outlook.borrow_mut();
        known.take_if(|(at, _)| at != step);
        known.get_or_insert_with(|| (step.clone(), self.assess_step(step))).1.clone()
    }

    fn hint(&mut self) {
        let step = self.playback.step().clone();
        let outlook = self.outlook(&step);
        self.shows_hint = matches!(&outlook, Outlook::Winnable(way) if way.hint().is_some());
        if self.shows_hint && self.hinted_at.as_ref() != Some(&step) {
            self.edit(|attempt, _| attempt.hints = attempt.hints.saturating_add(1));
            self.outlook.replace(Some((step.clone(), outlook)));
            self.hinted_at = Some(step);
        }
    }

    fn finish(&mut self) {
        let step = self.playback.step().clone();
        let Outlook::Winnable(way) = self.outlook(&step) else { return };
        if way.remaining() == Count::ZERO {
            return;
        }
        if !self.attempt.is_given_after(&step) {
            self.edit(|attempt, puzzle| {
                attempt.cut(&step);
                attempt.finish(puzzle, way);
            });
        }
        self.playback.play();
    }

    /// A lost game stays lost, so bisection finds the last position that is known to be winnable.
    fn go_back_to_winnable(&mut self) {
        let base = self.playback.step().min(self.attempt.base()).clone();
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
            (Some(latest), _) => then(&describe_move(&*self.puzzle, latest), &after_a_move),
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
        let best = self.puzzle.count().unwrap_or_default();
        // A longer or a shorter game has at least two moves.
        let result = match (made.cmp(&best), self.puzzle.is_proved()) {
            (Ordering::Greater, true) => {
                say!("{made} moves, {excess} more than the minimum.", made, excess = made - best)
            }
            (Ordering::Greater, false) => {
                say!("{made} moves, {excess} more than the best known.", made, excess = made - best)
            }
            (Ordering::Equal, true) => {
                say!("{made} move is optimal." | "{made} moves is optimal.", made)
            }
            (Ordering::Equal, false) => say!(
                "{made} move equals the best known." | "{made} moves equals the best known.",
                made
            ),
            (Ordering::Less, _) => say!("{made} moves beats the best known.", made),
        };
        if Count::from(self.attempt.own_moves(made)) < made - made.min(self.attempt.base()) {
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

    fn enter(&mut self, watched: &Count) {
        // Someone who has watched to the end wants a new game, not a finished one.
        let is_at_the_end = self.puzzle.count().is_none_or(|count| *watched == count);
        self.takeover = if is_at_the_end { Count::ZERO } else { watched.clone() };
        if !self.has_begun {
            self.has_begun = true;
            self.take_over();
        }
    }

    fn is_worth_keeping(&self) -> bool {
        !self.attempt.is_untouched()
    }

    fn write_link(&self, link: &mut Options) {
        let step = self.playback.step();
        if self.is_worth_keeping() || *step != self.takeover {
            link.add(ATTEMPT.name, &self.attempt.text(step));
        }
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
            Button::new(Command::Restart, say!("Restart"), step > self.attempt.base()),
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
        if self.takeover != *self.attempt.base() && !self.attempt.is_untouched() {
            buttons.push(Button::new(
                Command::TakeOver,
                say!("New from {step}", step = self.takeover),
                true,
            ));
        }
        buttons
    }

    fn command(&mut self, command: Command) -> Change {
        self.shows_hint = false;
        match command {
            Command::Restart => self.playback.stop_at(self.attempt.base().clone()),
            Command::Hint => self.hint(),
            Command::Finish => self.finish(),
            Command::BackToWinnable => self.go_back_to_winnable(),
            Command::TakeOver => self.take_over(),
            _ => return Change::Status,
        }
        Change::Outline
    }

    fn forget_choices(&mut self) {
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
        if !self.attempt.has_room_after(&step) {
            return Err(Objection::AttemptFull { most: MOST_MOVES });
        }
        let followed = match self.outlook(&step) {
            Outlook::Winnable(way) if way.hint() == Some(made) => Some(way),
            _ => None,
        };
        let is_hinted = followed.is_some() && self.hinted_at.as_ref() == Some(&step);
        self.edit(|attempt, _| {
            attempt.cut(&step);
            attempt.push(made, if is_hinted { Author::Hint } else { Author::Student });
        });
        // A way that the student follows stays good, where a new search might run out of budget.
        if let Some(way) = followed {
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
