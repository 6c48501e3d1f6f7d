//! A field as horizontal strokes, which SVG and TikZ can both write in a few bytes each.
//! A run of dots is one dotted stroke.

use crate::scene::{Field, Point, Rect, Tone};
use std::collections::BTreeMap;

/// More would slow pdflatex down, and in the end exhaust its memory.
const MOST_RUNS: usize = 8000;
/// Filled cells overlap by this much, or the ground would show through their seams.
const OVERLAP: f32 = 0.4;
/// The length of a dot's dash. Some viewers drop dashes of no length.
pub const SPECK: f32 = 0.01;

pub struct Stripes {
    pub thickness: f32,
    /// With a gap, strokes are round dots that far apart; without, they are solid and cut square.
    pub gap: Option<f32>,
    /// Each stroke's left end and length.
    pub by_tone: BTreeMap<Tone, Vec<(Point, f32)>>,
}

impl Stripes {
    pub fn of(field: &Field) -> Self {
        let pitch = field.lattice.pitch();
        let (thickness, gap, indent) = match field.dot_radius {
            Some(radius) => (2.0 * radius, Some(pitch.width - SPECK), pitch.width / 2.0),
            None => (pitch.height + OVERLAP, None, -OVERLAP / 2.0),
        };
        let mut by_tone = BTreeMap::<_, Vec<_>>::new();
        for (frame, tone) in few_runs(field) {
            let start = Point { x: frame.x + indent, y: frame.centre().y };
            by_tone.entry(tone).or_default().push((start, frame.width - indent));
        }
        Self { thickness, gap, by_tone }
    }
}

/// Where there are too many runs, neighbouring tones are merged. Outlines stay exact.
fn few_runs(field: &Field) -> Vec<(Rect, Tone)> {
    let mut runs = field.runs();
    for band in [2, 4, 8, 16] {
        if runs.len() > MOST_RUNS {
            let merged =
                |&cell| if cell == Field::EMPTY { cell } else { cell / band * band + band / 2 };
            runs = Field { cells: field.cells.iter().map(merged).collect(), ..*field }.runs();
        }
    }
    runs
}
