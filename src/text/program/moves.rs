//! Tests a program that makes moves: on small puzzles, and then on the one that was set.

use super::{
    Outcome, ProgramTest,
    blame::Shape,
    job::{Job, MOST_MOVES, MOST_STOPS, Run, Survey},
    played::{Ending, Played},
    start::{Start, peg_names},
    verdict::{Finding, Judge},
};
use crate::{
    debugger::trace::Value,
    messages::{quoted, say, then},
    puzzles::{self, Puzzle, Shown},
    text::{Doubt, InputError, Reading, Report, Verdict},
};
use std::rc::Rc;

const SECONDS_WHEN_SMALL: u32 = 2;
const SECONDS: u32 = 20;
/// A longer solution is traced only if the run fails.
const MOST_TRACED_MOVES: u32 = 5_000;

type PuzzleRun<'a> = (Rc<dyn Puzzle>, (&'a Job, &'a Run));

/// From 0 for a fault to 3 for the best.
fn rank(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Optimal => 3,
        Verdict::Solved => 2,
        Verdict::Elsewhere => 1,
        _ => 0,
    }
}

/// The index of the worst run. A fault is shown where it is smallest, and a solution on the last puzzle.
fn reported(ranks: &[u8]) -> usize {
    let lowest = ranks.iter().min();
    if lowest > Some(&0) && ranks.last() == lowest {
        return ranks.len() - 1;
    }
    ranks.iter().position(|rank| Some(rank) == lowest).unwrap_or(0)
}

impl ProgramTest {
    pub(super) fn test_moves(&self, survey: &Survey) -> Result<Outcome, Box<Job>> {
        let (set, exercise) = (&self.terms.puzzle, self.terms.puzzle.exercise());
        let start = Start::new(&self.source, survey, &exercise);
        // A script that builds its own pegs for three disks need not work for four.
        let written = start.sizes(&exercise).first().map(|(number, _)| number.value);
        let largest = written.map_or(u32::MAX, |written| written.max(exercise.numbers[0].1));
        let mut small: Vec<_> = exercise.small.iter().flat_map(puzzles::build).collect();
        small.retain(|puzzle| puzzle.exercise().numbers[0].1 <= largest);
        let start = self.start_that_works(start, &small[0])?;

        let mut runs: Vec<PuzzleRun> = Vec::new();
        for puzzle in small {
            let done = self.run(self.job(start, &*puzzle, SECONDS_WHEN_SMALL, true))?;
            runs.push((puzzle, done));
            if done.1.failure.is_some() {
                break;
            }
        }
        let (reading, doubt) = match self.reading(survey, &runs) {
            Ok(reading) => (reading, None),
            Err(doubt) => (None, Some(doubt)),
        };
        let play = |(puzzle, done)| Played::new(puzzle, done, reading.as_ref());
        let played: Vec<Played> = runs.into_iter().map(play).collect();
        let shape = Shape::of(survey, start.function, &played[0]);
        let judge = Judge { terms: &self.terms, survey, shape };
        if let (Some(doubt), Some(last)) = (doubt, played.last()) {
            let (report, ending) = judge.judge(last);
            let report = match last.run.failure {
                Some(_) => self.unless_unfair(self.completed(report, start, last), start, last)?,
                None => Err(doubt),
            };
            return Ok(Outcome { report, shown: Some(shown(last, &judge, ending)) });
        }
        let mut found: Vec<(Finding, Played)> =
            played.into_iter().map(|it| (judge.judge(&it), it)).collect();

        let mut notes = Vec::new();
        let count = set.count().unwrap_or_default();
        if count > MOST_MOVES.into() {
            notes.push(say!(
                "The puzzle on show has too many moves for a run, so only small ones were tried."
            ));
        } else if found.iter().all(|((report, _), _)| rank(report.verdict) > 0) {
            for is_traced in [count <= MOST_TRACED_MOVES.into(), true] {
                let played =
                    play((set.clone(), self.run(self.job(start, &**set, SECONDS, is_traced))?));
                let finding = judge.judge(&played);
                if is_traced || rank(finding.0.verdict) > 0 {
                    found.push((finding, played));
                    break;
                }
            }
        }
        let ranks: Vec<u8> = found.iter().map(|((report, _), _)| rank(report.verdict)).collect();
        let ((report, ending), played) = found.swap_remove(reported(&ranks));
        let report = self.completed(Report { notes, ..report }, start, &played);
        let report = self.unless_unfair(report, start, &played)?;
        Ok(Outcome { report, shown: Some(shown(&played, &judge, ending)) })
    }

