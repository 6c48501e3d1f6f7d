//! A family of puzzles.

use super::{PUZZLE, Puzzle, form::Form};
use crate::options::{OptionError, Options, Spec, Values};
use serde::Serialize;
use std::rc::Rc;

type Build = fn(&Options) -> Result<Rc<dyn Puzzle>, OptionError>;

/// A family of puzzles, such as the grid.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Kind {
    pub(crate) name: &'static str,
    pub(crate) options: &'static [Spec],
    #[serde(skip)]
    pub(crate) build: Build,
    pub(crate) form: Form,
    #[cfg(feature = "toolkit")]
    #[serde(skip)]
    pub(crate) contest: super::contest::Contest,
}

impl Kind {
    /// Options that name this kind and nothing else.
    pub(crate) fn named(&self) -> Options {
        Options::default().with(PUZZLE.name, self.name)
    }

    /// What each field of the form shows.
    pub(crate) fn field_values(&self, options: &Options) -> Options {
        let mut values = Options::default();
        for spec in self.options {
            let value = match (options.get(spec.name), options.choice(spec)) {
                (_, Ok(index)) => spec.choices()[index].to_owned(),
                (Some(given), _) => given.to_owned(),
                (None, _) => (self.form.implied)(options, spec.name).unwrap_or(spec.default.into()),
            };
            values.add(spec.name, &value);
        }
        values
    }

    /// The options after `text` has been typed in a field.
    pub(crate) fn edit(&self, mut options: Options, option: &str, text: &str) -> Options {
        let is_text = |spec: &Spec| spec.name == option && matches!(spec.values, Values::Text(_));
        options.remove(option);
        if !(text.trim().is_empty() && self.options.iter().any(is_text)) {
            options.add(option, text);
        }
        (self.form.reconcile)(&mut options, option);
        options
    }
}
