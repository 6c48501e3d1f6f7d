//! Judges a list of moves by the rules.
//!
//! A `reading` has a `pattern` for the lines that are moves, and the `peg_names`. With it, the
//! referee's `replay` follows from the text alone. Where no reading is given, we `propose` one. It
//! is used only if there is no `doubt`; otherwise the person is asked.

mod doubt;
pub(super) mod elsewhere;
mod examination;
pub(super) mod hidden;
mod likeness;
mod pattern;
mod peg_names;
mod propose;
mod reading;
mod records;
mod remarks;
mod replay;
mod report;
pub(super) mod results;
mod stacks;
mod tokens;
pub(super) mod verdict;
pub(super) mod vocabulary;

pub use doubt::Doubt;
pub use reading::Reading;
pub use report::{Report, Review, Verdict, Winnability};

use crate::{
    input::{InputError, lines, within_limit},
    messages::say,
    model::{Peg, Pegs},
    puzzles::Puzzle,
};
use examination::Examination;
use peg_names::PegNames;
use propose::{Proposal, propose};
use reading::Reader;

/// In bytes. Twenty disks fit as numbered sentences in UTF-16.
pub const CHECK_LIMIT: usize = 128_000_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    /// A review without the moves and their lines.
    Report,
    Review,
    ReviewHidingAnswers,
}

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
    Reading::default().check(puzzle, text).map_err(|doubt| doubt.error)
}

/// Like [`check`], and keeps the moves and their lines.
pub fn review(puzzle: &dyn Puzzle, text: &str) -> Result<Review, InputError> {
    Reading::default().review(puzzle, text).map_err(|doubt| doubt.error)
}

impl Reading {
    /// Like [`check`], in this reading. A refusal may offer another.
    pub fn check(&self, puzzle: &dyn Puzzle, text: &str) -> Result<Report, Doubt> {
        self.examine(puzzle, text, Wanted::Report).map(|review| review.report)
    }

    /// Like [`review`], in this reading.
    pub fn review(&self, puzzle: &dyn Puzzle, text: &str) -> Result<Review, Doubt> {
        self.examine(puzzle, text, Wanted::Review)
    }

    /// Tells nothing of the puzzle's answer or solution that the list's own moves do not show.
    pub(crate) fn review_hiding_answers(
        &self,
        puzzle: &dyn Puzzle,
        text: &str,
    ) -> Result<Review, Doubt> {
        self.examine(puzzle, text, Wanted::ReviewHidingAnswers)
    }

    pub(super) fn examine(
        &self,
        puzzle: &dyn Puzzle,
        text: &str,
        wanted: Wanted,
    ) -> Result<Review, Doubt> {
        let (traces, hides_answers) =
            (wanted != Wanted::Report, wanted == Wanted::ReviewHidingAnswers);
        within_limit(text.len(), CHECK_LIMIT)?;
        if text.contains('\0') {
            return Err(InputError::whole(say!("This is not plain text. Save it as UTF-8.")).into());
        }
        let found = results::find(text);
        if let Some(submission) = results::only(&found) {
            if hides_answers {
                return Err(hidden::about_a_result());
            }
            let line = lines(&text[..found[0].range.start]).count();
            let marked = submission
                .and_then(|it| results::mark(puzzle, &Default::default(), it, line, traces));
            return Ok(marked.map_err(|cause| InputError::at(line, cause))?.0);
        }
        let given = Reader::new(self, puzzle.pegs()).map_err(InputError::whole)?;
        let has_patterns = !given.patterns.is_empty();
        let proposal = propose(puzzle, text, given);
        if hides_answers && !proposal.has_clear_names {
            return Err(hidden::about_unclear_names(text));
        }
        let examined = Examination::new(puzzle, proposal.reader.clone(), text, traces);
        let mut report = judge(&proposal, &examined, has_patterns)?;
        if hides_answers {
            report = hidden::report(&examined, report);
        }
        // The moves of another kind of puzzle are not shown on this one.
        let trace =
            if report.moves == examined.replay.moves { examined.trace } else { Default::default() };
        Ok(Review { report, reading: proposal.reader.reading(), ..trace })
    }

    /// Only plays the list. The report has no more than the rule that a move has broken.
    pub(super) fn play(&self, puzzle: &dyn Puzzle, text: &str) -> Result<Review, InputError> {
        let given = Reader::new(self, puzzle.pegs()).map_err(InputError::whole)?;
        let examined = Examination::new(puzzle, propose(puzzle, text, given).reader, text, true);
        let reason = examined.replay.fault.map(|fault| fault.reason);
        Ok(Review { report: Report { reason, ..Report::default() }, ..examined.trace })
    }

    /// The peg that a list means by a name.
    pub(super) fn peg(&self, pegs: Pegs, name: &str) -> Option<Peg> {
        let index = PegNames::parse(&self.peg_names, pegs).ok()?.index(name)?;
        index.try_into().ok().filter(|&peg| peg < pegs.count())
    }

    /// Whether it finds a first move in the text, and knows that move's pegs.
    pub(super) fn fits(&self, puzzle: &dyn Puzzle, text: &str) -> bool {
        Reader::new(self, puzzle.pegs()).is_ok_and(|given| {
            let replay = replay::Replay::of(puzzle, &propose(puzzle, text, given).reader, text, 1);
            replay.moves > 0 || replay.fault.is_some_and(|fault| fault.pegs.is_some())
        })
    }

    pub(super) fn expect_usable(&self, puzzle: &dyn Puzzle) -> Result<(), InputError> {
        Reader::new(self, puzzle.pegs()).map(drop).map_err(InputError::whole)
    }
}

/// Given patterns settle which lines are the list, so fewer questions are left.
fn judge(proposal: &Proposal, examined: &Examination, has_patterns: bool) -> Result<Report, Doubt> {
    let ask = |doubt: Option<Doubt>| doubt.map_or(Ok(()), Err);
    let has_moves = examined.lines.moves > 0;
    let doubt = has_moves.then(|| examined.about_the_reading(proposal)).flatten();
    if !examined.replay.solves() {
        if !has_patterns {
            ask(doubt::about_source_code(examined.text))?;
        }
        if doubt.is_none()
            && let Some(report) = elsewhere::of_the_same_kind(examined)
        {
            return Ok(report);
        }
        if !has_patterns && let Some(report) = elsewhere::of_another_kind(examined)? {
            return Ok(report);
        }
    }
    if has_patterns {
        ask(doubt)?;
    } else {
        ask(examined.about_an_echo().or_else(|| examined.about_a_second_run()).or(doubt))?;
        ask(examined.about_the_first_move())?;
    }
    if has_moves { Ok(remarks::report(examined)) } else { Ok(remarks::without_moves(examined)?) }
}
