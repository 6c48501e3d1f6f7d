//! What Embed and the site's build put inside a tag.

use super::OptionPairs;
use crate::render::stand_in::stand_in;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = standIn)]
pub fn stand_in_markup(options: &OptionPairs) -> Result<String, JsValue> {
    Ok(stand_in(&options.read())?)
}
