//! The playhead: an exact step, and the motion toward it. It owns no clock.

use super::{Change, scrubber::Scrubber, speeds};
use crate::{
    debugger::{Calls, Debuggee, Stride, Way},
    model::{
        Count, Move, Position, Solution,
        count::{share, small},
    },
    puzzles::Chapter,
    scene::{Action, Flight, Selection},
};
use std::{cell::RefCell, rc::Rc};

/// A whole beat. Thousandths of a beat a second, times microseconds, come out in this unit.
const BEAT: u64 = 1_000_000_000;
/// In thousandths of a beat a second. Faster than this, a glide would not fill two frames.
const FASTEST_GLIDE: u64 = 40_000;

/// In microseconds.
#[derive(Clone, Copy)]
pub struct Timing {
    step_glide: u32,
    longest_glide: u32,
    /// How long a loop holds each end.
    pub hold: u32,
}

const MOVING: Timing = Timing { step_glide: 380_000, longest_glide: 1_100_000, hold: 1_200_000 };
/// For steps that each have a sentence to read and many moves to show.
pub const READING: Timing =
    Timing { step_glide: 3_000_000, longest_glide: 3_000_000, hold: 6_000_000 };

/// The moves between two steps, under way.
struct Motion {
    from: Count,
    to: Count,
    /// Out of [`BEAT`].
    elapsed: u64,
    order: Order,
}

/// How the moves of a motion are made.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Together,
    Backward,
    InTurn,
}

/// The program that makes a timeline's moves, while the debugger shows it.
#[derive(Clone)]
pub struct Debugging {
    pub debuggee: Rc<dyn Debuggee>,
    pub stride: Stride,
    /// Whether the program and the calls to come may be shown.
    pub is_open: bool,
}

pub struct Playback {
    timeline: Rc<dyn Solution>,
    debugging: Option<Debugging>,
    /// The debugger's stop within the step. It goes when the step changes.
    pub selection: Option<Selection>,
    /// The step that is shown, or that the motion leads to. So no press waits for an animation.
    step: Count,
    first: Count,
    last: Count,
    scrubber: Scrubber,
    pub loops: bool,
    pub timing: Timing,
    /// Thousandths of a move a second, on average, and the same in beats, which are equally long.
    speed: Count,
    pace: Count,
    playing: bool,
    /// It plays by calls or by lines, in place of moves.
    striding: bool,
    motion: Option<Motion>,
    waited: u64,
    /// The last that was worked out, with its step: many frames share one.
    position: RefCell<Option<(Count, Rc<Position>)>>,
}

impl Playback {
    pub fn new(timeline: Rc<dyn Solution>) -> Self {
        let last = timeline.count();
        Self {
            timeline,
            debugging: None,
            selection: None,
            step: Count::ZERO,
            first: Count::ZERO,
            scrubber: Scrubber::new(Vec::new(), &Count::ZERO, &last),
            last,
            loops: false,
            timing: MOVING,
            speed: 1000u32.into(),
            pace: 1000u32.into(),
            playing: false,
            striding: false,
            motion: None,
            waited: 0,
            position: RefCell::default(),
        }
    }

    /// Another playhead on the same timeline, at the start of a range that plays once.
    pub fn excerpt(&self, range: [Count; 2]) -> Self {
        let mut excerpt = Self::new(self.timeline.clone());
        excerpt.timing = self.timing;
        excerpt.debugging =
            self.debugging.clone().map(|it| Debugging { stride: Stride::Move, ..it });
        excerpt.confine(Some(range), Vec::new());
        excerpt.set_speed(Some(self.speed.clone()), u32::MAX);
        excerpt
    }

    /// Keeps to a range, if there is one, and goes to its start.
    pub fn confine(&mut self, range: Option<[Count; 2]>, chapters: Vec<Chapter>) {
        if let Some(range) = range {
            [self.first, self.last] = range;
        }
        self.scrubber = Scrubber::new(chapters, &self.first, &self.last);
        self.seek(Count::ZERO);
    }

    pub fn timeline(&self) -> &Rc<dyn Solution> {
        &self.timeline
    }

    pub fn step(&self) -> &Count {
        &self.step
    }

    pub fn first(&self) -> &Count {
        &self.first
    }

    pub fn last(&self) -> &Count {
        &self.last
    }

    pub fn scrubber(&self) -> &Scrubber {
        &self.scrubber
    }

    /// How far the step has come through the range, from 0 to 1.
    pub fn progress(&self) -> f32 {
        share(&(&self.step - &self.first), &self.length())
    }

    /// The moves in the range.
    pub fn length(&self) -> Count {
        &self.last - &self.first
    }

    pub fn latest_move(&self) -> Option<Move> {
        self.timeline.nth_move(&self.step)
    }

    pub fn position(&self) -> Rc<Position> {
        self.position_at(&self.step)
    }

    pub fn position_at(&self, step: &Count) -> Rc<Position> {
        let mut known = self.position.borrow_mut();
        known.take_if(|(at, _)| at != step);
        let work_out = || (step.clone(), Rc::new(self.timeline.position(step)));
        known.get_or_insert_with(work_out).1.clone()
    }

