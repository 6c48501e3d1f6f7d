//! A few levels of the call tree around the picked call. Each call spans the calls it makes.

use super::{
    super::{
        letter,
        recursion::{Part, Task},
    },
    calls::Calls,
    focus::Place,
};
use crate::{
    model::Count,
    scene::{Colour, LEGIBLE, Paint, Rect, Role, Scene, Type},
};
use std::cmp::Ordering;

/// The least room for a call: `A→B` in the smallest type.
const SMALLEST: f32 = LEGIBLE * 2.7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Returned,
    Live,
    Future,
}

pub fn draw(scene: &mut Scene, calls: &Calls, area: Rect, text: f32) {
    let (stack, program) = (&calls.stop.stack, calls.stop.program);
    let branches =
        if program.splits() || program.recursion.rule != super::Rule::Any { 3 } else { 2 };
    let mut levels = 1;
    while levels < 4.min(program.root.disks)
        && area.width >= SMALLEST * u32::pow(branches, levels) as f32
        && area.height >= LEGIBLE * 1.7 * (levels + 1) as f32
    {
        levels += 1;
    }
    // The top stays while the calls are small, so it seldom jumps. Calls for no disks are left out.
    let is_empty = calls.picked_frame().is_some_and(|frame| frame.task.disks == 0);
    let lowest = calls.picked - usize::from(is_empty);
    let small = stack.iter().position(|frame| frame.task.disks <= levels).unwrap_or(usize::MAX);
    let top = small.min(lowest.saturating_sub(1)).max((lowest + 1).saturating_sub(levels as usize));

    let (mut task, mut state, mut start) = (program.root, State::Returned, Count::ZERO);
    if let Some(frame) = stack.get(top) {
        (task, state, start) = (frame.task, State::Live, calls.stop.step.clone());
        for &frame in &stack[top..] {
            for part in program.recursion.parts(frame.task).take(program.parts_done(frame)) {
                start -= program.recursion.length(part);
            }
        }
    }
    let height = (area.height / levels as f32).min(text * 4.0);
    let tree = Tree { calls, text, deepest: top + levels as usize - 1 };
    tree.draw_call(scene, Node { task, depth: top, state, start }, Rect { height, ..area });
}

struct Tree<'a> {
    calls: &'a Calls<'a>,
    text: f32,
    deepest: usize,
}

struct Node {
    task: Task,
    depth: usize,
    state: State,
    /// The step at which it begins.
    start: Count,
}

impl Tree<'_> {
    /// The state of the call that is part `index` of a node.
    fn state_within(&self, node: &Node, index: usize) -> State {
        let (stack, program) = (&self.calls.stop.stack, self.calls.stop.program);
        if node.state != State::Live {
            return node.state;
        }
        match index.cmp(&program.parts_done(stack[node.depth])) {
            Ordering::Less => State::Returned,
            Ordering::Equal if node.depth + 1 < stack.len() => State::Live,
            _ => State::Future,
        }
    }

    fn draw_call(&self, scene: &mut Scene, node: Node, span: Rect) {
        let (calls, recursion) = (self.calls, self.calls.stop.program.recursion);
        let width = (span.width - 3.0).min(self.text * 5.5);
        let frame = Rect::around(span.at(0.5, 0.38), width, span.height * 0.76);
        let is_drawn = |part: &Part| {
            node.depth < self.deepest && matches!(part, Part::Call(task) if task.disks > 0)
        };
        let children = recursion.parts(node.task).filter(is_drawn).count();
        let mut child = Rect { y: span.bottom(), width: span.width / children as f32, ..span };
        let mut start = node.start.clone();
        for (index, part) in recursion.parts(node.task).enumerate() {
            let state = self.state_within(&node, index);
            if let Part::Call(task) = part
                && is_drawn(&part)
                && (state != State::Future || calls.moment.shows_answer)
            {
                let edge = Paint::Stroke(Colour::Faint(Role::Peg, 0.8), 1.2);
                scene.path(&[frame.at(0.5, 1.0), child.at(0.5, 0.0)], edge);
                let inner = Node { task, depth: node.depth + 1, state, start: start.clone() };
                self.draw_call(scene, inner, child);
                child.x += child.width;
            }
            start += recursion.length(part);
        }

        let (plate, outline, ink) = match node.state {
            State::Live if node.depth == calls.picked => {
                (Role::Accent, Role::Accent, Role::Surface)
            }
            State::Live => (Role::Lane, Role::Accent, Role::Ink),
            State::Returned => (Role::Parking, Role::Parking, Role::Muted),
            State::Future => (Role::Surface, Role::Peg, Role::Ink),
        };
        scene.rect(frame, 6.0, plate);
        scene.rect(frame, 6.0, Paint::Stroke(outline.into(), 1.2));
        draw_label(scene, node.task, frame, Type::new(self.text.min(frame.height * 0.75), ink));
        if let Some(visit) = calls.seek(node.start, node.depth, Place::Begins) {
            scene.links.push((frame, visit));
        }
    }
}

fn draw_label(scene: &mut Scene, task: Task, frame: Rect, style: Type) {
    let way = format!("{}→{}", letter(task.from), letter(task.to));
    let whole = format!("{}: {way}", task.disks);
    let fits = style.fitted(&whole, frame.width - 4.0).width(&whole) <= frame.width - 4.0;
    scene.label(frame.centre(), if fits { &whole } else { &way }, style, frame.width - 1.0);
}
