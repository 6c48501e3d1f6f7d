//! Why: the puzzle's proof, a step at a time.

use super::{Mode, ModeKind, Mood, Narration, Showing};
use crate::{
    messages::say,
    model::{Count, Moves, OneByOne, Position, Solution, count::small},
    options::{OptionError, Options, Spec, number},
    player::{
        Playback,
        playback::READING,
        settings::{MODE, ModeName, NONE, RANGE, STEP, Settings, Touched, WHY_RANGE, lists_proof},
    },
    puzzles::{ATTEMPT, Caption, Chapter, ProofStep, VIEW, WHY_STEP},
};
use std::rc::Rc;

pub const KIND: ModeKind = ModeKind {
    name: ModeName::Why,
    begins_anew_with: &[WHY_STEP, WHY_RANGE],
    saved_in: Some(WHY_RANGE),
    is_played: true,
    has_own_boards: true,
    open,
};

/// In thousandths of a step a second: time to read each sentence.
const SPEED: u32 = 125;

/// A timeline whose steps are those of a proof. It has no moves of its own.
struct Steps(Vec<ProofStep>);

impl Solution for Steps {
    fn count(&self) -> Count {
        (self.0.len() - 1).into()
    }

    fn position(&self, step: &Count) -> Position {
        self.0[small(step) as usize].position()
    }

    fn moves_after(&self, _step: &Count) -> Box<dyn Moves + '_> {
        Box::new(OneByOne(None.into_iter()))
    }
}

struct Why {
    steps: Rc<Steps>,
    playback: Playback,
}

fn is_closed(options: &Options) -> bool {
    options.text(&WHY_STEP).eq_ignore_ascii_case(NONE)
}

/// Whether the options that were just set ask for the proof. `view=why` does, but with a step or
/// an attempt it only lists the proof beside that.
pub fn is_asked_for(options: &Options, touched: Touched) -> bool {
    let is_set = |spec: &Spec| touched.has(spec) && options.get(spec.name).is_some();
    let names_a_place = [STEP, RANGE, ATTEMPT].iter().any(is_set)
        || is_set(&MODE) && !options.text(&MODE).eq_ignore_ascii_case(MODE.default);
    let asks_by_view = is_set(&VIEW) && lists_proof(options) && !names_a_place;
    (is_set(&WHY_STEP) || is_set(&WHY_RANGE) || asks_by_view) && !is_closed(options)
}

/// Lets a link to another mode keep the proof's range and list.
pub fn keep_closed(link: &mut Options) {
    if is_asked_for(link, Touched::All) {
        link.add(WHY_STEP.name, NONE);
    }
}

fn read_step(name: &str, text: &str, [first, last]: [&Count; 2]) -> Result<Count, OptionError> {
    let step = number::parse(text.trim()).ok().filter(|step| first <= step && step <= last);
    step.ok_or_else(|| {
        let message =
            say!("{name} takes steps of the proof from {first} to {last}.", name, first, last);
        OptionError::new(name, message)
    })
}

fn read_range(options: &Options, steps: &Steps) -> Result<[Count; 2], OptionError> {
    let last = steps.count();
    let Some(text) = options.get(WHY_RANGE.name) else { return Ok([Count::ZERO, last]) };
    let ends = text.split_once(['-', '–']).unwrap_or((text, text));
    let first = read_step(WHY_RANGE.name, ends.0, [&Count::ZERO, &last])?;
    let last = read_step(WHY_RANGE.name, ends.1, [&first, &last])?;
    Ok([first, last])
}

/// The steps that the viewer can go to, each with its number.
pub fn listed_steps(settings: &Settings) -> Vec<(usize, Caption)> {
    let steps = Steps(settings.puzzle.proof());
    let [first, last] = read_range(&settings.given, &steps).unwrap_or_default();
    let numbers = small(&first) as usize..=small(&last) as usize;
    numbers.map(|number| (number, steps.0[number].caption.clone())).collect()
}

fn open(settings: &Rc<Settings>, _: Option<&str>) -> Result<Box<dyn Mode>, OptionError> {
    let (given, steps) = (&settings.given, Rc::new(Steps(settings.puzzle.proof())));
    let [first, last] = read_range(given, &steps)?;
    let step = match given.get(WHY_STEP.name).filter(|_| !is_closed(given)) {
        Some(text) => read_step(WHY_STEP.name, text, [&first, &last])?,
        None => first.clone(),
    };
    let mut playback = Playback::new(steps.clone());
    let chapter = |step: usize| Chapter { title: step.to_string(), start: (step - 1).into() };
    playback.confine(Some([first, last]), (1..steps.0.len()).map(chapter).collect());
    playback.timing = READING;
    playback.set_speed(Some(SPEED.into()), u32::MAX);
    // It arrives as if stepped to, so that its moves are seen.
    playback.seek(step);
    if playback.step() > playback.first() {
        playback.step_back();
        playback.step_forward();
    }
    Ok(Box::new(Why { steps, playback }))
}

impl Why {
    fn step_at(&self, at: &Playback) -> &ProofStep {
        &self.steps.0[small(at.step()) as usize]
    }
}

impl Mode for Why {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn configure(&mut self, settings: &Rc<Settings>) {
        self.playback.loops = settings.loops;
    }

    fn showing(&self, at: &Playback) -> Showing<'_> {
        let step = self.step_at(at);
        Showing { proof_step: Some(step), ..Showing::board(&step.board) }
    }

    fn narrate(&self, at: &Playback) -> Narration {
        let counter = say!("Step {step} of {count}", step = at.step(), count = self.steps.count());
        Narration {
            counter,
            ..Narration::of_replay(at, self.step_at(at).caption.clone(), Mood::Plain)
        }
    }

    fn write_link(&self, link: &mut Options, is_on_show: bool) {
        if is_on_show {
            link.add(WHY_STEP.name, &self.playback.step().to_string());
        }
    }
}