    /// In thousandths of a move a second.
    pub fn speed(&self) -> &Count {
        &self.speed
    }

    pub fn is_playing(&self) -> bool {
        self.playing || self.striding
    }

    /// Whether time changes anything.
    pub fn is_moving(&self) -> bool {
        self.is_playing() || self.motion.is_some()
    }

    /// Whether the last move has been made and has settled.
    pub fn has_ended(&self) -> bool {
        self.step == self.last && self.motion.is_none() && !self.striding
    }

    /// Without a `speed`, takes one that suits the length, up to `fastest` moves a second.
    pub fn set_speed(&mut self, speed: Option<Count>, fastest: u32) {
        let length = self.length();
        self.speed = speed.unwrap_or_else(|| speeds::usual(&length, fastest));
        if length > Count::ZERO {
            let last_beat = self.timeline.beat_after(&(&self.last - 1u32));
            let beats = last_beat + 1u32 - self.timeline.beat_after(&self.first);
            self.pace = (&self.speed * beats / length).max(1u32.into());
        }
    }

    fn set_step(&mut self, step: Count) -> Count {
        self.selection.take_if(|_| step != self.step);
        std::mem::replace(&mut self.step, step)
    }

    pub fn seek(&mut self, step: Count) {
        self.set_step(step.min(self.last.clone()).max(self.first.clone()));
        self.motion = None;
        self.waited = 0;
    }

    /// Pauses, with every disk on its peg.
    pub fn stop(&mut self) {
        self.stop_at(self.step.clone());
    }

    pub fn stop_at(&mut self, step: Count) {
        (self.playing, self.striding) = (false, false);
        self.seek(step);
    }

    /// One move on, animated, or else one call or line.
    pub fn step_forward(&mut self) {
        match self.stride() {
            Stride::Move => self.travel_to(&self.step + 1u32),
            stride => _ = self.go(Way::Into, stride),
        }
    }

    pub fn step_back(&mut self) {
        match self.stride() {
            Stride::Move => self.take_back_a_move(),
            stride => _ = self.go(Way::Back, stride),
        }
    }

    /// It plays on by the new stride, if it was playing.
    pub fn debug(&mut self, debugging: Option<Debugging>) {
        let (was_playing, stride) = (self.is_playing(), self.stride());
        self.selection.take_if(|_| debugging.is_none());
        self.debugging = debugging;
        if was_playing && stride != self.stride() {
            self.pause();
            self.play();
        }
    }

    pub fn is_debugging(&self) -> bool {
        self.debugging.is_some()
    }

    pub fn stride(&self) -> Stride {
        self.debugging.as_ref().map_or(Stride::Move, |debugging| debugging.stride)
    }

