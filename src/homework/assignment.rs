//! What a teacher has set.

use super::{CODE, Grade, MODE, QUIZ, TRY, Work, best};
use crate::{
    model::{Count, Outlook, Solution},
    options::{self, OptionError, Options},
    puzzles::{
        self, ANSWERS, ATTEMPT, Attempt, Challenge, HIDDEN, Puzzle, STEP, assess,
        quiz::{Quiz, RESPONSES, Responses},
    },
};
use std::rc::Rc;

pub struct Assignment {
    pub puzzle: Rc<dyn Puzzle>,
    pub task: Task,
}

pub enum Task {
    Quiz,
    Game(Start),
    Challenge(Challenge),
    Program,
}

/// Where the student takes over.
pub struct Start {
    /// So many moves of the solution were set, and do not count as help.
    pub step: Count,
    pub moves_needed: Count,
}

impl Start {
    /// At the end of the solution nothing is left to do, so the game starts from the beginning.
    pub fn at(puzzle: &dyn Puzzle, step: &Count) -> Self {
        let count = puzzle.count().unwrap_or_default();
        let step = if *step < count { step.clone() } else { Count::ZERO };
        Self { moves_needed: count - &step, step }
    }

    /// The options may also set some moves of the teacher's own, as an attempt.
    pub fn read(puzzle: &dyn Puzzle, options: &Options) -> Result<Self, OptionError> {
        let text = options.get(STEP.name).unwrap_or("0");
        let step = options::step(STEP.name, text, 0, &puzzle.count().unwrap_or_default())?;
        let Some(text) = options.get(ATTEMPT.name) else { return Ok(Self::at(puzzle, &step)) };
        let (attempt, shown) = Attempt::read(text, puzzle)?;
        let mut start = Self::at(puzzle, &step);
        if let Outlook::Winnable(way) = assess(puzzle, &attempt.position(&shown), &shown)
            && way.remaining() > Count::ZERO
        {
            start.moves_needed = way.remaining();
        }
        Ok(start)
    }
}

impl Task {
    /// `None` for a puzzle that is only watched.
    pub fn read(puzzle: &dyn Puzzle, options: &Options) -> Result<Option<Self>, OptionError> {
        let is =
            |name, value: &str| options.get(name).is_some_and(|it| it.eq_ignore_ascii_case(value));
        if is(MODE, CODE) {
            return Ok(Some(Self::Program));
        }
        if !is(MODE, TRY) {
            return Ok(is(MODE, QUIZ).then_some(Self::Quiz));
        }
        let keeps_a_best = is(ANSWERS.name, HIDDEN) && options.get(best::BEST.name).is_some();
        Ok(Some(match puzzle.challenge().filter(|_| keeps_a_best) {
            Some(challenge) => Self::Challenge(challenge),
            None => Self::Game(Start::read(puzzle, options)?),
        }))
    }
}

impl Assignment {
    pub fn read(options: &Options) -> Result<Option<Self>, OptionError> {
        let puzzle = puzzles::in_link(options)?;
        Ok(Task::read(&*puzzle, options)?.map(|task| Self { puzzle, task }))
    }

    /// The grade of the work in a link to this assignment. A program earns nothing until it is run.
    pub fn grade(&self, link: &Options) -> Result<Grade, OptionError> {
        let puzzle = &*self.puzzle;
        Ok(match &self.task {
            Task::Quiz => {
                let quiz = Quiz::new(puzzle, link)?;
                let responses = Responses::read(link.get(RESPONSES.name).unwrap_or("~1"), &quiz)?;
                Work::Quiz(&quiz, &responses).grade()
            }
            Task::Game(start) => {
                let (attempt, step) =
                    &Attempt::read(link.get(ATTEMPT.name).unwrap_or("0"), puzzle)?;
                Work::Game { puzzle, start, attempt, step }.grade()
            }
            Task::Challenge(challenge) => {
                Work::Best(challenge, best::read(link, challenge)).grade()
            }
            Task::Program => Work::Program { passes: false }.grade(),
        })
    }
}
