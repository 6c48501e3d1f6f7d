//! What a puzzle tells of its contest problem, and the reader of such a problem's input.

use super::{Puzzle, build};
use crate::{
    input::{InputError, lines},
    messages::{Label, quoted, say},
    model::count::small,
    options::{Fault, OptionError, Options, Spec, number},
};
use serde::Serialize;
use std::{fmt, rc::Rc};

const MOST_CASES: u32 = 1_000_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Contest {
    /// The input, described and by example.
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub input: Label,
    pub sample: &'static str,
    /// What a program has to print.
    #[serde(skip)]
    pub output: Label,
    /// Whether the output may go on with the moves.
    pub lists_moves: bool,
    /// Whether an input is a count and that many cases, as opposed to one case.
    #[serde(skip)]
    pub is_counted: bool,
    /// What the numbers of a case are.
    #[serde(skip)]
    pub numbers: &'static [Spec],
    /// Every case that the problem allows, from the smallest.
    #[serde(skip)]
    pub all_cases: fn() -> Vec<Case>,
    /// A case as the input has it.
    #[serde(skip)]
    pub write_case: fn(Case) -> String,
    /// Adds a case's lines to the output. After a count, the case has a number from 1.
    #[serde(skip)]
    pub write_answer: fn(&mut String, Case, Option<usize>) -> fmt::Result,
    /// A case's puzzle.
    #[serde(skip)]
    pub options: fn(Case) -> Options,
}

impl Contest {
    /// Whether a case may also stand alone, without a count. One number could be either.
    pub fn takes_a_lone_case(&self) -> bool {
        self.numbers.len() > 1
    }

    pub fn puzzle(&self, case: Case) -> Rc<dyn Puzzle> {
        build(&(self.options)(case)).expect("a judged case is a puzzle")
    }

    pub fn judge(&self, text: &str) -> Result<ContestOutput, InputError> {
        let (input, width) = (ContestInput::read(text)?, self.numbers.len());
        let is_alone = !self.is_counted || self.takes_a_lone_case() && input.is_one_line_of(width);
        let words = if is_alone { input.only(width)? } else { input.counted(width)? };
        let mut judged = ContestOutput::default();
        for (number, words) in (1..).zip(words.chunks(width)) {
            let mut case = Case::default();
            for ((value, word), spec) in case.iter_mut().zip(words).zip(self.numbers) {
                *value =
                    spec.number(word.text).map_err(|it| InputError::at(word.line, it.message))?;
            }
            let _ = (self.write_answer)(&mut judged.output, case, (!is_alone).then_some(number));
            judged.cases.push(case);
        }
        Ok(judged)
    }
}

/// The numbers of one case.
pub type Case = [u32; 2];

/// The answer to a contest input.
#[derive(Default)]
pub struct ContestOutput {
    /// What a right program prints.
    pub output: String,
    pub(crate) cases: Vec<Case>,
}

struct Word<'a> {
    line: usize,
    text: &'a str,
}

impl Word<'_> {
    fn read_count(&self) -> Result<usize, InputError> {
        let fault = match number::parse(self.text) {
            Ok(count) if count > MOST_CASES.into() => Fault::TooLarge,
            Ok(count) => return Ok(small(&count) as usize),
            Err(fault) => fault,
        };
        let expected = say!("a whole number from {min} to {max}", min = 0u32, max = MOST_CASES);
        let error = OptionError::bad_value(&say!("the count"), expected, self.text, fault);
        Err(InputError::at(self.line, error.message))
    }
}

/// A stream of words, each remembering its line.
struct ContestInput<'a> {
    /// Never empty.
    words: Vec<Word<'a>>,
    has_title: bool,
}

fn not_a_number(line: usize, text: &str) -> InputError {
    InputError::at(line, say!("{text} is not a number.", text = quoted(text)))
}

impl<'a> ContestInput<'a> {
    fn read(text: &'a str) -> Result<Self, InputError> {
        let separator =
            |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\u{1a}');
        let (mut words, mut title) = (Vec::new(), None);
        let is_fence = |line: &str| ["```", "~~~"].iter().any(|it| line.trim().starts_with(it));
        for (line, content) in lines(text).filter(|(_, content)| !is_fence(content)) {
            let mut found = content.split(separator).filter(|word| !word.is_empty()).peekable();
            // A title in another encoding may begin with a character that was lost.
            let is_prose = |word: &&str| {
                word.starts_with(|c: char| c.is_alphabetic() || matches!(c, '#' | '\u{fffd}'))
            };
            if words.is_empty() && found.peek().is_some_and(is_prose) {
                title.get_or_insert((line, content));
            } else {
                words.extend(found.map(|text| Word { line, text }));
            }
        }
        match title {
            _ if !words.is_empty() => Ok(Self { words, has_title: title.is_some() }),
            Some((line, text)) => Err(not_a_number(line, text.trim())),
            None => Err(InputError::whole(say!("The input is empty."))),
        }
    }

    /// Whether the input is just this many numbers on a line. Under a title it is not, since the
    /// title may be a count line gone wrong.
    fn is_one_line_of(&self, numbers: usize) -> bool {
        let together = self.words.iter().all(|word| word.line == self.words[0].line);
        self.words.len() == numbers && together && !self.has_title
    }

    /// The input, if it has no more than this many words.
    fn only(&self, numbers: usize) -> Result<&[Word<'a>], InputError> {
        let Some(extra) = self.words.get(numbers) else { return Ok(&self.words) };
        let cause = say!(
            "{text} is more than the {numbers} number expected."
                | "{text} is more than the {numbers} numbers expected.",
            numbers,
            text = quoted(extra.text),
        );
        Err(InputError::at(extra.line, cause))
    }

    /// The words after the count line, which must announce them in cases of `width` each.
    fn counted(&self, width: usize) -> Result<&[Word<'a>], InputError> {
        let (first, rest) = (&self.words[0], &self.words[1..]);
        let announced = first.read_count()?;
        if rest.len() == announced * width {
            return Ok(rest);
        }
        // Name the nearest cause: a stray word, a line of the wrong length, or else the count.
        if let Some(stray) =
            rest.iter().find(|word| number::parse(word.text) == Err(Fault::NotANumber))
        {
            return Err(not_a_number(stray.line, stray.text));
        }
        let mut rows = rest.chunk_by(|left, right| left.line == right.line);
        let (line, cause) = match rows.find(|row| !row.len().is_multiple_of(width)) {
            Some(row) if row[0].line == first.line => {
                (first.line, say!("expected the number of grids, alone on its line."))
            }
            Some(row) => (
                row[0].line,
                say!("a grid needs {width} numbers, not {found}.", width, found = row.len()),
            ),
            None if width == 1 => (
                first.line,
                say!(
                    "the count says {announced} case, but the input has {found}."
                        | "the count says {announced} cases, but the input has {found}.",
                    announced,
                    found = rest.len(),
                ),
            ),
            None => (
                first.line,
                say!(
                    "the count says {announced} grid, but the input has {found}."
                        | "the count says {announced} grids, but the input has {found}.",
                    announced,
                    found = rest.len() / width,
                ),
            ),
        };
        Err(InputError::at(line, cause))
    }
}
