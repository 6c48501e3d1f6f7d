//! Marks a result by replaying the work that it holds.

use super::Submission;
use crate::{
    homework::{CODE, Grade, MODE, PACKED_PROGRAM, QUIZ, Start, TRY, Task, Work, best, word},
    messages::{in_turn, quantities, quoted, say, then},
    model::{Count, Solution},
    options::{OptionError, Options},
    puzzles::{
        self, ATTEMPT, Attempt, Challenge, Puzzle,
        quiz::{Answer, QuestionKind, Quiz, RESPONSES, Responses, alias},
    },
    text::check::{
        elsewhere,
        report::{Report, Review, Verdict},
        verdict,
    },
    text::program,
};

/// A result may stand for more moves than any list can hold.
const MOST_TRACED: usize = 1 << 22;

/// What the teacher has set besides the puzzle. A student's own word for it is not taken.
#[derive(Default)]
pub struct Terms {
    pub questions: Option<usize>,
    pub seed: Option<String>,
    /// The step at which a game was to begin.
    pub step: Count,
}

/// The verdict and the options that open the work, or why there is no verdict.
pub fn mark(
    set: &dyn Puzzle,
    terms: &Terms,
    submission: &Submission,
    line: usize,
    traces: bool,
) -> Result<(Review, Options), String> {
    let link = opening(submission.options().ok_or_else(word::damaged)?);
    let puzzle = &*puzzles::in_link(&link).map_err(misfit)?;
    let may_be_cut = matches!(submission, Submission::Link { may_lack_its_start: true, .. });
    if may_be_cut && !is_same(set, puzzle) {
        return Err(word::damaged());
    }
    let marker = Marker { set, terms, puzzle, link: &link, submission, line, traces };
    let review = match Task::read(puzzle, &link).map_err(misfit)? {
        Some(Task::Game(_)) => marker.game()?,
        Some(Task::Challenge(challenge)) => marker.challenge(&challenge),
        Some(Task::Program) => return Err(program::needs_a_run()),
        _ => Review { report: marker.quiz()?, ..Review::default() },
    };
    Ok((review, link))
}

fn misfit(error: OptionError) -> String {
    say!("The result is damaged: {cause}", cause = error.message)
}

/// The link in the mode of its work, and without an answer that may have been cut short.
pub fn opening(link: &Options) -> Options {
    let mut options = link.clone();
    if link.get(PACKED_PROGRAM.name).is_some() {
        options.set(MODE, CODE);
        return options;
    }
    let is_game = [ATTEMPT, best::BEST].iter().any(|spec| link.get(spec.name).is_some());
    let is_quiz = !is_game || link.get(MODE).is_some_and(|mode| mode.eq_ignore_ascii_case(QUIZ));
    options.set(MODE, if is_quiz { QUIZ } else { TRY });
    if let Some(text) = link.get(RESPONSES.name)
        && text.split_once('~').is_none_or(|(_, shown)| shown.is_empty())
    {
        options.set(RESPONSES.name, &Responses::mended(text));
    }
    options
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

struct Marker<'a> {
    set: &'a dyn Puzzle,
    terms: &'a Terms,
    /// The one that the work is on.
    puzzle: &'a dyn Puzzle,
    link: &'a Options,
    submission: &'a Submission,
    line: usize,
    traces: bool,
}

