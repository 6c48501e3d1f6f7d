//! A stretch of a line that holds at most one move, with its values sorted by their cues.

use super::{
    shape::{is_grid, peg_width},
    tokens::Tokens,
    vocabulary::{Cue, Direction, Name, Token, Topic, Value, is_number},
};
use crate::model::Pegs;
use std::ops::Deref;

/// Up to `N` values, without an allocation.
#[derive(Clone, Copy, Debug)]
pub struct Few<const N: usize> {
    values: [Value; N],
    length: u8,
}

impl<const N: usize> Default for Few<N> {
    fn default() -> Self {
        Self { values: [Value::Letter(0); N], length: 0 }
    }
}

impl<const N: usize> Deref for Few<N> {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.values[..self.length.into()]
    }
}

impl<const N: usize> Few<N> {
    pub fn is_full(&self) -> bool {
        self.len() == N
    }

    fn push(&mut self, value: Value) {
        self.values[self.len()] = value;
        self.length += 1;
    }

    fn pop(&mut self) -> Option<Value> {
        self.length = self.length.checked_sub(1)?;
        Some(self.values[self.len()])
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Clause<'a> {
    pub text: &'a str,
    /// Nothing else is on its line.
    pub is_alone: bool,
    /// It follows a prompt or a heading on its line.
    pub is_prefaced: bool,

    pub has_step: bool,
    pub disk: Option<u32>,
    /// The disk's number stands before the noun, where `first disk` may just mean the top one.
    pub disk_is_ordinal: bool,
    pub from: Few<2>,
    pub to: Few<2>,
    pub direction: Option<Direction>,
    /// The values that have no cue.
    pub loose: Few<8>,
    /// How many of the last loose values stand directly together.
    pub together: usize,

    pub says_from: bool,
    pub says_to: bool,
    pub has_verb: bool,
    /// It has brackets or a colon.
    pub is_punctuated: bool,
    pub columns_first: bool,
    /// It speaks about the list, as headings and totals do.
    pub is_remark: bool,
    /// It denies or contradicts itself.
    pub is_muddled: bool,
    pub unknown_words: u32,

    /// What the next value is.
    pub awaited: Option<Cue>,
    /// The strongest separator so far.
    pub separator: u8,
    /// A direction has followed the source, which leaves nothing more to say.
    pub is_directed: bool,
    previous: Option<Token>,
    after_gap: bool,
}

impl Clause<'_> {
    pub fn has_values(&self) -> bool {
        self.disk.is_some() || self.loose.len() + self.from.len() + self.to.len() > 0
    }

    /// How many loose values are letters or names, which can only be pegs.
    pub fn named_pegs(&self) -> usize {
        self.loose.iter().filter(|value| !is_number(value)).count()
    }

    /// Whether words or arrows say which peg is which.
    pub fn is_cued(&self) -> bool {
        self.says_from || self.says_to || self.direction.is_some()
    }

    /// Whether a clause that was not taken for a move could be a damaged one: `A ? C`, `foo -> bar`.
    pub fn resembles_a_move(&self) -> bool {
        let named_pegs = self.named_pegs();
        let has_pegs = match self.unknown_words {
            0 => named_pegs > 0,
            1 | 2 => named_pegs > 1 || self.says_to,
            _ => false,
        };
        has_pegs && !self.is_remark && !self.is_punctuated && !self.is_prefaced
    }

