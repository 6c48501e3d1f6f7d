//! A few levels of the call tree around the current call. Each call spans the calls it makes.

use super::{
    super::{
        letter,
        recursion::{Part, Task},
    },
    calls::Calls,
};
use crate::{
    model::Count,
    scene::{Colour, LEGIBLE, Paint, Rect, Role, Scene, Type},
};

fn levels(calls: &Calls) -> usize {
    if calls.recursion.rule == super::Rule::Any && calls.recursion.pegs == 3 { 4 } else { 3 }
}

/// The depth of the topmost call shown. It stays while the calls are small, so it seldom jumps.
pub fn root(calls: &Calls) -> usize {
    let small = calls.stack.iter().position(|frame| frame.task.disks as usize <= levels(calls));
    let lowest = (calls.focus + 1).saturating_sub(levels(calls));
    small.unwrap_or(usize::MAX).min(calls.focus.saturating_sub(1)).max(lowest)
}

pub fn draw(scene: &mut Scene, calls: &Calls, area: Rect, text: f32) {
    let (root, levels) = (root(calls), levels(calls));
    let task = calls.stack[root].task;
    let pitch = (area.height / levels as f32).min(text * 4.2);
    let tree = Tree { calls, text, pitch, deepest: root + levels - 1 };
    tree.draw_call(scene, task, root, calls.start_of(root), Rect { height: pitch, ..area });
}

struct Tree<'a> {
    calls: &'a Calls<'a>,
    text: f32,
    pitch: f32,
    deepest: usize,
}

impl Tree<'_> {
    fn draw_call(&self, scene: &mut Scene, task: Task, depth: usize, start: Count, span: Rect) {
        let (calls, recursion) = (self.calls, self.calls.recursion);
        let called = |part: &Part| matches!(part, Part::Call(task) if task.disks > 0);
        let children =
            if depth < self.deepest { recursion.parts(task).filter(called).count() } else { 0 };
        let width = span.width / children.max(1) as f32;
        let node = Rect::around(
            span.at(0.5, 0.36),
            (span.width - 3.0).min(self.text * 6.0),
            span.height * 0.7,
        );
        let mut child = Rect { y: span.y + self.pitch, width, ..span };
        let mut end = start.clone();
        for part in recursion.parts(task) {
            if let (Part::Call(inner), true) = (part, children > 0 && called(&part)) {
                let edge = Paint::Stroke(Colour::Faint(Role::Peg, 0.8), 1.2);
                scene.path(&[node.at(0.5, 1.0), child.at(0.5, 0.01)], edge);
                self.draw_call(scene, inner, depth + 1, end.clone(), child);
                child.x += width;
            }
            end += recursion.length(part);
        }

        let number = calls.step + u32::from(calls.begins);
        let has_returned = end < number || (end == *calls.step && depth > calls.focus);
        let running = start < number && !has_returned && depth < calls.stack.len();
        let (plate, ink) = match () {
            () if running && depth == calls.focus => (Role::Accent, Role::Surface),
            () if running => (Role::Lane, Role::Ink),
            () if has_returned => (Role::Parking, Role::Muted),
            () => (Role::Surface, Role::Ink),
        };
        scene.rect(node, 6.0, plate);
        if plate != Role::Parking {
            let outline = if running { Role::Accent } else { Role::Peg };
            scene.rect(node, 6.0, Paint::Stroke(outline.into(), 1.2));
        }
        self.draw_label(scene, task, node, Type::new(self.text, ink));
        scene.links.push((node, Calls::visit(start, depth)));
    }

    fn draw_label(&self, scene: &mut Scene, task: Task, node: Rect, style: Type) {
        let (disks, way) =
            (task.disks.to_string(), format!("{}→{}", letter(task.from), letter(task.to)));
        let whole = format!("{disks}: {way}");
        let room = node.width - 8.0;
        if node.height < LEGIBLE {
            return;
        }
        if style.width(&whole) <= room {
            scene.text(node.centre(), &whole, style);
        } else if node.height >= LEGIBLE * 2.4 {
            let style = Type { size: style.size.min(node.height * 0.4), ..style };
            scene.label(node.at(0.5, 0.29), &disks, style.bold(), room);
            scene.label(node.at(0.5, 0.72), &way, style, node.width);
        } else {
            scene.label(node.centre(), &way, style, node.width);
        }
    }
}
