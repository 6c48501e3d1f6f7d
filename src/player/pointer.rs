//! The mouse and the finger on the stage: taps, drags, pans and pinches.

use super::{
    Change, Effect, Outcome, Player,
    settings::{Controls, MODE, ModeName, Touched},
};
use crate::scene::{Action, Point, Rect, Scene};
use serde::Serialize;
use strum::EnumString;

/// A press that moves less than this is a tap.
const TAP_SLACK: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum PointerPhase {
    Press,
    /// Pressed or not.
    Move,
    Release,
    /// It has left, or the page has taken it.
    Leave,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PointerOutcome {
    pub outcome: Outcome,
    /// Whether the player needs the rest of this gesture, so that the page must not scroll.
    pub keeps_gesture: bool,
    pub cursor: Cursor,
}

/// As CSS names them.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Cursor {
    Default,
    Pointer,
    Grab,
}

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    pub hover: Option<Point>,
    /// What can be clicked in the picture on show.
    pub links: Vec<(Rect, Action)>,
}

struct Press {
    began: Point,
    panned_to: Point,
    is_drag: bool,
    /// Whether it landed on the disk in hand, and whether it lifted that.
    holds_disk: bool,
    lifted_disk: bool,
}

impl Player {
    pub fn point(&mut self, phase: PointerPhase, at: Point) -> PointerOutcome {
        let outcome = match phase {
            PointerPhase::Press => self.press(at),
            PointerPhase::Move => self.move_pointer(at).into(),
            PointerPhase::Release => self.release(at),
            PointerPhase::Leave => self.withdraw_pointer().into(),
        };
        let is_zoomed = self.is_zoomed() && self.puzzle().zooms();
        let keeps_gesture =
            self.pointer.press.as_ref().is_some_and(|press| press.holds_disk || is_zoomed);
        let cursor = match self.peg_at(at) {
            Some(_) if self.showing().takes_moves => Cursor::Pointer,
            Some(_) if is_zoomed || self.begins_trying(at) => Cursor::Grab,
            _ if Scene::nearest_link(&self.pointer.links, at).is_some() => Cursor::Pointer,
            _ => Cursor::Default,
        };
        PointerOutcome { outcome, keeps_gesture, cursor }
    }

    /// Zooms about a point, as a pinch or the wheel does.
    pub fn pinch(&mut self, factor: f32, about: Point) -> Outcome {
        self.zoom(factor, Some(about));
        Change::Status.into()
    }

    /// Only where the viewer has the buttons to come back with. On a crowded board a tap names a disk.
    fn begins_trying(&self, at: Point) -> bool {
        self.modes.name == ModeName::Watch
            && self.settings.controls == Controls::Full
            && !self.is_zoomable()
            && self.disk_at(at).is_some()
    }

    fn press(&mut self, at: Point) -> Outcome {
        let peg = self.disk_at(at).map(|(_, peg)| peg);
        let mut outcome = Change::Status.into();
        if self.begins_trying(at) {
            let (watched, mut options) = (self.position(), self.settings.given.clone());
            options.set(MODE.name, ModeName::Try.into());
            if self.configure(&options, Touched::Only(&[MODE.name])).is_ok() {
                let effect = Some(Effect::Set(MODE.name, ModeName::Try.into()));
                outcome = Outcome { effect, ..Change::Outline.into() };
            }
            // An earlier game has other disks under the pointer, and a ball cannot be lifted.
            if self.position() != watched || self.puzzle().piece().is_placed() {
                return outcome;
            }
        }
        let peg = peg.filter(|_| self.showing().takes_moves && !self.puzzle().piece().is_placed());
        let mut lifted_disk = false;
        if let Some(peg) = peg
            && self.hand.lifted_from.is_none()
            && self.position().top(peg).is_some()
        {
            self.choose(peg);
            lifted_disk = true;
        }
        let holds_disk = peg.is_some() && peg == self.hand.lifted_from;
        self.hand.cursor = None;
        self.pointer.press =
            Some(Press { began: at, panned_to: at, is_drag: false, holds_disk, lifted_disk });
        outcome
    }

    fn move_pointer(&mut self, at: Point) -> Change {
        let board = self.board();
        let hover = board.is_zoomable().then_some(at);
        let hover_moved = std::mem::replace(&mut self.pointer.hover, hover) != hover;
        let Some(press) = &mut self.pointer.press else {
            return if hover_moved { Change::Picture } else { Change::Nothing };
        };
        press.is_drag |= (at - press.began).length() > TAP_SLACK;
        if press.holds_disk {
            self.hand.dragged_to = press.is_drag.then_some(at);
        } else if press.is_drag && board.viewport.camera.zoom > 1.0 {
            self.stage.is_aimed_for_now = false;
            self.stage.camera = board.panned(std::mem::replace(&mut press.panned_to, at), at);
            return Change::Status;
        }
        Change::Picture
    }

    fn release(&mut self, at: Point) -> Outcome {
        let Some(press) = self.pointer.press.take() else { return Change::Nothing.into() };
        let board = self.board();
        let peg = self.peg_at(at).filter(|_| self.showing().takes_moves);
        let has_panned = press.is_drag && !press.holds_disk;
        // A disk that has just been lifted, or is dragged back, stays in hand for a tap.
        let stays_in_hand = if press.is_drag {
            peg.is_some() && peg == self.hand.lifted_from
        } else {
            press.lifted_disk
        };
        let mut outcome = Change::Status.into();
        match peg {
            _ if has_panned || stays_in_hand => {}
            Some(peg) => outcome = self.choose(peg),
            None if press.holds_disk => self.hand.lifted_from = None,
            None => {
                self.pointer.hover = board.is_zoomable().then_some(at);
                if let Some(action) = Scene::nearest_link(&self.pointer.links, at) {
                    outcome = self.act(action.clone());
                }
            }
        }
        self.hand.dragged_to = None;
        outcome
    }

    fn withdraw_pointer(&mut self) -> Change {
        self.pointer.press = None;
        let was_drawn = [self.pointer.hover.take(), self.hand.dragged_to.take()] != [None, None];
        if was_drawn { Change::Picture } else { Change::Nothing }
    }
}
