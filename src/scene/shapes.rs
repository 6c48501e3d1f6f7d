//! The shapes that a picture is made of.

use super::{Action, Colour, Field, Point, Rect, Role, Size, Tone, Type};

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub size: Size,
    pub shapes: Vec<Shape>,
    /// What a click does, and where.
    pub links: Vec<(Rect, Action)>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Rect {
        frame: Rect,
        radius: f32,
        paint: Paint,
    },
    Ellipse {
        frame: Rect,
        paint: Paint,
    },
    /// Closed when filled, open when stroked.
    Path {
        points: Vec<Point>,
        paint: Paint,
    },
    /// The side of a cylinder whose top face fills `top`, shaded from left to right.
    Barrel {
        top: Rect,
        height: f32,
        tone: Tone,
    },
    /// `at` is halfway up the digits.
    Text {
        at: Point,
        text: String,
        style: Type,
    },
    Field(Field),
    /// Shapes in coordinates of their own, moved to `frame` and cut off at its edges.
    Inset {
        frame: Rect,
        shapes: Vec<Shape>,
    },
}

/// A [`Shape::Barrel`]'s shades at its left edge, middle and right edge.
pub const BARREL_SHADES: [f32; 3] = [-0.16, 0.02, -0.24];

/// Strokes have round ends and corners; the number is their width.
#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Fill(Colour),
    Stroke(Colour, f32),
    /// Dashes one width long, [`Paint::GAP`] widths apart.
    Dashed(Colour, f32),
}

impl Paint {
    pub const GAP: f32 = 2.6;

    pub fn colour(self) -> Colour {
        let (Self::Fill(colour) | Self::Stroke(colour, _) | Self::Dashed(colour, _)) = self;
        colour
    }
}

impl From<Role> for Paint {
    fn from(role: Role) -> Self {
        Self::Fill(role.into())
    }
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self::Fill(colour)
    }
}

impl Scene {
    pub fn new(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn rect(&mut self, frame: Rect, radius: f32, paint: impl Into<Paint>) {
        let radius = radius.min(frame.width / 2.0).min(frame.height / 2.0).max(0.0);
        self.shapes.push(Shape::Rect { frame, radius, paint: paint.into() });
    }

    pub fn ellipse(&mut self, centre: Point, across: f32, down: f32, paint: impl Into<Paint>) {
        let frame = Rect::around(centre, 2.0 * across, 2.0 * down);
        self.shapes.push(Shape::Ellipse { frame, paint: paint.into() });
    }

    pub fn circle(&mut self, centre: Point, radius: f32, paint: impl Into<Paint>) {
        self.ellipse(centre, radius, radius, paint);
    }

    pub fn path(&mut self, points: &[Point], paint: impl Into<Paint>) {
        self.shapes.push(Shape::Path { points: points.to_vec(), paint: paint.into() });
    }

    /// Places another scene, links included, with its top left corner at `corner`.
    pub fn inset(&mut self, corner: Point, inner: Scene) {
        let moved = |area: Rect| Rect { x: area.x + corner.x, y: area.y + corner.y, ..area };
        self.links.extend(inner.links.into_iter().map(|(area, action)| (moved(area), action)));
        self.shapes.push(Shape::Inset { frame: moved(inner.size.frame()), shapes: inner.shapes });
    }

    /// Of the links that cover a point, the one whose centre is nearest.
    pub fn nearest_link(links: &[(Rect, Action)], at: Point) -> Option<&Action> {
        let covering = links.iter().filter(|(area, _)| area.contains(at));
        let nearest =
            covering.min_by_key(|(area, _)| ((area.centre() - at).length() * 16.0) as u32);
        nearest.map(|(_, action)| action)
    }
}
