//! The one parser for options, whether they come as attributes, a URL fragment, a JavaScript
//! object or flags. Forms and `--help` are derived from the same descriptions.

mod error;
mod link;
pub(crate) mod number;
mod spec;

pub(crate) use error::Fault;
pub use error::OptionError;
pub(crate) use spec::{Choice, Lifetime, Spec, Values};

use crate::{
    messages::{all_of, quoted, say},
    model::Count,
};
use serde::Serialize;
use strum::VariantArray;

/// Names and values as given, not yet checked. They display as a URL fragment.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "OptionPairs"))]
pub struct Options(Vec<(String, String)>);

impl Options {
    /// These options and one more.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.add(name, &value.to_string());
        self
    }

    /// Letter case and surrounding space never matter.
    pub(crate) fn add(&mut self, name: &str, value: &str) {
        self.0.push((name.trim().to_ascii_lowercase(), value.trim().to_owned()));
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.0.retain(|(given, _)| given != name);
    }

    /// Of a name that is given twice, the first stays. Returns whether there was any.
    pub(crate) fn remove_last(&mut self, name: &str) -> bool {
        let last = self.0.iter().rposition(|(given, _)| given == name);
        last.map(|index| self.0.remove(index)).is_some()
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) {
        self.remove(name);
        self.add(name, value);
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs().find(|(given, _)| *given == name).map(|(_, value)| value)
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Adds those of `source` that `specs` describe, in their order and without needless marks.
    pub(crate) fn copy_from(&mut self, source: &Self, specs: &[Spec]) {
        for spec in specs {
            let Some(value) = source.get(spec.name) else { continue };
            if spec.is_verbatim {
                self.add(spec.name, value);
            } else {
                let compact: String = value.split_whitespace().collect();
                self.add(spec.name, compact.trim_start_matches('+'));
            }
        }
    }

    /// Refuses names that are in none of the lists, and names given twice with different values.
    /// The first list is the puzzle's own.
    pub(crate) fn allow_only(&self, puzzle: &str, lists: &[&[Spec]]) -> Result<(), OptionError> {
        for (option, value) in self.pairs() {
            if !lists.iter().any(|specs| specs.iter().any(|spec| spec.name == option)) {
                let own: Vec<&str> = lists[0].iter().map(|spec| spec.name).collect();
                let message = say!(
                    "{name} is not an option of {puzzle}, which takes {options}.",
                    name = quoted(option),
                    puzzle,
                    options = all_of(&own),
                );
                return Err(OptionError::new(option, message));
            }
            if self.get(option) != Some(value) {
                let message = say!("{option} is given twice, with different values.", option);
                return Err(OptionError::new(option, message));
            }
        }
        Ok(())
    }

    /// The value as given, or else the default.
    pub(crate) fn text(&self, spec: &Spec) -> &str {
        self.get(spec.name).unwrap_or(spec.default)
    }

    pub(crate) fn number(&self, spec: &Spec) -> Result<u32, OptionError> {
        spec.number(self.text(spec))
    }

    /// The index of the chosen word in the spec's list.
    pub(crate) fn choice(&self, spec: &Spec) -> Result<usize, OptionError> {
        let text = self.text(spec);
        let found = spec.choices().iter().position(|word| word.eq_ignore_ascii_case(text));
        found.ok_or_else(|| spec.refuse(text, Fault::NoSuchChoice))
    }

    /// The chosen variant, where the spec lists the variants' names.
    pub(crate) fn variant<T: VariantArray + Copy>(&self, spec: &Spec) -> Result<T, OptionError> {
        Ok(T::VARIANTS[self.choice(spec)?])
    }

    /// On when it stands alone or repeats its own name, as HTML attributes do.
    pub(crate) fn flag(&self, spec: &Spec) -> Result<bool, OptionError> {
        let Some(text) = self.get(spec.name) else { return Ok(false) };
        match text.to_ascii_lowercase().as_str() {
            "" | "true" | "1" | "yes" | "on" => Ok(true),
            "false" | "0" | "no" | "off" => Ok(false),
            own_name if own_name == spec.name => Ok(true),
            _ => Err(spec.refuse(text, Fault::NotAFlag)),
        }
    }
}

/// Reads a step or a move number, which must lie in `first..=last`.
pub(crate) fn step(
    option: &str,
    text: &str,
    first: u32,
    last: &Count,
) -> Result<Count, OptionError> {
    let fault = match number::parse(text.trim()) {
        Ok(step) if step > *last => Fault::PastLastMove,
        Ok(step) if step < first.into() => Fault::TooSmall,
        Ok(step) => return Ok(step),
        Err(fault) => fault,
    };
    if *last == Count::ZERO && first == 0 {
        let message = say!("{option} must be 0, since this puzzle has no moves.", option);
        return Err(OptionError::new(option, message));
    }
    let expected = say!("a whole number from {min} to {max}", min = first, max = last);
    Err(OptionError::bad_value(option, expected, text, fault))
}
