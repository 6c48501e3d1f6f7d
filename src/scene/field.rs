//! Up to a million disks as one shape.

use super::{Lattice, Rect, Tone};

/// A lattice of cells, each empty or holding a disk.
#[derive(Clone, Debug)]
pub struct Field {
    pub lattice: Lattice,
    /// Row by row; a tone, or [`Field::EMPTY`].
    pub cells: Vec<u8>,
    /// Disks are dots of this radius; without one they fill their cells.
    pub dot_radius: Option<f32>,
}

impl Field {
    pub const EMPTY: u8 = u8::MAX;

    /// The part of `whole` that shows in `window`. Where cells are smaller than a pixel, only
    /// every few are asked for, so the cost follows the picture and not the board.
    pub fn sample(
        whole: &Lattice,
        window: Rect,
        tone_at: impl Fn(u32, u32) -> Option<Tone>,
    ) -> Self {
        let (rows, cols) = whole.covering(window);
        let pitch = whole.pitch();
        let stride = |pitch: f32| ((1.0 / pitch) as usize).max(1);
        let frame = whole.block(rows.clone(), cols.clone());
        let (rows, cols) = (rows.step_by(stride(pitch.height)), cols.step_by(stride(pitch.width)));
        let lattice = Lattice { frame, rows: rows.len() as u32, cols: cols.len() as u32 };
        let mut cells = Vec::with_capacity(rows.len() * cols.len());
        for row in rows {
            cells.extend(cols.clone().map(|col| tone_at(row, col).map_or(Self::EMPTY, |t| t.0)));
        }
        Self { lattice, cells, dot_radius: None }
    }

    /// Neighbours in a row that have the same tone, as one box each, for renderers that write text.
    pub fn runs(&self) -> Vec<(Rect, Tone)> {
        let mut runs = Vec::new();
        for (row, tones) in (0..).zip(self.cells.chunks(self.lattice.cols.max(1) as usize)) {
            let mut col = 0;
            for run in tones.chunk_by(|left, right| left == right) {
                let cells = run.len() as u32;
                if run[0] != Self::EMPTY {
                    runs.push((self.lattice.block(row..row + 1, col..col + cells), Tone(run[0])));
                }
                col += cells;
            }
        }
        runs
    }
}
