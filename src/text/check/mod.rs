//! Judges a list of moves by the rules.

mod report;
mod verdict;

pub use report::{Prospect, Report, Review, Verdict};

use super::{InputError, lines, within_limit};
use crate::Puzzle;

/// In bytes. Twenty disks fit as numbered sentences in UTF-16.
pub const CHECK_LIMIT: usize = 128_000_000;

/// The verdict on a list of moves.
pub fn check(puzzle: &dyn Puzzle, text: &str) -> Result<Report, InputError> {
    review(puzzle, text).map(|review| review.report)
}

/// Like [`check`], and keeps the moves.
pub fn review(puzzle: &dyn Puzzle, text: &str) -> Result<Review, InputError> {
    within_limit(text.len(), CHECK_LIMIT)?;
    let (mut position, mut moves) = (puzzle.start(), Vec::new());
    for (line, content) in lines(text).filter(|(_, content)| !content.trim().is_empty()) {
        let (from, to) = content.split_once("->").unwrap_or(("", content));
        let (from, to) = (puzzle.pegs().find(from), puzzle.pegs().find(to));
        let to = to.ok_or_else(|| InputError::at(line, "expected a move such as A -> C."))?;
        match puzzle.play(&mut position, from, to) {
            Ok(legal) => moves.push(legal),
            Err(reason) => {
                let report = verdict::illegal(moves.len(), line, content, reason);
                return Ok(Review { report, moves, fault: Some((from, to)) });
            }
        }
    }
    Ok(Review { report: verdict::legal(puzzle, &position, moves.len()), moves, fault: None })
}
