//! Tests a student's Python program. The browser runs each `job`, and all judging is done here.
//!
//! A program that makes `moves` is given a `start` on each puzzle. The referee has `played` its run,
//! which gets a `verdict`, and the `blame` where a call is at fault. A `contest` program is tested
//! by its output alone.

mod blame;
mod contest;
mod failure;
mod job;
mod moves;
mod packing;
mod played;
mod start;
mod verdict;

pub use job::Job;
pub use packing::{PROGRAM_LIMIT, is_python, pack, plain, unpack};

use super::{Doubt, InputError, Reading, Report};
use crate::{
    homework::TASK,
    messages::say,
    options::{OptionError, Options},
    puzzles::{self, ANSWERS, HIDDEN, Kind, Puzzle, Shown},
};
use job::{Reply, Run};
use std::rc::Rc;

const SURVEY_SECONDS: u32 = 5;

/// What a program is tested on.
pub struct Terms {
    puzzle: Rc<dyn Puzzle>,
    /// Where the task is to answer this puzzle's contest input.
    contest: Option<&'static Kind>,
    hides_answers: bool,
    /// Whether a tower may end on any peg but its first.
    pub any_goal: bool,
    /// How its printed moves are read, where a person has said so.
    pub reading: Option<Reading>,
}

impl Terms {
    pub fn read(link: &Options) -> Result<Self, OptionError> {
        let is =
            |name, value: &str| link.get(name).is_some_and(|it| it.eq_ignore_ascii_case(value));
        Ok(Self {
            puzzle: puzzles::in_link(link)?,
            contest: is(TASK, "contest").then_some(puzzles::kind(link)?),
            hides_answers: is(ANSWERS.name, HIDDEN),
            any_goal: false,
            reading: None,
        })
    }

    /// Says what a program was written for, if that is not the task that was set. Sizes do not matter.
    pub fn difference_from(&self, set: &dyn Puzzle, is_contest: bool) -> Option<String> {
        let is_alike = set.exercise().starter() == self.puzzle.exercise().starter();
        match (self.contest.is_some(), is_contest) {
            (true, false) => Some(say!("This program was written for the contest input.")),
            (false, true) => Some(say!("This program was written to make the moves.")),
            _ if is_alike => None,
            _ => Some(say!("This program was written for {puzzle}.", puzzle = self.puzzle.title())),
        }
    }

    pub fn starter(&self) -> String {
        match self.contest {
            Some(kind) => contest::starter(kind, self.hides_answers),
            None => self.puzzle.exercise().starter(),
        }
    }
}

pub struct Outcome {
    /// The verdict, or what must be answered first.
    pub report: Result<Report, Doubt>,
    pub shown: Option<Shown>,
}

/// A test under way. Python answers later, so each call of `outcome` goes through the test from
/// its beginning, as far as the replies reach.
pub struct ProgramTest {
    terms: Terms,
    source: String,
    replies: Vec<(Job, Reply)>,
}

impl ProgramTest {
    pub fn new(terms: Terms, source: &str) -> Self {
        Self { terms, source: plain(source), replies: Vec::new() }
    }

    /// There is no `reply` where Python had to be stopped from outside.
    pub fn take(&mut self, job: Job, reply: Option<&str>) {
        let reply = Reply::read(&job, reply);
        self.replies.push((job, reply));
    }

    /// The outcome, or else the job that it waits for.
    pub fn outcome(&self) -> Result<Outcome, Box<Job>> {
        let without_a_run = |report| Ok(Outcome { report, shown: None });
        if self.source.len() > PROGRAM_LIMIT {
            return without_a_run(Err(InputError::whole(packing::too_long()).into()));
        }
        let Some((_, Reply::Survey(survey))) = self.replies.first() else {
            return Err(Job::survey(self.source.clone(), SURVEY_SECONDS).into());
        };
        match (&survey.failure, self.terms.contest) {
            (Some(failure), _) => without_a_run(Ok(failure.report(failure.line, SURVEY_SECONDS))),
            (_, Some(kind)) => without_a_run(Ok(self.test_contest(kind)?)),
            _ => self.test_moves(survey),
        }
    }

    fn run(&self, job: Job) -> Result<(&Job, &Run), Box<Job>> {
        let found = self.replies.iter().find_map(|(done, reply)| match reply {
            Reply::Run(run) if *done == job => Some((done, run)),
            _ => None,
        });
        found.ok_or_else(|| job.into())
    }
}

pub fn needs_a_run() -> String {
    say!(
        "This is Python source code. Check what it prints, or have Mark a class run it on the page."
    )
}
