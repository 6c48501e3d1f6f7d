//! The scrubber's chapters. Each gets some width, even one move among 2⁶⁴.

use crate::{
    model::{Count, count::share},
    puzzles::Chapter,
    scene::within,
};

const NARROWEST: f32 = 0.13;

pub struct Segment {
    pub title: String,
    start: Count,
    length: Count,
    /// As a share of the whole track.
    pub width: f32,
}

pub struct Scrubber(Vec<Segment>);

impl Scrubber {
    /// The parts of `chapters` that lie between two steps.
    pub fn new(mut chapters: Vec<Chapter>, first: &Count, last: &Count) -> Self {
        if chapters.is_empty() {
            chapters.push(Chapter { title: String::new(), start: Count::ZERO });
        }
        let mut segments = Vec::new();
        let mut end = last.clone();
        for Chapter { title, start } in chapters.into_iter().rev() {
            let start = start.max(first.clone());
            if start < end {
                let length = std::mem::replace(&mut end, start.clone()) - &start;
                let width = share(&length, &(last - first)).max(NARROWEST);
                segments.insert(0, Segment { title, start, length, width });
            }
        }
        let total: f32 = segments.iter().map(|segment| segment.width).sum();
        segments.iter_mut().for_each(|segment| segment.width /= total);
        Self(segments)
    }

    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// Where a step lies on the track, from 0 to 1.
    pub fn place(&self, step: &Count) -> f32 {
        let mut place = 0.0;
        for Segment { start, length, width, .. } in &self.0 {
            if step >= start {
                place += width * share((&(step - start)).min(length), length);
            }
        }
        place
    }

    pub fn step_at(&self, mut place: f32) -> Option<Count> {
        const SCALE: u32 = 1 << 16;
        let mut step = None;
        for segment in &self.0 {
            let share = (within(place / segment.width, 0.0, 1.0) * SCALE as f32 + 0.5) as u32;
            step = Some(&segment.start + (&segment.length * share + SCALE / 2) / SCALE);
            place -= segment.width;
            if place < 0.0 {
                break;
            }
        }
        step
    }

    pub fn chapter_before(&self, step: &Count) -> Option<Count> {
        let segment = self.0.iter().rfind(|segment| segment.start < *step)?;
        Some(segment.start.clone())
    }

    pub fn chapter_after(&self, step: &Count) -> Option<Count> {
        let segment = self.0.iter().find(|segment| segment.start > *step)?;
        Some(segment.start.clone())
    }
}
