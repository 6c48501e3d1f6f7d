//! Result words, and what a course system keeps.

use super::{OptionPairs, to_js};
use crate::{
    homework::{record, word},
    puzzles::quiz,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn unfold_result(options: &OptionPairs) -> Result<OptionPairs, JsValue> {
    Ok(word::unfold(&options.read())?.into())
}

#[wasm_bindgen]
pub fn alias(text: &str) -> String {
    quiz::alias(text)
}

#[wasm_bindgen]
pub struct Grader(record::Grader);

#[wasm_bindgen]
impl Grader {
    /// Nothing for a puzzle that is only watched.
    pub fn read(options: &OptionPairs) -> Result<Option<Grader>, JsValue> {
        Ok(record::Grader::read(options.read())?.map(Self))
    }

    pub fn resume(&self, record: &str, seed: &str) -> OptionPairs {
        self.0.resume(record, seed).into()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Progress | null")]
    pub fn progress(
        &self,
        record: &str,
        link: &OptionPairs,
        passes: bool,
        longest: usize,
    ) -> JsValue {
        to_js(&self.0.progress(record, &link.read(), passes, longest))
    }
}
