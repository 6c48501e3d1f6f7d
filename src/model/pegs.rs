//! What the pegs are called, in data and in sentences.

use super::{Disk, Move, Peg, Position};
use crate::messages::{Blank, say};
use serde::{Serialize, Serializer};
use std::fmt;

/// A puzzle's set of pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIs)]
pub enum Pegs {
    /// `row,column`, from 1.
    Cells { rows: u32, cols: u32 },
    /// A, B, C…
    Lettered(u32),
    /// 1, 2, 3…
    Numbered(u32),
}

/// What a peg is called. It displays as in data: `2,1`, `B` or `2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PegName {
    Cell { row: u32, col: u32 },
    Letter(char),
    Number(u32),
}

impl fmt::Display for PegName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell { row, col } => write!(formatter, "{row},{col}"),
            Self::Letter(letter) => write!(formatter, "{letter}"),
            Self::Number(number) => write!(formatter, "{number}"),
        }
    }
}

impl Serialize for PegName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Blank for PegName {
    fn text(&self) -> String {
        match self {
            Self::Cell { row, col } => format!("({row}, {col})"),
            Self::Letter(letter) => letter.text(),
            Self::Number(number) => say!("peg {number}", number = number.to_string()),
        }
    }
}

/// A move as users' programs get it: `{"disk": 1, "from": "A", "to": "C"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Move"))]
pub struct NamedMove {
    pub disk: Disk,
    /// A ball comes from nowhere.
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub from: Option<PegName>,
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub to: PegName,
}

/// `Move disk 1 from A to C.`
impl fmt::Display for NamedMove {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&move_in_words(self.disk, self.from, self.to))
    }
}

pub fn move_in_words<P: Blank>(disk: impl Blank, from: Option<P>, to: P) -> String {
    match from {
        Some(from) => say!("Move disk {disk} from {from} to {to}.", disk, from, to),
        None => say!("Move ball {ball} onto {to}.", ball = disk, to),
    }
}

/// A position as users' programs get it: `{"A": [3, 2], "C": [1]}`, each stack bottom to top.
pub struct NamedPosition<'a>(pub Pegs, pub &'a Position);

impl Serialize for NamedPosition<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(pegs, position) = self;
        serializer.collect_map(position.occupied().map(|peg| (pegs.name(peg), position.stack(peg))))
    }
}

impl Pegs {
    pub fn count(self) -> u32 {
        let [rows, cols] = self.sides();
        rows * cols
    }

    /// How many rows and columns they stand in.
    pub(crate) fn sides(self) -> [u32; 2] {
        match self {
            Self::Cells { rows, cols } => [rows, cols],
            Self::Lettered(count) | Self::Numbered(count) => [1, count],
        }
    }

    pub fn name(self, peg: Peg) -> PegName {
        match self {
            Self::Cells { cols, .. } => PegName::Cell { row: peg / cols + 1, col: peg % cols + 1 },
            Self::Lettered(_) => PegName::Letter(char::from(b'A' + peg as u8)),
            Self::Numbered(_) => PegName::Number(peg + 1),
        }
    }

    /// The name in numbers alone: `2 1` or `2`.
    pub(crate) fn in_numbers(self, peg: Peg) -> String {
        match self.name(peg) {
            PegName::Cell { row, col } => format!("{row} {col}"),
            _ => (peg + 1).to_string(),
        }
    }

    pub(crate) fn how_to_write(self) -> String {
        match self {
            Self::Cells { .. } => say!("Write each peg as (row, column)."),
            Self::Lettered(_) => say!("Write each peg as its letter."),
            Self::Numbered(_) => say!("Write the peg as its number."),
        }
    }

    /// The peg with this name, in either letter case.
    pub fn find(self, name: &str) -> Option<Peg> {
        let index = |text: &str, count: u32| {
            text.trim().parse::<u32>().ok()?.checked_sub(1).filter(|&index| index < count)
        };
        match (self, name.trim().as_bytes()) {
            (Self::Cells { rows, cols }, _) => {
                let (row, col) = name.split_once(',')?;
                Some(index(row, rows)? * cols + index(col, cols)?)
            }
            (Self::Lettered(count), [letter]) => {
                Some(letter.to_ascii_uppercase().wrapping_sub(b'A').into()).filter(|&p| p < count)
            }
            (Self::Lettered(_), _) => None,
            (Self::Numbered(count), _) => index(name, count),
        }
    }

    pub fn named(self, one: Move) -> NamedMove {
        NamedMove { disk: one.disk, from: one.from.map(|p| self.name(p)), to: self.name(one.to) }
    }

    /// A move's two ends in words: `from A to C`, `onto peg 2`.
    pub fn journey(self, one: Move) -> String {
        let to = self.name(one.to);
        match one.from {
            Some(from) => say!("from {from} to {to}", from = self.name(from), to),
            None => say!("onto {to}", to),
        }
    }
}
