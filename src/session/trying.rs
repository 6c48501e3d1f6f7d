//! Try mode: the student's moves, hints, and the way back from a lost position.

use super::{Attempt, Game, Hand, Remark, Session};
use crate::{
    Count, Move, Peg,
    count::small,
    outlook::{Outlook, Way, assess},
};

impl Session {
    /// The attempt, while it is what the player shows.
    pub(super) fn current_attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|_| matches!(self.game, Game::Try)).map(|(attempt, _)| attempt)
    }

    fn outlook_at(&self, step: &Count) -> Outlook {
        match self.current_attempt().and_then(|attempt| attempt.way_from(step)) {
            Some(way) => Outlook::Winnable(way),
            None => assess(&*self.puzzle, &self.position_at(step), step),
        }
    }

    pub(super) fn outlook(&self) -> Outlook {
        let step = self.playback.step();
        let mut known = self.outlook.borrow_mut();
        known.take_if(|(at, _)| at != step);
        known.get_or_insert_with(|| (step.clone(), self.outlook_at(step))).1.clone()
    }

    /// Makes a move in the attempt, or says which rule it breaks.
    pub fn try_move(&mut self, from: Option<Peg>, to: Peg) -> Result<Move, String> {
        let made = self.make_move(from, to);
        if let Err(reason) = &made {
            self.hand = Hand { remark: Some(Remark::Refused(reason.clone())), ..Hand::default() };
        }
        made
    }

    fn make_move(&mut self, from: Option<Peg>, to: Peg) -> Result<Move, String> {
        let attempt = self.current_attempt().ok_or("Moves are made in try mode.")?;
        let step = self.playback.step().clone();
        let made = self.puzzle.permit(&self.position(), from, to)?;
        let attempt = attempt.branch(&step, Some(made))?;
        // A way that the student follows stays good, where a new search might run out of budget.
        let followed = match self.outlook() {
            Outlook::Winnable(way) if way.hint() == Some(made) => {
                Some(Way { from: way.from + 1u32, ..way })
            }
            _ => None,
        };
        let dropped = self.hand.dragged_to.is_some();
        self.show_attempt(attempt, step.clone());
        self.outlook.replace(followed.map(|way| (&step + 1u32, Outlook::Winnable(way))));
        if dropped {
            self.playback.seek(step + 1u32)
        } else {
            self.playback.nudge(false)
        }
        Ok(made)
    }

    /// Shows the next move of a way to the goal, if one is known.
    pub fn hint(&mut self) -> Option<Move> {
        self.current_attempt()?;
        self.hand = Hand { wants_hint: true, ..Hand::default() };
        if let Outlook::Winnable(way) = self.outlook() { way.hint() } else { None }
    }

    fn finish(&mut self) -> Option<()> {
        let Outlook::Winnable(way) = self.outlook() else { return None };
        let (attempt, step) = (self.current_attempt()?, self.playback.step().clone());
        if attempt.way_from(&step).is_none() {
            let mut attempt = attempt.branch(&step, None).ok()?;
            attempt.finish = Some(way);
            self.show_attempt(attempt, step);
        }
        self.playback.play();
        Some(())
    }

    /// Goes back to the last position that is known to be winnable. A lost game stays lost, so
    /// bisection finds it.
    fn rescue(&mut self) -> Option<()> {
        let base = self.current_attempt()?.base.clone().min(self.playback.step().clone());
        let (mut good, mut lost) = (0, small(&(self.playback.step() - &base)));
        while good + 1 < lost {
            let middle = good.midpoint(lost);
            let winnable = matches!(self.outlook_at(&(&base + middle)), Outlook::Winnable(_));
            *(if winnable { &mut good } else { &mut lost }) = middle;
        }
        self.playback.seek(base + good);
        self.hand = Hand::default();
        Some(())
    }

    /// Picks up the top disk of a peg, or puts down the one in hand.
    pub(super) fn choose(&mut self, peg: Peg) {
        match self.hand.picked {
            Some(picked) if picked == peg => self.hand = Hand::default(),
            None if !self.puzzle.pegs().is_placing() && self.position().top(peg).is_some() => {
                self.playback.seek(self.playback.step().clone());
                self.playback.pause();
                self.hand =
                    Hand { picked: Some(peg), wants_hint: self.hand.wants_hint, ..Hand::default() };
            }
            None if !self.puzzle.pegs().is_placing() => drop(self.try_move(Some(peg), peg)),
            from => drop(self.try_move(from, peg)),
        }
    }

    /// The pegs that the disk in hand, or the next ball, may go to.
    pub(super) fn targets(&self) -> Vec<Peg> {
        let (from, position) = (self.hand.picked, self.position());
        let mut pegs = if from.is_some() || self.puzzle.pegs().is_placing() {
            self.puzzle.reach(from)
        } else {
            Vec::new()
        };
        pegs.retain(|&to| self.puzzle.permit(&position, from, to).is_ok());
        pegs
    }

    fn move_cursor(&mut self, rows: i32, cols: i32) {
        let lattice = self.lattice();
        let at = self.cursor.unwrap_or(0);
        let shifted =
            |index: u32, by: i32, count: u32| index.saturating_add_signed(by).min(count - 1);
        let row = shifted(at / lattice.cols, rows, lattice.rows);
        let peg = row * lattice.cols + shifted(at % lattice.cols, cols, lattice.cols);
        let peg = peg.min(self.puzzle.pegs().count() - 1);
        self.cursor = Some(peg);
        self.bring_into_view(peg);
        self.hand.remark = Some(Remark::Reached(self.read_peg(&self.position(), peg)));
    }

    pub(super) fn try_command(&mut self, name: &str) {
        if self.current_attempt().is_none() {
            return;
        }
        match name {
            "hint" => drop(self.hint()),
            "finish" => drop(self.finish()),
            "rescue" => drop(self.rescue()),
            "take-over" => {
                self.attempt = None;
                self.enter_game();
            }
            "left" => self.move_cursor(0, -1),
            "right" => self.move_cursor(0, 1),
            "up" => self.move_cursor(-1, 0),
            "down" => self.move_cursor(1, 0),
            "choose" => {
                let peg = *self.cursor.get_or_insert(0);
                self.choose(peg);
            }
            "cancel" => self.hand = Hand::default(),
            _ => {}
        }
    }
}
