//! Links and forms, which need no player.

use super::{OptionPairs, to_js};
use crate::{
    options::Options,
    player::{editing, salvage::salvage, settings::PLAYER_OPTIONS, visit},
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

#[wasm_bindgen(unchecked_return_type = "Types.Spec[]")]
pub fn player_options() -> JsValue {
    to_js(&PLAYER_OPTIONS)
}

#[wasm_bindgen(unchecked_return_type = "Types.Salvaged")]
pub fn salvage_link(link: &OptionPairs) -> JsValue {
    to_js(&salvage(link.read()))
}

#[wasm_bindgen(unchecked_return_type = "Types.Edited")]
pub fn edit_fields(link: &OptionPairs, typed: &OptionPairs) -> Result<JsValue, JsValue> {
    Ok(to_js(&editing::edit(&link.read(), &typed.read())?))
}

#[wasm_bindgen]
pub fn nudge_field(
    link: &OptionPairs,
    typed: &OptionPairs,
    option: &str,
    is_up: bool,
) -> Result<OptionPairs, JsValue> {
    let link = link.read();
    Ok(puzzles::kind(&link)?.nudge(&link, &typed.read(), option, is_up).into())
}

/// What each field of a puzzle's form shows.
#[wasm_bindgen]
pub fn field_values(options: &OptionPairs) -> Result<OptionPairs, JsValue> {
    let options = options.read();
    Ok(puzzles::kind(&options)?.field_values(&options).into())
}

#[wasm_bindgen]
pub fn resumed_link(authored: &str, left: &str) -> Option<OptionPairs> {
    visit::resumed(&Options::parse(authored), &Options::parse(left)).map(Into::into)
}

#[wasm_bindgen]
pub fn leaves_behind(before: &str, after: &str) -> bool {
    visit::leaves_behind(&Options::parse(before), &Options::parse(after))
}

#[wasm_bindgen]
pub fn with_waiting_work(entry: &OptionPairs, left: &str) -> OptionPairs {
    visit::with_waiting_work(entry.read(), &Options::parse(left)).into()
}
