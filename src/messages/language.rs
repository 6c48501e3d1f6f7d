//! The one place where a sentence changes its language.

use std::sync::OnceLock;

/// The code of the language that the templates are written in.
pub const ENGLISH: &str = "en";

pub trait Translator: Send + Sync {
    /// The code of the language that it speaks now.
    fn language(&self) -> String;

    /// `amount` chooses among plural forms. Without one, the last form is taken.
    fn translate(&self, template: &str, amount: Option<u64>) -> Option<String>;
}

static TRANSLATOR: OnceLock<Box<dyn Translator>> = OnceLock::new();

/// Sentences are English until this is called. The first translator stays.
pub fn translate_with(translator: Box<dyn Translator>) {
    TRANSLATOR.get_or_init(|| translator);
}

/// The code of the language that sentences are made in now.
pub fn language() -> String {
    TRANSLATOR.get().map_or(ENGLISH.to_owned(), |translator| translator.language())
}

pub(super) fn translate(template: &str, amount: Option<u64>) -> Option<String> {
    TRANSLATOR.get()?.translate(template, amount)
}
