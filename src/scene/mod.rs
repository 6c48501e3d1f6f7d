//! A picture as plain data. Canvas, SVG and TikZ each render it with one exhaustive match.
//!
//! Coordinates are CSS pixels from the top left, y downward. Later shapes cover earlier ones.

mod camera;
mod colour;
mod field;
mod geometry;
mod moment;
mod pieces;
mod shapes;
mod text;
mod trail;
mod view;

pub(crate) use camera::{CROWDED, Camera, Subject, Viewport, ZOOM_BUTTONS};
pub use colour::Theme;
pub(crate) use colour::{Colour, Role, Tone, hex};
pub(crate) use field::Field;
pub(crate) use geometry::{Lattice, Point, Rect, Size, ease, mix, point, rect, within};
pub(crate) use moment::{Flight, Moment};
pub(crate) use pieces::{NUMBERED, Solid, label_stride, number_width};
pub(crate) use shapes::{BARREL_SHADES, Paint, Scene, Shape};
pub(crate) use text::{Anchor, Face, LEGIBLE, Type};
pub(crate) use view::{Action, Code, Selection, View, ViewDrawing};
