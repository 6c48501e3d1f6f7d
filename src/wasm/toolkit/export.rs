//! What the Export dialog stands on.

use crate::{
    render::{Document, Exhibit, Film, Layout, Medium},
    scene::{Role, Scene, Theme},
    text::Format,
    wasm::{
        options_from,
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
        _ => Medium::Document(layout(name)?),
    })
}

fn layout(name: &str) -> Result<Layout, JsValue> {
    Ok(match name {
        "filmstrip" => Layout::Filmstrip,
        "beamer" => Layout::Beamer,
        "text" => Layout::Moves(Format::Text),
        "csv" => Layout::Moves(Format::Csv),
        "json" => Layout::Moves(Format::Json),
        _ => return Err(js_sys::Error::new(&format!("There is no format {name}.")).into()),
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
pub struct Export(Exhibit);

#[wasm_bindgen]
impl Export {
    #[wasm_bindgen(constructor)]
    pub fn new(pairs: Vec<String>, dark: bool, captioned: bool) -> Result<Self, JsValue> {
        Ok(Self(Exhibit::new(options_from(&pairs), Theme::new(dark))?.captioned(captioned)))
    }

    /// The width and height of every picture.
    pub fn size() -> Vec<f32> {
        vec![Exhibit::SIZE.width, Exhibit::SIZE.height]
    }

    pub fn description(&self) -> String {
        self.0.description()
    }

    pub fn paint(&mut self, canvas: &CanvasRenderingContext2d, scale: f32) -> Result<(), JsValue> {
        paint_whole(canvas, self.0.scene(), scale, self.0.theme())
    }

    pub fn svg(&mut self) -> String {
        self.0.svg()
    }

    pub fn tikz(&mut self) -> String {
        self.0.tikz()
    }

    pub fn plan(&mut self, format: &str, range: &str) -> Result<JsValue, JsValue> {
        let range = self.0.range(range)?;
        Ok(to_js(&self.0.plan(medium(format)?, &range)))
    }

    pub fn into_pages(self, format: &str, range: &str) -> Result<Pages, JsValue> {
        let range = self.0.range(range)?;
        Ok(Pages(Document::new(self.0, layout(format)?, range)))
    }

    pub fn into_reel(self, range: &str) -> Result<Reel, JsValue> {
        let (theme, range) = (self.0.theme(), self.0.range(range)?);
        Ok(Reel { film: Film::new(self.0, range), theme })
    }
}

#[wasm_bindgen]
pub struct Pages(Document);

#[wasm_bindgen]
impl Pages {
    pub fn next_piece(&mut self) -> Option<String> {
        self.0.next()
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}

#[wasm_bindgen]
pub struct Reel {
    film: Film,
    theme: Theme,
}

#[wasm_bindgen]
impl Reel {
    /// Returns how many milliseconds the frame lasts, or nothing after the last.
    pub fn paint_next(
        &mut self,
        canvas: &CanvasRenderingContext2d,
        scale: f32,
    ) -> Result<Option<u32>, JsValue> {
        let Some(frame) = self.film.next() else { return Ok(None) };
        paint_whole(canvas, frame.scene, scale, self.theme).map(|()| Some(frame.milliseconds))
    }

    pub fn progress(&self) -> f32 {
        self.film.progress()
    }
}
