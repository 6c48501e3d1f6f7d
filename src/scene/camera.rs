//! Zoom and pan. They change the layout, not the scale of the picture, so text stays legible.

use super::{LEGIBLE, Point, Rect, Size, mix, rect, within};

/// A board can be zoomed while its pegs are closer than this.
pub const CROWDED: f32 = 30.0;
/// How far the buttons for that reach into the picture from the right.
pub const ZOOM_BUTTONS: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// 1 shows the whole board.
    pub zoom: f32,
    /// The point of the board to keep in the middle, as shares of its width and height. Without
    /// one, the camera follows the move.
    pub focus: Option<Point>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, focus: None }
    }
}

/// The move that a camera follows, as shares of the board's width and height.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subject {
    pub from: Point,
    pub to: Point,
    pub progress: f32,
}

/// The room for a board, and which part of the board is wanted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub size: Size,
    pub camera: Camera,
    pub subject: Subject,
}

impl Viewport {
    pub fn whole(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// Where a board lies that is `fitted` large when whole. It never leaves a gap in `window`.
    ///
    /// A following camera turns like a page, so that the piece moves and the pegs keep still. It
    /// has no memory: a link or a film shows what the screen does. `cell` is one place's size.
    pub fn place(&self, fitted: Size, cell: Size, window: Rect) -> Rect {
        let (Camera { zoom, focus }, subject) = (self.camera, self.subject);
        let start = |axis: fn(Point) -> f32, length: f32, cell: f32, room: f32| {
            let centring = |middle: f32| match room - length {
                spare if spare >= 0.0 => spare / 2.0,
                overhang => within(room / 2.0 - middle, overhang, 0.0),
            };
            let page = within(room - 3.2 * cell * zoom, 1.0, room * 0.6);
            let paged = |spot| centring(((axis(spot) * length / page).floor() + 0.5) * page);
            match focus {
                Some(focus) => centring(axis(focus) * length),
                None => mix(paged(subject.from), paged(subject.to), subject.progress),
            }
        };
        let (width, height) = (fitted.width * zoom, fitted.height * zoom);
        let x = window.x + start(|at| at.x, width, cell.width, window.width);
        rect(x, window.y + start(|at| at.y, height, cell.height, window.height), width, height)
    }

    /// A strip has room for the board alone.
    pub fn is_strip(&self) -> bool {
        self.size.height < 140.0
    }

    /// Type grows with the picture, so that a projector shows what a laptop does.
    pub fn label_size(&self) -> f32 {
        within(self.size.height.min(self.size.width) / 32.0, LEGIBLE, 24.0)
    }
}
