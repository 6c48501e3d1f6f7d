//! Marking a class on the page.

use super::{OptionPairs, puzzle_from};
use crate::{
    input::InputError,
    options::Options,
    puzzles::quiz::QUESTIONS,
    text::{self, write_table},
    wasm::to_js,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Pile(text::Pile);

#[wasm_bindgen]
impl Pile {
    /// `questions` is as typed, and empty where any number will do.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &OptionPairs, questions: &str) -> Result<Self, JsValue> {
        let read = || Options::default().with(QUESTIONS.name, questions).number(&QUESTIONS);
        let questions = (!questions.trim().is_empty()).then(read).transpose()?;
        Ok(Self(text::Pile::new(puzzle_from(options)?, questions.map(|it| it as usize))))
    }

    pub fn add(&mut self, file: Option<String>, text: &str) {
        self.0.add(file.as_deref(), text);
    }

    pub fn add_unread(&mut self, file: &str, cause: &str) {
        self.0.add_unread(Some(file), InputError::whole(cause));
    }

    /// The rows, and their table as CSV.
    #[wasm_bindgen(unchecked_return_type = "[Types.PileRow[], Uint8Array<ArrayBuffer>]")]
    pub fn finish(self) -> Vec<JsValue> {
        let (rows, mut table) = (self.0.finish(), Vec::new());
        write_table(&rows, &mut table).expect("a vector takes any bytes");
        vec![to_js(&rows), js_sys::Uint8Array::from(&*table).into()]
    }
}

#[wasm_bindgen]
pub fn is_pile(text: &str) -> bool {
    text::is_pile(text)
}
