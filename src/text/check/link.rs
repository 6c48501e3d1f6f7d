//! Marks a text that holds one of our links, whole or only its fragment.

use super::{
    elsewhere,
    records::line_of,
    report::{Report, Review, Trace, Verdict},
    verdict,
};
use crate::{
    input::InputError,
    messages::{quantities, say, then},
    model::{Count, Solution},
    options::Options,
    puzzles::{self, ATTEMPT, Attempt, PUZZLE, Puzzle},
};
use std::rc::Rc;

/// A link may stand for more moves than any list can hold.
const MOST_TRACED: usize = 1 << 22;

/// `None` where the text holds no link that can be marked. Each kind of work is one option.
pub fn mark(puzzle: &dyn Puzzle, text: &str, traces: bool) -> Option<Result<Review, InputError>> {
    let link = find(text, ATTEMPT.name)?;
    Some(link.and_then(|link| mark_attempt(puzzle, &link, traces)))
}

struct Link {
    line: usize,
    options: Options,
    puzzle: Rc<dyn Puzzle>,
}

/// The link that has this option. Without a puzzle's option beside it, it is only a word.
fn find(text: &str, option: &str) -> Option<Result<Link, InputError>> {
    let is_outside = |c: char| c.is_whitespace() || "#<>()[]\"'`“”*\u{feff}".contains(c);
    memchr::memmem::find(text.as_bytes(), format!("{option}=").as_bytes())?;
    let fragments = text.split(is_outside).filter(|part| part.contains('&'));
    let read =
        |part: &str| Options::parse(&part.trim_end_matches(['.', ',', ';']).replace("&amp;", "&"));
    let mut links =
        fragments.map(|part| (part, read(part))).filter(|(_, it)| it.get(option).is_some());
    let (part, options) = links.next()?;
    let line = line_of(text, part);
    if let Some((another, _)) = links.find(|(_, other)| *other != options) {
        let cause = say!("This is a second link. Keep only the one that is to be marked.");
        return Some(Err(InputError::at(line_of(text, another), cause)));
    }
    let build = || {
        let mut own = Options::default();
        own.copy_from(&options, &[PUZZLE]);
        own.copy_from(&options, puzzles::kind(&options)?.options);
        puzzles::build(&own)
    };
    let puzzle = build().map_err(|error| InputError::at(line, error.message));
    Some(puzzle.map(|puzzle| Link { line, options, puzzle }))
}

/// The order in which the solver would move does not make another puzzle.
fn is_same(one: &dyn Puzzle, other: &dyn Puzzle) -> bool {
    let [one, other] = [one, other].map(|puzzle| {
        let mut options = puzzle.options();
        options.remove("order");
        options
    });
    one == other
}

/// Moves that were taken back do not count.
fn mark_attempt(set: &dyn Puzzle, link: &Link, traces: bool) -> Result<Review, InputError> {
    let (puzzle, line) = (&*link.puzzle, link.line);
    let (attempt, step) = Attempt::read(link.options.text(&ATTEMPT), puzzle)
        .map_err(|error| InputError::at(line, error.message))?;
    let mut report = verdict::legal(puzzle, &attempt.position(&step), &step);
    let mut trace = Trace::default();
    if is_same(set, puzzle) {
        let traced = if traces { report.moves.min(MOST_TRACED) } else { 0 };
        trace.moves.extend(attempt.moves_after(&Count::ZERO).take(traced));
        trace.lines = vec![line as u32; trace.moves.len()];
    } else if report.verdict.solves() {
        let reason = say!("The link is of another puzzle.");
        report = elsewhere::solving(
            verdict::illegal(0, line, &link.options.to_string(), reason),
            set,
            puzzle,
        );
    } else {
        let cause = say!(
            "The link is an unfinished game of another puzzle: {puzzle}. To check it as that, set {options}.",
            puzzle = elsewhere::describe(puzzle),
            options = elsewhere::changes(set, puzzle),
        );
        return Err(InputError::at(line, cause));
    }
    report.reading = say!("A link to a game.");
    Ok(trace.with(with_help(report, &attempt, &step)))
}

fn with_help(mut report: Report, attempt: &Attempt, step: &Count) -> Report {
    let own = attempt.own_moves(step);
    report.own = Some(own);
    if attempt.hints > 0 {
        let hints = attempt.hints;
        report.notes.push(say!("{hints} hint was shown." | "{hints} hints were shown.", hints));
    }
    if *step == own.into() {
        return report;
    }
    let share = say!(
        "The student chose {own} of {moves}; the solver gave the rest.",
        own,
        moves = quantities::moves(step),
    );
    if !report.verdict.solves() {
        return Report { summary: then(&report.summary, &share), ..report };
    }
    let summary = then(&say!("Solved with help."), &share);
    Report { verdict: Verdict::Assisted, summary, cause: Some(share), ..report }
}
