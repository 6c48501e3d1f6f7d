//! What the engine asks of a puzzle. Everything outside `puzzles/` works through this trait.

use super::{Picture, Story, quiz::Examiner};
use crate::{
    model::{Count, Extent, Listed, Outlook, Position, Rules, Solution, Way},
    options::Options,
};
use std::rc::Rc;

/// How many disks can you get across?
pub struct Challenge {
    /// As the `best` option names it: `3x3`.
    pub board: String,
    pub limit: u32,
}

/// One puzzle of one size.
pub trait Puzzle: Rules + Picture + Story + Examiner {
    /// The options that build this puzzle, as a link has them.
    fn options(&self) -> Options;

    /// As a sentence names it: "magic balls on 4 pegs".
    #[cfg(feature = "toolkit")]
    fn title(&self) -> String;

    /// The puzzles of this kind that such a list may solve, the likeliest first.
    #[cfg(feature = "toolkit")]
    #[doc(hidden)]
    fn suited_to(&self, list: &Extent) -> Vec<Options>;

    /// What a student's program has to do.
    #[cfg(feature = "toolkit")]
    #[doc(hidden)]
    fn exercise(&self) -> super::Exercise;

    /// The fewest moves known, or the most balls. `None` when the puzzle is impossible.
    fn count(&self) -> Option<Count> {
        self.solution().map(|solution| solution.count())
    }

    /// The moves of [`solution`](Self::solution), made as they are asked for.
    #[cfg(feature = "toolkit")]
    fn moves(&self) -> Box<dyn Iterator<Item = crate::model::NamedMove>> {
        // In batches, since a solution only lends its stream of moves.
        const BATCH: usize = 4096;
        let Some(solution) = self.solution() else { return Box::new(std::iter::empty()) };
        let (pegs, count) = (self.pegs(), solution.count());
        let steps = std::iter::successors(Some(Count::ZERO), |step| Some(step + BATCH));
        Box::new(steps.take_while(move |step| *step < count).flat_map(move |step| {
            solution.moves_after(&step).take(BATCH).map(|one| pegs.named(one)).collect::<Vec<_>>()
        }))
    }

    /// The best solution known, or `None` when the puzzle is impossible.
    fn solution(&self) -> Option<Rc<dyn Solution>>;

    /// The solution, or for an impossible puzzle its start and no moves.
    #[doc(hidden)]
    fn solution_or_start(&self) -> Rc<dyn Solution> {
        self.solution().unwrap_or_else(|| self.no_moves())
    }

    #[doc(hidden)]
    fn no_moves(&self) -> Rc<dyn Solution> {
        Rc::new(Listed::new(self.start(), Vec::new()))
    }

    /// Whether no solution can be better than [`solution`](Self::solution).
    fn is_proved(&self) -> bool {
        true
    }

    /// Its board, where finding how many disks that takes is a lesson.
    #[doc(hidden)]
    fn challenge(&self) -> Option<Challenge> {
        None
    }

    /// The rest of the solution, or of one as good, that is at `position` after so many moves.
    #[doc(hidden)]
    fn solution_through(&self, position: &Position, moves_made: &Count) -> Option<Way> {
        let solution = self.solution()?;
        let passes = *moves_made <= solution.count() && solution.position(moves_made) == *position;
        passes.then(|| Way { solution, from: moves_made.clone(), is_shortest: self.is_proved() })
    }

    /// A way to the goal that takes no search, if this position has one.
    #[doc(hidden)]
    fn construct(&self, position: &Position) -> Option<Way>;

    /// Whether a legal position can still be won, found within a fixed budget.
    /// Callers use `assess`, which tries the cheap answers first.
    #[doc(hidden)]
    fn search(&self, position: &Position) -> Outlook;
}

/// The outlook of a position that `moves_made` legal moves have led to.
pub fn assess(puzzle: &dyn Puzzle, position: &Position, moves_made: &Count) -> Outlook {
    match puzzle.solution_through(position, moves_made) {
        Some(way) => Outlook::Winnable(way),
        None => puzzle.search(position),
    }
}

/// Stored links name this way without listing it, so what it gives must never change.
pub fn way_by_rule(puzzle: &dyn Puzzle, position: &Position, moves_made: &Count) -> Option<Way> {
    puzzle.solution_through(position, moves_made).or_else(|| puzzle.construct(position))
}
