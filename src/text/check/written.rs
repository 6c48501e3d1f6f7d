//! A move as someone wrote it, before it is known what its numbers and letters stand for.

use super::{
    clause::Clause,
    shape::{move_width, peg_width},
    vocabulary::{Direction, NO_SUCH_NUMBER, Value, is_number},
};
use crate::model::Pegs;
use std::{fmt, mem::discriminant};

/// A peg as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Peg(Value),
    Cell(u32, u32),
}

/// How surely a clause is a move, surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// `A -> C`, `move A C`
    Worded,
    /// `1 3`
    Bare,
    /// `von A nach C`
    Scattered,
}

#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub form: Form,
    pub disk: Option<u32>,
    pub disk_is_ordinal: bool,
    /// Where no disk is named, a number without a cue: the disk or the step.
    pub spare: Option<u32>,
    /// Whether something other than `spare` is the step.
    pub has_step: bool,
    pub from: Option<Spot>,
    pub to: Option<Spot>,
    pub direction: Option<Direction>,
    /// Whether nothing but their order says what the numbers are.
    is_bare_numbers: bool,
}

impl Written {
    /// `None` if the clause is not one whole move.
    pub fn of(clause: &Clause, pegs: Pegs) -> Option<Self> {
        let width = peg_width(pegs);
        let (mut from, mut to, mut others) = (&*clause.from, &*clause.to, &*clause.loose);
        if !clause.is_cued() {
            // Letters are pegs wherever they stand; of bare numbers, the last ones are.
            let first_named = others.iter().position(|value| !is_number(value));
            let ends;
            (others, ends) = match first_named {
                Some(0) => others.split_at_checked(move_width(pegs)).map(|(a, b)| (b, a))?,
                _ => others.split_at(others.len().checked_sub(move_width(pegs))?),
            };
            (from, to) = ends.split_at(ends.len() - width);
        } else if from.is_empty() && !pegs.is_placing() && others.len() >= width {
            let (before, last) = others.split_at(others.len() - width);
            if to.is_empty() || is_number(&last[0]) == is_number(&to[0]) {
                (others, from) = (before, last);
            }
        }
        let spot = |values: &[Value]| match *values {
            [] => Some(None),
            [Value::Number(a), Value::Number(b)] if clause.columns_first => {
                Some(Some(Spot::Cell(b, a)))
            }
            [Value::Number(a), Value::Number(b)] => Some(Some(Spot::Cell(a, b))),
            [peg] if width == 1 && (is_number(&peg) || !pegs.is_placing()) => {
                Some(Some(Spot::Peg(peg)))
            }
            _ => None,
        };
        let spare = match others.last() {
            Some(&Value::Number(number)) if clause.disk.is_none() => Some(number),
            _ => None,
        };
        let has_source = !from.is_empty()
            || pegs.is_placing()
            || (clause.disk.or(spare).is_some() && !clause.says_from);
        let has_target = !to.is_empty() || (clause.direction.is_some() && !clause.says_to);
        let alike = from.iter().zip(to).all(|(from, to)| discriminant(from) == discriminant(to));
        if clause.is_muddled || !(has_source && has_target && alike && others.iter().all(is_number))
        {
            return None;
        }
        Some(Self {
            form: form(clause, pegs),
            disk: clause.disk,
            disk_is_ordinal: clause.disk_is_ordinal,
            spare,
            has_step: clause.has_step || others.len() > 1,
            from: spot(from)?,
            to: spot(to)?,
            direction: clause.direction,
            is_bare_numbers: !clause.is_cued() && others.len() == 1 && to.iter().all(is_number),
        })
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.from.into_iter().chain(self.to)
    }

    /// The other way to take its numbers, if there is one: `1 3 2` with the disk last, and
    /// `move disk 1 to 3` from peg 1.
    pub fn rearranged(&self) -> Option<Self> {
        use {Spot::*, Value::Number};
        let peg = |number| Some(Peg(Number(number)));
        let (from, to, spare) =
            match (self.spare.filter(|_| self.is_bare_numbers), self.from, self.to?) {
                (Some(a), None, Peg(Number(b))) => (None, peg(a), Some(b)),
                (Some(a), Some(b @ Peg(_)), Peg(Number(c))) => (peg(a), Some(b), Some(c)),
                (Some(a), Some(Cell(b, c)), Cell(d, e)) => {
                    (Some(Cell(a, b)), Some(Cell(c, d)), Some(e))
                }
                (None, None, Peg(Number(_))) => (peg(self.disk?), self.to, None),
                _ => return None,
            };
        Some(Self { from, to, spare, disk: None, ..*self })
    }
}

fn form(clause: &Clause, pegs: Pegs) -> Form {
    let is_together = clause.together >= move_width(pegs);
    if clause.is_cued() || clause.disk.is_some() || (clause.has_verb && is_together) {
        Form::Worded
    } else if is_together && clause.unknown_words == 0 {
        Form::Bare
    } else {
        Form::Scattered
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Cell(NO_SUCH_NUMBER, _)
            | Self::Cell(_, NO_SUCH_NUMBER)
            | Self::Peg(Value::Number(NO_SUCH_NUMBER)) => out.write_str("such peg"),
            Self::Cell(first, second) => write!(out, "peg ({first}, {second})"),
            Self::Peg(Value::Number(number) | Value::Ordinal(number)) => {
                write!(out, "peg {number}")
            }
            Self::Peg(Value::Letter(letter)) => write!(out, "peg {}", char::from(b'A' + letter)),
            Self::Peg(Value::Name(name)) => {
                write!(out, "single {} peg", format!("{name:?}").to_lowercase())
            }
        }
    }
}
