//! Bindings that the page and the JavaScript interface need, and the embedded player does not.

mod export;
mod solver;
mod texts;

use super::{options_from, to_js};
use crate::{
    Peg,
    puzzles::{self, Built},
    session::settings::{PLAYER_OPTIONS, Settings},
    text::InputError,
};
use wasm_bindgen::prelude::*;

/// The puzzles' descriptions, from which the page makes its tabs and forms.
#[wasm_bindgen]
pub fn catalogue() -> JsValue {
    to_js(&crate::puzzles::KINDS.as_slice())
}

/// A player's options are welcome too, so that its fragment can be passed whole.
fn puzzle_from(pairs: &[String]) -> Built {
    let options = options_from(pairs);
    let puzzle = puzzles::build_beside(&options, &PLAYER_OPTIONS)?;
    Settings::read(&options, &*puzzle).map(|_| puzzle)
}

/// A move's pegs as they cross into JavaScript: from 1, and 0 for nowhere.
fn numbered((from, to): (Option<Peg>, Peg)) -> [u32; 2] {
    [from.map_or(0, |peg| peg + 1), to + 1]
}

/// An `Error` that has the line and the cause.
impl From<InputError> for JsValue {
    fn from(refusal: InputError) -> Self {
        let error = js_sys::Error::new(&refusal.to_string());
        js_sys::Reflect::set(&error, &"line".into(), &to_js(&refusal.line))
            .map_or_else(|e| e, |_| error.into())
    }
}
