//! The viewport: how the picture is shared between the board and a view, and zoom and pan.

use crate::{
    model::Peg,
    puzzles::Puzzle,
    scene::{CROWDED, Camera, Lattice, Point, Rect, Size, Viewport, point, within},
};
use std::rc::Rc;

/// Narrower than this, the view goes under the board.
const SIDE_BY_SIDE: f32 = 1.15;
/// So it does on a phone, where half the width holds no line of text, unless there is no height.
const PHONE: Size = Size { width: 560.0, height: 200.0 };
const BOARD_SHARE: f32 = 0.45;
const CALLS_SHARE: f32 = 0.42;
const CALLS_HEIGHT: f32 = 150.0;
/// A board can be zoomed until its pegs are this far apart.
const ROOMY: f32 = 64.0;

/// What the player is shown on. It outlasts any puzzle.
#[derive(Clone, Copy)]
pub struct Screen {
    pub size: Size,
    /// Whether disks jump instead of gliding.
    pub reduces_motion: bool,
}

pub struct Stage {
    pub screen: Screen,
    pub camera: Camera,
    /// What the view keeps to in place of the latest move: a hint, or the keyboard's peg.
    pub attention: Option<Peg>,
    /// The camera is aimed only because it was zoomed about a point, and follows the next move.
    pub is_aimed_for_now: bool,
}

impl Stage {
    pub fn new(camera: Camera) -> Self {
        let size = Size { width: 800.0, height: 450.0 };
        let screen = Screen { size, reduces_motion: false };
        Self { screen, camera, attention: None, is_aimed_for_now: false }
    }

    pub fn is_zoomed(&self) -> bool {
        self.camera.zoom > 1.0
    }

    pub fn follows(&self) -> bool {
        !self.is_zoomed() || self.camera.focus.is_none() || self.is_aimed_for_now
    }

    pub fn follow(&mut self) {
        self.camera.focus = None;
        self.is_aimed_for_now = false;
    }
}

/// The room for the board, and that for a view beside or under it.
pub fn split(size: Size) -> (Size, Rect) {
    let is_phone = size.width < PHONE.width && size.height > PHONE.height;
    if size.width > size.height * SIDE_BY_SIDE && !is_phone {
        let width = size.width * BOARD_SHARE;
        (Size { width, ..size }, size.frame().trimmed(width, 0.0, 0.0, 0.0))
    } else {
        let height = size.height * BOARD_SHARE * 0.8;
        (Size { height, ..size }, size.frame().trimmed(0.0, height, 0.0, 0.0))
    }
}

/// The same for a program that stands in an editor. Its calls need only a strip under the board.
pub fn split_for_calls(size: Size) -> (Size, Rect) {
    let height = size.height - (size.height * CALLS_SHARE).max(CALLS_HEIGHT.min(size.height / 2.0));
    (Size { height, ..size }, size.frame().trimmed(0.0, height, 0.0, 0.0))
}

/// A puzzle's pegs as they lie in a picture.
pub struct Board {
    pub puzzle: Rc<dyn Puzzle>,
    pub viewport: Viewport,
    /// Whether a camera changes its layout.
    pub zooms: bool,
}

impl Board {
    pub fn lattice(&self) -> Lattice {
        self.puzzle.lattice(&self.viewport)
    }

    /// The peg in whose cell a point lies.
    pub fn cell_at(&self, at: Point) -> Option<Peg> {
        let peg = self.lattice().peg_at(at).filter(|&peg| peg < self.puzzle.pegs().count());
        peg.filter(|_| self.viewport.size.frame().contains(at))
    }

    fn pitch_when_whole(&self) -> f32 {
        let pitch = self.puzzle.lattice(&Viewport::whole(self.viewport.size)).pitch();
        pitch.width.min(pitch.height)
    }

    /// A link may bring a zoom to a board that needs none, and that can be undone too.
    pub fn is_zoomable(&self) -> bool {
        self.viewport.camera.zoom > 1.0 || self.zooms && self.pitch_when_whole() < CROWDED
    }

    /// Zooms about a point, or else about what the camera is on.
    pub fn zoomed(&self, factor: f32, about: Option<Point>) -> Camera {
        let now = self.viewport.camera;
        let most = if self.is_zoomable() { ROOMY / self.pitch_when_whole() } else { 1.0 };
        // In thousandths, as a link has it.
        let zoom = within(now.zoom * factor, 1.0, within(most, now.zoom, 1000.0));
        let zoom = (zoom * 1000.0 + 0.5).floor() / 1000.0;
        match about {
            _ if zoom == 1.0 => Camera::default(),
            Some(about) => self.aimed(zoom, about, about),
            None => Camera { zoom, focus: now.focus.filter(|_| now.zoom > 1.0) },
        }
    }

    pub fn panned(&self, from: Point, to: Point) -> Camera {
        self.aimed(self.viewport.camera.zoom, from, to)
    }

    /// Pans only if the peg is near the edge, or beyond it.
    pub fn showing(&self, peg: Peg) -> Camera {
        let (frame, at) = (self.viewport.size.frame(), self.lattice().cell(peg).centre());
        if self.viewport.camera.focus.is_none() || frame.inset(ROOMY).contains(at) {
            self.viewport.camera
        } else {
            self.panned(at, frame.centre())
        }
    }

    /// The camera under which the spot of the board now at `from` lies at `to`.
    fn aimed(&self, zoom: f32, from: Point, to: Point) -> Camera {
        let frame = self.lattice().frame;
        let spot = point((from.x - frame.x) / frame.width, (from.y - frame.y) / frame.height);
        let camera = Camera { zoom, focus: Some(point(0.5, 0.5)) };
        let centred = self.puzzle.lattice(&Viewport { camera, ..self.viewport }).frame;
        let off = centred.at(spot.x, spot.y) - to;
        let focus = |off: f32, length: f32| within(0.5 + off / length, 0.0, 1.0);
        Camera {
            zoom,
            focus: Some(point(focus(off.x, centred.width), focus(off.y, centred.height))),
        }
    }
}
