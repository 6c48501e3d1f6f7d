//! A range as the frames of an animation: the player's own motion, on a steady clock.

use super::Exhibit;
use crate::{Count, scene::Scene};

/// All in milliseconds. A GIF counts in hundredths of a second.
const TICK: u32 = 40;
const OPENING_HOLD: u32 = 800;
const CLOSING_HOLD: u32 = 1200;

pub struct Frame {
    pub scene: Scene,
    pub milliseconds: u32,
}

/// The frames of a range, in order.
pub struct Film {
    exhibit: Exhibit,
    begun: bool,
    ended: bool,
}

impl Film {
    pub fn new(mut exhibit: Exhibit, range: [Count; 2]) -> Self {
        exhibit.session.confine(range);
        Self { exhibit, begun: false, ended: false }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.exhibit.progress()
    }

    /// Runs the clock until the picture changes, and returns how long that took.
    fn run_on(&mut self) -> u32 {
        let session = &mut self.exhibit.session;
        if !std::mem::replace(&mut self.begun, true) {
            session.command("play");
            return OPENING_HOLD;
        }
        if !session.playback().is_moving() {
            self.ended = true;
            return CLOSING_HOLD;
        }
        let mut waited = TICK;
        while !session.advance(TICK * 1000).0 {
            waited += TICK;
        }
        waited
    }
}

impl Iterator for Film {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        (!self.ended).then(|| Frame { scene: self.exhibit.scene(), milliseconds: self.run_on() })
    }
}
