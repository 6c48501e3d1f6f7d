//! Help for someone who tries a puzzle: the outlook, hints, a finish and the way back.

use super::Try;
use crate::{
    messages::say,
    model::{Count, Outlook, Way, count::small},
    player::{Button, Command},
    puzzles::assess,
};

impl Try {
    fn assess_step(&self, step: &Count) -> Outlook {
        if self.attempt.is_given_after(step) {
            return Outlook::Winnable(Way {
                solution: self.attempt.clone(),
                from: step.clone(),
                is_shortest: false,
            });
        }
        assess(self.puzzle(), &self.playback.position_at(step), step)
    }

    pub(super) fn outlook(&self, step: &Count) -> Outlook {
        let mut known = self.outlook.borrow_mut();
        known.take_if(|(at, _)| at != step);
        known.get_or_insert_with(|| (step.clone(), self.assess_step(step))).1.clone()
    }

    pub(super) fn help_buttons(&self) -> Vec<Button> {
        if !matches!(self.outlook(self.playback.step()), Outlook::Winnable(_)) {
            let back = Button::new(Command::BackToWinnable, say!("Back to winnable"), true);
            return self.puzzle().solution().map(|_| back).into_iter().collect();
        }
        let finish = if self.playback.is_playing() {
            Button::new(Command::Pause, say!("Pause"), true)
        } else {
            Button::new(Command::Finish, say!("Finish from here"), true)
        };
        vec![Button::new(Command::Hint, say!("Hint"), true), finish]
    }

    pub(super) fn hint(&mut self) {
        let step = self.playback.step().clone();
        let outlook = self.outlook(&step);
        let hint = if let Outlook::Winnable(way) = &outlook { way.hint() } else { None };
        self.shows_hint = hint.is_some();
        if let Some(hint) = hint.filter(|&hint| !self.attempt.was_hinted(&step, hint)) {
            self.edit(|attempt, _| attempt.count_hint(&step, hint));
            self.outlook.replace(Some((step, outlook)));
        }
    }

    pub(super) fn finish(&mut self) {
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
    pub(super) fn go_back_to_winnable(&mut self) {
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
}
