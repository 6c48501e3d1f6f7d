//! Decides which values of a shape are the pegs, and which is the disk.

use super::{
    columns::Column,
    records::offset,
    sample::{Group, LONGEST_MOVE},
    tokens::{NO_SUCH_NUMBER, Token},
    vocabulary::Meaning,
};
use crate::model::Pegs;
use std::collections::BTreeSet;

/// Columns that score this much less than the best are no rivals of theirs.
const RIVAL_MARGIN: i32 = 10;

/// Where a shape names a peg, by the places of its tokens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Peg(usize),
    Cell { row: usize, col: usize },
    Direction(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slots {
    pub disk: Option<usize>,
    pub from: Option<Slot>,
    pub to: Slot,
    /// It may well be something else than a move, so only a solution proves it one.
    pub is_unsure: bool,
    /// No word or arrow that is known says which way the move goes.
    pub may_be_reversed: bool,
}

impl Slots {
    fn new(disk: Option<&Column>, from: Option<Slot>, to: Slot) -> Self {
        let disk = disk.map(|column| column.index);
        Self { disk, from, to, is_unsure: false, may_be_reversed: false }
    }

    /// The ways in which a group's rows may be moves, the likeliest first.
    pub fn candidates(group: &Group, pegs: Pegs) -> Vec<Self> {
        if group.has(Meaning::Objection) || group.blanks.len() > LONGEST_MOVE {
            return Vec::new();
        }
        let columns = Column::all_of(group);
        match pegs {
            Pegs::Lettered(count) => between_pegs(group, &columns, count),
            Pegs::Cells { .. } => between_cells(group, &columns),
            Pegs::Numbered(count) => onto_a_peg(group, &columns, count).into_iter().collect(),
        }
    }
}

/// The number that a word calls the disk, or else one that changes without counting.
fn disk<'c>(others: impl Iterator<Item = &'c Column> + Clone) -> Option<&'c Column> {
    let numbers = others.filter(|column| column.is_numeric() && !column.is_beside_the_point());
    let named = numbers.clone().find(|column| column.cue == Some(Meaning::Disk));
    let changing = numbers.filter(|column| column.varies() && !column.counts());
    let unlikeliness =
        |column: &&Column| (column.values.is_sorted(), column.first() > Token::Number(1));
    named.or(changing.min_by_key(unlikeliness))
}

fn between_pegs(group: &Group, columns: &[Column], count: u32) -> Vec<Slots> {
    let mut found: Vec<(i32, Slots)> = Vec::new();
    for (at, second) in columns.iter().enumerate() {
        for first in &columns[..at] {
            if let Some(score) = pair_score(group, first, second, count) {
                found.push((score, pair(group, columns, first, second)));
            }
        }
        // `disk 3 to C`
        let others = columns.iter().filter(|other| other.index != second.index);
        let leads_there = second.cue == Some(Meaning::To);
        let has_source = others.clone().any(|other| other.cue == Some(Meaning::From));
        if let Some(disk) = disk(others).filter(|disk| disk.index < second.index && !has_source)
            && (leads_there || !second.is_numeric() && second.varies())
        {
            let is_named = leads_there && disk.cue == Some(Meaning::Disk);
            let slots = Slots::new(Some(disk), None, Slot::Peg(second.index));
            let is_unsure = !is_named || group.is_ragged;
            found.push((if is_named { 0 } else { -20 }, Slots { is_unsure, ..slots }));
        }
    }
    found.sort_by_key(|&(score, _)| -score);
    let least = found.first().map_or(0, |&(best, _)| best - RIVAL_MARGIN);
    let has_source = found.first().is_some_and(|(_, best)| best.from.is_some());
    found.retain(|(score, slots)| *score >= least && slots.from.is_some() >= has_source);
    found.into_iter().map(|(_, slots)| slots).take(4).collect()
}

fn is_capital(column: &Column) -> bool {
    matches!(column.first(), Token::Letter(letter) if letter.is_uppercase())
}

/// In how many rows of twelve the two columns agree.
fn agreement(one: &Column, other: &Column) -> usize {
    let equal = one.values.iter().zip(&other.values).filter(|(one, other)| one == other);
    (12 * equal.count()).div_ceil(one.values.len())
}

