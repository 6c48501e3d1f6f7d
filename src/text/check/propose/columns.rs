//! The values that stand in one place of a shape, and what the words beside them say.

use super::shapes::Shape;
use crate::text::check::{
    tokens::{Kind, Token, whole_number},
    vocabulary::{Meaning, PegRole, peg_role},
};

pub struct Column<'a> {
    /// Its place among the shape's tokens.
    pub index: usize,
    pub kind: Kind,
    pub values: Vec<&'a str>,
    pub cue: Option<Meaning>,
    /// It is labelled `column` or `x`.
    pub is_across: bool,
    /// Like each `P` of `P1 to P3`.
    pub is_a_prefix: bool,
}

impl<'a> Column<'a> {
    pub fn all_of(shape: &Shape<'a>) -> Vec<Self> {
        let (row, headings) = (&shape.rows[0], headings(shape));
        let is_wording = |&at: &usize| {
            row[at].kind != Kind::Number && shape.rows.iter().all(|it| it[at].text == row[at].text)
        };
        let leads_a_number = |at: &usize| {
            let next = row.get(at + 1).filter(|next| !next.follows_a_space);
            row[*at].kind == Kind::Name && next.is_some_and(|next| next.kind == Kind::Number)
        };
        let leaders: Vec<usize> =
            (0..row.len()).filter(leads_a_number).filter(is_wording).collect();
        // In a line or two, a peg's own letter may well stay the same.
        let is_a_prefix = |at: usize| {
            let is_its_twin = |&other: &usize| other != at && row[other].text == row[at].text;
            leaders.contains(&at) && (shape.rows.len() > 2 || leaders.iter().any(is_its_twin))
        };
        let column = |index: usize| {
            let before = (0..index).rev().take_while(is_wording);
            let before = before.filter(|&at| !is_a_prefix(at)).map(|at| row[at]);
            let mut words = headings.get(index).cloned().unwrap_or_default();
            words.extend(before.filter(|it| it.kind != Kind::Mark || it.is_link()));
            let values: Vec<&str> = shape.rows.iter().map(|row| row[index].text).collect();
            // In `src=A`, the name of a role is a label. In `source target`, it is not.
            let labels = words.iter().filter(|it| it.kind != Kind::Name || values[0].len() < 3);
            let is_across = words.iter().take(2).any(|it| it.meaning == Some(Meaning::Column));
            let (kind, is_a_prefix) = (row[index].kind, is_a_prefix(index));
            Self { index, kind, cue: cue(labels), values, is_across, is_a_prefix }
        };
        (0..row.len()).filter(|&index| row[index].is_value()).map(column).collect()
    }

    /// Its whole numbers.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.values.iter().filter_map(|it| Some(whole_number(it).filter(|n| n.1 == it.len())?.0))
    }

    pub fn is_numeric(&self) -> bool {
        self.kind == Kind::Number
    }

    pub fn varies(&self) -> bool {
        self.values.iter().any(|&value| value != self.values[0])
    }

    /// Whether it only ever rises or falls, as steps do.
    pub fn counts(&self) -> bool {
        let always = |holds: fn(&u32, &u32) -> bool| self.numbers().is_sorted_by(holds);
        self.is_numeric() && self.values.len() > 1 && (always(u32::lt) || always(u32::gt))
    }

    /// Whether it begins with 0 or 1, as the disks and the sources of moves do.
    pub fn starts_low(&self) -> bool {
        self.numbers().next().is_some_and(|first| first <= 1)
    }

    pub fn is_the_disk(&self) -> bool {
        self.is_numeric() && self.cue == Some(Meaning::Disk)
    }

    /// Whether a word or its fractions show that it is neither a peg nor the disk.
    pub fn is_beside_the_point(&self) -> bool {
        matches!(self.cue, Some(Meaning::Step | Meaning::Bystander))
            || self.is_numeric() && 2 * self.numbers().count() < self.values.len()
    }
}

/// What the nearest word that matters says about a value.
fn cue<'t>(words: impl Iterator<Item = &'t Token<'t>>) -> Option<Meaning> {
    let mut weak = None;
    for word in words {
        match (word.meaning, peg_role(word.text)) {
            (Some(Meaning::Peg), _) => weak = Some(Meaning::Peg),
            (Some(Meaning::Filler | Meaning::Column), _) => {}
            (Some(meaning), _) => return Some(meaning),
            (_, Some(PegRole::Source)) => return Some(Meaning::From),
            (_, Some(PegRole::Target)) => return Some(Meaning::To),
            (_, Some(PegRole::Spare)) => return Some(Meaning::Bystander),
            _ => break,
        }
    }
    weak
}

/// For each token of a table's row, the words that stand above it.
fn headings<'a>(Shape { rows, above, .. }: &Shape<'a>) -> Vec<Vec<Token<'a>>> {
    let separator =
        ["|", ";", ","].into_iter().find(|&mark| above.iter().any(|it| it.text == mark));
    let cells = |line: &[Token]| -> Vec<usize> {
        let (mut cell, mut is_quoted) = (0, false);
        let cell_of = |token: &Token| {
            is_quoted ^= token.text == "\"";
            let is_next =
                separator.map_or(token.follows_a_space, |it| it == token.text && !is_quoted);
            cell += usize::from(is_next);
            cell
        };
        line.iter().map(cell_of).collect()
    };
    let (upper, lower) = (cells(above), cells(&rows[0]));
    let heading = |cell: &usize| -> Vec<Token<'a>> {
        let words = above.iter().zip(&upper).filter(|it| it.1 == cell && it.0.kind != Kind::Mark);
        words.map(|(word, _)| Token { kind: Kind::Word, ..*word }).collect()
    };
    let headings: Vec<_> = lower.iter().map(heading).collect();
    let is_header = upper.last() == lower.last()
        && !above.iter().any(|token| token.kind == Kind::Number || token.text == ">")
        && rows[0].iter().filter(|token| token.kind == Kind::Word).count() < 2
        && headings.iter().any(|words| cue(words.iter()) == Some(Meaning::To));
    if is_header { headings } else { Vec::new() }
}
