//! The one parser for options, whether they come as attributes, a URL fragment, a JavaScript
//! object or flags. Forms and `--help` are derived from the same descriptions.

mod spec;

pub use spec::{Spec, Values};

use crate::{
    Count, count,
    words::{listed, quoted},
};
use serde::Serialize;
use std::fmt;

/// Why options were refused, and which one to change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OptionError {
    pub option: String,
    pub message: String,
}

impl OptionError {
    /// `complaint` continues a sentence that begins with the option's name.
    pub fn new(option: &str, complaint: impl AsRef<str>) -> Self {
        Self { option: option.to_owned(), message: format!("{option} {}.", complaint.as_ref()) }
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for OptionError {}

/// Names and values as given, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(String, String)>);

impl Options {
    /// Reads `puzzle=grid&disks=10`. A name without a value is a flag that is on.
    pub fn parse(fragment: &str) -> Self {
        let mut options = Self::default();
        for pair in fragment.trim_start_matches('#').split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if !pair.trim().is_empty() {
                options.add(name, value);
            }
        }
        options
    }

    /// Letter case and surrounding space never matter.
    pub fn add(&mut self, name: &str, value: &str) {
        self.0.push((name.trim().to_ascii_lowercase(), value.trim().to_owned()));
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(given, _)| given == name).map(|(_, value)| value.as_str())
    }

    /// Those of the options that `specs` describe, as a URL fragment.
    pub fn fragment(&self, specs: &[Spec]) -> String {
        let pair = |spec: &Spec| {
            let value: String = self.get(spec.name)?.split_whitespace().collect();
            Some(format!("{}={}", spec.name, value.trim_start_matches('+')))
        };
        specs.iter().filter_map(pair).collect::<Vec<_>>().join("&")
    }

    /// Refuses names that are in none of the lists, and names given twice with different values.
    pub fn allow_only(&self, subject: &str, lists: &[&[Spec]]) -> Result<(), OptionError> {
        for (name, value) in &self.0 {
            if !lists.iter().any(|specs| specs.iter().any(|spec| spec.name == name)) {
                let own: Vec<&str> = lists[0].iter().map(|spec| spec.name).collect();
                let (shown, own) = (quoted(name), listed(&own, "and"));
                let message = format!("{shown} is not an option of {subject}, which takes {own}.");
                return Err(OptionError { option: name.clone(), message });
            }
            if self.get(name) != Some(value) {
                return Err(OptionError::new(name, "is given twice, with different values"));
            }
        }
        Ok(())
    }

    /// The value as given, or else the default.
    pub fn text(&self, spec: &Spec) -> &str {
        self.get(spec.name).unwrap_or(spec.default)
    }

    pub fn number(&self, spec: &Spec) -> Result<u32, OptionError> {
        spec.number(self.text(spec))
    }

    /// The index of the chosen word in the spec's list.
    pub fn choice(&self, spec: &Spec) -> Result<usize, OptionError> {
        let text = self.text(spec);
        let found = spec.choices().iter().position(|word| word.eq_ignore_ascii_case(text));
        found.ok_or_else(|| spec.refuse(text, "is none of them"))
    }

    /// On when it stands alone or repeats its own name, as HTML attributes do.
    pub fn flag(&self, spec: &Spec) -> Result<bool, OptionError> {
        let Some(text) = self.get(spec.name) else { return Ok(false) };
        match text.to_ascii_lowercase().as_str() {
            "" | "true" | "1" | "yes" | "on" => Ok(true),
            "false" | "0" | "no" | "off" => Ok(false),
            own_name if own_name == spec.name => Ok(true),
            _ => Err(spec.refuse(text, "is neither")),
        }
    }
}

/// Reads a step or a move number, which must lie in `first..=last`.
pub fn step(name: &str, text: &str, first: u32, last: &Count) -> Result<Count, OptionError> {
    let fault = match count::parse(text.trim()) {
        Ok(step) if step > *last => "is past the last move",
        Ok(step) if step < first.into() => "is too small",
        Ok(step) => return Ok(step),
        Err(fault) => fault,
    };
    if *last == Count::ZERO && first == 0 {
        return Err(OptionError::new(name, "must be 0, since this puzzle has no moves"));
    }
    let (last, text) = (count::brief(last), quoted(text));
    Err(OptionError::new(
        name,
        format!("must be a whole number from {first} to {last}; {text} {fault}"),
    ))
}
