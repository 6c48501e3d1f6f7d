//! Watch: the puzzle's own solution.

use super::{Button, Effect, Mode, ModeKind, Mood, Narration, Opening, narration::describe_move};
use crate::{
    messages::{label, say},
    model::Count,
    options::{OptionError, Options},
    player::{
        Playback,
        settings::{RANGE, STEP, Settings},
    },
    puzzles::{Attempt, CALL, Caption, Offer, Puzzle},
    scene::{Selection, View},
};
use std::rc::Rc;

pub const KIND: ModeKind = ModeKind {
    name: "watch",
    title: label!("Watch"),
    begins_anew_with: &[STEP, RANGE],
    saved_in: None,
    asks_questions: false,
    open,
};

struct Watch {
    puzzle: Rc<dyn Puzzle>,
    playback: Playback,
    hides_answers: bool,
    view: Option<View>,
    selection: Option<Selection>,
}

fn open(Opening { puzzle, settings, .. }: Opening) -> Result<Box<dyn Mode>, OptionError> {
    Ok(Box::new(Watch {
        puzzle: puzzle.clone(),
        playback: playback(&**puzzle, settings, settings.step.clone()),
        hides_answers: settings.hides_answers,
        view: settings.view,
        selection: None,
    }))
}

/// While answers are hidden, the timeline ends at `step`, so nothing can tell of a later move.
fn playback(puzzle: &dyn Puzzle, settings: &Settings, step: Count) -> Playback {
    let mut playback;
    if settings.hides_answers {
        playback = Playback::new(Rc::new(Attempt::take_over(puzzle, step.clone())));
        playback
            .confine(settings.range.clone().map(|[first, _]| [first, step.clone()]), Vec::new());
    } else {
        playback = Playback::new(puzzle.solution_or_start());
        if *playback.last() > Count::ZERO {
            playback.confine(settings.range.clone(), puzzle.chapters());
        }
    }
    playback.seek(step);
    playback
}

impl Mode for Watch {
    fn puzzle(&self) -> &Rc<dyn Puzzle> {
        &self.puzzle
    }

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
        if self.hides_answers != settings.hides_answers {
            self.hides_answers = settings.hides_answers;
            self.playback = playback(&*self.puzzle, settings, self.playback.step().clone());
        }
        // A selection belongs to its view.
        if std::mem::replace(&mut self.view, settings.view) != settings.view {
            self.selection = None;
        }
        self.playback.loops = settings.loops;
        self.playback.set_speed(settings.speed.clone(), self.puzzle.fastest_default_speed());
    }

    fn narrate(&self, at: &Playback) -> Narration {
        if self.hides_answers {
            // The reason for a move tells of the moves to come.
            let sentence = match at.latest_move() {
                Some(latest) => describe_move(&*self.puzzle, latest),
                None => self.puzzle.opening(),
            };
            let counter = say!("Move {step}", step = at.step());
            let caption = Caption::new(sentence);
            return Narration {
                counter,
                caption,
                mood: Mood::Plain,
                is_finished: false,
                hint: None,
            };
        }
        let narration = Narration::of_replay(at, self.puzzle.caption(at.step()), Mood::Plain);
        match self.puzzle.solution() {
            Some(_) => narration,
            None => Narration { counter: String::new(), mood: Mood::Bad, ..narration },
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let offers = if self.hides_answers { Vec::new() } else { self.puzzle.offers() };
        offers
            .into_iter()
            .map(|Offer { label, options }| Button::with(Effect::Open(options), label))
            .collect()
    }

    fn shows_answers(&self) -> bool {
        !self.hides_answers
    }

    fn is_played(&self) -> bool {
        true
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
