//! Reads a class's lists of moves, and asks once about each shape of list.

use super::PileRow;
use crate::{
    homework::Work,
    input::{InputError, lines},
    messages::{excerpt, say},
    options::Options,
    puzzles::{self, Puzzle},
    text::{Doubt, Reading, Report, Review, Verdict, check::Wanted, program},
};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// So much of a list is shown beside a question.
const SHOWN_LINES: usize = 4;
const SHOWN_CHARACTERS: usize = 80;

/// What the teacher has said about the lists.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListTerms {
    /// A list is read by the first of these that finds a move in it.
    pub readings: Vec<Reading>,
    /// There is only one list. A reading that finds no move in it is then refused, not passed over.
    pub is_one_list: bool,
    /// The readings are only for the lists that cannot be judged without them.
    pub when_asked: bool,
    /// What was offered in a question, and how the lists that raise it are to be read.
    pub answers: Vec<(Reading, Reading)>,
    /// Whether a tower may end on any peg but its first.
    pub any_goal: bool,
    /// Whether programs are to answer the contest input.
    pub is_contest: bool,
    /// The Python programs that have been run, each with its mark.
    pub programs: HashMap<String, ProgramMark>,
}

/// What a program's test has come to.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProgramMark {
    /// None where it is withheld, and `summary` says why.
    pub verdict: Option<Verdict>,
    pub moves: usize,
    pub summary: String,
}

/// What is asked about the lists of one shape.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListQuestion {
    /// About the first of them.
    pub cause: String,
    pub excerpt: String,
    pub offer: Reading,
    pub otherwise: Option<Reading>,
    pub files: Vec<String>,
}

/// The order of the names does not count. A list that ends on the wrong peg is offered the same
/// names in another order, and must get the same answer as a right one.
fn is_same_shape(one: &Reading, other: &Reading) -> bool {
    let [own, others] = [one, other].map(|reading| {
        let mut names: Vec<String> = reading.peg_names.split(',').map(str::to_lowercase).collect();
        names.sort();
        names
    });
    one.patterns == other.patterns && own == others
}

impl ListTerms {
    pub(super) fn row(&self, puzzle: &dyn Puzzle, text: &str) -> PileRow {
        let mut outcome = self.given_for(puzzle, text).examine(puzzle, text, Wanted::Report);
        for (asked, answer) in &self.answers {
            let Err(doubt @ Doubt { offer: Some(offer), .. }) = &outcome else { break };
            if is_same_shape(asked, offer) {
                // An answer that cannot be used leaves its question open.
                outcome =
                    answer.examine(puzzle, text, Wanted::Report).map_err(|new| match new.offer {
                        None => Doubt { error: new.error, ..doubt.clone() },
                        Some(_) => new,
                    });
            }
        }
        match outcome {
            Ok(Review { report, reading, .. }) => PileRow {
                report: self.on_its_own_goal(&report, &reading, text).or(Some(report)),
                reading: Some(reading),
                ..PileRow::default()
            },
            Err(doubt) => PileRow {
                question: ListQuestion::new(&doubt, text),
                error: Some(doubt.error),
                ..PileRow::default()
            },
        }
    }

    pub(super) fn program_row(&self, source: String) -> PileRow {
        let mark = match self.programs.get(&source).cloned() {
            Some(ProgramMark { verdict: Some(verdict), moves, summary }) => {
                let is_flawless = matches!(verdict, Verdict::Optimal | Verdict::Accepted);
                let cause = (!is_flawless).then(|| summary.clone());
                let grade = Work::Program { passes: verdict.solves() }.grade();
                Ok(Report { cause, ..Report::new(verdict, moves, summary) }.graded(grade))
            }
            Some(ProgramMark { summary, .. }) => Err(summary),
            None => Err(program::needs_a_run()),
        };
        PileRow { program: Some(source), ..PileRow::of(mark.map_err(InputError::whole)) }
    }

    fn given_for(&self, puzzle: &dyn Puzzle, text: &str) -> Reading {
        if self.when_asked {
            let doubt = Reading::default().check(puzzle, text).err();
            return doubt.and_then(|doubt| self.answer_to(doubt, puzzle, text)).unwrap_or_default();
        }
        let fitting = self.readings.iter().find(|it| self.is_one_list || it.fits(puzzle, text));
        fitting.cloned().unwrap_or_default()
    }

    /// The flags of several answers arrive together. Where they hold the patterns that this list
    /// was offered, the other patterns are for other lists.
    fn answer_to(&self, doubt: Doubt, puzzle: &dyn Puzzle, text: &str) -> Option<Reading> {
        let mut readings = self.readings.clone();
        let given = &self.readings.first()?.patterns;
        let mut offered = doubt.offer.into_iter().chain(doubt.otherwise.map(|it| *it));
        if let Some(answer) = offered.find(|it| it.patterns.iter().all(|it| given.contains(it))) {
            readings.iter_mut().for_each(|it| it.patterns.clone_from(&answer.patterns));
            readings.sort_by_key(|it| !is_same_shape(it, &answer));
        }
        readings.into_iter().find(|it| it.fits(puzzle, text) && it.check(puzzle, text).is_ok())
    }

    fn on_its_own_goal(&self, report: &Report, reading: &Reading, text: &str) -> Option<Report> {
        let is_accepted = self.any_goal && report.verdict == Verdict::Elsewhere;
        let options = Options::parse(report.solves.as_ref().filter(|_| is_accepted)?);
        let mut own = reading.check(&*puzzles::build(&options).ok()?, text).ok()?;
        own.notes.insert(
            0,
            say!("Its goal is {peg}, which is accepted.", peg = options.get("to").unwrap_or("C")),
        );
        Some(own)
    }
}

impl ListQuestion {
    fn new(Doubt { error, offer, otherwise }: &Doubt, text: &str) -> Option<Self> {
        let before = error.line.unwrap_or(0).saturating_sub(SHOWN_LINES - 1);
        let shown = lines(text).skip(before).take(SHOWN_LINES);
        let excerpt: Vec<String> = shown.map(|(_, line)| excerpt(line, SHOWN_CHARACTERS)).collect();
        Some(Self {
            cause: error.to_string(),
            excerpt: excerpt.join("\n"),
            offer: offer.clone()?,
            otherwise: otherwise.as_deref().cloned(),
            files: Vec::new(),
        })
    }

    /// One for each shape, in the order of the rows.
    pub fn all_of(rows: &[PileRow]) -> Vec<Self> {
        let mut questions: Vec<Self> = Vec::new();
        for (row, own) in rows.iter().filter_map(|row| Some((row, row.question.as_ref()?))) {
            let known = questions.iter().position(|it| is_same_shape(&it.offer, &own.offer));
            let place = known.unwrap_or(questions.len());
            questions.extend(known.is_none().then(|| own.clone()));
            questions[place].files.push(row.file.clone().unwrap_or_default());
        }
        questions
    }
}
