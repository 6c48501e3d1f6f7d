//! Bindings that the page and the JavaScript interface need, and the embedded player does not.

mod export;
mod solver;
mod texts;

use super::to_js;
use crate::text::InputError;
use wasm_bindgen::prelude::*;

/// The puzzles' descriptions, from which the page makes its tabs and forms.
#[wasm_bindgen]
pub fn catalogue() -> JsValue {
    to_js(&crate::puzzles::KINDS.as_slice())
}

/// An `Error` that has the line and the cause.
impl From<InputError> for JsValue {
    fn from(refusal: InputError) -> Self {
        let error = js_sys::Error::new(&refusal.to_string());
        js_sys::Reflect::set(&error, &"line".into(), &to_js(&refusal.line))
            .map_or_else(|e| e, |_| error.into())
    }
}
