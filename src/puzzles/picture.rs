//! How a puzzle is drawn.

use crate::{
    debugger::Debuggee,
    model::{Disk, Peg, Position},
    scene::{Code, Lattice, Moment, Point, Scene, Size, View, ViewDrawing, Viewport},
};
use std::rc::Rc;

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

    /// The picture beside the board, for any view but the recursion.
    fn draw_view(&self, _moment: &Moment, _size: Size) -> Option<ViewDrawing> {
        None
    }

    /// The program that the recursion view steps through.
    fn model(&self, _code: Code) -> Option<Rc<dyn Debuggee>> {
        None
    }
}
