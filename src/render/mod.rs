//! Pictures and moves as files: SVG and TikZ, and what is made of many of them.
//!
//! ```
//! use hanoi_grid::{options::Options, render::Exhibit, scene::Theme};
//!
//! let options = Options::parse("puzzle=classic&disks=3&step=4");
//! let svg = Exhibit::new(options, Theme::Light)?.captioned(true).svg();
//! assert!(svg.contains("Move 4 of 7"));
//! # Ok::<(), hanoi_grid::options::OptionError>(())
//! ```

mod caption;
mod document;
mod exhibit;
mod film;
mod plan;
mod stripes;
mod svg;
mod tex;
mod tikz;

pub use document::{Document, Layout};
pub use exhibit::Exhibit;
pub use film::{Film, Frame};
pub use plan::{Medium, Plan};
pub use svg::svg;
pub use tikz::tikz;

/// To a hundredth, which no eye can tell from exact and which prints short.
fn short(number: f32) -> f32 {
    // Adding zero turns −0 into 0.
    (number * 100.0).round() / 100.0 + 0.0
}
