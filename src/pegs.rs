//! What the pegs are called, in data and in sentences.

use crate::{Disk, Move, Peg, Position};
use serde::{Serialize, Serializer};

/// A puzzle's set of pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pegs {
    /// `row,column`, from 1.
    Cells { rows: u32, cols: u32 },
    /// A, B, C…
    Lettered(u32),
    /// 1, 2, 3…
    Numbered(u32),
}

/// A move as users' programs get it: `{"disk": 1, "from": "A", "to": "C"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct NamedMove {
    pub disk: Disk,
    pub from: Option<String>,
    pub to: String,
}

/// A position as users' programs get it: `{"A": [3, 2], "C": [1]}`, each stack bottom to top.
pub struct NamedPosition<'a>(pub Pegs, pub &'a Position);

impl Serialize for NamedPosition<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(pegs, position) = self;
        serializer.collect_map(position.occupied().map(|peg| (pegs.name(peg), position.stack(peg))))
    }
}

const MOST_WITH_SOURCE: u32 = 400;

impl Pegs {
    pub fn count(self) -> u32 {
        match self {
            Self::Cells { rows, cols } => rows * cols,
            Self::Lettered(count) | Self::Numbered(count) => count,
        }
    }

    /// Whether pieces come from nowhere, so that a move names only its target.
    pub fn is_placing(self) -> bool {
        matches!(self, Self::Numbered(_))
    }

    /// The name in data: `2,1`, `B` or `2`.
    pub fn name(self, peg: Peg) -> String {
        match self {
            Self::Cells { cols, .. } => format!("{},{}", peg / cols + 1, peg % cols + 1),
            Self::Lettered(_) => char::from(b'A' + peg as u8).to_string(),
            Self::Numbered(_) => (peg + 1).to_string(),
        }
    }

    /// The name in a sentence: `(2, 1)`, `B` or `peg 2`.
    pub fn phrase(self, peg: Peg) -> String {
        match self {
            Self::Cells { cols, .. } => format!("({}, {})", peg / cols + 1, peg % cols + 1),
            Self::Lettered(_) => self.name(peg),
            Self::Numbered(_) => format!("peg {}", peg + 1),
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

    /// A move's two ends in a table: `(1, 1) ↓ (2, 1)`. A large board has room for the second only.
    pub fn arrow(self, one: Move) -> String {
        let down = matches!(self, Self::Cells { .. }) && one.from != one.to.checked_sub(1);
        let from = one.from.filter(|_| self.count() <= MOST_WITH_SOURCE);
        let from = from.map_or(String::new(), |peg| self.phrase(peg) + " ");
        format!("{from}{} {}", if down { '↓' } else { '→' }, self.phrase(one.to))
    }

    /// A move's two ends in a sentence: `from A to C`, `onto peg 2`.
    pub fn journey(self, one: Move) -> String {
        match one.from {
            Some(from) => format!("from {} to {}", self.phrase(from), self.phrase(one.to)),
            None => format!("onto {}", self.phrase(one.to)),
        }
    }
}
