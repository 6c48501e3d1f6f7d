//! The values that stand in one place of a shape, and what the words beside them say.

use super::{
    sample::Group,
    tokens::{Spelled, Token},
    vocabulary::{Meaning, PegRole, peg_role},
};

pub struct Column {
    /// Its place among the shape's tokens.
    pub index: usize,
    pub values: Vec<Token>,
    pub cue: Option<Meaning>,
    /// It is labelled `column` or `x`.
    pub is_across: bool,
}

impl Column {
    pub fn all_of(group: &Group) -> Vec<Self> {
        let values = |index: usize| group.rows.iter().map(|row| row[index].0).collect::<Vec<_>>();
        let is_fixed =
            |index: usize| group.rows.iter().all(|row| row[index].0 == group.rows[0][index].0);
        let column = |index: usize| {
            let row = &group.rows[0];
            let before = (0..index).rev().take_while(|&at| is_fixed(at) && !row[at].0.is_number());
            let before: Vec<Spelled> = before.map(|at| row[at]).collect();
            let heading = group.headings.get(index).map_or(&[][..], Vec::as_slice);
            let is_across = |&(token, _): &Spelled| {
                token.meaning() == Some(Meaning::Column)
                    || matches!(token, Token::Letter('x' | 'X'))
            };
            Self {
                index,
                values: values(index),
                cue: cue(heading).or_else(|| cue(&before)),
                is_across: before.iter().take(1).chain(heading).any(is_across),
            }
        };
        (0..group.blanks.len())
            .filter(|&index| group.blanks[index].is_value())
            .map(column)
            .collect()
    }

    pub fn first(&self) -> Token {
        self.values[0]
    }

    pub fn is_numeric(&self) -> bool {
        self.first().is_number()
    }

    pub fn varies(&self) -> bool {
        self.values.iter().any(|&value| value != self.first())
    }

    pub fn repeats(&self) -> bool {
        self.values.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// Whether it goes one way for longer than disks and pegs do, as steps and times do.
    pub fn counts(&self) -> bool {
        let always = |holds: fn(&Token, &Token) -> bool| self.values.is_sorted_by(holds);
        self.is_numeric()
            && match self.values.len() {
                ..3 => false,
                3..6 => always(Token::lt) || always(Token::gt),
                _ => self.varies() && (always(Token::le) || always(Token::ge)),
            }
    }

    /// Whether a word says that it is neither a peg nor the disk.
    pub fn is_beside_the_point(&self) -> bool {
        matches!(self.cue, Some(Meaning::Step | Meaning::Bystander | Meaning::Moves))
    }
}

/// What the nearest word that matters says about a value.
fn cue(words: &[Spelled]) -> Option<Meaning> {
    let mut weak = None;
    for &(token, text) in words {
        match (token.meaning(), token) {
            (Some(Meaning::Peg), _) => weak = Some(Meaning::Peg),
            (Some(Meaning::Filler | Meaning::Column), _) | (_, Token::Letter('x' | 'y')) => {}
            (Some(meaning), _) => return Some(meaning),
            (None, Token::Word(_) | Token::Name(_)) => {
                return match peg_role(text) {
                    Some(PegRole::Source) => Some(Meaning::From),
                    Some(PegRole::Target) => Some(Meaning::To),
                    Some(PegRole::Spare) => Some(Meaning::Bystander),
                    _ => weak,
                };
            }
            (None, _) => break,
        }
    }
    weak
}
