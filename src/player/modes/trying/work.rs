//! What an attempt has earned, and how it is handed in.

use super::Try;
use crate::{
    homework::{
        self, Grade, Start,
        best::{self, BEST},
    },
    messages::{quantities, say},
    model::{Count, count::small},
    options::Options,
    player::modes::{Achievement, Work},
    puzzles::{ANSWERS, ATTEMPT, Challenge, HIDDEN, STEP, Summary},
};

impl Try {
    /// The one that is set, where getting more disks across is the task. After Reveal, the best
    /// no longer grows, but it is still what the student hands in.
    pub(super) fn challenge(&self) -> Option<Challenge> {
        let asks_for_a_best = self.settings.given.get(BEST.name).is_some();
        let is_set = asks_for_a_best && (!self.may_help() || self.best > 0);
        self.puzzle().challenge().filter(|_| is_set)
    }

    /// Where the options set the game to begin.
    fn start(&self) -> Start {
        Start::at(self.puzzle(), &self.settings.step)
    }

    pub(super) fn game_grade(&self, step: &Count) -> Grade {
        let (puzzle, start) = (self.puzzle(), &self.start());
        homework::Work::Game { puzzle, start, attempt: &self.attempt, step }.grade()
    }

    pub(super) fn raise_best(&mut self) {
        let counts = !self.may_help() && self.puzzle().challenge().is_some();
        if counts && self.is_solved(&self.playback) {
            let made = self.playback.step();
            if self.attempt.hints == 0 && *made == self.attempt.own_moves(made).into() {
                self.best = self.best.max(self.puzzle().disks());
            }
        }
    }
}

impl Work for Try {
    fn result(&self) -> Achievement {
        let step = self.playback.step();
        Achievement::Try {
            solved: self.is_solved(&self.playback),
            moves: small(step) as f64,
            own_moves: self.attempt.own_moves(step),
            hints: self.attempt.hints,
        }
    }

    fn grade(&self) -> Grade {
        match self.challenge() {
            Some(challenge) => homework::Work::Best(&challenge, self.best).grade(),
            None => self.game_grade(self.playback.step()),
        }
    }

    fn standing(&self) -> Option<Summary> {
        self.challenge().map(|_| Summary {
            label: say!("Your best so far"),
            headline: quantities::disks(self.best),
            arithmetic: say!("Solve it, then add one more disk. How far can you go on this board?"),
        })
    }

    fn to_hand_in(&self) -> Option<Options> {
        let (mut work, challenge) = (Options::default(), self.challenge());
        if self.attempt.is_untouched() && (challenge.is_none() || self.best == 0) {
            return None;
        }
        if !self.may_help() || challenge.is_some() {
            work.add(ANSWERS.name, HIDDEN);
        }
        if let Some(challenge) = challenge {
            best::write(&mut work, &challenge, self.best);
        }
        let start = self.start().step;
        if start > Count::ZERO {
            work.add(STEP.name, &start.to_string());
        }
        Some(work.with(ATTEMPT.name, self.attempt.text(self.playback.step())))
    }

    fn carry_over(&self, options: &mut Options) {
        if let (1.., Some(challenge)) = (self.best, self.puzzle().challenge()) {
            best::write(options, &challenge, self.best);
        }
    }
}
