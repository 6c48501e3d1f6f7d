//! Compares a contest program's output with the right one.
//!
//! The `answers` are picked out of the output however it is laid out, and each `value` is compared
//! with the right one, as are any `moves`. The `layout` is a matter of its own. A `trial` runs a
//! program on the inputs of a `plan`.

mod answers;
mod layout;
mod moves;
mod plan;
mod trial;
mod value;

use super::case_moves;
use crate::{
    input::{InputError, lines},
    messages::{excerpt, quoted, say},
    options::Options,
    puzzles::{
        Kind, STEP,
        contest::{Case, ContestOutput},
    },
};
use answers::Answer;
use layout::WrongLine;
pub use moves::lists_moves;
pub use plan::Plan;
pub use trial::{Fault, Finding, Halt, Trial};

/// In bytes. The moves of twenty disks fit as sentences.
pub const OUTPUT_LIMIT: usize = 64_000_000;

/// In characters, of an answer in a report.
const LONGEST_ANSWER: usize = 200;

pub enum Comparison {
    Accepted,
    /// Never empty, and the smallest case is first.
    Wrong(Vec<WrongCase>),
    /// No value is known to be wrong.
    Format(WrongLine),
}

impl Comparison {
    /// Leaves which cases are wrong, and takes out what would have been right.
    pub fn hide_answers(&mut self) {
        match self {
            Self::Accepted => {}
            Self::Format(line) => line.hide_value(),
            Self::Wrong(cases) => cases.iter_mut().for_each(WrongCase::hide_answer),
        }
    }
}

pub struct WrongCase {
    pub case: Case,
    pub expected: String,
    /// Empty where the answer is missing.
    pub got: String,
    /// What is wrong, in a sentence.
    pub cause: String,
    /// The board that shows it.
    pub options: Options,
}

impl WrongCase {
    pub fn hide_answer(&mut self) {
        self.expected.clear();
        self.cause = say!("The right answer is hidden.");
        self.options.remove(STEP.name);
    }

    fn new(kind: &Kind, case: Case, expected: &str, got: &str) -> Self {
        let cause = match got {
            "" => say!("Expected {expected}, but got no answer.", expected = quoted(expected)),
            _ => say!(
                "Expected {expected}, but got {got}.",
                expected = quoted(expected),
                got = quoted(got),
            ),
        };
        let [expected, got] = [expected, got].map(|answer| excerpt(answer, LONGEST_ANSWER));
        Self { case, expected, got, cause, options: (kind.contest.options)(case) }
    }
}

/// What orders cases: a grid's board, and then its disks.
pub fn size([first, second]: Case) -> [u32; 2] {
    [second, first]
}

/// The contest input that asks for these cases.
pub fn write_input(kind: &Kind, cases: &[Case]) -> String {
    let count = kind.contest.is_counted.then(|| cases.len().to_string());
    let cases = cases.iter().copied().map(kind.contest.write_case);
    count.into_iter().chain(cases).map(|line| line + "\n").collect()
}

/// Refuses an output that seems to answer another input: it has far more answers than there are
/// cases, or far fewer and wrong ones. An echo of the input only doubles them.
pub fn expect_answers_to(right: &ContestOutput, output: &str) -> Result<(), InputError> {
    let expected: Vec<Answer> = filled_lines(&right.output).filter_map(Answer::read).collect();
    let given = filled_lines(output).filter_map(Answer::read);
    let given = given.filter(|it| expected.first().is_some_and(|first| it.is_labelled_like(first)));
    let (answers, cases) = (given.clone().count(), expected.len());
    let is_right_so_far = given.zip(&expected).all(|(got, right)| got.value == right.value);
    if answers <= 2 * cases + 1 && (2 * answers >= cases || is_right_so_far) {
        return Ok(());
    }
    Err(InputError::whole(say!(
        "The input has {cases} case, but the output has {answers} answers. Give the input that the program has answered."
            | "The input has {cases} cases, but the output has {answers} answers. Give the input that the program has answered.",
        cases,
        answers,
    )))
}

/// Compares `output` with the `right` one, which goes on with the moves if `with_moves`.
pub fn compare(kind: &Kind, right: &ContestOutput, output: &str, with_moves: bool) -> Comparison {
    let expected: Vec<Answer> = filled_lines(&right.output).filter_map(Answer::read).collect();
    let answer_lines = filled_lines(output).filter(|line| !(with_moves && moves::is_move(line)));
    // Beside moves, a count that is left out is no wrong count.
    let is_count_left_out = with_moves && answer_lines.clone().find_map(Answer::read).is_none();
    let given = answers::match_up(&expected, answer_lines).filter(|_| !is_count_left_out);

    let mut wrong = Vec::new();
    for ((&case, expected), got) in right.cases.iter().zip(&expected).zip(given.iter().flatten()) {
        if !value::is_among(expected.value, got) {
            wrong.push(WrongCase::new(kind, case, expected.value, got));
        }
    }
    let mut right_text = right.output.clone();
    if let (true, [], &[case]) = (with_moves, &wrong[..], &right.cases[..]) {
        let most = filled_lines(output).count() + 1;
        let right_moves = case_moves(kind, right, Some(&most.into()));
        wrong.extend(moves::wrong_move(kind, case, &right_moves, output));
        right_text += &right_moves;
    }
    if !wrong.is_empty() {
        wrong.sort_by_key(|wrong| size(wrong.case));
        return Comparison::Wrong(wrong);
    }
    layout::first_fault(&right_text, output).map_or(Comparison::Accepted, Comparison::Format)
}

/// The lines that are not blank, trimmed.
fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = text.trim_start_matches('\u{feff}');
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

/// The lines as a judge sees them, without the spaces at their ends or blank lines at the end.
fn judged_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text.trim_end()).map(|(_, line)| line.trim_end())
}
