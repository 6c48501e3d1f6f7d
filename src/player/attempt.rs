//! A student's game: some of the solution, their own moves, and perhaps a finish they asked for.
//!
//! As text, for links: the step taken over from, then each move as peg numbers (`1-3`, or `2` for
//! a ball), then `f` for the finish, all joined by `_`; and after `~`, the step shown if that is
//! not the last. For example `22_5-6_1-2~23`.

use super::settings::ATTEMPT;
use crate::{
    messages::say,
    model::{
        Count, Listed, Move, Moves, OneByOne, Outlook, Pegs, Position, Solution, Way, count::small,
    },
    options::{self, Fault, OptionError},
    puzzles::{Puzzle, assess},
};
use std::rc::Rc;

/// What a link can still hold.
pub const MOST_MOVES: usize = 100_000;

#[derive(Clone)]
pub struct Attempt {
    opening: Rc<dyn Solution>,
    pub base: Count,
    own: Rc<Listed>,
    pub finish: Option<Way>,
}

impl Attempt {
    pub fn take_over(opening: Rc<dyn Solution>, base: Count) -> Self {
        Self::new(opening, base, Vec::new())
    }

    pub fn anew_from(&self, base: Count) -> Self {
        Self::take_over(self.opening.clone(), base)
    }

    fn new(opening: Rc<dyn Solution>, base: Count, moves: Vec<Move>) -> Self {
        let own = Rc::new(Listed::new(opening.position(&base), moves));
        Self { opening, base, own, finish: None }
    }

    /// The step after the student's last own move.
    pub fn own_end(&self) -> Count {
        &self.base + self.own.count()
    }

    pub fn is_untouched(&self) -> bool {
        self.count() == self.base
    }

    /// The attempt that leaves this one at `step`, with a legal move or without, unless it is full.
    pub fn branch(&self, step: &Count, next: Option<Move>) -> Option<Self> {
        let base = step.min(&self.base);
        let kept = small(&(step - base));
        if kept >= MOST_MOVES as u64 {
            return None;
        }
        let moves = self.moves_after(base).take(kept as usize).chain(next).collect();
        Some(Self::new(self.opening.clone(), base.clone(), moves))
    }

    /// The way on from `step`, if that lies in the finish.
    pub fn way_from(&self, step: &Count) -> Option<Way> {
        let finish = self.finish.as_ref().filter(|_| *step >= self.own_end())?;
        Some(Way { from: step - self.own_end() + &finish.from, ..finish.clone() })
    }

    pub fn text(&self, step: &Count) -> String {
        let mut text = self.base.to_string();
        for Move { from, to, .. } in self.own.moves_after(&Count::ZERO) {
            let from = from.map_or(String::new(), |from| format!("{}-", from + 1));
            text += &format!("_{from}{}", to + 1);
        }
        if self.finish.is_some() {
            text += "_f";
        }
        if *step == self.count() { text } else { format!("{text}~{step}") }
    }

    /// Reads [`text`](Self::text) back, with the referee checking every move.
    pub fn read(
        text: &str,
        puzzle: &dyn Puzzle,
        opening: Rc<dyn Solution>,
    ) -> Result<(Self, Count), OptionError> {
        let (game, shown) =
            text.split_once('~').map_or((text, None), |(game, step)| (game, Some(step)));
        let (game, finished) = game.strip_suffix("_f").map_or((game, false), |game| (game, true));
        let mut words = game.split('_');
        let base = options::step(ATTEMPT.name, words.next().unwrap_or(""), 0, &opening.count())?;
        let mut position = opening.position(&base);
        let mut moves = Vec::new();
        let peg = |number: &str| {
            let peg = Pegs::Numbered(puzzle.pegs().count()).find(number);
            peg.ok_or_else(|| ATTEMPT.refuse(number, Fault::NoSuchPeg))
        };
        for word in words {
            let (from, to) =
                word.split_once('-').map_or((None, word), |(from, to)| (Some(from), to));
            let made = puzzle.play(&mut position, from.map(peg).transpose()?, peg(to)?);
            let misfit = |reason| say!("attempt does not fit this puzzle: {reason}", reason);
            moves.push(made.map_err(|reason| OptionError::new(ATTEMPT.name, misfit(reason)))?);
        }
        let mut attempt = Self::new(opening, base, moves);
        if finished && let Outlook::Winnable(way) = assess(puzzle, &position, &attempt.own_end()) {
            attempt.finish = Some(way);
        }
        let last = attempt.count();
        let step =
            shown.map_or(Ok(last.clone()), |text| options::step(ATTEMPT.name, text, 0, &last))?;
        Ok((attempt, step))
    }
}

impl Solution for Attempt {
    fn count(&self) -> Count {
        self.own_end() + self.finish.as_ref().map_or(Count::ZERO, Way::remaining)
    }

    fn position(&self, step: &Count) -> Position {
        match self.way_from(step) {
            Some(way) => way.solution.position(&way.from),
            None if *step < self.base => self.opening.position(step),
            None => self.own.position(&(step - &self.base)),
        }
    }

    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_> {
        let (in_opening, in_own) =
            (step.min(&self.base), step.clone().clamp(self.base.clone(), self.own_end()));
        let left = usize::try_from(&self.base - in_opening).unwrap_or(usize::MAX);
        let opening = self.opening.moves_after(in_opening).take(left);
        let in_finish = step.max(&in_own) - &in_own;
        let finish = self
            .finish
            .iter()
            .flat_map(move |way| way.solution.moves_after(&(&way.from + &in_finish)));
        Box::new(OneByOne(
            opening.chain(self.own.moves_after(&(in_own - &self.base))).chain(finish),
        ))
    }
}
