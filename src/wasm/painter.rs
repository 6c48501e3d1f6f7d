//! Scene to canvas.

use super::raster::rasterise;
use crate::scene::{
    Anchor, BARREL_SHADES, Colour, Field, Paint, Point, Rect, Scene, Shape, Theme, Tone, Type, hex,
};
use std::{
    cell::Cell,
    f64::consts::{PI, TAU},
};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{
    CanvasRenderingContext2d, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d,
};

type Painted = Result<(), JsValue>;

/// A theme, and the CSS colours that the host page has put in place of its roles.
#[derive(Clone, Default)]
pub struct Palette {
    pub theme: Theme,
    /// In the order of the roles; empty where the theme's own holds.
    pub overrides: Vec<String>,
}

impl Palette {
    fn css(&self, colour: Colour) -> String {
        let replaced = match colour {
            Colour::Role(role) | Colour::Faint(role, _) => self.overrides.get(role as usize),
            _ => None,
        };
        replaced
            .filter(|css| !css.is_empty())
            .cloned()
            .unwrap_or_else(|| hex(self.theme.rgb(colour)))
    }
}

/// Paints over what the canvas holds. `scale` is in device pixels to a scene unit.
pub fn paint(
    canvas: &CanvasRenderingContext2d,
    scene: &Scene,
    scale: f32,
    palette: &Palette,
) -> Painted {
    canvas.save();
    canvas.scale(scale.into(), scale.into())?;
    canvas.set_line_cap("round");
    canvas.set_line_join("round");
    let painted =
        Painter { canvas, palette, scale, colour: None, font: String::new() }.shapes(&scene.shapes);
    canvas.restore();
    painted
}

struct Painter<'a> {
    canvas: &'a CanvasRenderingContext2d,
    palette: &'a Palette,
    scale: f32,
    /// What the canvas is set to, since setting either again is slow.
    colour: Option<Colour>,
    font: String,
}

/// A canvas of this size. The last one is used again if it fits, which spares the collector.
fn sheet_of(width: u32, height: u32) -> Result<OffscreenCanvas, JsValue> {
    thread_local!(static LAST: Cell<Option<OffscreenCanvas>> = const { Cell::new(None) });
    let fitting = LAST.take().filter(|last| (last.width(), last.height()) == (width, height));
    let sheet = fitting.map_or_else(|| OffscreenCanvas::new(width, height), Ok)?;
    LAST.set(Some(sheet.clone()));
    Ok(sheet)
}

fn edges(frame: Rect) -> [f64; 4] {
    [frame.x, frame.y, frame.width, frame.height].map(f64::from)
}