    /// Withholds a verdict that may be the fault of how the program was started.
    fn unless_unfair(
        &self,
        report: Report,
        start: Start,
        played: &Played,
    ) -> Result<Result<Report, Doubt>, Box<Job>> {
        let withheld =
            |cause: String| Ok(Err(InputError::whole(then(&cause, &report.summary)).into()));
        let has_crashed = report.verdict == Verdict::Crashed;
        let lacks_a_peg = played.illegal.as_ref().is_some_and(|illegal| illegal.pegs.is_none());
        if played.run.is_starved && (has_crashed || lacks_a_peg) {
            return withheld(say!("The program asks input() for more than the puzzle’s size."));
        }
        let exercise = played.puzzle.exercise();
        if has_crashed && let Some((number, _)) = start.sizes(&exercise).first() {
            let (_, as_written) = self.run(start.job_as_written(&exercise, SECONDS_WHEN_SMALL))?;
            if as_written.failure.is_none() {
                return withheld(say!(
                    "The program runs as it is, but not with another size in place of the {number} on line {line}. Make all of it depend on that number.",
                    number = number.value.to_string(),
                    line = number.line.to_string(),
                ));
            }
        }
        Ok(Ok(report))
    }

    fn job(&self, start: Start, puzzle: &dyn Puzzle, seconds: u32, is_traced: bool) -> Job {
        let mut exercise = puzzle.exercise();
        // A scattered position may shrink to a tower, which the function must still get as a position.
        if self.terms.puzzle.exercise().pegs.len() == 2 && exercise.pegs.len() > 2 {
            exercise.pegs.truncate(2);
            exercise
                .pegs
                .iter_mut()
                .for_each(|(_, pegs)| *pegs = pegs.repeat(puzzle.disks() as usize));
        }
        let mut job = start.job(&exercise, seconds);
        job.most_stops = if is_traced { MOST_STOPS } else { 0 };
        job
    }