/// How much two columns look like a move's pegs: they share a few values, but never in one row.
fn pair_score(group: &Group, first: &Column, second: &Column, count: u32) -> Option<i32> {
    let values = || first.values.iter().chain(&second.values);
    let distinct = values().collect::<BTreeSet<_>>().len();
    let small = values().filter(|&&value| value <= Token::Number(count.max(4))).count();
    let is_plausible =
        !first.is_numeric() || small >= first.values.len() || distinct == count as usize;
    let between = &group.blanks[first.index..second.index];
    let goes_both_ways = between.contains(&Token::Arrow) && between.contains(&Token::BackArrow);
    if first.first().blank() != second.first().blank() || !is_plausible || goes_both_ways {
        return None;
    }
    let own_score = |column: &Column| {
        let labels_a_value = group.blanks.get(column.index + 1).is_some_and(|it| it.is_value());
        let kind = match column.first() {
            Token::Number(_) if column.counts() => -12,
            Token::Number(_) => 0,
            Token::Name(_) if labels_a_value && !column.varies() => -4,
            _ => 2 + i32::from(is_capital(column)),
        };
        let cue = match column.cue {
            Some(Meaning::From | Meaning::To | Meaning::Peg) => 4,
            Some(Meaning::Disk) if column.is_numeric() => -20,
            _ if column.is_beside_the_point() => -20,
            _ => 0,
        };
        let is_wording = !column.varies() && column.values.len() > 3;
        kind + cue + 4 * i32::from(column.varies()) - 12 * i32::from(is_wording)
    };
    let surplus = distinct.saturating_sub(count as usize).min(4);
    let penalty = 3 * surplus + agreement(first, second);
    // Where all else is equal, a step and a disk come before the pegs.
    let is_last =
        first.is_numeric() && !group.blanks[second.index + 1..].contains(&Token::Number(0));
    let is_close = !group.blanks[first.index + 1..second.index].contains(&Token::Number(0));
    let order = i32::from(is_last) + i32::from(is_close);
    Some(own_score(first) + own_score(second) + order - penalty as i32)
}

fn pair(group: &Group, columns: &[Column], first: &Column, second: &Column) -> Slots {
    let others = columns.iter().filter(|it| it.index != first.index && it.index != second.index);
    let between = &group.blanks[first.index + 1..second.index];
    let is_reversed = between.contains(&Token::BackArrow)
        || !between.contains(&Token::Arrow) && second.cue == Some(Meaning::From);
    let (from, to) = if is_reversed { (second, first) } else { (first, second) };
    let is_third_peg = |other: &Column| {
        !other.is_numeric()
            && (other.first().blank(), is_capital(other))
                == (from.first().blank(), is_capital(from))
            && (other.varies() || !from.varies() && !to.varies())
            && agreement(other, from).max(agreement(other, to)) < 6
    };
    let disk = disk(others.clone());
    let numbers = others.clone().filter(|it| it.is_numeric() && !it.counts() && it.cue.is_none());
    // A dash before every number is no minus.
    let is_dashed = |it: &Column| !it.varies() && it.first() == Token::Number(NO_SUCH_NUMBER);
    Slots {
        is_unsure: others.clone().any(is_third_peg)
            || agreement(from, to) > 6 && from.values.len() > 2
            || from.is_numeric() && (group.is_ragged || numbers.count() > 2)
            || from.values.len() > 3 && !from.varies() && !to.varies()
            || [from, to].into_iter().any(is_dashed),
        may_be_reversed: !is_reversed
            && (!group.is_bare() || !group.headings.is_empty())
            && to.cue != Some(Meaning::To)
            && from.cue != Some(Meaning::From)
            && !between.contains(&Token::Arrow),
        ..Slots::new(disk, Some(Slot::Peg(from.index)), Slot::Peg(to.index))
    }
}