impl Painter<'_> {
    fn shapes(&mut self, shapes: &[Shape]) -> Painted {
        let canvas = self.canvas;
        for shape in shapes {
            canvas.begin_path();
            match shape {
                Shape::Rect { frame, radius, paint } => {
                    let [x, y, width, height] = edges(*frame);
                    canvas.round_rect_with_f64(x, y, width, height, f64::from(*radius))?;
                    self.apply(*paint)?;
                }
                Shape::Ellipse { frame, paint } => {
                    self.arc(*frame, 0.0, TAU)?;
                    self.apply(*paint)?;
                }
                Shape::Path { points, paint } => {
                    points.iter().for_each(|at| canvas.line_to(at.x.into(), at.y.into()));
                    self.apply(*paint)?;
                }
                Shape::Barrel { top, height, tone } => self.barrel(*top, *height, *tone)?,
                Shape::Text { at, text, style } => self.text(*at, text, *style)?,
                Shape::Field(field) => self.field(field)?,
                Shape::Inset { frame, shapes } => self.inset(*frame, shapes)?,
            }
        }
        Ok(())
    }

    fn arc(&self, frame: Rect, from: f64, to: f64) -> Painted {
        let [x, y, width, height] = edges(frame);
        self.canvas.ellipse(
            x + width / 2.0,
            y + height / 2.0,
            width.abs() / 2.0,
            height.abs() / 2.0,
            0.0,
            from,
            to,
        )
    }

    fn set_colour(&mut self, colour: Colour) {
        if self.colour.replace(colour) != Some(colour) {
            self.canvas.set_fill_style_str(&self.palette.css(colour));
            self.canvas.set_global_alpha(colour.opacity().into());
        }
    }

    fn apply(&mut self, paint: Paint) -> Painted {
        self.set_colour(paint.colour());
        let (width, dashes) = match paint {
            Paint::Fill(_) => {
                self.canvas.fill();
                return Ok(());
            }
            Paint::Stroke(_, width) => (width, js_sys::Array::new()),
            Paint::Dashed(_, width) => {
                (width, js_sys::Array::of2(&width.into(), &(width * Paint::GAP).into()))
            }
        };
        self.canvas.set_stroke_style_str(&self.palette.css(paint.colour()));
        self.canvas.set_line_width(width.into());
        self.canvas.set_line_dash(&dashes)?;
        self.canvas.stroke();
        Ok(())
    }

    fn barrel(&mut self, top: Rect, height: f32, tone: Tone) -> Painted {
        self.arc(top, PI, TAU)?;
        self.arc(Rect { y: top.y + height, ..top }, 0.0, PI)?;
        let shading =
            self.canvas.create_linear_gradient(top.x.into(), 0.0, top.right().into(), 0.0);
        for (place, shade) in [0.0, 0.5, 1.0].into_iter().zip(BARREL_SHADES) {
            shading.add_color_stop(place, &self.palette.css(Colour::Shaded(tone, shade)))?;
        }
        self.colour = None;
        self.canvas.set_global_alpha(1.0);
        self.canvas.set_fill_style_canvas_gradient(&shading);
        self.canvas.fill();
        Ok(())
    }

    fn text(&mut self, at: Point, text: &str, style: Type) -> Painted {
        // Formatting a float would bring a lot of code into the script.
        let (halves, (weight, families)) = ((style.size * 2.0) as u32, style.face.css());
        let font = format!("{weight} {}.{}px {families}", halves / 2, halves % 2 * 5);
        if font != self.font {
            self.canvas.set_font(&font);
            self.font = font;
        }
        self.canvas.set_text_align(match style.anchor {
            Anchor::Start => "left",
            Anchor::Middle => "center",
            Anchor::End => "right",
        });
        self.set_colour(style.colour);
        self.canvas.fill_text(text, at.x.into(), (at.y + style.size * Type::BASELINE).into())
    }

    fn field(&mut self, field: &Field) -> Painted {
        if field.cells.is_empty() {
            return Ok(());
        }
        let raster = rasterise(field, self.scale, self.palette.theme);
        let pixels = Clamped(raster.pixels.as_flattened());
        let image = ImageData::new_with_u8_clamped_array(pixels, raster.width)?;
        // `putImageData` would wipe out what lies beneath, so the image goes by way of a canvas.
        let sheet = sheet_of(raster.width, raster.height)?;
        let context = sheet.get_context("2d")?.ok_or(JsValue::NULL)?;
        context
            .unchecked_ref::<OffscreenCanvasRenderingContext2d>()
            .put_image_data(&image, 0.0, 0.0)?;
        let [x, y, width, height] = edges(raster.frame);
        self.canvas.set_image_smoothing_enabled(false);
        self.set_colour(Colour::Shadow(1.0));
        self.canvas.draw_image_with_offscreen_canvas_and_dw_and_dh(&sheet, x, y, width, height)
    }

    fn inset(&mut self, frame: Rect, shapes: &[Shape]) -> Painted {
        // On whole units as in an SVG, then on whole device pixels, or a field inside would blur.
        let [x, y, width, height] = edges(frame)
            .map(|edge| (edge.round() * f64::from(self.scale)).round() / f64::from(self.scale));
        self.canvas.save();
        self.canvas.rect(x, y, width, height);
        self.canvas.clip();
        self.canvas.translate(x, y)?;
        let painted = self.shapes(shapes);
        self.canvas.restore();
        (self.colour, self.font) = (None, String::new());
        painted
    }
}
