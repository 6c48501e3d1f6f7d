//! Has the referee play a list in one reading.

use super::{
    asides::Asides,
    list::{Item, Written},
    reading::Reading,
    records::line_numbers,
    report::Trace,
};
use crate::{
    messages::{Blank, say},
    model::{Move, Peg, Position},
    puzzles::Puzzle,
};
use std::ops::ControlFlow;

pub struct Fault<'a> {
    pub text: &'a str,
    pub reason: String,
    pub kind: FaultKind,
    /// The move's pegs, where they exist.
    pub pegs: Option<(Option<Peg>, Peg)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FaultKind {
    NoSuchPeg,
    WrongDisk,
    Rule,
}

pub struct Replay<'a> {
    pub position: Position,
    /// How many were legal.
    pub moves: usize,
    pub first: Option<Written<'a>>,
    /// Whether any piece but the smallest has moved.
    pub has_variety: bool,
    pub fault: Option<Fault<'a>>,
    pub solves: bool,
    pub asides: Asides<'a>,
    pub trace: Trace,
}

/// A position, and where each disk is.
pub struct Board<'p> {
    puzzle: &'p dyn Puzzle,
    pub position: Position,
    pegs_by_disk: Vec<Peg>,
}

impl<'p> Board<'p> {
    pub fn new(puzzle: &'p dyn Puzzle) -> Self {
        let position = puzzle.start();
        Self { puzzle, pegs_by_disk: position.pegs_by_disk(), position }
    }

    pub fn play<'a>(&mut self, reading: &Reading, written: Written<'a>) -> Result<Move, Fault<'a>> {
        let fault = |kind, pegs, reason| Fault { text: written.text, reason, kind, pegs };
        let no_peg = |reason| fault(FaultKind::NoSuchPeg, None, reason);
        let (disks, is_placed) = (self.puzzle.disks(), self.puzzle.piece().is_placed());
        let named = written.disk.and_then(|number| Some((number, reading.disk(number, disks)?)));
        let mut from =
            written.from.map(|place| reading.peg(place, None)).transpose().map_err(no_peg)?;
        if let Some((number, disk)) = named.filter(|_| !is_placed) {
            let Some(&peg) = self.pegs_by_disk.get((disk as usize).wrapping_sub(1)) else {
                let reason = say!("There is no disk {number}.", number);
                return Err(fault(FaultKind::WrongDisk, None, reason));
            };
            from = from.or(Some(peg));
        }
        let to = reading.peg(written.to, from).map_err(no_peg)?;
        let due = from.map_or(Some(self.position.placed() + 1), |from| self.position.top(from));
        if let Some(((number, disk), due)) = named.zip(due).filter(|((_, disk), due)| disk != due) {
            let reason = match from.map(|from| self.puzzle.pegs().name(from)) {
                Some(peg) => say!("Disk {number} is not the top disk on {peg}.", number, peg),
                None => {
                    say!("Ball {due} is the next to be placed, not ball {ball}.", due, ball = disk)
                }
            };
            return Err(fault(FaultKind::WrongDisk, Some((from, to)), reason));
        }
        let played = self.puzzle.play(&mut self.position, from, to);
        let legal =
            played.map_err(|refusal| fault(FaultKind::Rule, Some((from, to)), refusal.text()))?;
        if let Some(peg) = self.pegs_by_disk.get_mut(legal.disk as usize - 1) {
            *peg = to;
        }
        Ok(legal)
    }
}

/// Stops at the first fault, unless it is to trace every line.
pub fn replay<'a>(puzzle: &dyn Puzzle, reading: &Reading<'a>, traces: bool) -> Replay<'a> {
    let (mut board, mut asides, mut trace) =
        (Board::new(puzzle), Asides::default(), Trace::default());
    let (mut moves, mut first, mut has_variety, mut fault) = (0, None, false, None);
    let text = reading.list.text;
    let mut line_of = line_numbers(text);
    reading.walk(|item| {
        match item {
            Item::Text(text, likeness) => {
                let line = traces.then(|| line_of(text) as u32);
                trace.unread.extend(line.filter(|line| trace.lines.last() != Some(line)));
                if fault.is_none() {
                    asides.add(text, likeness);
                }
            }
            Item::Move(written) => {
                if traces {
                    let line = line_of(written.text);
                    trace.unread.pop_if(|last| *last as usize == line);
                    trace.lines.push(line as u32);
                }
                if fault.is_none() {
                    first.get_or_insert(written);
                    asides.reach_a_move();
                    match board.play(reading, written) {
                        Ok(legal) => {
                            moves += 1;
                            has_variety |= legal.disk > 1;
                            trace.moves.extend(traces.then_some(legal));
                        }
                        Err(found) => fault = Some(found),
                    }
                }
            }
        }
        if fault.is_some() && !traces { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    trace.fault = fault.as_ref().and_then(|fault| fault.pegs);
    let solves = fault.is_none() && puzzle.is_goal(&board.position);
    Replay { position: board.position, moves, first, has_variety, fault, solves, asides, trace }
}
