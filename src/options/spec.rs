//! The description of one option: its name, its limits and its default.

use super::{Fault, OptionError, number};
use crate::{
    messages::{Blank, Label, any_of, say},
    model::count::small,
};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spec {
    pub name: &'static str,
    /// What a form calls it.
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub label: Label,
    pub values: Values,
    /// Empty where the default depends on other options.
    pub default: &'static str,
    /// What a menu calls each word of a choice.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub entries: &'static [Label],
    /// Whether a link keeps the spaces in its value.
    #[serde(skip)]
    pub is_verbatim: bool,
    #[serde(skip)]
    pub lifetime: Lifetime,
}

/// How long an option's value holds, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// It stays as given, and ends with the puzzle.
    Puzzle,
    /// It stays as given, and goes along to another puzzle.
    Player,
    /// It goes along too, and the viewer's work depends on it or has earned it.
    Visit,
    /// It says only where the player begins. A link has where the viewer is now.
    Place,
    /// It is the viewer's work. A link has the work as it is now.
    Work,
}

/// An entry of a menu.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    /// As the option takes it.
    pub value: String,
    pub label: String,
}

impl Choice {
    pub fn new(value: &str, label: Label) -> Self {
        Self { value: value.to_owned(), label: label.text() }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Values {
    Number {
        min: u32,
        max: u32,
    },
    Choice(&'static [&'static str]),
    Flag,
    /// Read by its owner; the words say what is expected.
    Text(#[cfg_attr(feature = "typescript", ts(as = "String"))] Label),
}

impl Spec {
    pub const fn new(
        name: &'static str,
        label: Label,
        values: Values,
        default: &'static str,
    ) -> Self {
        let lifetime = Lifetime::Puzzle;
        Self { name, label, values, default, entries: &[], is_verbatim: false, lifetime }
    }

    pub const fn lasting(self, lifetime: Lifetime) -> Self {
        Self { lifetime, ..self }
    }

    pub const fn in_menu(self, entries: &'static [Label]) -> Self {
        assert!(entries.len() == self.choices().len());
        Self { entries, ..self }
    }

    pub const fn verbatim(self) -> Self {
        Self { is_verbatim: true, ..self }
    }

    /// What the option accepts, in words.
    pub fn expected(&self) -> String {
        match self.values {
            Values::Number { min, max } => say!("a whole number from {min} to {max}", min, max),
            Values::Choice(words) => any_of(words),
            Values::Flag => any_of(&["true", "false"]),
            Values::Text(expected) => expected.text(),
        }
    }

    pub fn refuse(&self, text: &str, fault: Fault) -> OptionError {
        OptionError::bad_value(self.name, self.expected(), text, fault)
    }

    pub fn number(&self, text: &str) -> Result<u32, OptionError> {
        let Values::Number { min, max } = self.values else { unreachable!() };
        let fault = match number::parse(text).map(|number| small(&number)) {
            Ok(number) if number < u64::from(min) => Fault::TooSmall,
            Ok(number) if number > u64::from(max) => Fault::TooLarge,
            Ok(number) => return Ok(number as u32),
            Err(fault) => fault,
        };
        Err(self.refuse(text, fault))
    }

    /// The next number above or below `text` that the option takes, if `text` is any kind of number.
    pub fn nudged(&self, text: &str, is_up: bool) -> Option<u64> {
        let Values::Number { min, max } = self.values else { return None };
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let has_fraction = decimals.bytes().any(|digit| digit != b'0');
        let next = match number::parse(whole).map(|number| small(&number)) {
            Ok(whole) if is_up => whole.saturating_add(1),
            Ok(whole) => whole.saturating_sub(u64::from(!has_fraction)),
            Err(Fault::Negative) => 0,
            Err(_) => return None,
        };
        Some(next.clamp(min.into(), max.into()))
    }

    pub fn menu(&self) -> Vec<Choice> {
        let entries = self.choices().iter().zip(self.entries);
        entries.map(|(value, &label)| Choice::new(value, label)).collect()
    }

    /// The words of a [`Values::Choice`].
    pub const fn choices(&self) -> &'static [&'static str] {
        if let Values::Choice(words) = self.values { words } else { &[] }
    }
}
