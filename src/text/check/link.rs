//! Marks a link by replaying the work that it holds.

use super::{
    elsewhere,
    links::{self, Link},
    report::{Report, Review, Trace, Verdict},
    verdict,
};
use crate::{
    input::InputError,
    messages::{in_turn, quantities, quoted, say, then},
    model::{Count, Solution},
    options::{OptionError, Options},
    puzzles::{
        self, ATTEMPT, Attempt, PUZZLE, Puzzle,
        quiz::{Quiz, RESPONSES, Responses},
    },
};
use std::rc::Rc;

/// A link may stand for more moves than any list can hold.
const MOST_TRACED: usize = 1 << 22;

/// `None` where the text holds no link.
pub fn mark(puzzle: &dyn Puzzle, text: &str, traces: bool) -> Option<Result<Review, InputError>> {
    let mut links = links::entries(text).into_iter().flat_map(|entry| entry.links);
    let link = links.next()?;
    if let Some(another) = links.find(|other| other.options != link.options) {
        let cause = say!("This is a second link. Keep only the one that is to be marked.");
        return Some(Err(InputError::at(another.line, cause)));
    }
    Some(review(puzzle, None, &link, traces))
}

pub fn review(
    set: &dyn Puzzle,
    questions: Option<usize>,
    link: &Link,
    traces: bool,
) -> Result<Review, InputError> {
    let puzzle = puzzle_of(&link.options).map_err(|it| InputError::at(link.line, it.message))?;
    if !link.is_quiz() {
        return mark_attempt(set, &*puzzle, link, traces);
    }
    if link.options.get(RESPONSES.name).is_none() {
        let cause = say!("The link has no answers. It is cut off, or the quiz was not begun.");
        return Err(InputError::at(link.line, cause));
    }
    let report = mark_quiz(set, questions, &*puzzle, link);
    Ok(Trace::default().with(report.map_err(|it| InputError::at(link.line, it.message))?))
}

fn puzzle_of(link: &Options) -> Result<Rc<dyn Puzzle>, OptionError> {
    let mut own = Options::default();
    own.copy_from(link, &[PUZZLE]);
    own.copy_from(link, puzzles::kind(link)?.options);
    puzzles::build(&own)
}

/// The link's options, without an answer that may have been cut short.
pub fn opening(link: &Link) -> Options {
    let mut options = link.options.clone();
    if let Some(text) = link.options.get(RESPONSES.name)
        && text.split_once('~').is_none_or(|(_, shown)| shown.is_empty())
    {
        options.set(RESPONSES.name, &Responses::mended(text));
    }
    options
}

fn mark_quiz(
    set: &dyn Puzzle,
    questions: Option<usize>,
    puzzle: &dyn Puzzle,
    link: &Link,
) -> Result<Report, OptionError> {
    let options = opening(link);
    let quiz = Quiz::new(puzzle, &options)?;
    let responses = Responses::read(options.text(&RESPONSES), &quiz)?;
    let (score, length, answered) = (quiz.score(&responses), quiz.length, responses.answered());
    let summary = say!(
        "Quiz: {score} of {length} right, with the seed {seed}.",
        score,
        length,
        seed = quoted(&quiz.seed)
    );
    let mut report = Report {
        score: Some(score),
        out_of: Some(length),
        seed: Some(quiz.seed),
        reading: say!("A link to a quiz."),
        ..Report::new(Verdict::Quiz, 0, summary)
    };
    if !is_same(set, puzzle) {
        report.solves = Some(puzzle.options().to_string());
        report.flag(say!(
            "It is a quiz on another puzzle: {puzzle}.",
            puzzle = elsewhere::describe(puzzle)
        ));
    }
    if let Some(asked) = questions.filter(|&asked| asked != length) {
        report.flag(say!(
            "It has {length} question, not {asked}." | "It has {length} questions, not {asked}.",
            length,
            asked
        ));
    }
    if options != link.options {
        report.flag(say!(
            "The link is cut off after {answered} answer."
                | "The link is cut off after {answered} answers.",
            answered
        ));
    } else if answered < length {
        let open = length - answered;
        report.flag(say!(
            "{open} question is not answered." | "{open} questions are not answered.",
            open
        ));
    }
    Ok(report)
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
fn mark_attempt(
    set: &dyn Puzzle,
    puzzle: &dyn Puzzle,
    link: &Link,
    traces: bool,
) -> Result<Review, InputError> {
    let line = link.line;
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
    let hints = attempt.hints;
    let shown =
        (hints > 0).then(|| say!("{hints} hint was shown." | "{hints} hints were shown.", hints));
    report.notes.extend(shown.clone());
    if *step == own.into() {
        // A table has no notes, and a hinted move can be taken back and made again.
        let causes: Vec<_> = report.cause.iter().chain(&shown).collect();
        return Report { cause: (!causes.is_empty()).then(|| in_turn(&causes)), ..report };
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
