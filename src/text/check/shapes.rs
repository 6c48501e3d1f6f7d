//! Chooses the shapes whose lines are the moves.

use super::{
    records::{is_boxed, offset},
    sample::{Group, Sample},
    slots::{Slot, Slots},
    tokens::{Spelled, Token},
    vocabulary::{Meaning, PegRole, peg_role},
};
use crate::model::Pegs;
use std::cmp::Reverse;

const MOST_SHAPES: usize = 12;

/// What one print statement writes.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    pub group: &'a Group<'a>,
    pub slots: Slots,
    pub is_bare: bool,
    pub is_boxed: bool,
}

impl<'a> Shape<'a> {
    fn new(group: &'a Group<'a>, slots: Slots) -> Self {
        Self { group, slots, is_bare: group.is_bare(), is_boxed: is_boxed(group.record) }
    }

    /// Whether it has so much wording that no other sentence contains it by chance.
    pub fn is_distinctive(&self) -> bool {
        let words = self.group.blanks.iter().filter(|token| !token.is_value()).count();
        words >= 3 || words == 2 && self.slots.disk.is_some()
    }

    /// Whether the word before the disk's number says that it is one.
    pub fn names_disk(&self) -> bool {
        let before = self.slots.disk.and_then(|at| self.group.blanks[..at].last());
        before.is_some_and(|word| word.meaning() == Some(Meaning::Disk))
    }

    /// What the sampled lines call the pegs, in order.
    pub fn peg_names(&self) -> impl Iterator<Item = Spelled<'a>> + use<'a> {
        let places = [self.slots.from, Some(self.slots.to)].map(|slot| match slot {
            Some(Slot::Peg(index)) => [Some(index), None],
            Some(Slot::Cell { row, col }) => [Some(row), Some(col)],
            _ => [None; 2],
        });
        let rows = self.group.rows.iter();
        rows.flat_map(move |row| places.into_iter().flatten().flatten().map(|index| row[index]))
    }

    /// The wording between the two pegs, or else all of it. An arrow counts as `to`.
    fn joints(&self) -> Vec<Token> {
        let range = match (self.slots.from, self.slots.to) {
            (Some(Slot::Peg(from)), Slot::Peg(to)) => from.min(to) + 1..from.max(to),
            _ => 0..self.group.blanks.len(),
        };
        let wording = self.group.rows[0][range].iter().map(|&(token, _)| token);
        let unify =
            |token: Token| if token.meaning() == Some(Meaning::To) { Token::Arrow } else { token };
        wording.filter(|token| !token.is_number()).map(unify).collect()
    }

    /// Whether another print statement of the same program may have written `other`.
    fn is_akin_to(&self, other: &Self) -> bool {
        let kind = |shape: &Self| shape.peg_names().next().map(|(token, _)| token.blank());
        let (own, others) = (self.joints(), other.joints());
        let is_worded_alike = match own.is_empty() && others.is_empty() {
            true => kind(self) != Some(Token::Number(0)) || !self.group.headings.is_empty(),
            false => own.iter().any(|joint| others.contains(joint)),
        };
        let has_other_kind = kind(self).zip(kind(other)).is_some_and(|(own, other)| own != other);
        let is_as_full = match self.slots.to {
            Slot::Peg(_) => self.slots.from.is_some() == other.slots.from.is_some(),
            _ => true,
        };
        is_worded_alike
            && !has_other_kind
            && is_as_full
            && self.slots.is_unsure >= other.slots.is_unsure
    }
}

/// Whether the words are those of a title, a prompt or a total.
pub fn is_about_the_list(tokens: impl Iterator<Item = Token> + Clone) -> bool {
    let mut opening = tokens.clone();
    // “Tower moved from A to C”, but not “Tower A to tower C”.
    let is_of_the_tower = opening.next().and_then(Token::meaning) == Some(Meaning::Peg)
        && matches!(opening.next(), Some(Token::Word(_)));
    // “Disk 1 steps down” has a word of the totals, and is a move.
    !tokens.clone().any(|token| matches!(token, Token::Direction(_)))
        && (is_of_the_tower || tokens.filter_map(Token::meaning).any(Meaning::is_topic))
}

/// Sets of shapes that may be the moves, the likeliest first. In each, the main shape comes first.
pub fn choose<'a>(sample: &'a Sample<'a>, text: &str, pegs: Pegs) -> Vec<Vec<Shape<'a>>> {
    let is_remark = |group: &Group| is_about_the_list(group.blanks.iter().copied());
    let groups = sample.groups.iter().filter(|group| group.rows.len() > 1 || !is_remark(group));
    let mut shapes: Vec<Shape> = groups
        .filter_map(|group| Some(Shape::new(group, *Slots::candidates(group, pegs).first()?)))
        .collect();
    // “From A to C using B” may trace a call, but not where nothing else could be the moves.
    let is_via =
        |&(token, text): &Spelled| !token.is_value() && peg_role(text) == Some(PegRole::Spare);
    if let ([only], Pegs::Lettered(_)) = (&mut shapes[..], pegs) {
        only.slots.is_unsure &= is_remark(only.group) || !only.group.rows[0].iter().any(is_via);
    }
    shapes.sort_by_key(|shape| {
        let (rows, slots) = (shape.group.rows.len(), shape.slots);
        let is_sure = !slots.is_unsure && !is_remark(shape.group);
        // A number alone is more often a count or an echo than a move.
        let is_repeated = rows > 1 + usize::from(shape.group.blanks.len() == 1);
        let is_plain = shape.joints().contains(&Token::Arrow);
        let is_worded = !shape.is_bare && rows > 2;
        Reverse((is_repeated, is_sure, slots.from.is_some(), is_worded, rows, is_plain))
    });
    let Some((&main, others)) = shapes.split_first() else { return Vec::new() };

    let starts = |shape: &Shape<'a>| shape.group.rows.iter().map(|row| offset(text, row[0].1));
    let run = starts(&main).min().unwrap_or(0)..starts(&main).max().unwrap_or(0);
    let is_among = |shape: &&Shape<'a>| {
        !is_remark(shape.group) && (run.is_empty() || starts(shape).any(|at| run.contains(&at)))
    };
    let with = |others: &mut dyn Iterator<Item = &Shape<'a>>| -> Vec<Shape<'a>> {
        std::iter::once(main).chain(others.copied()).take(MOST_SHAPES).collect()
    };
    let usual = with(&mut others.iter().filter(is_among).filter(|it| main.is_akin_to(it)));
    let widest =
        with(&mut others.iter().filter(is_among).filter(|it| !it.slots.is_unsure && !it.is_bare));

    let mut choices = vec![usual.clone()];
    choices.extend((widest.len() > usual.len()).then_some(widest));
    for slots in Slots::candidates(main.group, pegs).into_iter().skip(1) {
        choices.push([&[Shape { slots, ..main }], &usual[1..]].concat());
    }
    choices.extend((usual.len() > 1).then(|| vec![main]));
    choices.extend(others.iter().take(2).map(|&other| vec![other]));
    choices
}
