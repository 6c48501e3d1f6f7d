//! The mouse and the finger on the stage: picking, dragging, panning and zooming.

use super::Session;
use crate::{
    Peg,
    scene::{Camera, Point, Scene, Viewport, point, within},
};

/// A press that moves less than this is a tap.
const TAP_SLACK: f32 = 6.0;
/// A board can be zoomed while its pegs are closer than the first, until they reach the second.
const CROWDED: f32 = 30.0;
const ROOMY: f32 = 64.0;

pub struct Gesture {
    began: Point,
    latest: Point,
    travelled: bool,
    /// Whether the press landed on a disk that can be dragged, and whether it picked that up.
    holds: bool,
    picked_up: bool,
}

impl Session {
    pub(super) fn peg_at(&self, at: Point) -> Option<Peg> {
        let on_board = self.board_size().frame().contains(at);
        let lattice = self.lattice();
        // A tower rises above the first row, and is picked up by its top.
        let rises = !self.is_zoomable();
        let at = if rises { point(at.x, at.y.max(lattice.frame.y + 1.0)) } else { at };
        lattice.peg_at(at).filter(|&peg| on_board && peg < self.puzzle.pegs().count())
    }

    fn link_at(&self, at: Point) -> Option<crate::scene::Action> {
        Scene::nearest_link(&self.links, at).cloned()
    }

    /// Returns whether the player needs the rest of this gesture, so that the page must not scroll.
    pub fn press(&mut self, at: Point) -> bool {
        let peg = self
            .peg_at(at)
            .filter(|_| self.current_attempt().is_some() && !self.puzzle.pegs().is_placing());
        let picked_up =
            self.hand.picked.is_none() && peg.is_some_and(|peg| self.position().top(peg).is_some());
        if let Some(peg) = peg.filter(|_| picked_up) {
            self.choose(peg);
        }
        let holds = peg.is_some() && peg == self.hand.picked;
        self.cursor = None;
        self.gesture = Some(Gesture { began: at, latest: at, travelled: false, holds, picked_up });
        holds || self.camera.zoom > 1.0
    }

    /// The pointer has moved, pressed or not; `None` when it has left or the page has taken it.
    /// Returns whether the picture has changed.
    pub fn point(&mut self, at: Option<Point>) -> bool {
        let hover = at.filter(|_| self.is_zoomable());
        let hover_changed = std::mem::replace(&mut self.hover, hover) != hover;
        let (Some(at), Some(gesture)) = (at, &mut self.gesture) else {
            self.gesture = None;
            return self.hand.dragged_to.take().is_some() || hover_changed;
        };
        let shift = at - std::mem::replace(&mut gesture.latest, at);
        gesture.travelled |= (at - gesture.began).length() > TAP_SLACK;
        if gesture.holds {
            self.hand.dragged_to = gesture.travelled.then_some(at);
        } else {
            self.aim(self.camera.zoom, at - shift, at);
        }
        true
    }

    /// Where a tap opens another puzzle, returns its options.
    pub fn release(&mut self, at: Point) -> Option<String> {
        let gesture = self.gesture.take()?;
        let peg = self.peg_at(at).filter(|_| self.current_attempt().is_some());
        match peg {
            _ if gesture.travelled && !gesture.holds => {}
            Some(peg)
                if Some(peg) == self.hand.picked && (gesture.picked_up || gesture.travelled) => {}
            Some(peg) => self.choose(peg),
            None if gesture.holds => self.hand.picked = None,
            None => {
                self.hover = Some(at).filter(|_| self.is_zoomable());
                return self.link_at(at).and_then(|action| self.act(action));
            }
        }
        self.hand.dragged_to = None;
        None
    }

    /// The CSS cursor for a point.
    pub fn cursor_at(&self, at: Point) -> &'static str {
        match self.peg_at(at) {
            Some(_) if self.current_attempt().is_some() => "pointer",
            Some(_) if self.camera.zoom > 1.0 => "grab",
            None if self.link_at(at).is_some() => "pointer",
            _ => "default",
        }
    }

    fn whole_pitch(&self) -> f32 {
        self.puzzle.lattice(&Viewport::whole(self.board_size())).pitch().width
    }

    pub fn is_zoomable(&self) -> bool {
        self.whole_pitch() < CROWDED
    }

    /// Zooms about a point, or else toward the latest move.
    pub fn zoom_by(&mut self, factor: f32, about: Option<Point>) {
        let most = if self.is_zoomable() { (ROOMY / self.whole_pitch()).min(1000.0) } else { 1.0 };
        let middle = self.board_size().frame().centre();
        let latest =
            self.playback.timeline.nth_move(self.playback.step()).map_or(0, |last| last.to);
        let action =
            if self.camera.zoom > 1.0 { middle } else { self.lattice().cell(latest).centre() };
        let zoom = within(self.camera.zoom * factor, 1.0, most);
        self.aim(zoom, about.unwrap_or(action), about.unwrap_or(middle));
    }

    pub(super) fn bring_into_view(&mut self, peg: Peg) {
        let (frame, at) = (self.board_size().frame(), self.lattice().cell(peg).centre());
        if !frame.inset(ROOMY).contains(at) {
            self.aim(self.camera.zoom, at, frame.centre());
        }
    }

    /// Sets the zoom so that the spot of the board now at `from` comes to lie at `to`.
    fn aim(&mut self, zoom: f32, from: Point, to: Point) {
        let frame = self.lattice().frame;
        let spot = point((from.x - frame.x) / frame.width, (from.y - frame.y) / frame.height);
        self.camera = Camera { zoom, ..Camera::default() };
        let centred = self.lattice().frame;
        let off = centred.at(spot.x, spot.y) - to;
        let focus = |off: f32, length: f32| within(0.5 + off / length, 0.0, 1.0);
        self.camera.focus = point(focus(off.x, centred.width), focus(off.y, centred.height));
    }
}
