//! A reading says which lines are moves, and what the pegs are called.

use super::{
    pattern::{Field, Pattern, Written},
    peg_names::PegNames,
    records::records,
    stacks,
};
use crate::{
    input::offset,
    messages::{all_of, excerpt, in_turn, say},
    model::Pegs,
};
use serde::{Deserialize, Serialize};

/// How a list is to be read. Whatever is left empty is worked out from the list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reading {
    /// Such as `Move disk {disk} from {from} to {to}`. One without pegs skips its lines.
    pub patterns: Vec<String>,
    /// In the board's order, such as `ruler,glue,pen`.
    pub peg_names: String,
}

/// A reading that is ready for use.
#[derive(Clone)]
pub struct Reader {
    /// The first that matches a line decides what it is.
    pub patterns: Vec<Pattern>,
    pub names: PegNames,
    pub pegs: Pegs,
    /// The text has the balls' final stacks, and no patterns are needed.
    pub reads_stacks: bool,
}

pub enum Item<'a> {
    Move(&'a Written<'a>),
    /// A count, or a line that a pattern skips.
    Skipped(&'a str),
    /// A line that matches no pattern.
    Unread(&'a str),
}

impl Reader {
    /// With everything left to be worked out.
    pub fn open(pegs: Pegs) -> Self {
        Self { patterns: Vec::new(), names: PegNames::Unknown, pegs, reads_stacks: false }
    }

    pub fn new(reading: &Reading, pegs: Pegs) -> Result<Self, String> {
        let given = reading.patterns.iter().filter(|text| !text.trim().is_empty());
        let patterns = given.map(|text| Pattern::parse(text, pegs)).collect::<Result<_, _>>()?;
        let names = PegNames::parse(&reading.peg_names, pegs)?;
        Ok(Self { patterns, names, ..Self::open(pegs) })
    }

    pub fn reading(&self) -> Reading {
        let patterns = self.patterns.iter().map(|pattern| pattern.text.clone()).collect();
        Reading { patterns, peg_names: self.names.text(self.pegs) }
    }

    pub fn describe(&self) -> String {
        if self.reads_stacks {
            return say!("The final stacks, a peg on each line.");
        }
        let quoted = |pattern: &Pattern| say!("“{text}”", text = excerpt(&pattern.text, 100));
        let patterns = |are_moves: bool| -> Vec<String> {
            self.patterns.iter().filter(|it| it.is_a_move == are_moves).map(quoted).collect()
        };
        let mut sentences =
            vec![say!("Moves are read as {patterns}.", patterns = all_of(&patterns(true)))];
        if !patterns(false).is_empty() {
            sentences.push(say!(
                "Lines like {patterns} are skipped.",
                patterns = all_of(&patterns(false))
            ));
        }
        sentences.push(self.names.describe(self.pegs));
        in_turn(&sentences)
    }

    pub fn with(&self, pattern: Pattern) -> Self {
        Self { patterns: [self.patterns.clone(), vec![pattern]].concat(), ..self.clone() }
    }

    pub fn matching(&self, line: &str) -> Option<&Pattern> {
        self.patterns.iter().find(|pattern| pattern.matches(line, &self.names))
    }

    /// Gives each item with the number of its line, until `visit` answers `false`.
    pub fn walk(&self, text: &str, visit: &mut dyn FnMut(usize, Item) -> bool) {
        if self.reads_stacks {
            return stacks::walk(text, visit);
        }
        let (mut moves, mut goes_on) = (0, true);
        for record in records(text) {
            let (line, mut number, mut counted) = (&*record.text, record.number, 0);
            let is_count = self.is_count(line, moves);
            let mut read = |pattern: &&Pattern| {
                pattern.read(line, &self.names, &mut |written| {
                    let start = offset(line, written.text);
                    number += line[counted..start].bytes().filter(|&byte| byte == b'\n').count();
                    (counted, moves) = (start, moves + i64::from(pattern.is_a_move));
                    let item =
                        if pattern.is_a_move { Item::Move(written) } else { Item::Skipped(line) };
                    goes_on = goes_on && visit(number, item);
                })
            };
            if is_count {
                goes_on = visit(record.number, Item::Skipped(line));
            } else if self.patterns.iter().find(&mut read).is_none() {
                goes_on = visit(record.number, Item::Unread(line));
            }
            if !goes_on {
                break;
            }
        }
    }

    /// Where a move is one number, so is the count before or after the moves.
    fn is_count(&self, line: &str, moves: i64) -> bool {
        let is_count = |number: i64| moves == 0 || number == moves;
        self.pegs.is_numbered()
            && line.parse().is_ok_and(is_count)
            && !self.names.has(line, self.pegs.count())
    }

    /// The row and column from 0 of a move's source or target. A peg in a row has the row 0.
    pub fn place(&self, written: &Written, end: Field) -> Option<[i64; 2]> {
        let [row, col] = match end {
            Field::From => [Field::FromRow, Field::FromCol],
            _ => [Field::ToRow, Field::ToCol],
        };
        let index = |field| {
            let name = written.get(field)?;
            self.names.index(name).or_else(|| PegNames::Letters.index(name))
        };
        Some(if self.pegs.is_cells() { [index(row)?, index(col)?] } else { [0, index(end)?] })
    }
}
