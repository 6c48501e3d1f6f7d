//! What a course system keeps for one student: the best grade so far, and after `#` a link to the work.
//! For example `score=2&of=7&done=false#puzzle=classic&disks=3&mode=try&attempt=0_1-3`.
//!
//! A record of version 1 is the link alone.

use super::{Assignment, Grade, MODE, PACKED_PROGRAM, Task, Work, best};
use crate::{
    options::{OptionError, Options},
    puzzles::{
        self, ATTEMPT, PUZZLE,
        quiz::{ASK, EDITION, QUESTIONS, Quiz, RESPONSES, SEED, alias},
    },
};
use serde::Serialize;

/// What a course system is told.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// From 0 to 1. Like `done`, it never goes down, so it is safe to play again.
    pub score: f64,
    pub done: bool,
    pub record: String,
    /// Whether the record has room for the latest work.
    pub is_whole: bool,
}

struct Record {
    best: Grade,
    work: Options,
}

/// Reads and writes the records of one assignment.
pub struct Grader {
    assignment: Assignment,
    /// As the teacher gave them.
    options: Options,
}

impl Grader {
    /// `None` for a puzzle that is only watched.
    pub fn read(options: Options) -> Result<Option<Self>, OptionError> {
        Ok(Assignment::read(&options)?.map(|assignment| Self { assignment, options }))
    }

    /// The options that open a record. Without one of this assignment, a quiz that has no seed
    /// begins with `seed`.
    pub fn resume(&self, record: &str, seed: &str) -> Options {
        let mut link = self.unstarted();
        let needs_a_seed =
            matches!(self.assignment.task, Task::Quiz) && link.get(SEED.name).is_none();
        match self.read_record(record) {
            Some(Record { work, .. }) => {
                for spec in puzzles::kind(&work).iter().flat_map(|kind| kind.options) {
                    link.remove(spec.name);
                }
                link.remove(ATTEMPT.name);
                for (name, value) in work.pairs() {
                    link.set(name, value);
                }
            }
            None if needs_a_seed && !seed.is_empty() => link.add(SEED.name, seed),
            None => {}
        }
        link
    }

    /// The record after the work in `link`. Work that would make it longer than `longest` is graded,
    /// but not kept.
    ///
    /// `passes` is for a program, since a link does not tell what its run does.
    pub fn progress(
        &self,
        record: &str,
        link: &Options,
        passes: bool,
        longest: usize,
    ) -> Option<Progress> {
        let mut latest = self.record_of(link);
        if let (Some(latest), Task::Program) = (&mut latest, &self.assignment.task) {
            latest.best = Work::Program { passes }.grade();
        }
        let records = [self.read_record(record), latest];
        let grades = || records.iter().flatten().map(|record| record.best);
        let Grade { score, out_of, .. } = grades().reduce(better)?;
        let done = grades().any(|grade| grade.done);
        let head = format!("score={score}&of={out_of}&done={done}#");
        let mut works = records.iter().rev().flatten().map(|record| record.work.to_string());
        let fits = |work: &String| head.len() + work.len() <= longest;
        let is_whole = works.clone().next().is_some_and(|work| fits(&work));
        let work = works.find(fits).unwrap_or_default();
        let score = f64::from(score) / f64::from(out_of);
        Some(Progress { score, done, is_whole, record: head + &work })
    }

    /// Whatever the teacher had earned before setting it is not the student's.
    fn unstarted(&self) -> Options {
        let mut link = self.options.clone();
        link.remove(RESPONSES.name);
        match &self.assignment.task {
            Task::Challenge(challenge) => best::write(&mut link, challenge, 0),
            _ if self.assignment.grade(&link).is_ok_and(|it| it.score > 0) => {
                link.remove(ATTEMPT.name)
            }
            _ => {}
        }
        link
    }

    fn read_record(&self, text: &str) -> Option<Record> {
        let (head, work) = text.split_once('#').unwrap_or(("", text));
        let work = Options::parse(work);
        if !work.get(MODE)?.eq_ignore_ascii_case(self.options.get(MODE)?) {
            return None;
        }
        if head.is_empty() {
            return self.record_of(&self.migrated(work));
        }
        let (head, record) = (Options::parse(head), self.record_of(&work)?);
        let number = |name| head.get(name)?.parse().ok();
        let (score, out_of) = (number("score")?, number("of")?);
        let best = Grade { score, out_of, done: head.get("done") == Some("true") };
        (score <= out_of && out_of > 0).then_some(Record { best, ..record })
    }

    /// Version 1 left out the edition and the number of questions, and took the student's id for a seed.
    fn migrated(&self, mut work: Options) -> Options {
        if let Some(seed) = work.get(SEED.name).filter(|_| self.options.get(SEED.name).is_none()) {
            work.set(SEED.name, &alias(seed));
        }
        work.copy_from(&self.options, &[QUESTIONS]);
        work.with(EDITION.name, 1)
    }

    /// `None` where the link is not of this assignment.
    fn record_of(&self, link: &Options) -> Option<Record> {
        link.get(PUZZLE.name)?;
        let (set, puzzle) = (&*self.assignment.puzzle, puzzles::in_link(link).ok()?);
        let mut work = puzzle.options().with(MODE, self.options.get(MODE)?);
        let is_set = match &self.assignment.task {
            Task::Quiz => {
                work.copy_from(link, &[SEED, QUESTIONS, ASK, EDITION, RESPONSES]);
                puzzle.options() == set.options() && self.is_its_quiz(link)
            }
            Task::Game(_) => {
                work.copy_from(link, &[ATTEMPT]);
                puzzle.options() == set.options()
            }
            Task::Program => {
                work.copy_from(link, &[PACKED_PROGRAM]);
                puzzle.options() == set.options()
            }
            Task::Challenge(challenge) => {
                work.copy_from(link, &[best::BEST, ATTEMPT]);
                puzzle.challenge().is_some_and(|other| other.board == challenge.board)
            }
        };
        let best = self.assignment.grade(link).ok().filter(|_| is_set)?;
        Some(Record { best, work })
    }

    fn is_its_quiz(&self, link: &Options) -> bool {
        let Some(seed) = link.get(SEED.name) else { return false };
        let terms = |options| {
            let quiz = Quiz::new(&*self.assignment.puzzle, options).ok()?;
            Some((quiz.length, quiz.options().get(ASK.name).map(str::to_owned)))
        };
        self.options.get(SEED.name).is_none_or(|set| set == seed)
            && terms(link) == terms(&self.options)
    }
}

fn better(one: Grade, other: Grade) -> Grade {
    let weight = |grade: Grade, by: Grade| u64::from(grade.score) * u64::from(by.out_of);
    if weight(one, other) > weight(other, one) { one } else { other }
}
