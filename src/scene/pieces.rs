//! The parts that every puzzle's picture is made of.

use super::{
    Colour, LEGIBLE, Paint, Point, Rect, Role, Scene, Shape, Tone, Type, point, rect, within,
};
use crate::model::Disk;

/// From this height on, a disk has room for digits.
pub const NUMBERED: f32 = 11.0;
/// How far a finger may miss a disk.
const REACH: f32 = 5.0;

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

/// The width of a number as a disk carries it, at the least.
pub fn number_width(disk: Disk) -> f32 {
    Type::new(LEGIBLE, Role::Ink).bold().width(&disk.to_string())
}

impl Solid {
    pub fn frame(self) -> Rect {
        let Self { base, radius, depth, thickness, .. } = self;
        Rect::around(base.raised(thickness / 2.0), 2.0 * radius, thickness + 2.0 * depth)
    }

    pub fn is_hit(self, at: Point) -> bool {
        self.frame().inset(-REACH).contains(at)
    }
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
        self.number(Rect::around(side, radius * 1.75, thickness), disk, tone, thickness * 0.8);
    }

    /// A solid, with a rim if it is the one that has moved.
    pub fn marked_solid(&mut self, solid: Solid, has_moved: bool) {
        let Solid { base, radius, depth, thickness, .. } = solid;
        let rim = within(radius * 0.05, 1.5, 2.5);
        for (rim, role) in [(rim + 1.2, Role::Ink), (1.2, Role::Surface)] {
            if has_moved {
                let (radius, top) = (radius + rim, base.raised(thickness));
                self.ellipse(base, radius, depth + rim, role);
                self.ellipse(top, radius, depth + rim, role);
                self.rect(rect(top.x - radius, top.y, 2.0 * radius, thickness), 0.0, role);
            }
        }
        self.solid(solid);
    }

    /// A disk's number, in type of up to `size`, if it stays inside `room`.
    pub fn number(&mut self, room: Rect, disk: Disk, tone: Tone, size: f32) {
        if room.height >= NUMBERED {
            let style = Type::new(size, Colour::OnDisk(tone)).bold();
            self.label(room.centre(), &disk.to_string(), style, room.width);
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
}
