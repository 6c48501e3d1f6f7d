//! A [`Player`] as the element sees it. Steps cross as decimal digits, points as CSS pixels.

use super::{
    OptionPairs,
    painter::{Palette, paint},
    position::packed,
    to_js,
};
use crate::{
    options,
    player::{
        Change, Outcome, Player,
        settings::{STEP, Touched, seeded},
    },
    scene::{Size, Theme, hex, point},
};
use std::str::FromStr;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// Each colour role's name and value.
#[wasm_bindgen(unchecked_return_type = "[name: string, value: string][]")]
pub fn palette(dark: bool) -> JsValue {
    to_js(&Theme::new(dark).roles().map(|(name, colour)| (name, hex(colour))).as_slice())
}

/// A value of one of the generated string types.
fn variant<T: FromStr>(name: &str) -> Result<T, JsValue> {
    name.parse().map_err(|_| js_sys::TypeError::new(name).into())
}

#[wasm_bindgen]
pub struct Engine {
    pub(super) player: Player,
    palette: Palette,
    /// For a quiz that is given none.
    seed: u32,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &OptionPairs, seed: u32) -> Result<Self, JsValue> {
        Ok(Self {
            player: Player::new(&seeded(options.read(), seed))?,
            palette: Palette::default(),
            seed,
        })
    }

    pub fn configure(
        &mut self,
        options: &OptionPairs,
        touched: Vec<String>,
    ) -> Result<(), JsValue> {
        let touched: Vec<&str> = touched.iter().map(String::as_str).collect();
        Ok(self.player.configure(&seeded(options.read(), self.seed), Touched::Only(&touched))?)
    }

    /// `overrides` are the host's CSS colours, in the order of the palette.
    pub fn set_appearance(&mut self, dark: bool, overrides: Vec<String>, reduces_motion: bool) {
        self.palette = Palette { theme: Theme::new(dark), overrides };
        self.player.reduce_motion(reduces_motion);
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Outcome")]
    pub fn command(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Types.Command")] command: &str,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.player.command(variant(command)?)))
    }

    /// Goes to a step, given in digits, or to a place on the scrubber, from 0 to 1.
    #[wasm_bindgen(unchecked_return_type = "Types.Outcome")]
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string | number")] target: &JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&match target.as_f64() {
            Some(place) => self.player.scrub(place as f32),
            None => self.player.seek(&target.as_string().unwrap_or_default())?,
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Types.PointerOutcome")]
    pub fn point(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Types.PointerPhase")] phase: &str,
        x: f32,
        y: f32,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.player.point(variant(phase)?, point(x, y))))
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Outcome")]
    pub fn pinch(&mut self, factor: f32, x: f32, y: f32) -> JsValue {
        to_js(&self.player.pinch(factor, point(x, y)))
    }

    /// Pegs go by name.
    #[wasm_bindgen(unchecked_return_type = "Types.Outcome")]
    pub fn make_move(&mut self, from: Option<String>, to: &str) -> JsValue {
        let pegs = self.player.puzzle().pegs();
        to_js(&match (from.map(|name| pegs.find(&name)), pegs.find(to)) {
            (Some(None), _) | (_, None) => Outcome { refused: true, ..Change::Nothing.into() },
            (from, Some(to)) => self.player.make_move(from.flatten(), to),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Outcome")]
    pub fn advance(&mut self, milliseconds: f32) -> JsValue {
        to_js(&Outcome::from(self.player.advance((milliseconds * 1000.0) as u32)))
    }

    /// Takes a word, or the names of a move's pegs. Returns whether the answer is right.
    pub fn answer(&mut self, from: Option<String>, word: &str) -> bool {
        self.player.answer(from.as_deref(), word)
    }

    /// Returns whether the board can be zoomed at this size.
    pub fn paint(
        &mut self,
        canvas: &CanvasRenderingContext2d,
        width: f32,
        height: f32,
        scale: f32,
    ) -> Result<bool, JsValue> {
        self.player.resize(Size { width, height });
        paint(canvas, &self.player.scene(), scale, &self.palette)?;
        Ok(self.player.is_zoomable())
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Outline")]
    pub fn outline(&self) -> JsValue {
        to_js(&self.player.outline())
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Status")]
    pub fn status(&self) -> JsValue {
        to_js(&self.player.status())
    }

    pub fn link(&self) -> OptionPairs {
        self.player.link().into()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Grade | null")]
    pub fn grade(&self) -> JsValue {
        to_js(&self.player.grade())
    }

    pub fn submission(&self) -> Option<String> {
        self.player.submission()
    }

    #[wasm_bindgen(unchecked_return_type = "[string, Uint32Array]")]
    pub fn position(&self) -> JsValue {
        packed(self.player.puzzle().pegs(), &self.player.position())
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Question | null")]
    pub fn question(&self) -> JsValue {
        to_js(&self.player.question().as_ref().map(|question| question.report()))
    }

    /// The listing, and its live calls as JSON; or nothing.
    pub fn debugged(&self) -> Vec<String> {
        self.player
            .debugged()
            .map_or(Vec::new(), |debugged| vec![debugged.listing, debugged.frames])
    }

    pub fn readout(&self) -> Vec<String> {
        self.player.readout()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Row[]")]
    pub fn rows(&self, after: &str, most: usize) -> Result<JsValue, JsValue> {
        let after = options::step(STEP.name, after, 0, &self.player.playback().timeline().count())?;
        Ok(to_js(&self.player.rows(&after, most, self.palette.theme)))
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Caption[]")]
    pub fn proof(&self) -> JsValue {
        to_js(&self.player.proof().iter().map(|step| &step.caption).collect::<Vec<_>>())
    }

    /// Paints one of the steps that `proof` gives, at rest.
    pub fn paint_proof(
        &self,
        step: usize,
        canvas: &CanvasRenderingContext2d,
        width: f32,
        height: f32,
        scale: f32,
    ) -> Result<(), JsValue> {
        paint(
            canvas,
            &self.player.proof()[step].draw(Size { width, height }, 1.0),
            scale,
            &self.palette,
        )
    }
}
