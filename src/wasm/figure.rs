//! A step of the proof, as the element sets it.

use super::{
    OptionPairs,
    painter::{Palette, paint},
};
use crate::{
    puzzles,
    scene::{Action, Scene, Size, point},
};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

const SIZE: Size = Size { width: 320.0, height: 236.0 };

#[wasm_bindgen(getter_with_clone)]
pub struct ProofStep {
    #[wasm_bindgen(readonly)]
    pub title: String,
    #[wasm_bindgen(readonly)]
    pub text: String,
    figure: Option<Scene>,
    palette: Palette,
}

impl ProofStep {
    pub fn new(step: puzzles::ProofStep, palette: Palette) -> Self {
        Self {
            title: step.title,
            text: step.text,
            figure: step.figure.map(|draw| draw(SIZE)),
            palette,
        }
    }
}

#[wasm_bindgen]
impl ProofStep {
    /// The width and the height, if there is a figure.
    pub fn figure_size(&self) -> Option<Vec<f32>> {
        self.figure.as_ref().map(|_| vec![SIZE.width, SIZE.height])
    }

    /// Returns whether the figure can be clicked.
    pub fn paint(&self, canvas: &CanvasRenderingContext2d, scale: f32) -> Result<bool, JsValue> {
        let Some(figure) = &self.figure else { return Ok(false) };
        paint(canvas, figure, scale, &self.palette)?;
        Ok(!figure.links.is_empty())
    }

    /// The puzzle that a click opens.
    pub fn puzzle_at(&self, x: f32, y: f32) -> Option<OptionPairs> {
        match Scene::nearest_link(&self.figure.as_ref()?.links, point(x, y))? {
            Action::Open(puzzle) => Some(puzzle.clone().into()),
            Action::Seek { .. } => None,
        }
    }
}