    /// Where the debugger has stopped.
    pub fn calls(&self) -> Option<Calls<'_>> {
        let Debugging { debuggee, is_open, .. } = self.debugging.as_ref()?;
        let at = (&self.step, self.selection.as_ref());
        Some(Calls::new(&**debuggee, at, [&self.first, &self.last], *is_open))
    }

    pub fn can_go(&self, way: Way) -> bool {
        self.calls().and_then(|calls| calls.go(way, Stride::Line)).is_some()
    }

    /// Pauses at another stop of the debugger. Returns whether there is one that way.
    pub fn go(&mut self, way: Way, stride: Stride) -> bool {
        // The next call may begin outside the range, and its last lines are still to be seen.
        let lead = |stride| self.calls()?.go(way, stride);
        let Some(Action::Seek { step, selection }) = lead(stride).or_else(|| lead(Stride::Line))
        else {
            self.pause();
            return false;
        };
        self.glide_to(step);
        self.selection = selection;
        true
    }

    /// On to a later step, with one move after another in the time of one.
    pub fn travel_to(&mut self, to: Count) {
        self.pause();
        if to <= self.last {
            let from = self.set_step(to.clone());
            self.motion = Some(Motion { from, to, elapsed: 0, order: Order::InTurn });
        }
    }

    fn take_back_a_move(&mut self) {
        self.pause();
        if self.step > self.first {
            let to = self.set_step(&self.step - 1u32);
            self.motion =
                Some(Motion { from: self.step.clone(), to, elapsed: 0, order: Order::Backward });
        }
    }

    /// Pauses at a step. The move to a neighbouring one is animated, and one under way still lands.
    pub fn glide_to(&mut self, step: Count) {
        if step == self.step {
            self.pause();
        } else if step == &self.step + 1u32 {
            self.travel_to(step);
        } else if &step + 1u32 == self.step {
            self.take_back_a_move();
        } else {
            self.stop_at(step);
        }
    }

    /// Plays on; from the end, starts again.
    pub fn play(&mut self) {
        if self.stride() != Stride::Move {
            if !self.can_go(Way::Into) {
                self.rewind();
            }
            (self.striding, self.waited) = (true, 0);
        } else if !self.playing && self.first < self.last {
            self.playing = true;
            let from = if self.step == self.last { &self.first } else { &self.step }.clone();
            if self.loops && from == self.first {
                self.seek(from)
            } else {
                self.begin_beat(from, 0)
            }
        }
    }

    /// Goes to the first step, and to its first stop.
    pub fn rewind(&mut self) {
        self.stop_at(self.first.clone());
        self.selection = None;
    }

    /// The disks in the air still land.
    pub fn pause(&mut self) {
        match (self.glided(), &mut self.motion) {
            (Some(glided), Some(motion)) => motion.elapsed = glided,
            _ => self.motion = None,
        }
        (self.playing, self.striding) = (false, false);
    }

    fn begin_beat(&mut self, from: Count, elapsed: u64) {
        let end = self.timeline.beat_start(&(self.timeline.beat_after(&from) + 1u32));
        self.set_step(end.min(self.last.clone()));
        self.motion = Some(Motion { from, to: self.step.clone(), elapsed, order: Order::Together });
        self.waited = 0;
    }

    /// Lets time pass.
    pub fn advance(&mut self, microseconds: u32) -> Change {
        let state = |at: &Self| {
            let flags = [at.is_playing(), at.is_moving(), at.has_ended()];
            (at.step.clone(), at.selection.clone(), flags)
        };
        let (before, was_gliding) = (state(self), self.is_gliding());
        self.run_clock(microseconds);
        if self.striding {
            self.stride_on(microseconds);
        }
        if state(self) != before {
            Change::Status
        } else if was_gliding {
            Change::Picture
        } else {
            Change::Nothing
        }
    }

    fn run_clock(&mut self, microseconds: u32) {
        let time = u64::from(microseconds);
        let is_at_an_end = self.step == self.first || self.step == self.last;
        match self.motion.take() {
            Some(motion) if self.playing => self.play_on(motion, microseconds),
            Some(motion) => {
                let elapsed = motion.elapsed + time * BEAT / u64::from(self.timing.step_glide);
                self.motion = (elapsed < BEAT).then_some(Motion { elapsed, ..motion });
            }
            None if !self.playing => {}
            None if self.loops && is_at_an_end && self.waited < u64::from(self.timing.hold) => {
                self.waited += time
            }
            None if self.step < self.last => self.begin_beat(self.step.clone(), 0),
            None if self.loops => self.seek(self.first.clone()),
            None => self.playing = false,
        }
    }

    /// The speed then counts strides, and a frame takes at most one.
    fn stride_on(&mut self, microseconds: u32) {
        self.waited += u64::from(microseconds);
        if self.waited.saturating_mul(small(&self.speed)) >= BEAT {
            let goes_on = self.go(Way::Into, self.stride());
            if self.loops && !goes_on {
                self.rewind();
            }
            (self.striding, self.waited) = (goes_on || self.loops, 0);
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
        if beat <= self.timeline.beat_after(&(&self.last - 1u32)) {
            self.begin_beat(self.timeline.beat_start(&beat), elapsed);
        } else {
            self.set_step(self.last.clone());
            self.playing = self.loops;
        }
    }

    /// How far the disks in the air have come, out of [`BEAT`]. In a slow beat they arrive early.
    fn glided(&self) -> Option<u64> {
        let elapsed = self.motion.as_ref()?.elapsed;
        let glided = match small(&self.pace) {
            _ if !self.playing => elapsed,
            pace if pace > FASTEST_GLIDE => BEAT,
            pace => elapsed.max(elapsed / pace * BEAT / u64::from(self.timing.longest_glide)),
        };
        Some(glided).filter(|&glided| glided < BEAT)
    }

    /// How far a glide forward to the step has come, from 0 to 1. Without one, it has arrived.
    pub fn arrival(&self) -> f32 {
        let goes_forward =
            self.motion.as_ref().is_some_and(|motion| motion.order != Order::Backward);
        self.glided().filter(|_| goes_forward).map_or(1.0, |glided| glided as f32 / BEAT as f32)
    }

    pub fn is_gliding(&self) -> bool {
        self.glided().is_some()
    }

    /// The position at rest, and the disks that have left it.
    pub fn pose(&self) -> (Rc<Position>, Vec<Flight>) {
        let Some((motion, glided)) = self.motion.as_ref().zip(self.glided()) else {
            return (self.position(), Vec::new());
        };
        let length = small(&(&motion.to - &motion.from));
        let (from, in_the_air, glided) = match motion.order {
            Order::Together => (motion.from.clone(), length, glided),
            Order::Backward => (motion.from.clone(), length, BEAT - glided),
            Order::InTurn => (&motion.from + glided * length / BEAT, 1, glided * length % BEAT),
        };
        let progress = glided as f32 / BEAT as f32;
        let moves = self.timeline.moves_after(&from).take(in_the_air as usize);
        let flight = |Move { disk, from, to }| Flight { disk, from, to, progress, held_at: None };
        (self.position_at(&from), moves.map(flight).collect())
    }
}
