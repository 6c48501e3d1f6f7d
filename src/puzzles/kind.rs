//! A family of puzzles.

use super::{PUZZLE, Puzzle, form::Form};
use crate::options::{OptionError, Options, Spec, Values};
use serde::Serialize;
use std::rc::Rc;

type Build = fn(&Options) -> Result<Rc<dyn Puzzle>, OptionError>;

/// A family of puzzles, such as the grid.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
                _ if !(self.form.replaced_by)(options, spec.name).is_empty() => String::new(),
                _ => (self.form.implied)(options, spec.name).unwrap_or(spec.default.into()),
            };
            values.add(spec.name, &value);
        }
        values
    }

    /// The options after some fields have been typed in, in that order.
    pub(crate) fn edit(&self, before: &Options, typed: &Options) -> Options {
        // What has given way to a later edit must leave no trace in the others.
        let after = self.apply(before, typed);
        let mut lasting = typed.clone();
        for (option, text) in typed.pairs() {
            if after.get(option).is_none() && !self.means_default(option, text) {
                lasting.remove(option);
            }
        }
        self.apply(before, &lasting)
    }

    fn apply(&self, before: &Options, typed: &Options) -> Options {
        let mut options = before.clone();
        for (option, text) in typed.pairs() {
            options.remove(option);
            if !self.means_default(option, text) {
                options.add(option, text);
            }
            (self.form.reconcile)(&mut options, option);
        }
        options
    }

    fn means_default(&self, option: &str, text: &str) -> bool {
        let is_text = |spec: &Spec| spec.name == option && matches!(spec.values, Values::Text(_));
        text.is_empty() && self.options.iter().any(is_text)
    }

    /// All that is wrong with edited options. Each at fault is put back, to find the next.
    pub(crate) fn refusals(&self, before: &Options, mut after: Options) -> Vec<OptionError> {
        let mut refusals: Vec<OptionError> = Vec::new();
        while let Err(refusal) = (self.build)(&after) {
            if refusals.iter().any(|earlier| earlier.option == refusal.option) {
                break;
            }
            match before.get(&refusal.option) {
                Some(value) => after.set(&refusal.option, value),
                None => after.remove(&refusal.option),
            }
            refusals.push(refusal);
        }
        refusals
    }

    /// The fields that a + or − button changes, with their new text.
    pub(crate) fn nudge(
        &self,
        before: &Options,
        typed: &Options,
        option: &str,
        is_up: bool,
    ) -> Options {
        let after = self.edit(before, typed);
        let parts = (self.form.replaced_by)(&after, option);
        let own = self.options.iter().filter(|spec| spec.name == option && parts.is_empty());
        // Where a field holds no number, the button goes on from the one that it had.
        let values = [self.field_values(&after), self.field_values(before)];
        let mut nudged = Options::default();
        for spec in own.chain(parts) {
            let next = values.iter().find_map(|values| spec.nudged(values.text(spec), is_up));
            nudged.add(spec.name, &next.map_or(spec.default.into(), |next| next.to_string()));
        }
        nudged
    }
}
