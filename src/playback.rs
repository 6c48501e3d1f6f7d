//! The playhead: an exact step, and the motion toward it. It owns no clock.

use crate::{Count, Solution, count::small, scene::Flight};
use std::rc::Rc;

/// A whole beat. Thousandths of a beat a second, times microseconds, come out in this unit.
const BEAT: u64 = 1_000_000_000;
/// In microseconds: a single step's glide, the longest glide, and the wait before a loop.
const STEP_GLIDE: u64 = 380_000;
const LONGEST_GLIDE: u64 = 1_100_000;
const LOOP_WAIT: u64 = 1_200_000;
/// In thousandths of a beat a second. Faster than this, a glide would not fill two frames.
const FASTEST_GLIDE: u64 = 40_000;

/// The moves between two steps, under way.
struct Motion {
    from: Count,
    to: Count,
    /// Out of [`BEAT`].
    elapsed: u64,
    backward: bool,
}

pub struct Playback {
    pub timeline: Rc<dyn Solution>,
    /// The step that is shown, or that the motion leads to. So no press waits for an animation.
    step: Count,
    pub first: Count,
    pub last: Count,
    pub loops: bool,
    /// Thousandths of a beat a second.
    pace: Count,
    playing: bool,
    motion: Option<Motion>,
    waited: u64,
}

impl Playback {
    pub fn new(timeline: Rc<dyn Solution>, step: Count) -> Self {
        let (first, last, pace) = (Count::ZERO, timeline.count(), 1000u32.into());
        Self {
            timeline,
            step,
            first,
            last,
            loops: false,
            pace,
            playing: false,
            motion: None,
            waited: 0,
        }
    }

    pub fn step(&self) -> &Count {
        &self.step
    }

    /// In thousandths of a beat a second.
    pub fn pace(&self) -> &Count {
        &self.pace
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Whether time changes anything.
    pub fn is_moving(&self) -> bool {
        self.playing || self.motion.is_some()
    }

    /// Whether the last move has been made and has settled.
    pub fn has_ended(&self) -> bool {
        self.step == self.last && self.motion.is_none()
    }

    /// In thousandths of a move a second, on average: all beats are equally long.
    pub fn set_speed(&mut self, speed: &Count) {
        let count = self.timeline.count();
        if count > Count::ZERO {
            self.pace = (speed * self.timeline.beat_after(&count) / count).max(1u32.into());
        }
    }

    pub fn seek(&mut self, step: Count) {
        self.step = step.min(self.last.clone()).max(self.first.clone());
        self.motion = None;
        self.waited = 0;
    }

    /// One move on or back, animated.
    pub fn nudge(&mut self, backward: bool) {
        self.pause();
        if self.step == *(if backward { &self.first } else { &self.last }) {
            return;
        }
        let from = if backward { &self.step - 1u32 } else { self.step.clone() };
        let to = &from + 1u32;
        self.step = if backward { from.clone() } else { to.clone() };
        self.motion = Some(Motion { from, to, elapsed: 0, backward });
    }

    /// Plays on; from the end, starts again.
    pub fn play(&mut self) {
        if !self.playing && self.first < self.last {
            self.playing = true;
            self.begin_beat(
                if self.step == self.last { &self.first } else { &self.step }.clone(),
                0,
            );
        }
    }

    /// The disks in the air still land.
    pub fn pause(&mut self) {
        let glided = self.glided();
        self.motion = self.motion.take().zip(glided).map(|(m, elapsed)| Motion { elapsed, ..m });
        self.playing = false;
    }

    fn begin_beat(&mut self, from: Count, elapsed: u64) {
        let end = self.timeline.beat_start(&(self.timeline.beat_after(&from) + 1u32));
        self.step = end.min(self.last.clone());
        self.motion = Some(Motion { from, to: self.step.clone(), elapsed, backward: false });
        self.waited = 0;
    }

    pub fn advance(&mut self, microseconds: u32) {
        let time = u64::from(microseconds);
        match self.motion.take() {
            Some(motion) if self.playing => self.play_on(motion, microseconds),
            Some(motion) => {
                let elapsed = motion.elapsed + time * BEAT / STEP_GLIDE;
                self.motion = (elapsed < BEAT).then_some(Motion { elapsed, ..motion });
            }
            None if !self.playing => {}
            None if self.step < self.last => self.begin_beat(self.step.clone(), 0),
            None if !self.loops => self.playing = false,
            None if self.waited < LOOP_WAIT => self.waited += time,
            None => self.begin_beat(self.first.clone(), 0),
        }
    }

    fn play_on(&mut self, motion: Motion, microseconds: u32) {
        let total = &self.pace * microseconds + motion.elapsed;
        let (beats, elapsed) = (&total / BEAT, small(&(total % BEAT)));
        if beats == Count::ZERO {
            self.motion = Some(Motion { elapsed, ..motion });
            return;
        }
        let beat = self.timeline.beat_after(&motion.from) + beats;
        let from = self.timeline.beat_start(&beat.min(self.timeline.beat_after(&self.last)));
        if from < self.last && from > motion.from {
            self.begin_beat(from, elapsed);
        } else {
            self.step = self.last.clone();
            self.playing = self.loops;
        }
    }

    /// How far the disks in the air have come, out of [`BEAT`]. In a slow beat they arrive early.
    fn glided(&self) -> Option<u64> {
        let elapsed = self.motion.as_ref()?.elapsed;
        let glided = match small(&self.pace) {
            _ if !self.playing => elapsed,
            pace if pace > FASTEST_GLIDE => BEAT,
            pace => elapsed.max(elapsed / pace * BEAT / LONGEST_GLIDE),
        };
        Some(glided).filter(|&glided| glided < BEAT)
    }

    pub fn is_gliding(&self) -> bool {
        self.glided().is_some()
    }

    /// The step whose position is at rest, and the disks that have left it.
    pub fn pose(&self) -> (&Count, Vec<Flight>) {
        let Some((motion, glided)) = self.motion.as_ref().zip(self.glided()) else {
            return (&self.step, Vec::new());
        };
        let progress = if motion.backward { BEAT - glided } else { glided } as f32 / BEAT as f32;
        let moves = self.timeline.moves_after(&motion.from);
        let moves = moves.take(small(&(&motion.to - &motion.from)) as usize);
        let flight =
            |crate::Move { disk, from, to }| Flight { disk, from, to, progress, held_at: None };
        (&motion.from, moves.map(flight).collect())
    }
}
