//! Watch: the puzzle's own solution.

use super::{Button, Effect, Mode, Mood, Narration};
use crate::{
    model::{Count, Listed, Solution},
    options::Options,
    player::{
        Playback,
        settings::{STEP, Settings},
    },
    puzzles::{CALL, Offer, Puzzle},
    scene::Selection,
};
use std::rc::Rc;

pub struct Watch {
    puzzle: Rc<dyn Puzzle>,
    playback: Playback,
    selection: Option<Selection>,
}

impl Watch {
    pub fn new(puzzle: &Rc<dyn Puzzle>, settings: &Settings) -> Self {
        let no_moves = || Rc::new(Listed::new(puzzle.start(), Vec::new())) as Rc<dyn Solution>;
        let mut playback = Playback::new(puzzle.solution().unwrap_or_else(no_moves));
        if *playback.last() > Count::ZERO {
            playback.confine(settings.range.clone(), puzzle.chapters());
        }
        playback.seek(settings.step.clone());
        Self { puzzle: puzzle.clone(), playback, selection: None }
    }

    pub fn write_link(&self, settings: &Settings, link: &mut Options) {
        if *self.playback.step() > Count::ZERO {
            link.add(STEP.name, &self.playback.step().to_string());
        }
        if let (Some(selection), Some(_)) = (&self.selection, settings.view) {
            link.add(CALL.name, &selection.0);
        }
    }
}

impl Mode for Watch {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn configure(&mut self, settings: &Settings) {
        self.playback.loops = settings.loops;
        self.playback.set_speed(settings.speed.clone(), self.puzzle.fastest_default_speed());
    }

    fn narrate(&self, at: &Playback) -> Narration {
        let narration = Narration::of_replay(at, self.puzzle.caption(at.step()), Mood::Plain);
        match self.puzzle.solution() {
            Some(_) => narration,
            None => Narration { counter: String::new(), mood: Mood::Bad, ..narration },
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let button = |Offer { label, options }| Button {
            effect: Effect::Open(options),
            label,
            enabled: true,
        };
        self.puzzle.offers().into_iter().map(button).collect()
    }

    fn shows_the_solution(&self) -> bool {
        true
    }

    fn select(&mut self, selection: Option<Selection>) {
        self.selection = selection;
    }

    fn selection(&self) -> Option<&Selection> {
        self.selection.as_ref()
    }
}
