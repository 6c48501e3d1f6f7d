//! Points and boxes, in CSS pixels from the top left, with y growing downward.

use crate::model::Peg;
use std::ops::{Add, Mul, Range, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { x, y, width, height }
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Unlike `f32::clamp`, this cannot panic, which keeps float formatting out of the wasm.
pub fn within(value: f32, low: f32, high: f32) -> f32 {
    value.min(high).max(low)
}

/// Rises gently from 0 to 1 while `time` goes from `start` to `end`.
pub fn ease(time: f32, start: f32, end: f32) -> f32 {
    let share = within((time - start) / (end - start), 0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn raised(self, height: f32) -> Self {
        point(self.x, self.y - height)
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Size {
    pub fn frame(self) -> Rect {
        rect(0.0, 0.0, self.width, self.height)
    }
}

impl Rect {
    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        rect(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The point at these shares of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Point {
        point(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn size(self) -> Size {
        Size { width: self.width, height: self.height }
    }

    /// Without these margins. It keeps a sliver, so that tiny pictures divide by no zero.
    pub fn trimmed(self, left: f32, top: f32, right: f32, bottom: f32) -> Self {
        let (width, height) = (self.width - left - right, self.height - top - bottom);
        rect(self.x + left, self.y + top, width.max(0.01), height.max(0.01))
    }

    pub fn inset(self, margin: f32) -> Self {
        self.trimmed(margin, margin, margin, margin)
    }

    /// Grown about its centre to at least this width and height.
    pub fn at_least(self, side: f32) -> Self {
        Self::around(self.centre(), self.width.max(side), self.height.max(side))
    }

    pub fn contains(self, at: Point) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }
}

/// Equal cells in rows and columns; in a board, one for each peg.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub frame: Rect,
    pub rows: u32,
    pub cols: u32,
}

impl Lattice {
    pub fn pitch(&self) -> Size {
        let Rect { width, height, .. } = self.frame;
        Size { width: width / self.cols as f32, height: height / self.rows as f32 }
    }

    /// The box that covers these cells.
    pub fn block(&self, rows: Range<u32>, cols: Range<u32>) -> Rect {
        let Size { width, height } = self.pitch();
        let x = self.frame.x + cols.start as f32 * width;
        let y = self.frame.y + rows.start as f32 * height;
        rect(x, y, cols.len() as f32 * width, rows.len() as f32 * height)
    }

    pub fn cell(&self, peg: Peg) -> Rect {
        let (row, col) = (peg / self.cols, peg % self.cols);
        self.block(row..row + 1, col..col + 1)
    }

    pub fn peg_at(&self, at: Point) -> Option<Peg> {
        let (rows, cols) = self.covering(rect(at.x, at.y, 0.0, 0.0));
        let found = self.frame.contains(at) && rows.start < self.rows && cols.start < self.cols;
        found.then(|| rows.start * self.cols + cols.start)
    }

    /// The rows and the columns that reach into `window`.
    pub fn covering(&self, window: Rect) -> (Range<u32>, Range<u32>) {
        let span = |start: f32, length: f32, pitch: f32, count: u32| {
            let index = |offset: f32| (offset as u32).min(count);
            index(start / pitch)..index(((start + length) / pitch).ceil())
        };
        let pitch = self.pitch();
        (
            span(window.y - self.frame.y, window.height, pitch.height, self.rows),
            span(window.x - self.frame.x, window.width, pitch.width, self.cols),
        )
    }
}
