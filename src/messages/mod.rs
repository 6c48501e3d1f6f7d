//! Every sentence that a user reads is made here, from an English template with named blanks.
//!
//! The templates stand in the code, as with gettext. `cargo xtask generate` gathers them in
//! `hanoi.pot`, beside this file. `languages/` has the translations.

mod blank;
#[cfg(feature = "cli")]
mod catalogue;
mod language;
mod numbers;
pub mod quantities;
mod quoting;

pub use blank::Blank;
#[cfg(feature = "cli")]
pub use catalogue::Catalogue;
pub use language::{ENGLISH, Translator, language, translate_with};
pub use numbers::{MOST_DIGITS_SHOWN, brief, grouped};
pub use quoting::{excerpt, quoted};

use serde::{Serialize, Serializer};
use std::fmt;

/// A whole sentence. Numbers in its blanks get their digits grouped.
///
/// - `say!("There is no disk on {peg}.", peg)` fills a blank from a variable,
/// - `say!("Disk {disk}", disk = last.disk)` from an expression, and
/// - `say!("{moves} move" | "{moves} moves", moves)` takes the form that suits its first blank.
macro_rules! say {
    ($template:literal $(,)?) => {
        $crate::messages::fill(&[$template], "", &[])
    };
    ($($form:literal)|+, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::messages::fill(
            &[$($form),+],
            concat!($(stringify!($name), " "),+),
            &[$(&$crate::messages::value_of!($name $(= $value)?)),+],
        )
    };
}

macro_rules! value_of {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

/// Words without blanks, for a constant. They are looked up when they are shown.
macro_rules! label {
    ($words:literal) => {
        $crate::messages::Label($words)
    };
}

pub(crate) use {label, say, value_of};

/// What [`label!`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub(crate) &'static str);

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

/// What [`say!`] calls. The names come as one string, since that costs the least in the wasm.
pub fn fill(forms: &[&'static str], names: &str, values: &[&dyn Blank]) -> String {
    let amount = values.first().and_then(|first| first.amount());
    let translation = language::translate(forms[0], amount);
    let mut template = match (&translation, forms) {
        (Some(translation), _) => translation.as_str(),
        (None, [_, plural]) if amount != Some(1) => plural,
        _ => forms[0],
    };
    let mut sentence = String::new();
    while let Some((before, opened)) = template.split_once('{') {
        sentence += before;
        let (name, after) = opened.split_once('}').unwrap_or((opened, ""));
        match names.split_ascii_whitespace().position(|given| given == name) {
            Some(index) => {
                sentence += &values[index].text();
                template = after;
            }
            // Braces around anything else are text, as in `\usepackage{tikz}`.
            None => {
                sentence.push('{');
                template = opened;
            }
        }
    }
    sentence + template
}

/// One sentence after another. Not every language puts a space between them.
pub fn then(first: &str, second: &str) -> String {
    say!("{first} {second}", first, second)
}

/// Any number of sentences, one after another.
pub fn in_turn(sentences: &[impl AsRef<str>]) -> String {
    joined(sentences, then)
}

/// `a, b, c`.
pub fn listed(items: &[impl AsRef<str>]) -> String {
    joined(items, |first, second| say!("{first}, {second}", first, second))
}

fn joined(items: &[impl AsRef<str>], join: fn(&str, &str) -> String) -> String {
    let mut items = items.iter().map(AsRef::as_ref);
    let first = items.next().unwrap_or_default().to_owned();
    items.fold(first, |text, item| join(&text, item))
}

/// `a, b and c`.
pub fn all_of(items: &[impl AsRef<str>]) -> String {
    match split_last(items) {
        Some((others, last)) => say!("{others} and {last}", others, last),
        None => items.iter().map(AsRef::as_ref).collect(),
    }
}

/// `a, b or c`.
pub fn any_of(items: &[impl AsRef<str>]) -> String {
    match split_last(items) {
        Some((others, last)) => say!("{others} or {last}", others, last),
        None => items.iter().map(AsRef::as_ref).collect(),
    }
}

fn split_last(items: &[impl AsRef<str>]) -> Option<(String, &str)> {
    let (last, others) = items.split_last()?;
    (!others.is_empty()).then(|| (listed(others), last.as_ref()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_blank_chooses_the_form() {
        let told = |moves: u32| say!("{moves} move" | "{moves} moves", moves);
        assert_eq!([0, 1, 1000].map(told), ["0 moves", "1 move", "1,000 moves"]);
    }

    #[test]
    fn what_fills_a_blank_stays_text() {
        let text = "{others}";
        assert_eq!(say!("{others} and {last}", others = 1u32, last = text), "1 and {others}");
    }
}
