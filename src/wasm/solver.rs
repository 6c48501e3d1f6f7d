//! What `solve()` stands on.

use super::{OptionPairs, position::packed};
use crate::{
    model::{Count, Peg, Solution},
    options::{self, OptionError},
    player::settings::Settings,
    puzzles::Puzzle,
};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// A player's options are welcome too, so that its fragment can be passed whole.
pub(super) fn puzzle_from(options: &OptionPairs) -> Result<Rc<dyn Puzzle>, OptionError> {
    Ok(Settings::read(&options.read())?.puzzle)
}

/// A move's pegs as they cross into JavaScript: from 1, and 0 for nowhere.
pub(super) fn numbered((from, to): (Option<Peg>, Peg)) -> [u32; 2] {
    [from.map_or(0, |peg| peg + 1), to + 1]
}

#[wasm_bindgen]
pub struct Solver {
    puzzle: Rc<dyn Puzzle>,
    solution: Option<Rc<dyn Solution>>,
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &OptionPairs) -> Result<Self, JsValue> {
        let puzzle = puzzle_from(options)?;
        Ok(Self { solution: puzzle.solution(), puzzle })
    }

    pub fn count(&self) -> Option<String> {
        self.solution.as_ref().map(|solution| solution.count().to_string())
    }

    #[wasm_bindgen(unchecked_return_type = "[string, Uint32Array]")]
    pub fn position(&self, step: &str) -> Result<JsValue, JsValue> {
        let position = match &self.solution {
            None if step == "0" => self.puzzle.start(),
            _ => {
                let solution = self.solved()?;
                solution.position(&options::step("step", step, 0, &solution.count())?)
            }
        };
        Ok(packed(self.puzzle.pegs(), &position))
    }

    pub fn move_numbered(&self, number: &str) -> Result<Vec<u32>, JsValue> {
        let number = options::step("move", number, 1, &self.solved()?.count())?;
        self.moves_after(&(number - 1u32).to_string(), 1)
    }

    /// The disk, from and to of up to `most` moves. Numbers cross the border far faster than objects.
    pub fn moves_after(&self, step: &str, most: usize) -> Result<Vec<u32>, JsValue> {
        let solution = self.solved()?;
        let moves = solution.moves_after(&options::step("skip", step, 0, &solution.count())?);
        let mut numbers = Vec::new();
        for one in moves.take(most) {
            let [from, to] = numbered((one.from, one.to));
            numbers.extend_from_slice(&[one.disk, from, to]);
        }
        Ok(numbers)
    }

    pub fn peg_name(&self, number: u32) -> String {
        self.puzzle.pegs().name(number - 1).to_string()
    }
}

impl Solver {
    fn solved(&self) -> Result<&dyn Solution, JsValue> {
        let impossible =
            || js_sys::Error::new(&self.puzzle.caption(&Count::ZERO).sentence()).into();
        self.solution.as_deref().ok_or_else(impossible)
    }
}
