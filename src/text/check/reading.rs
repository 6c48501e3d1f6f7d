//! One way to understand a list: it turns what is written into moves on the board.

use super::{
    list::{Item, Likeness, List, Place, Written},
    naming::Naming,
    tokens::{Direction, NO_SUCH_NUMBER, Token},
};
use crate::{
    messages::{in_turn, say},
    model::{Disk, Peg, Pegs},
    options::number,
};
use std::ops::ControlFlow;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DiskNumbers {
    From(u32),
    LargestFirst,
    Ignored,
}

#[derive(Clone)]
pub struct Reading<'a> {
    pub list: List<'a>,
    /// Where the text gives the balls' final stacks: the moves that build them, and the other lines.
    pub stacks: Option<(&'a [Written<'a>], &'a [&'a str])>,
    pub naming: Naming<'a>,
    pub disks: DiskNumbers,
    pub is_transposed: bool,
    pub is_reversed: bool,
    pub skips_first: bool,
}

impl<'a> Reading<'a> {
    pub fn new(list: List<'a>, naming: Naming<'a>) -> Self {
        let has_disk_zero = list.shapes.iter().any(|shape| {
            let is_zero =
                |at: usize| shape.group.rows.iter().any(|row| row[at].0 == Token::Number(0));
            shape.slots.disk.is_some_and(is_zero)
        });
        let disks = DiskNumbers::From((!has_disk_zero).into());
        Self {
            list,
            stacks: None,
            naming,
            disks,
            is_transposed: false,
            is_reversed: false,
            skips_first: false,
        }
    }

    pub fn walk(&self, mut visit: impl FnMut(Item<'a>) -> ControlFlow<()>) {
        if let Some((moves, others)) = self.stacks {
            let others = others.iter().map(|text| Item::Text(text, Likeness::None));
            let _ =
                others.chain(moves.iter().map(|&written| Item::Move(written))).try_for_each(visit);
            return;
        }
        let mut moves = 0;
        let _ = self.list.walk(|item| {
            let Item::Move(mut written) = item else { return visit(item) };
            if (moves == 0 && self.skips_first) || self.is_count(written, moves) {
                moves += u32::from(moves == 0 && self.skips_first);
                return visit(Item::Text(written.text, Likeness::None));
            }
            if let Some(from) = written.from.as_mut().filter(|_| self.is_reversed) {
                std::mem::swap(from, &mut written.to);
            }
            moves += 1;
            visit(Item::Move(written))
        });
    }

    /// A count may have the shape of a move: `1,023` among pairs, or `11` among the balls' pegs.
    fn is_count(&self, written: Written, moves: u32) -> bool {
        let Place::Peg(Token::Number(last)) = written.to else { return false };
        match written.from {
            _ if last <= self.list.pegs.count() || written.disk.is_some() => false,
            Some(_) => number::parse(written.text).is_ok(),
            None => moves == 0 || last == moves,
        }
    }

    /// The disk that a number stands for, among so many.
    pub fn disk(&self, number: u32, disks: Disk) -> Option<Disk> {
        match self.disks {
            DiskNumbers::From(origin) => Some(number.saturating_add(1) - origin),
            DiskNumbers::LargestFirst => Some((disks + 1).saturating_sub(number)),
            DiskNumbers::Ignored => None,
        }
    }

    /// A cell's row and column from 0, which may lie beyond the board.
    pub fn cell(&self, row: u32, col: u32) -> Option<(u32, u32)> {
        let [row, col] = [row, col].map(|number| self.naming.index(Token::Number(number)));
        if self.is_transposed { col.zip(row) } else { row.zip(col) }
    }

    /// The peg at a place, or else why there is none. A direction leads on from `from`.
    pub fn peg(&self, place: Place, from: Option<Peg>) -> Result<Peg, String> {
        let pegs = self.list.pegs;
        let (rows, cols) = match pegs {
            Pegs::Cells { rows, cols } => (rows, cols),
            _ => (1, pegs.count()),
        };
        let cell = match place {
            Place::Peg(name) => self.naming.index(name).map(|index| (0, index)),
            Place::Cell { row, col } => self.cell(row, col),
            Place::Direction(direction) => from.map(|from| match direction {
                Direction::Up => ((from / cols).wrapping_sub(1), from % cols),
                Direction::Down => (from / cols + 1, from % cols),
                Direction::Left => (from / cols, (from % cols).wrapping_sub(1)),
                Direction::Right => (from / cols, from % cols + 1),
            }),
        };
        if let Some((row, col)) = cell.filter(|&(row, col)| row < rows && col < cols) {
            return Ok(row * cols + col);
        }
        Err(match (place, from.map(|from| pegs.name(from))) {
            (Place::Peg(Token::Letter(name)), _) => say!("There is no peg {name}.", name),
            (Place::Peg(Token::Number(name)), _) if name != NO_SUCH_NUMBER => {
                say!("There is no peg {name}.", name)
            }
            (Place::Cell { row, col }, _) if row.max(col) != NO_SUCH_NUMBER => {
                say!("There is no peg {name}.", name = format!("({row}, {col})"))
            }
            (Place::Direction(direction), Some(peg)) => match direction {
                Direction::Up => say!("There is no peg above {peg}.", peg),
                Direction::Down => say!("There is no peg below {peg}.", peg),
                Direction::Left => say!("There is no peg to the left of {peg}.", peg),
                Direction::Right => say!("There is no peg to the right of {peg}.", peg),
            },
            _ => say!("There is no such peg."),
        })
    }

    pub fn describe(&self) -> String {
        if self.stacks.is_some() {
            return say!("The final stacks, a peg on each line.");
        }
        let mut sentences = vec![self.naming.describe(&self.list)];
        sentences.extend(self.is_transposed.then(|| say!("The column comes before the row.")));
        sentences.extend(self.is_reversed.then(|| say!("A move names its target first.")));
        sentences.extend(self.skips_first.then(|| say!("The first line is no move.")));
        sentences.extend(match self.disks {
            DiskNumbers::From(0) => Some(say!("The smallest piece is number 0.")),
            DiskNumbers::From(_) => None,
            DiskNumbers::LargestFirst => Some(say!("The largest disk is number 1.")),
            DiskNumbers::Ignored => Some(say!("The extra number is not the disk.")),
        });
        in_turn(&sentences)
    }
}
