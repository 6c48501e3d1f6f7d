//! What a puzzle says about itself, as plain text.

use crate::{
    Count,
    scene::{Scene, Size},
};
use serde::Serialize;

/// The answer, with its arithmetic.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// What the number is: "Minimum number of moves".
    pub label: &'static str,
    /// The number as people read it, or "Impossible".
    pub headline: String,
    pub arithmetic: String,
    /// For an impossible puzzle, the nearest solvable ones.
    pub offers: Vec<Offer>,
}

/// Another puzzle, one click away.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer {
    pub label: String,
    /// Options in the form of a URL fragment.
    pub options: String,
}

/// One sentence that begins with a few stressed words.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Caption {
    pub lead: String,
    pub rest: String,
}

impl Caption {
    pub fn new(lead: impl Into<String>, rest: impl Into<String>) -> Self {
        Self { lead: lead.into(), rest: rest.into() }
    }

    pub fn sentence(&self) -> String {
        format!("{} {}", self.lead, self.rest)
    }
}

/// A stretch of a solution; it ends where the next begins.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub title: String,
    pub start: Count,
}

/// One step of the argument that a count is right.
pub struct ProofStep {
    pub title: &'static str,
    pub text: String,
    pub figure: Option<Figure>,
}

/// An illustration that can be drawn at any size.
pub type Figure = Box<dyn Fn(Size) -> Scene>;

/// `disk` as `Disk`.
pub fn capitalised(word: &str) -> String {
    let (first, rest) = word.split_at_checked(1).unwrap_or(("", word));
    first.to_ascii_uppercase() + rest
}

/// `a, b or c`.
pub fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

/// Users' text in a message: quoted, cut short, and without control characters.
pub fn quoted(text: &str) -> String {
    format!("“{}”", excerpt(text, 40))
}

/// At most `longest` characters of users' text, without control characters.
pub fn excerpt(text: &str, longest: usize) -> String {
    let visible = |c: char| match c {
        '\t' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().take(longest).map(visible).chain(text.chars().nth(longest).map(|_| '…')).collect()
}
