//! Zoom and pan. They change the layout, not the scale of the picture, so text stays legible.

use super::{Point, Rect, Size, point, rect, within};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// 1 shows the whole board.
    pub zoom: f32,
    /// The point of the board to keep in the middle, as shares of its width and height.
    pub focus: Point,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, focus: point(0.5, 0.5) }
    }
}

/// The room for a board, and which part of the board is wanted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub size: Size,
    pub camera: Camera,
}

impl Viewport {
    pub fn whole(size: Size) -> Self {
        Self { size, camera: Camera::default() }
    }

    /// Where a board lies that is `fitted` large when whole. It never leaves a gap in `window`.
    pub fn place(&self, fitted: Size, window: Rect) -> Rect {
        let Camera { zoom, focus } = self.camera;
        let start = |length: f32, focus: f32, room: f32| match room - length {
            spare if spare >= 0.0 => spare / 2.0,
            overhang => within(room / 2.0 - focus * length, overhang, 0.0),
        };
        let (width, height) = (fitted.width * zoom, fitted.height * zoom);
        let x = window.x + start(width, focus.x, window.width);
        rect(x, window.y + start(height, focus.y, window.height), width, height)
    }

    /// Type grows with the picture, so that a projector shows what a laptop does.
    pub fn label_size(&self) -> f32 {
        within(self.size.height.min(self.size.width) / 32.0, 11.0, 24.0)
    }
}
