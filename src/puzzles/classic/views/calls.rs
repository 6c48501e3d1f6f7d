//! The stop and the call that a moment shows, and where a debugger's buttons lead from there.

use super::{
    super::Classic,
    focus::{Focus, Place},
    listing::Listing,
    program::{FIRST_LINE, Frame},
    stop::Stop,
};
use crate::{
    model::Count,
    scene::{Action, Moment, ViewButton, ViewStep},
};

pub struct Calls<'a> {
    pub stop: Stop<'a>,
    /// The call whose line is shown, from 0 for the outermost.
    pub picked: usize,
    /// How many lines have run since the latest move.
    pub lines: usize,
    pub listing: Listing<'a>,
    pub moment: &'a Moment<'a>,
}

impl<'a> Calls<'a> {
    pub fn at(classic: &'a Classic, moment: &'a Moment<'a>) -> Option<Self> {
        let step = moment.step?;
        let mut stop = Stop::first_at(&classic.plan, step)?;
        let focus = moment.selection.and_then(|selection| Focus::read(&selection.0).ok());
        let Focus { depth, place } =
            focus.unwrap_or(Focus { depth: usize::MAX, place: Place::After(0) });
        match place {
            // Before the first move, the only calls that a depth can name are those that begin.
            Place::After(0) if focus.is_some() && *step == Count::ZERO => begin(&mut stop, depth),
            Place::After(lines) => run(&mut stop, lines),
            Place::Begins => begin(&mut stop, depth),
        }
        let picked = depth.min(stop.stack.len().saturating_sub(1));
        let listing = Listing { program: stop.program, code: moment.code };
        Some(Self { lines: stop.clone().lines_run(), stop, picked, listing, moment })
    }

    /// None once the program has ended.
    pub fn picked_frame(&self) -> Option<Frame> {
        self.stop.stack.get(self.picked).copied()
    }

    pub fn seek(&self, step: Count, depth: usize, place: Place) -> Option<Action> {
        let selection = Some(Focus { depth, place }.selection());
        self.is_open(&step, place).then_some(Action::Seek { step, selection })
    }

    /// While the answer is hidden, further lines of the last step would tell the next move.
    fn is_open(&self, step: &Count, place: Place) -> bool {
        let Some([first, last]) = self.moment.bounds else { return true };
        let seen = if self.stop.step == *last { self.lines } else { 0 };
        let is_seen = matches!(place, Place::After(lines) if lines <= seen);
        first <= step && (step < last || step == last && (is_seen || self.moment.shows_answer))
    }

    fn button(&self, way: ViewStep) -> ViewButton {
        let mut stop = self.stop.clone();
        let mut leads_away = !stop.stack.is_empty();
        match way {
            ViewStep::Back => leads_away = stop.step_back() || stop.step != self.stop.step,
            ViewStep::Into => stop.step_into(),
            ViewStep::Over => stop.step_over(),
            ViewStep::Out => stop.step_out(),
        }
        let (step, innermost) = (stop.step.clone(), stop.stack.len().saturating_sub(1));
        let action = self.seek(step, innermost, Place::After(stop.lines_run()));
        ViewButton { step: way, action: action.filter(|_| leads_away) }
    }

    pub fn buttons(&self) -> Vec<ViewButton> {
        let ways = [ViewStep::Back, ViewStep::Into, ViewStep::Over, ViewStep::Out];
        ways.iter().map(|&way| self.button(way)).collect()
    }
}

/// Runs up to so many lines, but makes no move.
fn run(stop: &mut Stop, mut lines: usize) {
    while lines > 0 && stop.has_more_at_this_step() {
        stop.step_into();
        lines -= 1;
    }
}

/// Goes to the first line of a call that makes the next move, or to that move if it began earlier.
fn begin(stop: &mut Stop, depth: usize) {
    run(stop, usize::MAX);
    let (mut earlier, calls) = (stop.clone(), stop.stack.len().min(depth + 1));
    while calls > 0 && earlier.step_back() {
        if earlier.stack.len() == calls && earlier.stack[calls - 1].line == FIRST_LINE {
            *stop = earlier;
            return;
        }
    }
}
