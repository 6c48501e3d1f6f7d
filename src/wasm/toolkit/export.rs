//! What the Export dialog stands on.

use crate::{
    options::number::thousandths,
    player::speeds,
    render::{
        Still,
        document::{Document, DocumentKind},
        estimate::Medium,
        film::Film,
        slides::Slides,
    },
    scene::{Role, Scene, Theme},
    text::Format,
    wasm::{
        OptionPairs,
        painter::{Palette, paint},
        to_js,
    },
};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

fn medium(name: &str) -> Result<Medium, JsValue> {
    Ok(match name {
        "gif" => Medium::Gif,
        "video" => Medium::Video,
        "pptx" => Medium::Slides,
        _ => Medium::Document(document_kind(name)?),
    })
}

fn document_kind(name: &str) -> Result<DocumentKind, JsValue> {
    Ok(match name {
        "filmstrip" => DocumentKind::Filmstrip,
        "beamer" => DocumentKind::Beamer,
        "text" => DocumentKind::Moves(Format::Text),
        "csv" => DocumentKind::Moves(Format::Csv),
        "json" => DocumentKind::Moves(Format::Json),
        _ => return Err(js_sys::TypeError::new(name).into()),
    })
}

/// Unlike the player's canvas, a file has no page behind it, so the picture gets a ground.
fn paint_whole(
    canvas: &CanvasRenderingContext2d,
    scene: Scene,
    scale: f32,
    theme: Theme,
) -> Result<(), JsValue> {
    let mut whole = Scene::new(scene.size);
    whole.rect(scene.size.frame(), 0.0, Role::Surface);
    whole.shapes.extend(scene.shapes);
    paint(canvas, &whole, scale, &Palette { theme, ..Palette::default() })
}

#[wasm_bindgen]
pub struct Export(Still);

#[wasm_bindgen]
impl Export {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &OptionPairs, dark: bool, captioned: bool) -> Result<Self, JsValue> {
        Ok(Self(Still::new(options.read(), Theme::new(dark))?.captioned(captioned)))
    }

    /// The width and height of every picture.
    pub fn size() -> Vec<f32> {
        vec![Still::SIZE.width, Still::SIZE.height]
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Outline")]
    pub fn outline(&self) -> JsValue {
        to_js(&self.0.player.outline())
    }

    pub fn step(&self) -> String {
        self.0.playback().step().to_string()
    }

    pub fn description(&self) -> String {
        self.0.description()
    }

    pub fn paint(&self, canvas: &CanvasRenderingContext2d, scale: f32) -> Result<(), JsValue> {
        paint_whole(canvas, self.0.scene_at(self.0.playback()), scale, self.0.theme)
    }

    pub fn svg(&self) -> String {
        self.0.svg()
    }

    pub fn tikz(&self) -> String {
        self.0.tikz()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Estimate")]
    pub fn estimate(&self, format: &str, range: &str) -> Result<JsValue, JsValue> {
        let range = self.0.range(range)?;
        Ok(to_js(&self.0.estimate(medium(format)?, &range)))
    }

    /// The speed of a range and the menu that goes with it. A chosen speed stays as it is.
    #[wasm_bindgen(unchecked_return_type = "[speed: string, speeds: Types.Choice[]]")]
    pub fn speeds(&self, range: &str, is_chosen: bool) -> Result<JsValue, JsValue> {
        let [first, last] = self.0.range(range)?;
        let moves = last - first;
        let speed = if is_chosen {
            self.0.playback().speed().clone()
        } else {
            speeds::usual(&moves, self.0.player.puzzle().fastest_default_speed())
        };
        Ok(to_js(&(thousandths(&speed), speeds::offered(&moves, &speed))))
    }

    pub fn into_deck(self, range: &str) -> Result<Deck, JsValue> {
        let range = self.0.range(range)?;
        Ok(Deck(Slides::new(self.0, range)))
    }

    pub fn into_pieces(self, format: &str, range: &str) -> Result<Pieces, JsValue> {
        let range = self.0.range(range)?;
        Ok(Pieces(Document::new(self.0, document_kind(format)?, range)))
    }

    pub fn into_frames(self, range: &str) -> Result<Frames, JsValue> {
        let range = self.0.range(range)?;
        Ok(Frames(Film::new(self.0, range)))
    }
}

#[wasm_bindgen]
pub struct Pieces(Document);

#[wasm_bindgen]
impl Pieces {
    pub fn next_piece(&mut self) -> Option<String> {
        self.0.next()
    }

    pub fn progress(&self) -> f32 {
        self.0.playback.progress()
    }
}

#[wasm_bindgen]
pub struct Frames(Film);

#[wasm_bindgen]
impl Frames {
    /// Returns how many milliseconds the frame lasts, or nothing after the last.
    pub fn paint_next(
        &mut self,
        canvas: &CanvasRenderingContext2d,
        scale: f32,
    ) -> Result<Option<u32>, JsValue> {
        let Some(frame) = self.0.next() else { return Ok(None) };
        paint_whole(canvas, frame.scene, scale, self.0.still.theme)
            .map(|()| Some(frame.milliseconds))
    }

    pub fn progress(&self) -> f32 {
        self.0.playback.progress()
    }
}

#[wasm_bindgen]
pub struct Deck(Slides);

#[wasm_bindgen]
impl Deck {
    #[wasm_bindgen(unchecked_return_type = "Types.SlideLayout")]
    pub fn layout(&self) -> JsValue {
        to_js(&self.0.layout())
    }

    /// Returns the slide's words, or nothing after the last.
    #[wasm_bindgen(unchecked_return_type = "Types.SlideText | undefined")]
    pub fn paint_next(
        &mut self,
        canvas: &CanvasRenderingContext2d,
        scale: f32,
    ) -> Result<JsValue, JsValue> {
        let Some((scene, text)) = self.0.next() else { return Ok(JsValue::UNDEFINED) };
        paint_whole(canvas, scene, scale, self.0.still.theme).map(|()| to_js(&text))
    }

    pub fn progress(&self) -> f32 {
        self.0.playback.progress()
    }
}
