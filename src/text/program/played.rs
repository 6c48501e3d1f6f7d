//! A run's moves as the referee has played them, and its stops among those moves.

use super::job::{Job, Run};
use crate::{
    debugger::trace::{Call, Line, Trace},
    input::{lines, offset},
    messages::{Blank, quoted, say, then},
    model::{Move, Peg, Position},
    puzzles::Puzzle,
    text::Reading,
};
use std::rc::Rc;

pub struct Illegal {
    /// Where they exist.
    pub pegs: Option<(Option<Peg>, Peg)>,
    pub reason: String,
}

pub struct Played<'a> {
    pub puzzle: Rc<dyn Puzzle>,
    pub job: &'a Job,
    pub run: &'a Run,
    /// How its printed moves are read. A program that calls `move` has none.
    pub reading: Option<&'a Reading>,
    /// The legal ones, and the one that came after them.
    pub moves: Vec<Move>,
    pub illegal: Option<Illegal>,
    /// How many bytes had been printed once each move had been.
    printed: Vec<usize>,
}

/// Where a trace is to end: after so many stops, at a line of one of them, and after so many moves.
#[derive(Clone, Copy)]
pub struct Ending {
    pub stops: usize,
    pub shown: usize,
    pub moves: usize,
}

impl<'a> Played<'a> {
    pub fn new(
        puzzle: Rc<dyn Puzzle>,
        (job, run): (&'a Job, &'a Run),
        reading: Option<&'a Reading>,
    ) -> Self {
        let (moves, printed) = (Vec::new(), Vec::new());
        let mut played = Self { puzzle, job, run, reading, moves, illegal: None, printed };
        match reading {
            Some(reading) => played.play_output(reading),
            None => played.illegal = played.play_calls().err(),
        }
        played
    }

    fn play_calls(&mut self) -> Result<(), Illegal> {
        let (pegs, mut position) = (self.puzzle.pegs(), self.puzzle.start());
        let find = |name: &String| {
            pegs.find(name).ok_or_else(|| {
                let [first, last] = [0, pegs.count() - 1].map(|peg| pegs.name(peg));
                let missing = say!("There is no peg {name}.", name = quoted(name));
                let range = say!("The pegs go from {first} to {last}.", first, last);
                Illegal { pegs: None, reason: then(&missing, &range) }
            })
        };
        for (from, to) in &self.run.moves {
            let (from, to) = (from.as_ref().map(find).transpose()?, find(to)?);
            let refused = |it: &dyn Blank| Illegal { pegs: Some((from, to)), reason: it.text() };
            self.moves.push(self.puzzle.play(&mut position, from, to).map_err(|it| refused(&it))?);
        }
        Ok(())
    }

    fn play_output(&mut self, reading: &Reading) {
        let output = &self.run.output;
        let Ok(review) = reading.play(&*self.puzzle, output) else { return };
        if !self.run.stops.is_empty() {
            let end = |(_, line): (usize, &str)| offset(output, line) + line.trim_end().len();
            let ends: Vec<usize> = lines(output).map(end).collect();
            let end_of = |&line: &u32| ends.get(line as usize - 1).copied().unwrap_or(output.len());
            self.printed = review.lines.iter().map(end_of).collect();
        }
        self.illegal = review.report.reason.map(|reason| Illegal { pegs: review.fault, reason });
        self.moves = review.moves;
    }

    /// The peg that the program means by a name.
    pub fn peg(&self, name: &str) -> Option<Peg> {
        let pegs = self.puzzle.pegs();
        self.reading.map_or(pegs.find(name), |reading| reading.peg(pegs, name))
    }

    pub fn position(&self, moves: usize) -> Position {
        let mut position = self.puzzle.start();
        self.moves.iter().take(moves).for_each(|&next| position.apply(next));
        position
    }

    /// How many moves, legal or not, go with so much output and so many calls of `move`.
    pub fn made(&self, printed: usize, calls: usize) -> usize {
        match self.reading {
            Some(_) => self.printed.partition_point(|&end| end <= printed),
            None => calls,
        }
    }

    pub fn made_before(&self, stop: usize) -> usize {
        let stop = self.run.stops[stop];
        self.made(stop.printed, stop.moves)
    }

    /// The stop whose line makes the move that has this index.
    pub fn stop_of_move(&self, index: usize) -> Option<usize> {
        let stops = &self.run.stops;
        let before = stops.partition_point(|stop| self.made(stop.printed, stop.moves) <= index);
        let last = before.checked_sub(1).filter(|_| before < stops.len() || !self.run.is_cut)?;
        // A line that has called a function makes its move after that function's last stop.
        let has_returned = |&stop: &usize| {
            let end = self.run.calls[stops[stop].call].end;
            end.is_some_and(|[_, printed, moves]| self.made(printed, moves) <= index)
        };
        let callers =
            std::iter::successors(Some(last), |&stop| self.run.calls[stops[stop].call].made_at);
        callers.into_iter().find(|stop| !has_returned(stop))
    }

    /// At a stop, with the board as it is there.
    pub fn ending_at(&self, stop: usize) -> Ending {
        Ending { stops: stop + 1, shown: stop, moves: self.made_before(stop).min(self.moves.len()) }
    }

    /// At a line that has run, with the board as it is after so many moves.
    pub fn ending_after(&self, shown: usize, moves: usize) -> Ending {
        let stops = &self.run.stops;
        let before = stops.partition_point(|stop| self.made(stop.printed, stop.moves) <= moves);
        Ending { stops: before.max(shown + 1), shown, moves }
    }

    /// Without an `ending`, it goes to the end of the program.
    pub fn trace(
        &self,
        ending: Option<Ending>,
        labels: &dyn Fn(usize) -> Option<[String; 2]>,
    ) -> Option<Trace> {
        let Run { stops, calls, output, is_cut, .. } = self.run;
        if stops.is_empty() || *is_cut && ending.is_none() {
            return None;
        }
        let moves = ending.map_or(self.moves.len(), |ending| ending.moves);
        let (mut kept, mut made) = (Vec::new(), 0);
        for stop in &stops[..ending.map_or(stops.len(), |ending| ending.stops)] {
            made = self.made(stop.printed, stop.moves).clamp(made, moves);
            let (call, number) = (Some(stop.call), stop.line);
            kept.push(Line {
                call,
                number,
                variables: stop.variables,
                printed: stop.printed,
                moves: made,
            });
        }
        let printed = stops.get(kept.len()).map_or(output.len(), |next| next.printed);
        let last = match ending {
            Some(Ending { shown, .. }) if shown + 1 == kept.len() && made == moves => {
                Line { printed, ..kept.pop()? }
            }
            Some(Ending { shown, .. }) => Line { printed, moves, ..*kept.get(shown)? },
            None => Line { call: None, number: 0, variables: 0, printed, moves },
        };
        kept.push(last);
        let begun = calls.iter().take_while(|call| call.first < kept.len());
        let calls = begun.enumerate().map(|(index, call)| Call {
            function: call.function.clone(),
            arguments: call.arguments.clone(),
            made_at: call.made_at,
            first: call.first,
            labels: labels(index).filter(|_| kept[call.first].call == Some(index)),
        });
        Some(Trace::new(self.job.source.clone(), calls.collect(), kept, self.run.variables.clone()))
    }
}
