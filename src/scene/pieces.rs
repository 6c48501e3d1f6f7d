//! The parts that every puzzle's picture is made of.

use super::{Colour, Paint, Point, Rect, Role, Scene, Shape, Tone, Type, point, rect};
use crate::model::Disk;

/// The smallest type worth drawing.
pub const LEGIBLE: f32 = 8.5;

/// A disk seen from a little above.
#[derive(Clone, Copy)]
pub struct Solid {
    pub disk: Disk,
    pub tone: Tone,
    /// The middle of its underside.
    pub base: Point,
    pub radius: f32,
    /// Half the height of its top face in the picture.
    pub depth: f32,
    pub thickness: f32,
}

/// Every how many pegs a label `room` wide fits: 1, 2, 5, 10, 20…
pub fn label_stride(pitch: f32, room: f32) -> u32 {
    let strides = [1, 2, 5, 10, 20, 50, 100, 200, 500];
    strides.into_iter().find(|&stride| stride as f32 * pitch >= room).unwrap_or(1000)
}

impl Scene {
    pub fn solid(&mut self, solid: Solid) {
        let Solid { disk, tone, base, radius, depth, thickness } = solid;
        let top = base.raised(thickness);
        let face = Rect::around(top, 2.0 * radius, 2.0 * depth);
        self.shapes.push(Shape::Barrel { top: face, height: thickness, tone });
        self.ellipse(top, radius, depth, Colour::Shaded(tone, 0.2));
        let side = base + point(0.0, depth - thickness / 2.0);
        self.number(side, disk, tone, thickness * 0.88, radius * 1.7);
    }

    /// A disk's number, if it can be read at a size of at most `size` in a width of `room`.
    pub fn number(&mut self, at: Point, disk: Disk, tone: Tone, size: f32, room: f32) {
        if size < LEGIBLE {
            return;
        }
        let text = disk.to_string();
        let style = Type::new(size, Colour::OnDisk(tone)).bold().fitted(&text, room);
        if style.size >= LEGIBLE {
            self.text(at, &text, style);
        }
    }

    /// An upright peg, with the hole or the shadow at its foot.
    pub fn rod(&mut self, foot: Point, height: f32, width: f32) {
        self.ellipse(foot, width, width * 0.42, Colour::Shadow(0.2));
        let frame = rect(foot.x - width / 2.0, foot.y - height, width, height + width * 0.2);
        self.rect(frame, width / 2.0, Role::Peg);
    }

    pub fn arrow(&mut self, from: Point, to: Point, role: Role, width: f32) {
        let back = (from - to) * (2.4 * width / (from - to).length().max(0.01));
        let side = point(back.y, -back.x) * 0.8;
        for paint in
            [Paint::Stroke(Role::Surface.into(), width + 3.0), Paint::Stroke(role.into(), width)]
        {
            self.path(&[from, to], paint);
            self.path(&[to + back + side, to, to + back - side], paint);
        }
    }

    /// A magnified part of the board, in a frame of its own.
    pub fn close_up(&mut self, corner: Point, inner: Scene) {
        let frame = rect(corner.x, corner.y, inner.size.width, inner.size.height).inset(-4.0);
        self.rect(frame, 8.0, Role::Surface);
        self.inset(corner, inner);
        self.rect(frame, 8.0, Paint::Stroke(Role::Peg.into(), 1.5));
    }

    /// Text on a plate of its own, moved as far as it takes to stay inside the picture.
    pub fn tag(&mut self, at: Point, text: &str, size: f32, plate: Role) {
        let style =
            Type::new(size, Role::Surface).bold().fitted(text, self.size.width - size * 1.5);
        let (width, height) = (style.width(text) + size, size * 1.7);
        let x = super::within(at.x, width / 2.0, self.size.width - width / 2.0);
        let y = super::within(at.y, height / 2.0, self.size.height - height / 2.0);
        self.rect(Rect::around(point(x, y), width, height), size * 0.45, plate);
        self.text(point(x, y), text, style);
    }
}
