//! A field as pixels. One image costs far less than ten thousand canvas calls.

use crate::scene::{Colour, Field, Theme, Tone};

pub struct Raster {
    /// The top left corner, in device pixels.
    pub left: i32,
    pub top: i32,
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

/// For each pixel along one axis, its cell and its squared distance from that cell's centre.
fn axis(start: f32, length: f32, cells: u32) -> (i32, Vec<(usize, f32)>) {
    let (first, pitch) = (start.round() as i32, length / cells as f32);
    let locate = |pixel: i32| {
        let offset = pixel as f32 + 0.5 - start;
        let cell = ((offset / pitch) as usize).min(cells as usize - 1);
        let distance = offset - (cell as f32 + 0.5) * pitch;
        (cell, distance * distance)
    };
    (first, (first..((start + length).round() as i32).max(first + 1)).map(locate).collect())
}

/// `scale` is in device pixels to a scene unit. The field must have cells.
pub fn rasterise(field: &Field, scale: f32, theme: Theme) -> Raster {
    let (lattice, frame) = (field.lattice, field.lattice.frame);
    let (left, across) = axis(frame.x * scale, frame.width * scale, lattice.cols);
    let (top, down) = axis(frame.y * scale, frame.height * scale, lattice.rows);
    let mut palette = [[0; 4]; 256];
    for tone in 0..=Tone::LAST {
        let [red, green, blue] = theme.rgb(Colour::Disk(Tone(tone)));
        palette[usize::from(tone)] = [red, green, blue, u8::MAX];
    }
    let edge = field.dot_radius.map_or(f32::MAX, |radius| radius * scale + 0.5);
    let mut pixels = vec![[0; 4]; across.len() * down.len()];
    for (line, &(row, dy)) in pixels.chunks_exact_mut(across.len()).zip(&down) {
        let cells = &field.cells[row * lattice.cols as usize..];
        for (pixel, &(col, dx)) in line.iter_mut().zip(&across) {
            if cells[col] != Field::EMPTY {
                *pixel = palette[usize::from(cells[col])];
                // The cast saturates, which is the clamp to 0..=255.
                pixel[3] = ((edge - (dx + dy).sqrt()) * 255.0) as u8;
            }
        }
    }
    Raster { left, top, width: across.len() as u32, height: down.len() as u32, pixels }
}