impl Marker<'_> {
    fn quiz(&self) -> Result<Report, String> {
        let Some(text) = self.link.get(RESPONSES.name) else {
            return Err(say!("The link has no answers. It is damaged, or the quiz was not begun."));
        };
        let quiz = Quiz::new(self.puzzle, self.link).map_err(misfit)?;
        let responses = Responses::read(text, &quiz).map_err(misfit)?;
        let grade = Work::Quiz(&quiz, &responses).grade();
        let summary = say!(
            "Quiz: {score} of {length} right, with the seed {seed}.",
            score = grade.score,
            length = grade.out_of,
            seed = quoted(&quiz.seed)
        );
        let mut report = Report {
            seed: Some(quiz.seed.clone()),
            reading: say!("The result of a quiz."),
            ..Report::new(Verdict::Quiz, 0, summary).graded(grade)
        };
        self.flag_other_quiz(&mut report, &quiz);
        self.flag_missing_answers(&mut report, &quiz, &responses);
        Ok(report)
    }

    fn flag_other_quiz(&self, report: &mut Report, quiz: &Quiz) {
        if !is_same(self.set, self.puzzle) {
            report.solves = Some(self.puzzle.options().to_string());
            let puzzle = self.puzzle.title();
            report.flag(say!("It is a quiz on another puzzle: {puzzle}.", puzzle));
        }
        if let Some(asked) = self.terms.questions.filter(|&asked| asked != quiz.length) {
            report.flag(say!(
                "It has {length} question, not {asked}."
                    | "It has {length} questions, not {asked}.",
                length = quiz.length,
                asked
            ));
        }
        if let Some(seed) = self.terms.seed.as_ref().filter(|seed| alias(seed) != alias(&quiz.seed))
        {
            report.flag(say!("Its seed is not {seed}.", seed = quoted(seed)));
        }
    }

    fn flag_missing_answers(&self, report: &mut Report, quiz: &Quiz, responses: &Responses) {
        let answered = responses.answered();
        let given = self.submission.options().and_then(|options| options.get(RESPONSES.name));
        if given != self.link.get(RESPONSES.name) {
            report.flag(say!(
                "The link is damaged: it is cut off after {answered} answer."
                    | "The link is damaged: it is cut off after {answered} answers.",
                answered
            ));
        } else if answered < quiz.length {
            let open = quiz.length - answered;
            report.flag(say!(
                "{open} question is not answered." | "{open} questions are not answered.",
                open
            ));
        }
        let is_stray_move = |(index, answer): (usize, &Option<Answer>)| {
            matches!(answer, Some(Answer::Move { .. }))
                && quiz.question(index).kind != QuestionKind::Move
        };
        if responses.answers.iter().enumerate().any(is_stray_move) {
            report.flag(say!("The link is damaged: its answers do not fit its questions."));
        }
    }

    /// Moves that were taken back do not count.
    fn game(&self) -> Result<Review, String> {
        let Self { set, puzzle, link, line, traces, .. } = *self;
        let (attempt, step) =
            &Attempt::read(link.get(ATTEMPT.name).unwrap_or("0"), puzzle).map_err(misfit)?;
        let start = &Start::at(set, &self.terms.step);
        let mut report = verdict::legal(puzzle, &attempt.position(step), step);
        let mut trace = Review::default();
        if is_same(set, puzzle) {
            let traced = if traces { report.moves.min(MOST_TRACED) } else { 0 };
            trace.moves.extend(attempt.moves_after(&Count::ZERO).take(traced));
            trace.lines = vec![line as u32; trace.moves.len()];
            let grade = Work::Game { puzzle, start, attempt, step }.grade();
            report = with_help(report.graded(grade), grade, attempt, step);
        } else if report.verdict.solves() {
            let reason = say!("The result is of another puzzle.");
            report = elsewhere::solving(
                verdict::illegal(0, line, &link.to_string(), reason),
                set,
                puzzle,
            );
        } else {
            return Err(say!(
                "This is an unfinished game of another puzzle: {puzzle}. To check it as that, set {options}.",
                puzzle = puzzle.title(),
                options = elsewhere::changes(set, puzzle),
            ));
        }
        let (own, reading) = (Some(attempt.own_moves(step)), say!("The result of a game."));
        Ok(Review { report: Report { own, reading, ..report }, ..trace })
    }

    fn challenge(&self, challenge: &Challenge) -> Review {
        let best = best::read(self.link, challenge);
        let grade = Work::Best(challenge, best).grade();
        let summary = say!(
            "Challenge: {disks} across the board, which takes at most {limit}.",
            disks = quantities::disks(grade.score),
            limit = challenge.limit,
        );
        let mut report = Report {
            reading: say!("The result of a challenge."),
            ..Report::new(Verdict::Challenge, 0, summary).graded(grade)
        };
        if self.set.challenge().is_none_or(|set| set.board != challenge.board) {
            report.solves = Some(self.puzzle.options().to_string());
            let puzzle = self.puzzle.title();
            report.flag(say!("It is a challenge on another board: {puzzle}.", puzzle));
        }
        if best > challenge.limit {
            report.flag(say!(
                "It claims {disks}, which is impossible.",
                disks = quantities::disks(best)
            ));
        }
        self.game_with_a_best(best, &report).unwrap_or(Review { report, ..Review::default() })
    }

    /// Earlier releases wrote a best into the link of any game that was solved with hidden answers.
    /// Where that is the set puzzle, it has a score only if both readings give full marks.
    fn game_with_a_best(&self, best: u32, challenge: &Report) -> Option<Review> {
        if !matches!(self.submission, Submission::Link { .. }) || best != self.set.disks() {
            return None;
        }
        let mut game = self.game().ok().filter(|game| game.report.verdict.solves())?;
        let report = &mut game.report;
        (report.score, report.out_of) = (challenge.score, challenge.out_of);
        if challenge.score != challenge.out_of {
            (report.score, report.out_of) = (None, None);
            let disks = quantities::disks(best);
            report.cause = Some(say!("If it is a challenge, the best is {disks}.", disks));
        }
        Some(game)
    }
}

fn with_help(mut report: Report, grade: Grade, attempt: &Attempt, step: &Count) -> Report {
    let (own, hints) = (attempt.own_moves(step), attempt.hints);
    let shown =
        (hints > 0).then(|| say!("{hints} hint was shown." | "{hints} hints were shown.", hints));
    report.notes.extend(shown.clone());
    if grade.done || *step == own.into() {
        // A table has no notes, and the hints may have been for an earlier try.
        let causes: Vec<_> = report.cause.iter().chain(&shown).collect();
        return Report { cause: (!causes.is_empty()).then(|| in_turn(&causes)), ..report };
    }
    let mut share = say!(
        "The student chose {own} of {moves}; the solver gave the rest.",
        own,
        moves = quantities::moves(step),
    );
    if *attempt.base() > Count::ZERO {
        share = then(&share, &say!("The student took over at step {step}.", step = attempt.base()));
    }
    if !report.verdict.solves() {
        return Report { summary: then(&report.summary, &share), ..report };
    }
    let summary = then(&say!("Solved with help."), &share);
    Report { verdict: Verdict::Assisted, summary, cause: Some(share), ..report }
}
