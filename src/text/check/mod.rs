//! Judges a list of moves by the rules, in whatever way a program has printed it.
//!
//! A line is cut into `tokens`, and those into `clauses`. The `list` tells which of them are
//! `written` moves. A `survey` of all moves decides the `reading`, and in that reading the
//! referee does the `replay`. Each pass streams over the text and stores nothing of it.

mod claim;
mod clause;
mod clauses;
mod decision;
mod fragments;
mod list;
mod margins;
mod naming;
mod objection;
mod reading;
mod replay;
mod report;
mod shape;
mod survey;
mod table;
mod tally;
mod tokens;
mod verdict;
mod vocabulary;
mod written;

pub use report::{Report, Review, Verdict, Winnability};

use crate::input::{InputError, within_limit};
use crate::{model::Move, puzzles::Puzzle, text::check::fragments::capitalised};
use decision::decide;
use list::List;
use margins::Margins;
use replay::{Fault, replay};
use survey::Survey;

/// In bytes. Twenty disks fit as numbered sentences in UTF-16.
pub const CHECK_LIMIT: usize = 128_000_000;

/// The verdict on a list of moves, or why the text cannot be judged.
///
/// ```
/// use hanoi_grid::{options::Options, puzzles, text::{Verdict, check}};
///
/// let puzzle = puzzles::build(&Options::parse("puzzle=classic&disks=2"))?;
/// assert_eq!(check(&*puzzle, "[(0, 1), (0, 2), (1, 2)]")?.verdict, Verdict::Optimal);
/// assert_eq!(check(&*puzzle, "A -> B\nA -> B")?.line, Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(puzzle: &dyn Puzzle, text: &str) -> Result<Report, InputError> {
    examine(puzzle, text, false).map(|review| review.report)
}

/// Like [`check`], and keeps the moves.
pub fn review(puzzle: &dyn Puzzle, text: &str) -> Result<Review, InputError> {
    examine(puzzle, text, true)
}

fn examine(puzzle: &dyn Puzzle, text: &str, keeps_moves: bool) -> Result<Review, InputError> {
    within_limit(text.len(), CHECK_LIMIT)?;
    if text.contains('\0') {
        return Err(InputError::whole("This is not plain text. Save it as UTF-8."));
    }
    let list = List::new(puzzle, text);
    let survey = Survey::of(&list)?;
    let best = puzzle.solution().map(|solution| solution.count());
    let margins = Margins::of(&list, &survey, best.as_ref());
    if survey.moves == 0 && !puzzle.is_goal(&puzzle.start()) {
        margins.expect_an_answer()?;
    }

    let mut moves = Vec::new();
    let (reading, played) = decide(puzzle, &list, &survey, |reading| {
        moves.clear();
        replay(puzzle, &list, reading, &mut |legal: Move| {
            moves.extend(keeps_moves.then_some(legal))
        })
    })?;

    if let Some(ambiguity) = margins.doubtful_count.as_ref().filter(|_| played.solves) {
        return Err(ambiguity.clone());
    }

    let mut notes = Vec::new();
    let mut report = match (&played.fault, &margins.wrong_count) {
        (Some(Fault { line, text, refusal }), _) => {
            let is_renamed = !reading.naming.is_usual(reading.tally);
            notes.extend(
                refusal.pegs.filter(|_| is_renamed).map(|pegs| verdict::translation(puzzle, pegs)),
            );
            verdict::illegal(played.moves, *line, text, refusal.reason.clone())
        }
        (None, Some(wrong)) if played.solves => {
            notes.push("The moves themselves solve the puzzle.".to_owned());
            verdict::illegal(played.moves, wrong.line, wrong.text, wrong.reason.clone())
        }
        (None, wrong) => {
            notes
                .extend(wrong.iter().map(|wrong| format!("Line {}: {}", wrong.line, wrong.reason)));
            notes.extend(verdict::smaller_puzzle(puzzle, &played.position));
            verdict::legal(puzzle, &played.position, played.moves)
        }
    };
    if margins.says_impossible {
        let truth = if best.is_none() { "which is right" } else { "but this puzzle can be solved" };
        notes.push(format!("The text says “impossible”, {truth}."));
    }
    notes.extend(survey.first_move().and_then(|first| objection::reservation(first, list.pegs)));
    notes.extend(margins.skipped_note());
    report.notes = notes;
    report.reading = match survey.moves {
        0 => "No moves.".to_owned(),
        _ => capitalised(&reading.describe(puzzle.piece().noun())) + ".",
    };
    Ok(Review { report, moves, fault: played.fault.and_then(|fault| fault.refusal.pegs) })
}