    /// The first alternative with which the program solves the smallest puzzle, or else `start`.
    fn start_that_works<'a>(
        &self,
        start: Start<'a>,
        puzzle: &Rc<dyn Puzzle>,
    ) -> Result<Start<'a>, Box<Job>> {
        for tried in start.with_alternatives(&puzzle.exercise()) {
            let done = self.run(self.job(tried, &**puzzle, SECONDS_WHEN_SMALL, true))?;
            match &done.1.failure {
                Some(failure) if failure.is_at_a_limit() || failure.is_endless_recursion() => break,
                Some(_) => continue,
                None => {}
            }
            let reading = self.terms.reading.clone().unwrap_or_default();
            let played =
                Played::new(puzzle.clone(), done, done.1.moves.is_empty().then_some(&reading));
            if played.illegal.is_none() && puzzle.is_goal(&played.position(usize::MAX)) {
                return Ok(tried);
            }
        }
        Ok(start)
    }

    /// How the printed moves are read, as the longest list shows. None where `move` makes them.
    fn reading(&self, survey: &Survey, runs: &[PuzzleRun]) -> Result<Option<Reading>, Doubt> {
        let printing = || runs.iter().rev().filter(|(_, (_, run))| !run.output.trim().is_empty());
        let whole = printing().find(|(_, (_, run))| run.failure.is_none());
        let calls_move = runs.iter().any(|(_, (_, run))| !run.moves.is_empty());
        let Some((puzzle, (_, run))) = whole.or(printing().next()).filter(|_| !calls_move) else {
            return Ok(None);
        };
        let review = |reading: Reading| reading.review(&**puzzle, &run.output);
        let review = review(self.terms.reading.clone().unwrap_or_default()).or_else(|doubt| {
            let named = peg_names(survey, run, &**puzzle)
                .map(|peg_names| Reading { peg_names, patterns: Vec::new() });
            named.and_then(|named| review(named).ok()).ok_or(doubt)
        });
        match review {
            Ok(review) => Ok(Some(review.reading)),
            // What it prints is not meant as moves.
            Err(Doubt { offer: None, .. }) if survey.uses("move") || survey.uses("place") => {
                Ok(None)
            }
            Err(Doubt { error, offer, otherwise }) => {
                let cause = say!("In what the program prints: {cause}", cause = error.cause);
                Err(Doubt { error: InputError::whole(cause), offer, otherwise })
            }
        }
    }

    /// Says which puzzle the verdict is of, and how the program was started on it.
    fn completed(&self, mut report: Report, start: Start, played: &Played) -> Report {
        let (puzzle, exercise) = (&played.puzzle, played.puzzle.exercise());
        if let Some((number, _)) = start.sizes(&exercise).first() {
            report.notes.push(say!(
                "The {number} on line {line} was replaced by the size of each puzzle.",
                number = number.value.to_string(),
                line = number.line.to_string(),
            ));
        }
        if report.verdict == Verdict::Optimal {
            return Report {
                summary: then(&report.summary, &say!("It solves the small puzzles too.")),
                ..report
            };
        }
        if start.is_fixed(&exercise) && !played.moves.is_empty() {
            let advice = say!(
                "The program does the same for every puzzle. Read the size with input(), or write the function {function}.",
                function = exercise.function,
            );
            report.summary = then(&advice, &report.summary);
        }
        report.notes.extend(likely_slip(report.verdict, start, played));
        // An import that fails, for one, would fail on any puzzle.
        let has_begun =
            report.verdict != Verdict::Crashed || report.call.is_some() || report.moves > 0;
        if has_begun && puzzle.options() != self.terms.puzzle.options() {
            report.notes.insert(
                0,
                say!("The smallest puzzle that shows it is {puzzle}.", puzzle = puzzle.title()),
            );
        }
        Report { options: Some(puzzle.options().to_string()), ..report }
    }
}

/// A beginner's slip that the verdict alone would not lead to.
fn likely_slip(verdict: Verdict, start: Start, played: &Played) -> Option<String> {
    let printed: Vec<&str> = played.run.output.lines().collect();
    match verdict {
        Verdict::Elsewhere if start.function.is_none() => {
            Some(say!("Check the order of the pegs in the first call."))
        }
        Verdict::Illegal | Verdict::Unfinished if printed.is_empty() => None,
        Verdict::Unfinished if played.reading.is_none() => {
            Some(say!("Where a program calls move() or place(), what it prints is not played."))
        }
        Verdict::Illegal if printed.len() > 1 && printed.iter().all(|it| *it == printed[0]) => {
            Some(say!("Every line that it prints is the same: {text}.", text = quoted(printed[0])))
        }
        _ => None,
    }
}

fn shown(played: &Played, judge: &Judge, ending: Option<Ending>) -> Shown {
    let labels = |index: usize| match judge.shape {
        Some(shape) => shape.labels(played, index),
        None => {
            let call = &played.run.calls[index];
            let name = call.function.as_ref()?;
            let short = call.arguments.first().map_or(name.clone(), Value::to_string);
            Some([played.run.call_text(index), short])
        }
    };
    let mut moves = played.moves.clone();
    moves.truncate(ending.map_or(usize::MAX, |ending| ending.moves));
    let is_at_the_fault = moves.len() == played.moves.len()
        && ending.is_none_or(|ending| {
            played.stop_of_move(moves.len()).is_some_and(|stop| stop < ending.stops)
        });
    Shown {
        puzzle: played.puzzle.clone(),
        moves,
        fault: played.illegal.as_ref().filter(|_| is_at_the_fault).and_then(|illegal| illegal.pegs),
        trace: played.trace(ending, &labels).map(Rc::new),
        output: played.run.output.clone(),
    }
}
