//! Why options are refused.

use crate::messages::{quoted, say};
use serde::Serialize;
use std::fmt;

/// Why options were refused, and which one to change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OptionError {
    pub option: String,
    pub message: String,
}

impl OptionError {
    pub(crate) fn new(option: &str, message: String) -> Self {
        Self { option: option.to_owned(), message }
    }

    /// Refuses `text`, saying what was expected and what is wrong with it.
    pub(crate) fn bad_value(option: &str, expected: String, text: &str, fault: Fault) -> Self {
        let fault = fault.describe(text);
        Self::new(option, say!("{option} must be {expected}; {fault}.", option, expected, fault))
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for OptionError {}

/// What is wrong with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumber,
    Negative,
    Fractional,
    TooPrecise,
    TooSmall,
    TooLarge,
    TooLong,
    CutOff,
    OutOfBounds,
    PastLastMove,
    NoDash,
    Backward,
    NoSuchChoice,
    NotAFlag,
    NoSuchPeg,
    NotPegLetters { last: char },
}

impl Fault {
    fn describe(self, text: &str) -> String {
        if text.is_empty() {
            return say!("it is empty");
        }
        let text = quoted(text);
        match self {
            Self::NotANumber => say!("{text} is not a number", text),
            Self::Negative => say!("{text} is negative", text),
            Self::Fractional => say!("{text} is not a whole number", text),
            Self::TooPrecise => say!("{text} has more than three decimals", text),
            Self::TooSmall => say!("{text} is too small", text),
            Self::TooLarge => say!("{text} is too large", text),
            Self::TooLong => say!("{text} is too long", text),
            Self::CutOff => say!("{text} is cut off", text),
            Self::OutOfBounds => say!("{text} is out of bounds", text),
            Self::PastLastMove => say!("{text} is past the last move", text),
            Self::NoDash => say!("{text} has no dash", text),
            Self::Backward => say!("{text} runs backward", text),
            Self::NoSuchChoice => say!("{text} is none of them", text),
            Self::NotAFlag => say!("{text} is neither", text),
            Self::NoSuchPeg => say!("{text} is no peg of this puzzle", text),
            Self::NotPegLetters { last } => say!("{text} is not made of A to {last}", text, last),
        }
    }
}
