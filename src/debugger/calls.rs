//! The stop and the call that a playhead shows, and where a step leads from there.

use super::{Debuggee, Focus, Place, Stop, Stride, Way};
use crate::{
    model::Count,
    scene::{Action, Selection},
};

pub struct Calls<'a> {
    pub stop: Box<dyn Stop + 'a>,
    /// The depth of the call whose line is shown.
    pub picked: usize,
    /// The moves made, and the lines that have run since the latest.
    pub step: Count,
    pub lines: usize,
    /// The first and the last step that the viewer can go to.
    bounds: [&'a Count; 2],
    /// Whether the program and the calls to come may be shown.
    pub is_open: bool,
}

impl<'a> Calls<'a> {
    pub fn new(
        debuggee: &'a dyn Debuggee,
        (step, selection): (&Count, Option<&Selection>),
        bounds: [&'a Count; 2],
        is_open: bool,
    ) -> Self {
        let focus = Focus::of(selection);
        let stop = debuggee.stop(step, focus);
        let picked = Focus::picked(focus, stop.calls());
        let (step, lines) = stop.address();
        Self { stop, picked, step, lines, bounds, is_open }
    }

    /// None once the program has ended.
    pub fn picked_call(&self) -> Option<usize> {
        (self.stop.calls() > 0).then_some(self.picked)
    }

    pub fn seek(&self, step: Count, depth: usize, place: Place) -> Option<Action> {
        let selection = Some(Focus { depth, place }.selection());
        self.may_show(&step, place).then_some(Action::Seek { step, selection })
    }

    /// While the answer is hidden, further lines of the last step would tell the next move.
    fn may_show(&self, step: &Count, place: Place) -> bool {
        let [first, last] = self.bounds;
        let seen = if self.step == *last { self.lines } else { 0 };
        let is_seen = matches!(place, Place::After(lines) if lines <= seen);
        first <= step && (step < last || step == last && (is_seen || self.is_open))
    }

    /// Where a way leads. By the stride of a call, it goes on to where one begins.
    pub fn go(mut self, way: Way, stride: Stride) -> Option<Action> {
        if !self.stop.go(way) {
            return None;
        }
        while stride == Stride::Call && !self.stop.is_at_a_first_line() && self.stop.go(way) {}
        let (step, lines) = self.stop.address();
        self.seek(step, self.stop.calls().saturating_sub(1), Place::After(lines))
    }
}
