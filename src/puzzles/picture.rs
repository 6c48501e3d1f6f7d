//! How a puzzle is drawn.

use crate::{
    model::{Disk, Peg, Position},
    scene::{Debugged, Lattice, Moment, Point, Scene, Size, View, ViewDrawing, Viewport},
};

pub trait Picture {
    /// Where the pegs lie in the picture.
    fn lattice(&self, viewport: &Viewport) -> Lattice;

    fn draw(&self, moment: &Moment, viewport: &Viewport) -> Scene;

    /// Whether a camera changes the layout.
    fn zooms(&self) -> bool {
        true
    }

    /// Where `disk` lies on `peg`, as shares of the width and height of a board that zooms.
    fn spot(&self, _position: &Position, _disk: Disk, _peg: Peg) -> Point {
        Point::default()
    }

    /// The disk that is drawn at a point, and its peg. A tower may rise far above its own cell.
    fn disk_at(&self, moment: &Moment, viewport: &Viewport, at: Point) -> Option<(Disk, Peg)>;

    /// The views that apply to this puzzle.
    fn views(&self) -> Vec<View> {
        Vec::new()
    }

    /// The picture beside the board, for the moment's view.
    fn draw_view(&self, _moment: &Moment, _size: Size) -> Option<ViewDrawing> {
        None
    }

    /// The program in the moment's view, if it shows one.
    fn debugged(&self, _moment: &Moment) -> Option<Debugged> {
        None
    }
}
