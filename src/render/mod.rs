//! Pictures and moves as files: SVG and TikZ, and what is made of many of them.
//!
//! ```
//! use hanoi_grid::{options::Options, render::Still, scene::Theme};
//!
//! let options = Options::parse("puzzle=classic&disks=3&step=4");
//! let svg = Still::new(options, Theme::Light)?.captioned(true).svg();
//! assert!(svg.contains("Move 4 of 7"));
//! # Ok::<(), hanoi_grid::options::OptionError>(())
//! ```

mod caption;
pub(crate) mod document;
pub(crate) mod estimate;
pub(crate) mod film;
mod html;
pub(crate) mod slides;
pub(crate) mod stand_in;
mod still;
mod stripes;
pub(crate) mod svg;
mod tex;
mod tikz;
pub(crate) mod versions;
pub(crate) mod words;
pub(crate) mod worksheet;

pub use still::Still;
/// The name that release 0.1 gave to [`Still`].
pub type Exhibit = Still;

/// To a hundredth, which no eye can tell from exact and which prints short.
fn short(number: f32) -> f32 {
    // Adding zero turns −0 into 0.
    (number * 100.0).round() / 100.0 + 0.0
}
