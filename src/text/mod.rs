//! Text in and out: contest formats and move lists.

mod check;
mod contest;
mod writer;

pub use check::{CHECK_LIMIT, Prospect, Report, Review, Verdict, check, review};
pub use contest::{Case, Input, Ruling, judge};
pub use writer::{Format, write_moves};

use serde::Serialize;
use std::fmt;

/// What the page and the command line tell about a kind of puzzle, and its contest format.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Guide {
    pub title: &'static str,
    /// How many of the options, from the first, a form shows without being asked for more.
    pub main_options: usize,
    /// An option that sets several others at once, and those others.
    pub shorthand: Option<(&'static str, &'static [&'static str])>,
    /// A label and options for each.
    pub examples: &'static [(&'static str, &'static str)],
    /// The contest input, described and by example.
    pub input: &'static str,
    pub sample: &'static str,
    #[serde(skip)]
    pub judge: fn(&Input) -> Result<Ruling, InputError>,
    /// Whether the contest output may go on with the moves.
    pub lists_moves: bool,
}

/// Why a text was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct InputError {
    /// From 1; `None` where the fault lies in no single line.
    pub line: Option<usize>,
    pub cause: String,
}

impl InputError {
    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    pub fn whole(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "Line {line}: {}", self.cause),
            None => formatter.write_str(&self.cause),
        }
    }
}

impl std::error::Error for InputError {}

/// Refuses a text of more than `limit` bytes.
pub fn within_limit(bytes: usize, limit: usize) -> Result<(), InputError> {
    let refusal = || format!("The input is larger than the limit of {} MB.", limit / 1_000_000);
    if bytes > limit { Err(InputError::whole(refusal())) } else { Ok(()) }
}

/// The lines of a text, numbered from 1, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut unread = Some(text.trim_start_matches('\u{feff}'));
    (1..).zip(std::iter::from_fn(move || {
        let text = unread.take()?;
        let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else { return Some(text) };
        // A file that has been converted twice ends its lines with CR CR LF.
        let returns = text[end..].bytes().take(2).take_while(|&byte| byte == b'\r').count();
        let has_feed = text.as_bytes().get(end + returns) == Some(&b'\n');
        unread = Some(&text[end + if has_feed { returns + 1 } else { 1 }..]);
        Some(&text[..end])
    }))
}
