//! Bindings that the page and the JavaScript interface need, and the embedded player does not.

mod contest;
mod export;
mod pile;
mod program;
mod stand_in;
mod texts;
mod worksheet;

use super::{
    OptionPairs,
    solver::{numbered, puzzle_from},
    to_js,
};
use crate::{input::InputError, text::Doubt};
use wasm_bindgen::prelude::*;

/// An `Error` that has the line and the cause.
impl From<InputError> for JsValue {
    fn from(refusal: InputError) -> Self {
        let error = js_sys::Error::new(&refusal.to_string());
        js_sys::Reflect::set(&error, &"line".into(), &to_js(&refusal.line))
            .map_or_else(|e| e, |_| error.into())
    }
}

/// It also has the readings that answer it with yes and with no, if any.
impl From<Doubt> for JsValue {
    fn from(Doubt { error, offer, otherwise }: Doubt) -> Self {
        let error = Self::from(error);
        let set = |name: &str, reading| js_sys::Reflect::set(&error, &name.into(), &to_js(reading));
        set("offer", &offer)
            .and(set("otherwise", &otherwise.map(|it| *it)))
            .map_or_else(|e| e, |_| error)
    }
}
