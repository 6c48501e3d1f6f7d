//! A range as the frames of an animation: the player's own motion, on a steady clock.

use super::Still;
use crate::{
    model::Count,
    player::{Change, Playback},
    scene::Scene,
};

/// All in milliseconds. A GIF counts in hundredths of a second.
const TICK: u32 = 40;
const CLOSING_HOLD: u32 = 1200;

pub struct Frame {
    pub scene: Scene,
    pub milliseconds: u32,
}

/// The frames of a range, in order.
pub struct Film {
    pub still: Still,
    pub playback: Playback,
    begun: bool,
    ended: bool,
}

impl Film {
    pub fn new(still: Still, range: [Count; 2]) -> Self {
        Self { playback: still.playback().excerpt(range), still, begun: false, ended: false }
    }

    /// Runs the clock until the picture changes, and returns how long that took.
    fn run_on(&mut self) -> u32 {
        if !self.begun {
            self.begun = true;
            self.playback.play();
            // The opening is held a little less long than the end of a loop.
            return self.playback.timing.hold / 1000 * 2 / 3;
        }
        if !self.playback.is_moving() {
            self.ended = true;
            return CLOSING_HOLD;
        }
        let mut waited = TICK;
        while self.playback.advance(TICK * 1000) == Change::Nothing {
            waited += TICK;
        }
        waited
    }
}

impl Iterator for Film {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.ended {
            return None;
        }
        let scene = self.still.scene_at(&self.playback);
        Some(Frame { scene, milliseconds: self.run_on() })
    }
}
