//! A few levels of the call tree. Each call spans the calls it makes.

use super::{Calls, Place};
use crate::{
    model::Count,
    scene::{Colour, LEGIBLE, Paint, Rect, Role, Scene, Type},
};

/// The least room for a call: `A→B` in the smallest type.
const SMALLEST: f32 = LEGIBLE * 2.7;
const MOST_LEVELS: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Returned,
    Live,
    Future,
}

pub struct Node {
    pub label: String,
    /// For where the label has no room.
    pub short_label: String,
    pub depth: usize,
    pub state: State,
    /// The step and the place of its first line.
    pub start: (Count, Place),
    pub children: Vec<Node>,
}

impl Node {
    fn levels(&self) -> u32 {
        1 + self.children.iter().map(Self::levels).max().unwrap_or(0)
    }
}

pub fn draw(scene: &mut Scene, calls: &Calls, area: Rect, text: f32) {
    let mut levels = 1;
    while levels < MOST_LEVELS
        && area.width >= SMALLEST * calls.stop.branches().pow(levels) as f32
        && area.height >= LEGIBLE * 1.7 * (levels + 1) as f32
    {
        levels += 1;
    }
    if let Some(top) = calls.stop.tree(calls.picked, levels) {
        let height = (area.height / top.levels() as f32).min(text * 4.0);
        draw_call(scene, calls, top, Rect { height, ..area }, text);
    }
}

fn draw_call(scene: &mut Scene, calls: &Calls, node: Node, span: Rect, text: f32) {
    let width = (span.width - 3.0).min(text * 5.5);
    let frame = Rect::around(span.at(0.5, 0.38), width, span.height * 0.76);
    let mut below =
        Rect { y: span.bottom(), width: span.width / node.children.len() as f32, ..span };
    for child in node.children {
        if child.state != State::Future || calls.is_open {
            let edge = Paint::Stroke(Colour::Faint(Role::Peg, 0.8), 1.2);
            scene.path(&[frame.at(0.5, 1.0), below.at(0.5, 0.0)], edge);
            draw_call(scene, calls, child, below, text);
            below.x += below.width;
        }
    }

    let (plate, outline, ink) = match node.state {
        State::Live if node.depth == calls.picked => (Role::Accent, Role::Accent, Role::Surface),
        State::Live => (Role::Lane, Role::Accent, Role::Ink),
        State::Returned => (Role::Parking, Role::Parking, Role::Muted),
        State::Future => (Role::Surface, Role::Peg, Role::Ink),
    };
    scene.rect(frame, 6.0, plate);
    scene.rect(frame, 6.0, Paint::Stroke(outline.into(), 1.2));
    let (style, room) = (Type::new(text.min(frame.height * 0.75), ink), frame.width - 4.0);
    let fits = style.fitted(&node.label, room).width(&node.label) <= room;
    let label = if fits { &node.label } else { &node.short_label };
    scene.label(frame.centre(), label, style, frame.width - 1.0);
    if let Some(visit) = calls.seek(node.start.0, node.depth, node.start.1) {
        scene.links.push((frame, visit));
    }
}
