//! The call stack at a step, and where a debugger's buttons lead from there.

use super::super::{
    Classic,
    plan::Call,
    recursion::{Part, Recursion},
};
use super::focus::Focus;
use crate::{
    model::Count,
    scene::{Action, Moment, ViewButton, ViewStep},
};

pub struct Calls<'a> {
    pub recursion: &'a Recursion,
    pub step: &'a Count,
    /// The calls that made the latest move, outermost first, or those down to one that begins.
    pub stack: Vec<Call>,
    /// The call whose code is shown.
    pub focus: usize,
    /// Whether that call has yet to make a move.
    pub begins: bool,
}

fn seek(step: Count, depth: usize, begins: bool) -> Action {
    Action::Seek { step, selection: Some(Focus { depth, begins }.selection()) }
}

impl<'a> Calls<'a> {
    pub fn at(classic: &'a Classic, moment: &Moment<'a>) -> Option<Self> {
        let (plan, step) = (&classic.plan, moment.step?);
        let (root, is_start) = (plan.root()?, *step == Count::ZERO);
        let usual = Focus { depth: if is_start { 0 } else { usize::MAX }, begins: false };
        let picked = moment.selection.and_then(|selection| Focus::read(&selection.0).ok());
        let Focus { depth, begins } = picked.unwrap_or(usual);
        let ahead = (begins || is_start).then(|| plan.calls_at(&(step + 1u32))).flatten();
        let begins = ahead.is_some() || is_start;
        let mut stack = match ahead.or_else(|| plan.calls_at(step)) {
            Some((cursor, _)) => cursor.stack,
            None => vec![Call { task: root, line: 0 }],
        };
        let focus = depth.min(stack.len() - 1);
        if begins {
            stack.truncate(focus + 1);
        }
        Some(Self { recursion: &plan.recursion, step, stack, focus, begins })
    }

    pub fn focused(&self) -> Call {
        self.stack[self.focus]
    }

    /// The step at which the call at `depth` begins.
    pub fn start_of(&self, depth: usize) -> Count {
        let earlier = |frame: &Call| self.recursion.parts(frame.task).take(frame.line);
        self.stack[..depth].iter().flat_map(earlier).map(|part| self.recursion.length(part)).sum()
    }

    /// Goes to the call that begins at `start`.
    pub fn visit(start: Count, depth: usize) -> Action {
        seek(start, depth, true)
    }

    /// Looks at a call on the stack, without a move.
    pub fn pick(&self, depth: usize) -> Action {
        seek(self.step.clone(), depth, self.begins && self.start_of(depth) == *self.step)
    }

    /// The call in focus or, if that has returned, the caller that has not; and where it began.
    fn unfinished(&self) -> Option<(usize, Count)> {
        let mut start = self.start_of(self.focus);
        for depth in (0..=self.focus).rev() {
            if &start + self.recursion.length(Part::Call(self.stack[depth].task)) > *self.step {
                return Some((depth, start));
            }
            let caller = self.stack[depth.checked_sub(1)?];
            let earlier = self.recursion.parts(caller.task).take(caller.line);
            earlier.for_each(|part| start -= self.recursion.length(part));
        }
        None
    }

    /// Where _Step into_ and _Step over_ lead: to the next line that has work to do.
    fn next_line(&self) -> Option<[Action; 2]> {
        let (depth, mut end) = self.unfinished()?;
        let line = self.recursion.parts(self.stack[depth].task).find(|&part| {
            end += self.recursion.length(part);
            end > *self.step
        })?;
        let begins = &end - self.recursion.length(line) == *self.step;
        let over = seek(end, depth, false);
        let into = match line {
            Part::Call(_) => seek(self.step.clone(), depth + 1, begins),
            Part::Move(_) => over.clone(),
        };
        Some([into, over])
    }

    /// To the caller, once the call in focus has finished.
    fn way_out(&self) -> Option<Action> {
        let end =
            self.start_of(self.focus) + self.recursion.length(Part::Call(self.focused().task));
        (self.focus > 0 || end > *self.step).then(|| seek(end, self.focus.saturating_sub(1), false))
    }

    pub fn buttons(&self) -> Vec<ViewButton> {
        let [into, over] = self.next_line().map_or([None, None], |actions| actions.map(Some));
        let buttons =
            [(ViewStep::Into, into), (ViewStep::Over, over), (ViewStep::Out, self.way_out())];
        buttons.map(|(step, action)| ViewButton { step, action }).into()
    }
}