    /// Takes in the next token. `rest` is what follows it.
    #[inline]
    pub fn add(&mut self, token: Token, rest: &Tokens, pegs: Pegs) {
        match token {
            Token::Value(value) => self.add_value(value, rest, pegs),
            Token::Cue(Cue::Disk) if self.awaited == Some(Cue::Via) => {}
            Token::Cue(cue) => self.add_cue(cue, rest),
            // "to C on top of disk 2"
            Token::On if !self.to.is_empty() => self.awaited = Some(Cue::Via),
            Token::On if pegs.is_placing() || self.says_from => self.add_cue(Cue::To, rest),
            Token::BackArrow => self.turn_round(pegs),
            Token::Direction(direction) if is_grid(pegs) => {
                self.is_muddled |= self.direction.replace(direction).is_some();
                self.is_directed = self.disk.is_some()
                    || self.loose.len() + self.from.len() > 1
                    || rest.follows_a_digit();
            }
            Token::Column if is_grid(pegs) => {
                self.columns_first |=
                    self.from.is_empty() && self.to.is_empty() && self.together == 0;
            }
            Token::Verb => (self.has_verb, self.awaited) = (true, None),
            Token::Topic(topic) => {
                (self.is_remark, self.after_gap) = (true, true);
                self.is_muddled |= topic == Topic::Denial;
            }
            Token::Unknown => {
                self.unknown_words = self.unknown_words.saturating_add(1);
                self.after_gap = true;
            }
            Token::Colon => (self.is_punctuated, self.after_gap) = (true, true),
            Token::Pause => self.after_gap = true,
            Token::Open | Token::Close => {
                self.is_punctuated = true;
                self.after_gap |= !is_grid(pegs);
            }
            Token::Separator(strength) => self.separator = self.separator.max(strength),
            Token::On | Token::Direction(_) | Token::Column | Token::Peg | Token::Filler => {}
        }
        self.previous = Some(token);
    }

    fn add_cue(&mut self, cue: Cue, rest: &Tokens) {
        self.awaited = Some(cue);
        self.says_from |= cue == Cue::From;
        self.says_to |= cue == Cue::To;
        match (cue, self.previous) {
            // "Move the tower from A to C"
            (Cue::From, Some(Token::Peg)) => self.is_remark = true,
            (
                Cue::Disk,
                Some(Token::Value(value @ (Value::Number(disk) | Value::Ordinal(disk)))),
            ) => {
                let next = rest.clone().next();
                let number_follows =
                    matches!(next, Some(Token::Value(Value::Number(_)) | Token::Colon));
                if self.loose.last() == Some(&value) && !number_follows {
                    self.loose.pop();
                    (self.disk, self.disk_is_ordinal, self.awaited) = (Some(disk), true, None);
                }
            }
            _ => {}
        }
    }

    fn add_value(&mut self, value: Value, rest: &Tokens, pegs: Pegs) {
        if let Some(cue) = label(value, rest) {
            let cue = self.awaited.filter(|cue| matches!(cue, Cue::From | Cue::To)).unwrap_or(cue);
            return self.add_cue(cue, rest);
        }
        let width = peg_width(pegs);
        match (self.awaited.take(), value) {
            (Some(Cue::Step), Value::Number(_)) => self.has_step = true,
            (Some(Cue::Disk), Value::Number(disk)) => {
                self.is_muddled |= self.disk.replace(disk).is_some_and(|other| other != disk);
            }
            (Some(cue @ (Cue::From | Cue::To)), _) => {
                let peg = if cue == Cue::From { &mut self.from } else { &mut self.to };
                if peg.len() < width {
                    peg.push(value);
                    self.awaited = (peg.len() < width).then_some(cue);
                } else {
                    self.is_muddled = true;
                }
            }
            (Some(Cue::Via), _) => {}
            _ if self.loose.is_full() => self.is_muddled = true,
            _ => {
                self.loose.push(value);
                self.together = if self.after_gap { 1 } else { self.together + 1 };
                self.after_gap = false;
            }
        }
    }

    /// `C <- A`: the peg before the arrow is the target.
    fn turn_round(&mut self, pegs: Pegs) {
        self.says_to = true;
        self.awaited = Some(if pegs.is_placing() { Cue::Disk } else { Cue::From });
        match self.loose.len().checked_sub(peg_width(pegs)) {
            Some(start) if self.to.is_empty() => {
                self.loose[start..].iter().for_each(|&value| self.to.push(value));
                self.loose.length = start as u8;
            }
            _ => self.is_muddled = true,
        }
    }
}

/// In `source: A` and `target peg 3`, the name is no peg but a cue for one.
pub fn label(value: Value, rest: &Tokens) -> Option<Cue> {
    let cue = match value {
        Value::Name(Name::Source) => Cue::From,
        Value::Name(Name::Target) => Cue::To,
        Value::Name(Name::Spare) => Cue::Via,
        _ => return None,
    };
    let is_link = |token: &Token| match token {
        Token::Open => is_grid(rest.pegs),
        _ => matches!(token, Token::Peg | Token::Colon | Token::Pause),
    };
    let next = rest.clone().find(|token| !is_link(token))?;
    matches!(next, Token::Value(Value::Number(_) | Value::Letter(_))).then_some(cue)
}
