//! Whose moves a player shows. Each mode is one file that implements [`Mode`], and is registered here.

mod mode;
mod review;
mod trying;
mod watch;

pub use mode::{Arrival, Button, Effect, Mode, Mood, Narration, Objection};
pub use review::CheckedList;

use super::{
    Playback,
    settings::{ATTEMPT, AUTOPLAY, MODE, RANGE, STEP, Settings, Touched},
};
use crate::{
    messages::{Label, label},
    options::{OptionError, Options},
    puzzles::{CALL, Puzzle},
};
use review::Review;
use serde::Serialize;
use std::rc::Rc;
use strum::VariantArray;
use trying::Try;
use watch::Watch;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ModeName {
    Watch,
    Try,
    /// Entered with a checked list, never by the option.
    Review,
}

/// What the `mode` option takes, in the order of [`ModeName`].
pub const MODES: [(&str, Label); 2] = [("watch", label!("Watch")), ("try", label!("Try it"))];

/// A mode keeps its state while another shows, for as long as that is worth coming back to.
pub struct Modes {
    current: ModeName,
    watch: Watch,
    trying: Option<Try>,
    review: Option<Review>,
}

impl Modes {
    pub fn new(puzzle: &Rc<dyn Puzzle>, settings: &Settings) -> Result<Self, OptionError> {
        let watch = Watch::new(puzzle, settings);
        let mut modes = Self { current: ModeName::Watch, watch, trying: None, review: None };
        modes.configure(
            puzzle,
            settings,
            Touched(&[MODE.name, ATTEMPT.name, CALL.name, AUTOPLAY.name]),
        )?;
        Ok(modes)
    }

    pub fn name(&self) -> ModeName {
        self.current
    }

    pub fn current(&self) -> &dyn Mode {
        match (self.current, &self.trying, &self.review) {
            (ModeName::Try, Some(trying), _) => trying,
            (ModeName::Review, _, Some(review)) => review,
            _ => &self.watch,
        }
    }

    pub fn current_mut(&mut self) -> &mut dyn Mode {
        match (self.current, &mut self.trying, &mut self.review) {
            (ModeName::Try, Some(trying), _) => trying,
            (ModeName::Review, _, Some(review)) => review,
            _ => &mut self.watch,
        }
    }

    pub fn playback_mut(&mut self) -> &mut Playback {
        self.current_mut().playback_mut()
    }

    /// Refuses, if it does, before it changes anything.
    pub fn configure(
        &mut self,
        puzzle: &Rc<dyn Puzzle>,
        settings: &Settings,
        touched: Touched,
    ) -> Result<(), OptionError> {
        let saved = match &settings.attempt {
            Some(text) if touched.has(&ATTEMPT) => Some(Try::restore(puzzle, &self.watch, text)?),
            _ => None,
        };
        if touched.moves_the_playhead() {
            let plays_on = self.current().playback().is_playing() && !touched.has(&MODE);
            self.leave();
            if touched.has(&STEP) || touched.has(&RANGE) {
                self.watch = Watch::new(puzzle, settings);
            }
            if touched.has(&ATTEMPT) {
                self.trying = saved;
            }
            self.enter(puzzle, settings.mode);
            if plays_on {
                self.playback_mut().play();
            }
        }
        if touched.has(&CALL) {
            self.watch.select(settings.selection.clone());
        }
        self.current_mut().configure(settings);
        if touched.has(&AUTOPLAY) && settings.autoplay && !self.current().takes_moves() {
            self.playback_mut().play();
        }
        Ok(())
    }

    pub fn review(&mut self, puzzle: &Rc<dyn Puzzle>, settings: &Settings, list: CheckedList) {
        self.leave();
        self.review = Some(Review::new(puzzle, list));
        self.current = ModeName::Review;
        self.current_mut().configure(settings);
    }

    pub fn write_link(&self, settings: &Settings, link: &mut Options) {
        self.watch.write_link(settings, link);
        if let Some(trying) = &self.trying {
            trying.write_link(link);
        }
    }

    fn leave(&mut self) {
        self.playback_mut().stop();
        self.current_mut().select(None);
        match self.current {
            ModeName::Watch => {}
            ModeName::Try => drop(self.trying.take_if(|trying| trying.is_untouched())),
            ModeName::Review => self.review = None,
        }
    }

    fn enter(&mut self, puzzle: &Rc<dyn Puzzle>, mode: ModeName) {
        self.current = mode;
        if mode == ModeName::Try {
            let trying = self.trying.get_or_insert_with(|| Try::take_over(puzzle, &self.watch));
            trying.note_watched(&self.watch);
        }
    }
}
