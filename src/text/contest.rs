//! Contest input: a stream of whole numbers, each remembering its line.

use super::{Format, InputError, lines, within_limit, write_moves};
use crate::{
    Count,
    count::counted,
    options::{OptionError, Options, Spec, Values},
    puzzles::{self, Kind},
    words::quoted,
};
use std::io::{self, Write};

/// The numbers of one case.
pub type Case = [u32; 2];

/// The contest output, and the cases it answers.
pub struct Ruling {
    pub output: String,
    pub cases: Vec<Case>,
    /// A case's puzzle, as a URL fragment.
    pub options: fn(Case) -> String,
}

impl Ruling {
    pub fn new(options: fn(Case) -> String) -> Self {
        Self { output: String::new(), cases: Vec::new(), options }
    }

    /// Writes each case's moves as bare numbers.
    pub fn write_moves(&self, out: &mut dyn Write) -> io::Result<()> {
        for &case in &self.cases {
            let puzzle = puzzles::build(&Options::parse(&(self.options)(case)));
            let puzzle = puzzle.map_err(io::Error::other)?;
            if let Some(solution) = puzzle.solution() {
                write_moves(&*puzzle, &*solution, (&Count::ZERO, None), Format::Plain, out)?;
            }
        }
        Ok(())
    }
}

impl Kind {
    /// Refuses the `moves` option where the contest output has no moves.
    pub fn expect_listed_moves(&self) -> Result<(), OptionError> {
        let refusal =
            || OptionError::new("moves", format!("is not an option of judge {}", self.name));
        if self.guide.lists_moves { Ok(()) } else { Err(refusal()) }
    }
}

/// Answers a contest input whole, or refuses it whole.
///
/// ```
/// use hanoi_grid::{puzzles::grid, text::judge};
///
/// assert_eq!(judge(&grid::KIND, "1\n2 2\n").unwrap().output, "Grid #1: 4\n\n");
/// ```
pub fn judge(kind: &Kind, text: &str) -> Result<Ruling, InputError> {
    within_limit(text.len(), Input::LIMIT)?;
    (kind.guide.judge)(&Input::read(text)?)
}

pub struct Word<'a> {
    line: usize,
    text: &'a str,
}

impl Word<'_> {
    pub fn read(&self, spec: &Spec) -> Result<u32, InputError> {
        spec.number(self.text).map_err(|error| InputError::at(self.line, error.message))
    }
}

pub struct Input<'a> {
    /// Never empty.
    words: Vec<Word<'a>>,
    has_title: bool,
}

impl<'a> Input<'a> {
    /// In bytes.
    pub const LIMIT: usize = 16_000_000;

    fn read(text: &'a str) -> Result<Self, InputError> {
        let separator =
            |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\u{1a}');
        let (mut words, mut title) = (Vec::new(), None);
        for (line, content) in lines(text) {
            let mut found = content.split(separator).filter(|word| !word.is_empty()).peekable();
            let is_prose = |word: &&str| word.starts_with(|c: char| c.is_alphabetic() || c == '#');
            if words.is_empty() && found.peek().is_some_and(is_prose) {
                title.get_or_insert((line, content));
            } else {
                words.extend(found.map(|text| Word { line, text }));
            }
        }
        match title {
            _ if !words.is_empty() => Ok(Self { words, has_title: title.is_some() }),
            Some((line, text)) => {
                Err(InputError::at(line, format!("{} is not a number.", quoted(text.trim()))))
            }
            None => Err(InputError::whole("The input is empty.")),
        }
    }

    /// Whether the input is just this many numbers on a line. Under a title it is not, since the
    /// title may be a count line gone wrong.
    pub fn is_one_line_of(&self, numbers: usize) -> bool {
        let together = self.words.iter().all(|word| word.line == self.words[0].line);
        self.words.len() == numbers && together && !self.has_title
    }

    /// The input, if it has no more than this many words.
    pub fn only(&self, numbers: usize) -> Result<&[Word<'a>], InputError> {
        let Some(extra) = self.words.get(numbers) else { return Ok(&self.words) };
        let expected = counted(numbers, "number");
        Err(InputError::at(
            extra.line,
            format!("{} is more than the {expected} expected.", quoted(extra.text)),
        ))
    }

    /// The words after the count line, which must announce them in cases of `width` each.
    pub fn counted(&self, width: usize, noun: &str) -> Result<&[Word<'a>], InputError> {
        const COUNT: Spec =
            Spec::new("the count", "", Values::Number { min: 0, max: 1_000_000 }, "");
        let (first, rest) = (&self.words[0], &self.words[1..]);
        let announced = first.read(&COUNT)? as usize;
        if rest.len() == announced * width {
            return Ok(rest);
        }
        // Name the nearest cause: a stray word, a line of the wrong length, or else the count.
        if let Some(stray) = rest.iter().find(|word| word.text.parse::<f64>().is_err()) {
            return Err(InputError::at(
                stray.line,
                format!("{} is not a number.", quoted(stray.text)),
            ));
        }
        let mut rows = rest.chunk_by(|left, right| left.line == right.line);
        Err(match rows.find(|row| !row.len().is_multiple_of(width)) {
            Some(row) if row[0].line == first.line => InputError::at(
                first.line,
                format!("expected the number of {noun}s, alone on its line."),
            ),
            Some(row) => InputError::at(
                row[0].line,
                format!("a {noun} needs {width} numbers, not {}.", row.len()),
            ),
            None => InputError::at(
                first.line,
                format!(
                    "the count says {}, but the input has {}.",
                    counted(announced, noun),
                    rest.len() / width
                ),
            ),
        })
    }
}
