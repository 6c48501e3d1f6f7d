//! A place where a debugger stops, and the ways on from there. None of them replays a move.

use super::{
    super::{plan::Plan, recursion::Part},
    program::{FIRST_LINE, Frame, Program},
};
use crate::{
    debugger::{Focus, Place},
    model::Count,
};

#[derive(Clone)]
pub struct Stop<'a> {
    pub program: Program<'a>,
    /// How many moves have been printed.
    pub step: Count,
    /// Outermost first. The last one's line is about to run. It is empty once the program has ended.
    pub stack: Vec<Frame>,
}

impl<'a> Stop<'a> {
    pub fn at(plan: &'a Plan, step: &Count, focus: Option<Focus>) -> Option<Self> {
        let mut stop = Self::first_at(plan, step)?;
        let Some(Focus { depth, place }) = focus else { return Some(stop) };
        match place {
            // Before the first move, the only calls that a depth can name are those that begin.
            Place::After(0) if *step == Count::ZERO => stop.begin(depth),
            Place::After(lines) => stop.run(lines),
            Place::Begins => stop.begin(depth),
        }
        Some(stop)
    }

    /// Runs up to so many lines, but makes no move.
    fn run(&mut self, mut lines: usize) {
        while lines > 0 && self.has_more_at_this_step() {
            self.step_into();
            lines -= 1;
        }
    }

    /// Goes to the first line of a call that makes the next move, or to that move if it began earlier.
    fn begin(&mut self, depth: usize) {
        self.run(usize::MAX);
        let (mut earlier, calls) = (self.clone(), self.stack.len().min(depth + 1));
        while calls > 0 && earlier.step_back() {
            if earlier.stack.len() == calls && earlier.stack[calls - 1].line == FIRST_LINE {
                *self = earlier;
                return;
            }
        }
    }

    /// The first stop at a step.
    fn first_at(plan: &'a Plan, step: &Count) -> Option<Self> {
        let program = Program { recursion: &plan.recursion, root: plan.root()? };
        let mut stop = Self { program, step: step.clone(), stack: Vec::new() };
        if let Some((cursor, _)) = plan.calls_at(step) {
            for call in cursor.stack {
                stop.stack.push(program.doing(call.task, call.line));
            }
            stop.pass_line();
        } else {
            stop.stack.push(Frame { task: program.root, line: FIRST_LINE });
        }
        Some(stop)
    }

    fn work(&self) -> Option<Part> {
        self.program.work(*self.stack.last()?)
    }

    /// Whether a line is left to run before the next move.
    fn has_more_at_this_step(&self) -> bool {
        !self.stack.is_empty() && !matches!(self.work(), Some(Part::Move(_)))
    }

    /// Goes to the next line, returning from the calls that have none.
    fn pass_line(&mut self) {
        while let Some(frame) = self.stack.last_mut() {
            frame.line += 1;
            if frame.line == self.program.lines().len() {
                self.stack.pop();
            } else if self.program.stops_at(frame.task, frame.line) {
                return;
            }
        }
    }

    pub fn step_into(&mut self) {
        match self.work() {
            Some(Part::Call(task)) => self.stack.push(Frame { task, line: FIRST_LINE }),
            _ => self.step_over(),
        }
    }

    pub fn step_over(&mut self) {
        if let Some(part) = self.work() {
            self.step += self.program.recursion.length(part);
        }
        self.pass_line();
    }

    pub fn step_out(&mut self) {
        let depth = self.stack.len().max(1);
        while self.stack.len() >= depth {
            self.step_over();
        }
    }

    /// Undoes `step_into`. Returns whether that leads to another stop at the same step.
    pub fn step_back(&mut self) -> bool {
        let end = self.program.lines().len();
        if self.stack.is_empty() {
            self.stack.push(Frame { task: self.program.root, line: end });
        }
        loop {
            let innermost = self.stack.len() - 1;
            let frame = &mut self.stack[innermost];
            if frame.line == FIRST_LINE {
                self.stack.truncate(innermost.max(1));
                return innermost > 0;
            }
            frame.line -= 1;
            if self.program.stops_at(frame.task, frame.line) {
                match self.work() {
                    Some(Part::Call(task)) => self.stack.push(Frame { task, line: end }),
                    Some(Part::Move(_)) => {
                        self.step -= 1u32;
                        return false;
                    }
                    None => return true,
                }
            }
        }
    }

    /// How many stops come before this one at its step.
    pub fn lines_run(mut self) -> usize {
        let mut lines = 0;
        while self.step_back() {
            lines += 1;
        }
        lines
    }
}
