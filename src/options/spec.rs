//! The description of one option: its name, its limits and its default.

use super::OptionError;
use crate::{
    count::{self, grouped, small},
    words::{listed, quoted},
};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Spec {
    pub name: &'static str,
    /// What a form or `--help` calls it.
    pub label: &'static str,
    pub values: Values,
    /// Empty where the default depends on other options.
    pub default: &'static str,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Values {
    Number {
        min: u32,
        max: u32,
    },
    Choice(&'static [&'static str]),
    Flag,
    /// Read by its owner; the text says what is expected.
    Text(&'static str),
}

impl Spec {
    pub const fn new(
        name: &'static str,
        label: &'static str,
        values: Values,
        default: &'static str,
    ) -> Self {
        Self { name, label, values, default }
    }

    /// What the option accepts, in words.
    pub fn expected(&self) -> String {
        match self.values {
            Values::Number { min, max } => {
                format!("a whole number from {} to {}", grouped(min), grouped(max))
            }
            Values::Choice(words) => listed(words, "or"),
            Values::Flag => "true or false".to_owned(),
            Values::Text(expected) => expected.to_owned(),
        }
    }

    /// Refuses `text`, saying what was expected and what is wrong with it.
    pub fn refuse(&self, text: &str, fault: &str) -> OptionError {
        let found = if text.is_empty() {
            "it is empty".into()
        } else {
            format!("{} {fault}", quoted(text))
        };
        OptionError::new(self.name, format!("must be {}; {found}", self.expected()))
    }

    pub fn number(&self, text: &str) -> Result<u32, OptionError> {
        let Values::Number { min, max } = self.values else { unreachable!() };
        match count::parse(text).map(|number| small(&number)) {
            Ok(number) if number < u64::from(min) => Err(self.refuse(text, "is too small")),
            Ok(number) if number > u64::from(max) => Err(self.refuse(text, "is too large")),
            Ok(number) => Ok(number as u32),
            Err(fault) => Err(self.refuse(text, fault)),
        }
    }

    /// The words of a [`Values::Choice`].
    pub fn choices(&self) -> &'static [&'static str] {
        if let Values::Choice(words) = self.values { words } else { &[] }
    }
}
