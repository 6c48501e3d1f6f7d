//! A [`Session`] as the element sees it. Steps cross as decimal digits, points as CSS pixels.

use super::{
    options_from,
    painter::{Palette, paint},
    to_js,
};
use crate::{
    NamedPosition, Peg, options,
    puzzles::{KINDS, PUZZLE},
    scene::{Action, Scene, Size, Theme, hex, point},
    session::{Session, settings::PLAYER_OPTIONS},
    words::quoted,
};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// Each colour role's name and value.
#[wasm_bindgen]
pub fn palette(dark: bool) -> JsValue {
    to_js(&Theme::new(dark).roles().map(|(name, colour)| (name, hex(colour))).as_slice())
}

/// Every name that is an option of some player.
#[wasm_bindgen]
pub fn option_names() -> Vec<String> {
    let specs = KINDS.iter().flat_map(|kind| kind.options).chain(&PLAYER_OPTIONS).chain([&PUZZLE]);
    specs.map(|spec| spec.name.to_owned()).collect()
}

#[wasm_bindgen]
pub struct Core {
    pub(super) session: Session,
    pub(super) palette: Palette,
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(pairs: Vec<String>) -> Result<Self, JsValue> {
        Ok(Self { session: Session::new(options_from(&pairs))?, palette: Palette::default() })
    }

    pub fn configure(&mut self, pairs: Vec<String>, touched: Vec<String>) -> Result<(), JsValue> {
        Ok(self
            .session
            .configure(options_from(&pairs), &|name| touched.iter().any(|t| t == name))?)
    }

    pub fn dress(&mut self, dark: bool, overrides: Vec<String>, reduced_motion: bool) {
        self.palette = Palette { theme: Theme::new(dark), overrides };
        self.session.reduced_motion = reduced_motion;
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.session.resize(Size { width, height });
    }

    pub fn paint(&mut self, canvas: &CanvasRenderingContext2d, scale: f32) -> Result<(), JsValue> {
        paint(canvas, &self.session.scene(), scale, &self.palette)
    }

    /// Bit 0: the picture has changed. Bit 1: the status has.
    pub fn advance(&mut self, milliseconds: f32) -> u8 {
        let (picture, status) = self.session.advance((milliseconds * 1000.0) as u32);
        u8::from(picture) | u8::from(status) << 1
    }

    pub fn is_moving(&self) -> bool {
        self.session.playback().is_moving()
    }

    pub fn outline(&self) -> JsValue {
        to_js(&self.session.outline())
    }

    pub fn status(&self) -> JsValue {
        to_js(&self.session.status())
    }

    pub fn readout(&self) -> Vec<String> {
        self.session.readout()
    }

    pub fn fragment(&self) -> String {
        self.session.fragment()
    }

    pub fn identity(&self) -> String {
        self.session.identity().to_owned()
    }

    pub fn looks(&self) -> String {
        self.session.looks()
    }

    pub fn position(&self) -> JsValue {
        to_js(&NamedPosition(self.session.puzzle().pegs(), &self.session.position()))
    }

    pub fn rows(&self, after: &str, most: usize) -> Result<JsValue, JsValue> {
        let after = options::step("step", after, 0, &self.session.playback().timeline.count())?;
        Ok(to_js(&self.session.rows(&after, most, self.palette.theme)))
    }

    pub fn command(&mut self, name: &str) -> Option<String> {
        self.session.command(name)
    }

    pub fn seek(&mut self, step: &str) -> Result<(), JsValue> {
        Ok(self.session.seek(step)?)
    }

    pub fn scrub(&mut self, place: f32) {
        self.session.scrub(place);
    }

    /// The reason, if the move is refused.
    pub fn try_move(&mut self, from: Option<String>, to: &str) -> Option<String> {
        let pegs = self.session.puzzle().pegs();
        let find = |name: &str| {
            pegs.find(name).ok_or_else(|| format!("There is no peg {}.", quoted(name)))
        };
        let ends = from.as_deref().map(find).transpose().and_then(|from| Ok((from, find(to)?)));
        ends.and_then(|(from, to)| self.session.try_move(from, to)).err()
    }

    pub fn hint(&mut self) -> JsValue {
        to_js(&self.session.hint().map(|hint| self.session.puzzle().pegs().named(hint)))
    }

    /// Moves are pairs of pegs, counted from 1; 0 stands for nowhere.
    pub fn review(&mut self, moves: &[u32], verdict: String, solved: bool, fault: &[u32]) {
        let ends = |pair: &[u32]| -> (Option<Peg>, Peg) {
            (pair[0].checked_sub(1), pair[1].wrapping_sub(1))
        };
        self.session.review(
            moves.chunks_exact(2).map(ends),
            (verdict, solved),
            fault.chunks_exact(2).map(ends).next(),
        );
    }

    pub fn press(&mut self, x: f32, y: f32) -> bool {
        self.session.press(point(x, y))
    }

    pub fn point(&mut self, x: Option<f32>, y: Option<f32>) -> bool {
        self.session.point(x.zip(y).map(|(x, y)| point(x, y)))
    }

    pub fn release(&mut self, x: f32, y: f32) -> Option<String> {
        self.session.release(point(x, y))
    }

    pub fn cursor_at(&self, x: f32, y: f32) -> String {
        self.session.cursor_at(point(x, y)).to_owned()
    }

    pub fn is_zoomable(&self) -> bool {
        self.session.is_zoomable()
    }

    pub fn zoom(&mut self, factor: f32, x: f32, y: f32) {
        self.session.zoom_by(factor, Some(point(x, y)));
    }

    /// Each step's title and text, and whether it has a figure.
    pub fn proof(&self) -> JsValue {
        let steps = self.session.puzzle().proof().into_iter();
        to_js(&steps.map(|step| (step.title, step.text, step.figure.is_some())).collect::<Vec<_>>())
    }

    /// Returns whether the figure can be clicked.
    pub fn paint_figure(
        &self,
        index: usize,
        canvas: &CanvasRenderingContext2d,
        scale: f32,
    ) -> Result<bool, JsValue> {
        let scene = self.figure(index);
        paint(canvas, &scene, scale, &self.palette).map(|()| !scene.links.is_empty())
    }

    /// The options of the puzzle that a click on a figure opens.
    pub fn click_figure(&self, index: usize, x: f32, y: f32) -> Option<String> {
        match Scene::nearest_link(&self.figure(index).links, point(x, y))? {
            Action::Open(puzzle) => Some(puzzle.clone()),
            Action::Seek { .. } => None,
        }
    }

    /// The width and height of every figure.
    pub fn figure_size() -> Vec<f32> {
        vec![FIGURE.width, FIGURE.height]
    }
}

const FIGURE: Size = Size { width: 320.0, height: 236.0 };

impl Core {
    fn figure(&self, index: usize) -> Scene {
        let step = self.session.puzzle().proof().into_iter().nth(index);
        step.and_then(|step| step.figure).map_or(Scene::default(), |draw| draw(FIGURE))
    }
}
