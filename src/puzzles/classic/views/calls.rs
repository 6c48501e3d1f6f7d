//! The call stack at a step, and where a debugger's buttons lead from there.

use super::super::{
    Classic,
    plan::Frame,
    recursion::{Part, Recursion},
};
use crate::{
    Count,
    scene::{Action, Jump, Moment},
};

pub struct Calls<'a> {
    pub recursion: &'a Recursion,
    pub step: &'a Count,
    /// The calls that made the latest move, outermost first. At step 0, the first call alone.
    pub stack: Vec<Frame>,
    /// The call whose code is shown.
    pub focus: usize,
}

impl<'a> Calls<'a> {
    pub fn at(classic: &'a Classic, moment: &Moment<'a>) -> Option<Self> {
        let (root, step) = (classic.plan.root()?, moment.step?);
        let stack = match classic.plan.calls_at(step) {
            Some((cursor, _)) => cursor.stack,
            None => vec![Frame { task: root, line: 0 }],
        };
        let focus = moment.focus.unwrap_or(usize::MAX).min(stack.len() - 1);
        Some(Self { recursion: &classic.plan.recursion, step, stack, focus })
    }

    pub fn focused(&self) -> Frame {
        self.stack[self.focus]
    }

    pub fn has_begun(&self) -> bool {
        *self.step > Count::ZERO
    }

    /// The step at which the call at `depth` begins.
    pub fn start_of(&self, depth: usize) -> Count {
        let earlier = |frame: &Frame| self.recursion.parts(frame.task).take(frame.line);
        self.stack[..depth].iter().flat_map(earlier).map(|part| self.recursion.length(part)).sum()
    }

    /// The first move of the call that begins at `start`, seen from that call.
    pub fn visit(start: &Count, depth: usize) -> Action {
        Action::Seek { step: start + 1u32, focus: Some(depth) }
    }

    /// Each jump starts from the call in focus or, if that has returned, from its caller.
    pub fn jumps(&self) -> Vec<Jump> {
        let mut start = self.start_of(self.focus);
        let mut jumps = None;
        for depth in (0..=self.focus).rev() {
            let task = self.stack[depth].task;
            let end = &start + self.recursion.length(Part::Call(task));
            if end > *self.step {
                let mut line_ends = self.recursion.parts(task).scan(start, |end, part| {
                    *end += self.recursion.length(part);
                    Some(end.clone())
                });
                let over = line_ends.find(|end| end > self.step).unwrap_or_default();
                jumps = Some([(over, depth), (end, depth.saturating_sub(1))]);
                break;
            }
            if let Some(caller) = depth.checked_sub(1).map(|depth| self.stack[depth]) {
                let earlier = self.recursion.parts(caller.task).take(caller.line);
                earlier.for_each(|part| start -= self.recursion.length(part));
            }
        }
        let seek = |(step, depth)| Action::Seek { step, focus: Some(depth) };
        let [over, out] = jumps.map_or([None, None], |jumps| jumps.map(|jump| Some(seek(jump))));
        vec![Jump { label: "Step over", action: over }, Jump { label: "Step out", action: out }]
    }
}
