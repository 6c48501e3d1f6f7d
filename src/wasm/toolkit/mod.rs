//! Bindings that the page and the JavaScript interface need, and the embedded player does not.

mod contest;
mod export;
mod pile;
mod solver;
mod texts;
mod worksheet;

use super::{OptionPairs, to_js};
use crate::{
    input::InputError,
    model::Peg,
    options::OptionError,
    player::settings::{PLAYER_OPTIONS, Settings},
    puzzles::{self, Puzzle},
};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// A player's options are welcome too, so that its fragment can be passed whole.
fn puzzle_from(options: &OptionPairs) -> Result<Rc<dyn Puzzle>, OptionError> {
    let options = options.read();
    let puzzle = puzzles::build(&puzzles::own_options(&options, &PLAYER_OPTIONS)?)?;
    Settings::read(&options, &*puzzle)?;
    Ok(puzzle)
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
