//! How a puzzle is drawn.

use crate::{
    messages::label,
    model::{Disk, Peg, Position},
    scene::{Lattice, Moment, Point, Rect, Scene, Size, View, ViewDrawing, Viewport},
};

/// The proof, which every puzzle has. It is prose, so the element sets it beside the picture.
pub const WHY: View = View { name: "why", title: label!("Why"), follows_any_moves: true };

pub trait Picture {
    /// Where the pegs lie in the picture.
    fn lattice(&self, viewport: &Viewport) -> Lattice;

    fn draw(&self, moment: &Moment, viewport: &Viewport) -> Scene;

    /// Where a disk lies that is on top of `peg`, as shares of the board's width and height.
    fn spot(&self, _position: &Position, _disk: Disk, _peg: Peg) -> Point {
        Point::default()
    }

    /// The disk under a point in the cell of `peg`.
    fn disk_at(&self, position: &Position, peg: Peg, _cell: Rect, _at: Point) -> Option<Disk> {
        position.top(peg)
    }

    /// The views that apply to this puzzle.
    fn views(&self) -> Vec<View> {
        vec![WHY]
    }

    /// The picture beside the board, for the moment's view.
    fn draw_view(&self, _moment: &Moment, _size: Size) -> Option<ViewDrawing> {
        None
    }
}
