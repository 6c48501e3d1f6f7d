//! What the buttons and keys do.

use super::{
    Game, Hand, Session,
    settings::{CONTROLS, MODE, STEP, THEME, VIEW, outside_range},
};
use crate::{
    Count,
    options::{self, OptionError},
    scene::Action,
};

impl Session {
    /// Carries out a command by name. Where that opens another puzzle, returns its options.
    pub fn command(&mut self, name: &str) -> Option<String> {
        let step = self.playback.step().clone();
        let (first, last) = (self.playback.first.clone(), self.playback.last.clone());
        match name {
            "play" => self.playback.play(),
            "pause" => self.playback.pause(),
            "next" => self.playback.nudge(false),
            "previous" => self.playback.nudge(true),
            "first" => self.jump(first),
            "last" => self.jump(last),
            "next-chapter" => self.jump(self.scrubber.chapter_from(&step, false).unwrap_or(last)),
            "previous-chapter" => {
                self.jump(self.scrubber.chapter_from(&step, true).unwrap_or(first))
            }
            "zoom-in" => self.zoom_by(2.0, None),
            "zoom-out" => self.zoom_by(0.5, None),
            "zoom-fit" => self.zoom_by(0.0, None),
            _ => match self.extra_buttons().into_iter().find(|button| button.label == name) {
                Some(button) => return self.act(button.action?),
                None => {
                    self.try_command(name);
                    return None;
                }
            },
        }
        self.forget_hand_unless_at(&step);
        None
    }

    fn jump(&mut self, step: Count) {
        self.playback.pause();
        self.playback.seek(step);
    }

    fn forget_hand_unless_at(&mut self, step: &Count) {
        if self.playback.step() != step {
            self.hand = Hand::default();
        }
    }

    pub(super) fn act(&mut self, action: Action) -> Option<String> {
        match action {
            Action::Seek { step, focus } => {
                self.jump(step);
                self.hand = Hand { focus, ..Hand::default() };
                None
            }
            Action::Open(puzzle) => Some(puzzle),
        }
    }

    /// The options that go along to another puzzle, as a URL fragment.
    pub fn looks(&self) -> String {
        self.options.fragment(&[THEME, MODE, CONTROLS, VIEW])
    }

    /// Goes to a step given as text, and plays on from there if it was playing.
    pub fn seek(&mut self, text: &str) -> Result<(), OptionError> {
        let step = options::step(STEP.name, text, 0, &self.playback.timeline.count())?;
        if step < self.playback.first || step > self.playback.last {
            return Err(outside_range());
        }
        self.playback.seek(step);
        self.hand = Hand::default();
        Ok(())
    }

    /// Stops at the start of a range that plays once. Unlike the option, it holds for any game.
    pub fn confine(&mut self, [first, last]: [Count; 2]) {
        let step = self.playback.step().clone();
        (self.playback.first, self.playback.last) = (first.clone(), last);
        self.playback.loops = false;
        self.jump(first);
        self.forget_hand_unless_at(&step);
    }

    /// Goes to a place on the scrubber, from 0 to 1.
    pub fn scrub(&mut self, place: f32) {
        if let Some(step) = self.scrubber.step_at(place) {
            self.act(Action::Seek { step, focus: None });
        }
    }

    /// Lets time pass. Returns whether the picture has changed, and whether the status has.
    pub fn advance(&mut self, microseconds: u32) -> (bool, bool) {
        let outward = |session: &Self| {
            let playback = &session.playback;
            (playback.step().clone(), playback.is_playing(), playback.has_ended())
        };
        let (before, was_gliding) = (outward(self), self.playback.is_gliding());
        self.playback.advance(microseconds);
        self.forget_hand_unless_at(&before.0);
        let changed = outward(self) != before;
        (changed || (was_gliding && !self.reduced_motion), changed)
    }

    /// The buttons that come with the puzzle or the view.
    pub(super) fn extra_buttons(&self) -> Vec<Extra> {
        if !matches!(self.game, Game::Watch) {
            return Vec::new();
        }
        if self.puzzle.solution().is_none() {
            let offers = self.puzzle.summary().offers.into_iter();
            return offers
                .map(|o| Extra { label: o.label, action: Some(Action::Open(o.options)) })
                .collect();
        }
        let jumps = self.companion().map_or(Vec::new(), |companion| companion.jumps);
        jumps
            .into_iter()
            .map(|jump| Extra { label: jump.label.into(), action: jump.action })
            .collect()
    }
}

pub(super) struct Extra {
    pub label: String,
    pub action: Option<Action>,
}
