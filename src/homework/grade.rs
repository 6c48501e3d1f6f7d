//! The one place where work becomes a grade.

use super::Start;
use crate::{
    model::{Count, Solution, count::small},
    puzzles::{
        Attempt, Challenge, Puzzle,
        quiz::{Quiz, Responses},
    },
};
use serde::Serialize;

/// What a student has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    pub score: u32,
    pub out_of: u32,
    /// Every question is answered, the puzzle is solved without help, or the limit is reached.
    pub done: bool,
}

/// What a student has done, with what was set.
pub enum Work<'a> {
    Quiz(&'a Quiz, &'a Responses),
    /// The moves after `step` were taken back.
    Game {
        puzzle: &'a dyn Puzzle,
        start: &'a Start,
        attempt: &'a Attempt,
        step: &'a Count,
    },
    Best(&'a Challenge, u32),
    /// Only a run can tell whether it passes.
    Program {
        passes: bool,
    },
}

impl Work<'_> {
    pub fn grade(self) -> Grade {
        match self {
            Self::Quiz(quiz, responses) => Grade {
                score: (0..quiz.length)
                    .filter(|&index| quiz.mark(responses, index) == Some(true))
                    .count() as u32,
                out_of: quiz.length as u32,
                done: responses.answered() == quiz.length,
            },
            // Each move that the solver gave costs a point, so idle moves before Finish earn nothing.
            Self::Game { puzzle, start, attempt, step } => {
                let set = attempt.base().min(&start.step).min(step);
                let given = points(&(step - set - attempt.own_moves(step)));
                let out_of = points(&start.moves_needed).max(1);
                let is_solved = puzzle.is_goal(&attempt.position(step));
                let score = if is_solved { out_of.saturating_sub(given) } else { 0 };
                Grade { score, out_of, done: score == out_of }
            }
            Self::Program { passes } => Grade { score: passes.into(), out_of: 1, done: passes },
            // Only an edited link has a best past the limit.
            Self::Best(challenge, best) => Grade {
                score: if best > challenge.limit { 0 } else { best },
                out_of: challenge.limit,
                done: best == challenge.limit,
            },
        }
    }
}

/// Saturates. Nobody can make so many moves by hand, so such a game still scores 0.
fn points(moves: &Count) -> u32 {
    small(moves).try_into().unwrap_or(u32::MAX)
}
