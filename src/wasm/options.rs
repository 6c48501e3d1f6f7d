//! Links and forms, which need no player.

use super::{OptionPairs, to_js};
use crate::{
    options::Options,
    puzzles::{self, KINDS},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn read_link(fragment: &str) -> OptionPairs {
    Options::parse(fragment).into()
}

#[wasm_bindgen]
pub fn write_link(options: &OptionPairs) -> String {
    options.read().to_string()
}

/// The puzzles' descriptions, from which the page makes its buttons and forms.
#[wasm_bindgen(unchecked_return_type = "Types.Kind[]")]
pub fn kinds() -> JsValue {
    to_js(&KINDS.as_slice())
}

/// What each field of a puzzle's form shows.
#[wasm_bindgen]
pub fn field_values(options: &OptionPairs) -> Result<OptionPairs, JsValue> {
    let options = options.read();
    Ok(puzzles::kind(&options)?.field_values(&options).into())
}

/// The options after `text` has been typed in a field.
#[wasm_bindgen]
pub fn edit_field(options: &OptionPairs, option: &str, text: &str) -> Result<OptionPairs, JsValue> {
    let options = options.read();
    Ok(puzzles::kind(&options)?.edit(options, option, text).into())
}
