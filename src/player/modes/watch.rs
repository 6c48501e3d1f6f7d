//! Watch: the puzzle's own solution.

use super::{Button, Effect, Mode, ModeKind, Mood, Narration, Opening};
use crate::{
    messages::label,
    model::Count,
    options::{OptionError, Options},
    player::{
        Playback,
        settings::{RANGE, STEP, Settings},
    },
    puzzles::{CALL, Offer, Puzzle},
    scene::{Selection, View},
};
use std::rc::Rc;

pub const KIND: ModeKind = ModeKind {
    name: "watch",
    title: label!("Watch"),
    begins_anew_with: &[STEP, RANGE],
    saved_in: None,
    open,
};

struct Watch {
    puzzle: Rc<dyn Puzzle>,
    playback: Playback,
    view: Option<View>,
    selection: Option<Selection>,
}

fn open(Opening { puzzle, settings, .. }: Opening) -> Result<Box<dyn Mode>, OptionError> {
    let mut playback = Playback::new(puzzle.solution_or_start());
    if *playback.last() > Count::ZERO {
        playback.confine(settings.range.clone(), puzzle.chapters());
    }
    playback.seek(settings.step.clone());
    Ok(Box::new(Watch { puzzle: puzzle.clone(), playback, view: settings.view, selection: None }))
}

impl Mode for Watch {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn is_worth_keeping(&self) -> bool {
        true
    }

    fn write_link(&self, link: &mut Options) {
        if *self.playback.step() > Count::ZERO {
            link.add(STEP.name, &self.playback.step().to_string());
        }
        if let Some(selection) = &self.selection {
            link.add(CALL.name, &selection.0);
        }
    }

    fn configure(&mut self, settings: &Settings) {
        // A selection belongs to its view.
        if std::mem::replace(&mut self.view, settings.view) != settings.view {
            self.selection = None;
        }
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

    fn forget_choices(&mut self) {
        self.selection = None;
    }

    fn select(&mut self, selection: Option<Selection>) {
        self.selection = selection;
    }

    fn selection(&self) -> Option<&Selection> {
        self.selection.as_ref()
    }
}
