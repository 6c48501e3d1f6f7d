//! Marking a class on the page.

use super::OptionPairs;
use crate::{
    input::InputError,
    text::{self, Arrival, Marks, write_table},
    wasm::to_js,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Pile(text::Pile);

#[wasm_bindgen]
impl Pile {
    #[wasm_bindgen(constructor)]
    pub fn new(
        assignment: &OptionPairs,
        #[wasm_bindgen(unchecked_param_type = "Partial<Types.ListTerms>")] lists: JsValue,
    ) -> Result<Self, JsValue> {
        let mut pile = text::Pile::of_assignment(&assignment.read())?;
        pile.read_lists(serde_wasm_bindgen::from_value(lists)?)?;
        Ok(Self(pile))
    }

    pub fn add(&mut self, file: Option<String>, bytes: &[u8], is_a_list: bool) {
        let arrival = if is_a_list { Arrival::AsList } else { Arrival::AsFile };
        self.0.add_bytes(file.as_deref(), bytes, arrival);
    }

    pub fn add_unread(&mut self, file: &str, cause: &str) {
        self.0.add_unread(Some(file), InputError::whole(cause));
    }

    /// The table to show, the table as CSV, and the puzzle in words.
    #[wasm_bindgen(unchecked_return_type = "[Types.Marks, Uint8Array<ArrayBuffer>, string]")]
    pub fn finish(self) -> Vec<JsValue> {
        let puzzle = self.0.puzzle.title().into();
        let (rows, mut table) = (self.0.finish(), Vec::new());
        write_table(&rows, &mut table).expect("a vector takes any bytes");
        vec![to_js(&Marks::of(&rows)), js_sys::Uint8Array::from(&*table).into(), puzzle]
    }
}

#[wasm_bindgen]
pub fn is_pile(text: &str) -> bool {
    text::is_pile(text)
}

#[wasm_bindgen]
pub fn text_in(bytes: &[u8], entry: Option<usize>) -> Option<String> {
    text::text_in(bytes, entry)
}
