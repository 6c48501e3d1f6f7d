//! The move just made. Its arrow is thin, in ink, and runs from a dot to a solid head, unlike a
//! hint's broad blue arrow or the dashes of a route.

use super::{Paint, Point, Rect, Role, Scene, mix, point};

const SEGMENTS: u8 = 16;

/// A point of a cubic Bézier curve.
fn along([start, first, second, end]: [Point; 4], share: f32) -> Point {
    let middle = first.toward(second, share);
    let early = start.toward(first, share).toward(middle, share);
    early.toward(middle.toward(second.toward(end, share), share), share)
}

impl Scene {
    /// An arrow along a Bézier `curve` that ends within `piece`. It stops short of that.
    pub fn trail(&mut self, curve: [Point; 4], piece: Rect, width: f32) {
        let piece = piece.inset(-width - 2.0);
        let (mut outside, mut inside) = (0.0, 1.0);
        for _ in 0..10 {
            let middle = mix(outside, inside, 0.5);
            *(if piece.contains(along(curve, middle)) { &mut inside } else { &mut outside }) =
                middle;
        }
        let at = |index: u8| along(curve, outside * f32::from(index) / f32::from(SEGMENTS));
        let (tip, head) = (at(SEGMENTS), width * 4.0);
        let mut shaft: Vec<Point> = (0..SEGMENTS).map(at).collect();
        shaft.retain(|&at| (at - tip).length() > head);
        let Some(&last) = shaft.last() else { return };
        let back = (last - tip) * (head / (last - tip).length());
        let side = point(back.y, -back.x) * 0.48;
        shaft.push(tip + back);
        let barb = [tip, tip + back + side, tip + back - side, tip];
        // A rim keeps it clear of whatever it crosses.
        self.path(&shaft, Paint::Stroke(Role::Surface.into(), width + 2.5));
        self.path(&barb, Paint::Stroke(Role::Surface.into(), 2.5));
        self.path(&shaft, Paint::Stroke(Role::Ink.into(), width));
        self.path(&barb, Role::Ink);
        self.circle(curve[0], width * 1.2, Role::Ink);
    }
}

impl Rect {
    /// Whether a trail along this curve passes through.
    pub fn is_crossed_by(self, curve: [Point; 4]) -> bool {
        (0..=u8::MAX).any(|index| self.contains(along(curve, f32::from(index) / 255.0)))
    }
}
