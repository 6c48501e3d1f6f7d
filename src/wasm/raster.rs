//! A field as pixels. One image costs far less than ten thousand canvas calls.

use crate::scene::{Colour, Field, Rect, Theme, Tone, rect};

pub struct Raster {
    /// Where the image goes, in scene units.
    pub frame: Rect,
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
    let lattice = field.lattice;
    let mut palette = [[0; 4]; 256];
    for tone in 0..=Tone::LAST {
        let [red, green, blue] = theme.rgb(Colour::Disk(Tone(tone)));
        palette[usize::from(tone)] = [red, green, blue, u8::MAX];
    }
    let Some(radius) = field.dot_radius else {
        // Filled cells need only a pixel each, which the canvas stretches.
        let pixels = field.cells.iter().map(|&cell| palette[usize::from(cell)]).collect();
        return Raster { frame: lattice.frame, width: lattice.cols, height: lattice.rows, pixels };
    };
    let (left, across) = axis(lattice.frame.x * scale, lattice.frame.width * scale, lattice.cols);
    let (top, down) = axis(lattice.frame.y * scale, lattice.frame.height * scale, lattice.rows);
    let edge = radius * scale + 0.5;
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
    let (width, height) = (across.len() as u32, down.len() as u32);
    let [x, y, wide, high] = [left as f32, top as f32, width as f32, height as f32];
    Raster { frame: rect(x / scale, y / scale, wide / scale, high / scale), width, height, pixels }
}
