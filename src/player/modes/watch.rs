//! Watch: the puzzle's own solution.

use super::{Mode, ModeKind, Mood, Narration, Showing, narration::describe_move};
use crate::{
    debugger::CALL,
    messages::say,
    model::Count,
    options::{OptionError, Options},
    player::{
        Button, Debugging, Effect, Playback,
        settings::{ModeName, RANGE, STEP, Settings},
    },
    puzzles::{Attempt, Offer, classic::RECURSION},
};
use std::rc::Rc;

pub const KIND: ModeKind = ModeKind {
    name: ModeName::Watch,
    begins_anew_with: &[STEP, RANGE],
    saved_in: None,
    is_played: true,
    has_own_boards: false,
    open,
};

struct Watch {
    settings: Rc<Settings>,
    playback: Playback,
}

fn open(settings: &Rc<Settings>, _: Option<&str>) -> Result<Box<dyn Mode>, OptionError> {
    let playback = playback(settings, settings.step.clone());
    Ok(Box::new(Watch { settings: settings.clone(), playback }))
}

/// While answers are hidden, the timeline ends at `step`, so nothing can tell of a later move.
fn playback(Settings { puzzle, range, answers, .. }: &Settings, step: Count) -> Playback {
    let mut playback;
    if answers.are_hidden() {
        playback = Playback::new(Rc::new(Attempt::take_over(&**puzzle, step.clone())));
        playback.confine(range.clone().map(|[first, _]| [first, step.clone()]), Vec::new());
    } else {
        playback = Playback::new(puzzle.solution_or_start());
        if *playback.last() > Count::ZERO {
            playback.confine(range.clone(), puzzle.chapters());
        }
    }
    playback.seek(step);
    playback
}

impl Mode for Watch {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn configure(&mut self, settings: &Rc<Settings>) {
        if self.settings.answers.are_hidden() != settings.answers.are_hidden() {
            self.playback = playback(settings, self.playback.step().clone());
        }
        let model = settings.view.filter(|&view| view == RECURSION);
        let model = model.and_then(|_| settings.puzzle.model(settings.code));
        let (stride, is_open) = (settings.stride, !settings.answers.are_hidden());
        self.playback.debug(model.map(|debuggee| Debugging { debuggee, stride, is_open }));
        self.playback.loops = settings.loops;
        self.playback.set_speed(settings.speed.clone(), settings.puzzle.fastest_default_speed());
        self.settings = settings.clone();
    }

    fn showing(&self, _: &Playback) -> Showing<'_> {
        Showing { is_the_solution: true, ..Showing::of(&self.settings) }
    }

    fn narrate(&self, at: &Playback) -> Narration {
        let puzzle = &*self.settings.puzzle;
        if self.settings.answers.are_hidden() {
            // The reason for a move tells of the moves to come.
            let sentence = match at.latest_move() {
                Some(latest) => describe_move(puzzle, latest),
                None => puzzle.opening(),
            };
            return Narration::new(say!("Move {step}", step = at.step()), sentence, Mood::Plain);
        }
        let narration = Narration::of_replay(at, puzzle.caption(at.step()), Mood::Plain);
        match puzzle.solution() {
            Some(_) => narration,
            None => Narration { counter: String::new(), mood: Mood::Bad, ..narration },
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let Settings { puzzle, answers, .. } = &*self.settings;
        let offers = if answers.are_hidden() { Vec::new() } else { puzzle.offers() };
        let button = |Offer { label, options }| Button::with(Effect::Open(options), label);
        offers.into_iter().map(button).collect()
    }

    fn write_link(&self, link: &mut Options, is_on_show: bool) {
        if let Some(selection) = self.playback.selection.as_ref().filter(|_| is_on_show) {
            link.add(CALL.name, &selection.0);
        }
        if *self.playback.step() > Count::ZERO {
            link.add(STEP.name, &self.playback.step().to_string());
        }
    }
}