fn between_cells(group: &Group, columns: &[Column]) -> Vec<Slots> {
    let row = &group.rows[0];
    // The letter of `b2`, but not those of `r2c1`.
    let is_glued = |column: &&Column| {
        let end = offset(group.record, row[column.index].1) + 1;
        matches!(column.first(), Token::Letter('a'..='z' | 'A'..='Z'))
            && group.record[end..].starts_with(|next: char| next.is_ascii_digit())
    };
    let has_letters = columns
        .iter()
        .filter(is_glued)
        .any(|column| column.varies() || matches!(column.first(), Token::Letter('a' | 'A')));
    let named = columns.iter().find(|it| it.is_numeric() && it.cue == Some(Meaning::Disk));
    let is_free = |column: &&Column| {
        (column.is_numeric() || has_letters && is_glued(column))
            && column.cue != Some(Meaning::Disk)
            && !column.is_beside_the_point()
    };
    let free: Vec<&Column> = columns.iter().filter(is_free).collect();
    let direction = columns.iter().find(|it| matches!(it.first(), Token::Direction(_)));
    let cell = |pair: &[&Column]| match (pair[0].index, pair[1].index) {
        (col, row) if pair[0].is_across || !pair[0].is_numeric() => Slot::Cell { row, col },
        (row, col) => Slot::Cell { row, col },
    };
    let read = |extras: &[&Column], cells: &[&Column]| {
        // Any other number beside a direction may be a distance.
        let is_step = |column: &&Column| column.index < 2 && (column.counts() || named.is_none());
        if direction.is_some() && cells.len() < 4 && !extras.iter().take(1).all(is_step) {
            return None;
        }
        // On a large board the disks take many steps each, in order, so their numbers only rise.
        let is_disk = |it: &Column| !it.counts() || direction.is_some() && it.repeats();
        let unnamed = extras.last().copied().filter(|it| it.is_numeric() && is_disk(it));
        let disk = named.or(unnamed.filter(|it| it.varies() || cells.len() < 4));
        let slots = match (cells, direction) {
            ([first, _, second, _], _) => {
                let is_reversed = second.cue == Some(Meaning::From)
                    || group.blanks[first.index.min(second.index)..].contains(&Token::BackArrow);
                let (from, to) = if is_reversed { (2, 0) } else { (0, 2) };
                Slots::new(disk, Some(cell(&cells[from..])), cell(&cells[to..]))
            }
            ([first, _], Some(way))
                if way.index > first.index || first.cue == Some(Meaning::From) =>
            {
                Slots::new(disk, Some(cell(cells)), Slot::Direction(way.index))
            }
            ([_, _], _) => Slots::new(Some(disk?), None, cell(cells)),
            ([], Some(way)) => Slots::new(Some(disk?), None, Slot::Direction(way.index)),
            _ => return None,
        };
        let is_unsure = group.is_ragged
            || extras.len() > 2
            || slots.from.is_none() && named.is_none() && direction.is_none();
        Some(Slots { is_unsure, ..slots })
    };
    let mut found = Vec::new();
    for coordinates in [4, 2, 0].into_iter().filter(|&count| count <= free.len()) {
        let (extras, cells) = free.split_at(free.len() - coordinates);
        found.extend(read(extras, cells));
        if coordinates == 4 && !extras.is_empty() {
            found.extend(read(&free[4..], &free[..4]));
        }
        // A reading that leaves out a cell would overlook what is wrong with it.
        if coordinates == 4 || !found.is_empty() && !free.first().is_some_and(|it| it.counts()) {
            break;
        }
    }
    found
}

fn onto_a_peg(group: &Group, columns: &[Column], count: u32) -> Option<Slots> {
    let may_be_pegs = |column: &&Column| match column.first() {
        Token::Number(_) => column.values.iter().any(|&value| value <= Token::Number(count)),
        _ => column.varies(),
    };
    let likelihood = |column: &&Column| {
        let is_pointed_at = group.blanks.get(column.index + 1) == Some(&Token::BackArrow);
        let is_named = matches!(column.cue, Some(Meaning::To | Meaning::Peg)) || is_pointed_at;
        (is_named, !column.values.is_sorted_by(Token::lt), column.varies())
    };
    let free =
        columns.iter().filter(|it| it.cue != Some(Meaning::Disk) && !it.is_beside_the_point());
    let peg = free.filter(may_be_pegs).max_by_key(likelihood)?;
    let others = columns.iter().filter(|it| it.is_numeric() && it.index != peg.index);
    let mut numbered = others.clone().filter(|it| it.varies() && !it.is_beside_the_point());
    let ball = others.clone().find(|it| it.cue == Some(Meaning::Disk)).or(numbered.next());
    let is_unsure =
        group.is_ragged || !group.is_bare() && peg.values.len() < 2 && !likelihood(&peg).0;
    Some(Slots { is_unsure, ..Slots::new(ball, None, Slot::Peg(peg.index)) })
}
