//! Proof: the puzzle's proof, a step at a time. It lies over another mode, which waits as it was.

use super::{MODES, Mode, Mood, Narration};
use crate::{
    messages::say,
    model::{Count, Moves, OneByOne, Position, Solution, count::small},
    options::{OptionError, Options, number},
    player::{
        Playback,
        playback::READING,
        settings::{MODE, RANGE, STEP, Settings, Touched, WHY_RANGE},
    },
    puzzles::{ATTEMPT, Chapter, ProofStep, Puzzle, VIEW, WHY, WHY_STEP},
};
use std::rc::Rc;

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

pub struct Proof {
    steps: Rc<Steps>,
    playback: Playback,
}

/// Whether the options that were just set ask for the proof. The view alone does, but with a step
/// or an attempt it only lists the proof beside that.
pub fn is_asked_for(settings: &Settings, touched: Touched) -> bool {
    let is_set = |spec| touched.has(spec) && settings.given.get(spec.name).is_some();
    let names_a_place = is_set(&STEP)
        || is_set(&RANGE)
        || is_set(&ATTEMPT)
        || is_set(&MODE) && settings.mode.name != MODES[0].name;
    is_set(&WHY_STEP)
        || is_set(&WHY_RANGE)
        || is_set(&VIEW) && settings.view == Some(WHY) && !names_a_place
}

/// Whether they ask for anything else on the board.
pub fn is_left(touched: Touched) -> bool {
    touched.moves_the_playhead() || touched.has_any(&[VIEW, WHY_STEP, WHY_RANGE])
}

impl Proof {
    pub fn open(puzzle: &dyn Puzzle, given: &Options) -> Result<Self, OptionError> {
        let steps = Rc::new(Steps(puzzle.proof()));
        let mut playback = Playback::new(steps.clone());
        let read = |name: &str, text: &str, [first, last]: [&Count; 2]| {
            let step = number::parse(text.trim()).ok().filter(|step| first <= step && step <= last);
            step.ok_or_else(|| {
                let message = say!(
                    "{name} takes steps of the proof from {first} to {last}.",
                    name,
                    first,
                    last
                );
                OptionError::new(name, message)
            })
        };
        let (mut first, mut last) = (Count::ZERO, steps.count());
        if let Some(text) = given.get(WHY_RANGE.name) {
            let ends = text.split_once(['-', '–']).unwrap_or((text, text));
            first = read(WHY_RANGE.name, ends.0, [&first, &last])?;
            last = read(WHY_RANGE.name, ends.1, [&first, &last])?;
        }
        let step = match given.get(WHY_STEP.name) {
            Some(text) => read(WHY_STEP.name, text, [&first, &last])?,
            None => first.clone(),
        };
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
        Ok(Self { steps, playback })
    }

    fn step_at(&self, at: &Playback) -> &ProofStep {
        &self.steps.0[small(at.step()) as usize]
    }
}

impl Mode for Proof {
    fn puzzle(&self) -> &Rc<dyn Puzzle> {
        &self.step_at(&self.playback).board
    }

    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn is_worth_keeping(&self) -> bool {
        false
    }

    fn write_link(&self, link: &mut Options) {
        let at = &self.playback;
        link.add(WHY_STEP.name, &at.step().to_string());
        if at.length() < self.steps.count() {
            link.add(WHY_RANGE.name, &format!("{}-{}", at.first(), at.last()));
        }
    }

    fn configure(&mut self, settings: &Settings) {
        self.playback.loops = settings.loops;
    }

    fn narrate(&self, at: &Playback) -> Narration {
        let counter = say!("Step {step} of {count}", step = at.step(), count = self.steps.count());
        let caption = self.step_at(at).caption.clone();
        Narration { counter, caption, mood: Mood::Plain, is_finished: true, hint: None }
    }

    fn proof_step(&self, at: &Playback) -> Option<&ProofStep> {
        Some(self.step_at(at))
    }

    fn shows_answers(&self) -> bool {
        true
    }

    fn is_played(&self) -> bool {
        true
    }
}
