//! The model program, as the debugger sees it.

use super::{
    super::{
        Rule, letter,
        plan::Plan,
        recursion::{Part, Task},
    },
    listing::Listing,
    program::{FIRST_LINE, Frame, SETS_K, SETS_SPARE},
    stop::Stop,
};
use crate::{
    debugger::{self, Debugged, Debuggee, Focus, Node, Place, State, Way},
    model::Count,
    scene::Code,
};
use std::{cmp::Ordering, rc::Rc};

/// Its plan is one call.
pub struct Model {
    pub plan: Rc<Plan>,
    pub code: Code,
}

impl Debuggee for Model {
    fn stop(&self, step: &Count, focus: Option<Focus>) -> Box<dyn debugger::Stop + '_> {
        let stop = Stop::at(&self.plan, step, focus).expect("the plan is one call");
        Box::new(ModelStop { listing: Listing { program: stop.program, code: self.code }, stop })
    }
}

struct ModelStop<'a> {
    stop: Stop<'a>,
    listing: Listing<'a>,
}

impl debugger::Stop for ModelStop<'_> {
    fn address(&self) -> (Count, usize) {
        (self.stop.step.clone(), self.stop.clone().lines_run())
    }

    fn go(&mut self, way: Way) -> bool {
        let (is_running, stop) = (!self.stop.stack.is_empty(), &mut self.stop);
        match way {
            Way::Back => {
                let step = stop.step.clone();
                return stop.step_back() || stop.step != step;
            }
            Way::Into => stop.step_into(),
            Way::Over => stop.step_over(),
            Way::Out => stop.step_out(),
        }
        is_running
    }

    fn calls(&self) -> usize {
        self.stop.stack.len()
    }

    fn is_at_a_first_line(&self) -> bool {
        self.stop.stack.last().is_some_and(|frame| frame.line == FIRST_LINE)
    }

    fn call(&self, depth: usize) -> String {
        self.listing.call(self.stop.stack[depth].task)
    }

    fn usual_call(&self) -> String {
        self.listing.call(self.stop.program.root)
    }

    fn code(&self) -> Vec<(u8, String)> {
        self.stop
            .program
            .lines()
            .iter()
            .map(|line| (line.indent, self.listing.line(line)))
            .collect()
    }

    fn line(&self, depth: usize) -> (usize, String) {
        let index = self.stop.stack[depth].line;
        (index, self.listing.line(&self.stop.program.lines()[index]))
    }

    fn variables(&self, depth: usize) -> String {
        let Frame { task, line } = self.stop.stack[depth];
        let (program, mut text) = (self.stop.program, String::new());
        let fourth = if program.splits() { "pegs" } else { "spare" };
        let names = ["n", "source", "target", fourth, "smaller"];
        for (name, value) in names.iter().zip(self.listing.arguments(task, "").split(',')) {
            text += &format!("{name}={} ", value.trim_ascii());
        }
        if program.splits() && line > SETS_K {
            text += &format!("k={} ", program.split(task));
        }
        if program.splits() && line > SETS_SPARE {
            text += &format!("spare={}", letter(task.spare()));
        }
        text
    }

    fn variable_rows(&self) -> usize {
        1 + usize::from(self.stop.program.splits())
    }

    fn branches(&self) -> u32 {
        let program = self.stop.program;
        if program.splits() || program.recursion.rule != Rule::Any { 3 } else { 2 }
    }

    fn tree(&self, picked: usize, levels: u32) -> Option<Node> {
        let (stack, program) = (&self.stop.stack, self.stop.program);
        let levels = levels.min(program.root.disks).max(1);
        // The top stays while the calls are small, so it seldom jumps. Calls for no disks are left out.
        let is_empty = stack.get(picked).is_some_and(|frame| frame.task.disks == 0);
        let lowest = picked - usize::from(is_empty);
        let small = stack.iter().position(|frame| frame.task.disks <= levels).unwrap_or(usize::MAX);
        let top =
            small.min(lowest.saturating_sub(1)).max((lowest + 1).saturating_sub(levels as usize));

        let (mut task, mut state, mut start) = (program.root, State::Returned, Count::ZERO);
        if let Some(frame) = stack.get(top) {
            (task, state, start) = (frame.task, State::Live, self.stop.step.clone());
            for &frame in &stack[top..] {
                for part in program.recursion.parts(frame.task).take(program.parts_done(frame)) {
                    start -= program.recursion.length(part);
                }
            }
        }
        Some(self.node(task, (top, state), start, levels))
    }

    fn debugged(&self) -> Debugged {
        self.listing.with_calls(&self.stop.stack)
    }
}

impl ModelStop<'_> {
    fn node(&self, task: Task, (depth, state): (usize, State), start: Count, levels: u32) -> Node {
        let recursion = self.stop.program.recursion;
        let (mut children, mut step) = (Vec::new(), start.clone());
        for (index, part) in recursion.parts(task).enumerate().filter(|_| levels > 1) {
            if let Part::Call(inner @ Task { disks: 1.., .. }) = part {
                let state = if state == State::Live { self.state_of(depth, index) } else { state };
                children.push(self.node(inner, (depth + 1, state), step.clone(), levels - 1));
            }
            step += recursion.length(part);
        }
        let short_label = format!("{}→{}", letter(task.from), letter(task.to));
        let label = format!("{}: {short_label}", task.disks);
        Node { label, short_label, depth, state, start: (start, Place::Begins), children }
    }

    /// The state of the call that is part `index` of a live one.
    fn state_of(&self, depth: usize, index: usize) -> State {
        let stack = &self.stop.stack;
        match index.cmp(&self.stop.program.parts_done(stack[depth])) {
            Ordering::Less => State::Returned,
            Ordering::Equal if depth + 1 < stack.len() => State::Live,
            _ => State::Future,
        }
    }
}
