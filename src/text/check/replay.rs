//! Has the referee play a list. The outcome follows from the text and the reading alone.

use super::{
    pattern::{Field, Written},
    reading::{Item, Reader},
    records::Record,
};
use crate::{
    messages::{Blank, say},
    model::{Move, Peg, Position},
    puzzles::Puzzle,
};

pub struct Fault {
    pub at: Record<'static>,
    pub reason: String,
    /// The move's pegs, where they exist.
    pub pegs: Option<(Option<Peg>, Peg)>,
}

/// A game that goes on until its first fault.
pub struct Replay<'p> {
    pub puzzle: &'p dyn Puzzle,
    pegs_by_disk: Vec<Peg>,
    pub position: Position,
    /// How many were legal.
    pub moves: usize,
    pub fault: Option<Fault>,
}

impl<'p> Replay<'p> {
    pub fn new(puzzle: &'p dyn Puzzle) -> Self {
        let position = puzzle.start();
        Self { puzzle, pegs_by_disk: position.pegs_by_disk(), position, moves: 0, fault: None }
    }

    /// Plays the moves from a line on.
    pub fn of(puzzle: &'p dyn Puzzle, reader: &Reader, text: &str, first_line: usize) -> Self {
        let mut replay = Self::new(puzzle);
        reader.walk(text, &mut |line, item| match item {
            Item::Move(written) if line >= first_line => {
                replay.play(reader, line, written).is_some()
            }
            _ => true,
        });
        replay
    }

    pub fn solves(&self) -> bool {
        self.fault.is_none() && self.puzzle.is_goal(&self.position)
    }

    /// The move, if it and all before it are legal.
    pub fn play(&mut self, reader: &Reader, line: usize, written: &Written) -> Option<Move> {
        if self.fault.is_some() {
            return None;
        }
        let pegs = self.pegs_of(reader, written);
        match pegs.clone().and_then(|(from, to)| self.make(written, from, to)) {
            Ok(legal) => return Some(legal),
            Err(reason) => {
                let at = Record::kept(line, written.text);
                self.fault = Some(Fault { at, reason, pegs: pegs.ok() });
            }
        }
        None
    }

    fn pegs_of(&self, reader: &Reader, written: &Written) -> Result<(Option<Peg>, Peg), String> {
        let pegs = reader.pegs;
        let [rows, cols] = pegs.sides().map(i64::from);
        let peg = |[row, col]: [i64; 2]| {
            ((0..rows).contains(&row) && (0..cols).contains(&col))
                .then(|| (row * cols + col) as Peg)
        };
        let named = |fields: [Field; 3]| {
            let missing = || match fields.map(|field| written.get(field)) {
                [_, Some(row), Some(col)] => format!("({row}, {col})"),
                [name, ..] => name.unwrap_or_default().to_owned(),
            };
            let place = reader.place(written, fields[0])?;
            Some(peg(place).ok_or_else(|| say!("There is no peg {name}.", name = missing())))
        };
        let mut from = named([Field::From, Field::FromRow, Field::FromCol]).transpose()?;
        if let Some((number, disk)) = written.disk().filter(|_| !self.puzzle.piece().is_placed()) {
            let peg = self.pegs_by_disk.get((disk as usize).wrapping_sub(1));
            from = from.or(Some(*peg.ok_or_else(|| say!("There is no disk {number}.", number))?));
        }
        if let Some(to) = named([Field::To, Field::ToRow, Field::ToCol]) {
            return Ok((from, to?));
        }
        let (from, [down, right]) =
            from.zip(written.way()).ok_or_else(|| say!("There is no such peg."))?;
        let to = peg([i64::from(from) / cols + down, i64::from(from) % cols + right]);
        let to = to
            .ok_or_else(|| say!("That step from {peg} leaves the board.", peg = pegs.name(from)))?;
        Ok((Some(from), to))
    }

    fn make(&mut self, written: &Written, from: Option<Peg>, to: Peg) -> Result<Move, String> {
        let due = from.map_or(Some(self.position.placed() + 1), |from| self.position.top(from));
        if let (Some((number, disk)), Some(due)) = (written.disk(), due)
            && disk != due
        {
            return Err(match from.map(|from| self.puzzle.pegs().name(from)) {
                Some(peg) => say!("Disk {number} is not the top disk on {peg}.", number, peg),
                None => {
                    say!("Ball {due} is the next to be placed, not ball {ball}.", due, ball = disk)
                }
            });
        }
        let legal = self.puzzle.play(&mut self.position, from, to).map_err(|it| it.text())?;
        if let Some(peg) = self.pegs_by_disk.get_mut(legal.disk as usize - 1) {
            *peg = to;
        }
        self.moves += 1;
        Ok(legal)
    }
}
