//! Reads a scene as a viewer does: what is written where, and what is marked.

use super::support::open;
use crate::{
    player::Player,
    scene::{Colour, Paint, Point, Rect, Role, Scene, Shape, Size, Type, point},
};

pub const DESKTOP: Size = Size { width: 860.0, height: 470.0 };
pub const PHONE: Size = Size { width: 340.0, height: 230.0 };

pub fn shown(link: &str, size: Size) -> Player {
    let mut player = open(link);
    player.resize(size);
    player
}

/// A shape, with the part of the picture that it is drawn in and cut off at.
pub struct Placed {
    pub shape: Shape,
    pub window: Rect,
}

pub struct Survey(pub Vec<Placed>);

impl Survey {
    pub fn of(scene: Scene) -> Self {
        let mut survey = Self(Vec::new());
        survey.add(scene.shapes, scene.size.frame());
        survey
    }

    fn add(&mut self, shapes: Vec<Shape>, window: Rect) {
        for shape in shapes {
            match shape {
                Shape::Inset { frame, shapes } => {
                    self.add(
                        shapes,
                        Rect { x: window.x + frame.x, y: window.y + frame.y, ..frame },
                    );
                }
                shape => self.0.push(Placed { shape, window }),
            }
        }
    }

    /// Whether each place, size and shade is a proper number.
    pub fn is_finite(&self) -> bool {
        let numbers = |placed: &Placed| [of_rect(placed.window), of_shape(&placed.shape)].concat();
        let has_nan_in_words = self.texts().any(|(text, ..)| text.contains("NaN"));
        self.0.iter().flat_map(numbers).all(f32::is_finite) && !has_nan_in_words
    }

    /// Each text, with its place in the whole picture.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Point, Type)> {
        self.0.iter().filter_map(|Placed { shape, window }| match shape {
            Shape::Text { at, text, style } => {
                Some((&**text, *at + point(window.x, window.y), *style))
            }
            _ => None,
        })
    }

    pub fn says(&self, words: &str) -> bool {
        self.texts().any(|(text, ..)| text == words)
    }

    /// Where a disk's number is written on it.
    pub fn disk(&self, disk: u32) -> Option<Point> {
        let mut numbers =
            self.texts().filter(|(.., style)| matches!(style.colour, Colour::OnDisk(_)));
        numbers.find(|(text, ..)| *text == disk.to_string()).map(|(_, at, _)| at)
    }

    /// The tips of the solid arrowheads that can be seen.
    pub fn arrows(&self) -> Vec<Point> {
        let tip = |Placed { shape, window }: &Placed| match shape {
            Shape::Path { points, paint: Paint::Fill(Colour::Role(Role::Ink)) } => {
                Some(points[0] + point(window.x, window.y)).filter(|&tip| window.contains(tip))
            }
            _ => None,
        };
        self.0.iter().filter_map(tip).collect()
    }
}

fn of_shape(shape: &Shape) -> Vec<f32> {
    match shape {
        Shape::Rect { frame, radius, paint } => {
            [of_rect(*frame), vec![*radius], of_paint(*paint)].concat()
        }
        Shape::Ellipse { frame, paint } => [of_rect(*frame), of_paint(*paint)].concat(),
        Shape::Path { points, paint } => {
            points.iter().flat_map(|at| [at.x, at.y]).chain(of_paint(*paint)).collect()
        }
        Shape::Barrel { top, height, .. } => [of_rect(*top), vec![*height]].concat(),
        Shape::Text { at, style, .. } => vec![at.x, at.y, style.size, share(style.colour)],
        Shape::Field(field) => {
            of_rect(field.lattice.frame).into_iter().chain(field.dot_radius).collect()
        }
        Shape::Inset { frame, .. } => of_rect(*frame),
    }
}

fn of_rect(Rect { x, y, width, height }: Rect) -> Vec<f32> {
    vec![x, y, width, height]
}

fn of_paint(paint: Paint) -> Vec<f32> {
    match paint {
        Paint::Fill(colour) => vec![share(colour)],
        Paint::Stroke(colour, width) | Paint::Dashed(colour, width) => vec![share(colour), width],
    }
}

fn share(colour: Colour) -> f32 {
    if let Colour::Faint(_, share) | Colour::Shaded(_, share) = colour { share } else { 1.0 }
}
