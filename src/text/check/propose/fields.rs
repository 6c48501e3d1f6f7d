//! Which of a shape's values are the pegs, and which is the disk.

use super::{columns::Column, shapes::Shape};
use crate::{
    model::Pegs,
    text::check::{
        pattern::Field,
        tokens::{Kind, Token, has},
        vocabulary::Meaning,
    },
};
use std::{cmp::Reverse, collections::BTreeSet};

/// No move's line has more.
const MOST_VALUES: usize = 12;

/// Fields, each with its place among the shape's tokens.
pub type Fields = Vec<(usize, Field)>;

/// The ways in which a shape's rows may be moves, the likeliest first.
pub fn candidates(shape: &Shape, pegs: Pegs) -> Vec<Fields> {
    let (row, columns) = (&shape.rows[0], Column::all_of(shape));
    let disk = columns.iter().find(|column| column.is_the_disk());
    let free: Vec<&Column> =
        columns.iter().filter(|it| !it.is_the_disk() && !it.is_beside_the_point()).collect();
    match pegs {
        _ if columns.len() > MOST_VALUES => Vec::new(),
        _ if has(row, Meaning::Objection) || has(row, Meaning::Between) => Vec::new(),
        Pegs::Lettered(count) => between_pegs(shape, disk, &free, count),
        Pegs::Cells { .. } => between_cells(shape, disk, &free),
        Pegs::Numbered(count) => Vec::from_iter(onto_a_peg(shape, disk, &free, count)),
    }
}

fn with_disk(disk: Option<&Column>, mut fields: Fields) -> Fields {
    fields.extend(disk.map(|column| (column.index, Field::Disk)));
    fields
}

/// A number beside the pegs that changes without counting.
fn unnamed_disk<'c>(columns: &[&'c Column], pegs: &[&Column]) -> Option<&'c Column<'c>> {
    let others = columns.iter().filter(|it| pegs.iter().all(|peg| peg.index != it.index));
    let changing = others.filter(|it| it.is_numeric() && it.varies() && !it.counts());
    changing.min_by_key(|it| !it.starts_low()).copied()
}

fn is_reversed(shape: &Shape, first: &Column, second: &Column) -> bool {
    let between = &shape.rows[0][first.index.min(second.index)..second.index];
    has(between, Meaning::Back) || second.cue == Some(Meaning::From) && !has(between, Meaning::To)
}

/// What a move's two pegs are like. Each field settles what those above it leave open.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Signs {
    follow_from_and_to: bool,
    have_one_case: bool,
    differ: bool,
    vary: bool,
    fit_the_board: bool,
    are_names: bool,
}

struct Pair<'c> {
    from: &'c Column<'c>,
    to: &'c Column<'c>,
    signs: Signs,
    /// In how many rows they are equal.
    stays: usize,
    /// A word or an arrow says which is the source.
    is_directed: bool,
}

impl<'c> Pair<'c> {
    fn new(shape: &Shape, first: &'c Column, second: &'c Column, count: u32) -> Option<Self> {
        let is_reversed = is_reversed(shape, first, second);
        let (from, to) = if is_reversed { (second, first) } else { (first, second) };
        let names = BTreeSet::from_iter(from.values.iter().chain(&to.values)).len();
        let small = from.numbers().chain(to.numbers()).filter(|&it| it <= count.max(4)).count();
        let may_be_pegs = !from.is_numeric() || small >= to.values.len() || names == count as usize;
        let stays = from.values.iter().zip(&to.values).filter(|(from, to)| from == to).count();
        let is_lower_case = |it: &Column| it.values.iter().all(|it| it.len() == 1 && it >= &"a");
        let signs = Signs {
            follow_from_and_to: from.cue == Some(Meaning::From) && to.cue == Some(Meaning::To),
            have_one_case: is_lower_case(from) == is_lower_case(to),
            differ: stays < to.values.len(),
            vary: from.varies() || to.varies(),
            fit_the_board: names <= count as usize,
            are_names: !from.is_numeric(),
        };
        let is_directed = is_reversed || to.cue == Some(Meaning::To);
        (from.kind == to.kind && may_be_pegs).then_some(Self {
            from,
            to,
            signs,
            stays,
            is_directed,
        })
    }

    /// Where the signs are equal, the pegs are single letters and come last.
    fn rank(&self) -> impl Ord + use<> {
        let Self { from, to, signs, stays, is_directed } = *self;
        let are_letters = from.values[0].len() + to.values[0].len() == 2;
        (
            signs,
            Reverse(stays),
            is_directed,
            from.varies(),
            are_letters,
            from.starts_low(),
            to.index,
            from.index,
        )
    }
}

fn between_pegs(shape: &Shape, disk: Option<&Column>, free: &[&Column], count: u32) -> Vec<Fields> {
    let free: &[&Column] = &Vec::from_iter(free.iter().copied().filter(|it| !it.is_a_prefix));
    let mut pairs = Vec::new();
    for (at, second) in free.iter().enumerate() {
        pairs.extend(free[..at].iter().filter_map(|first| Pair::new(shape, first, second, count)));
    }
    pairs.sort_by_key(|pair| Reverse(pair.rank()));
    let fields = |from: &Column, to: &Column| {
        let disk = disk.or(unnamed_disk(free, &[from, to]));
        with_disk(disk, vec![(from.index, Field::From), (to.index, Field::To)])
    };
    let rivals = pairs.iter().take(4).filter(|pair| pair.signs == pairs[0].signs);
    let mut found: Vec<Fields> = rivals.map(|pair| fields(pair.from, pair.to)).collect();
    let is_bare =
        shape.rows[0].iter().all(|it| it.is_value() || it.kind == Kind::Mark && it.text.is_ascii());
    if let Some(pair) = pairs.first().filter(|pair| !pair.is_directed && !is_bare) {
        found.push(fields(pair.to, pair.from));
    }
    // `disk 3 to C`
    let target = free.iter().find(|it| it.cue == Some(Meaning::To));
    if let Some((disk, to)) = disk.zip(target)
        && !free.iter().any(|it| it.cue == Some(Meaning::From))
        && pairs.first().is_none_or(|it| it.from.is_numeric() && it.from.index < disk.index)
    {
        found = vec![with_disk(Some(disk), vec![(to.index, Field::To)])];
        found.extend(
            to.is_numeric().then(|| vec![(disk.index, Field::From), (to.index, Field::To)]),
        );
    }
    found
}

fn between_cells(shape: &Shape, disk: Option<&Column>, free: &[&Column]) -> Vec<Fields> {
    let row = &shape.rows[0];
    let direction = free.iter().find(|column| column.kind == Kind::Direction);
    // The letter of `b2`, but not those of `r2c1`.
    let has_letters = free.iter().any(|it| it.values[0].eq_ignore_ascii_case("a"));
    let is_coordinate = |it: &&Column| {
        let next = row.get(it.index + 1).filter(|next| !next.follows_a_space);
        it.is_numeric()
            || has_letters
                && it.kind == Kind::Name
                && next.is_some_and(|it| it.kind == Kind::Number)
    };
    let numbers: Vec<&Column> = free.iter().copied().filter(is_coordinate).collect();
    let cell =
        |two: &[&Column], [row, col]: [Field; 2]| match two[0].is_across || !two[0].is_numeric() {
            true => [(two[0].index, col), (two[1].index, row)],
            false => [(two[0].index, row), (two[1].index, col)],
        };
    let (source, target) = ([Field::FromRow, Field::FromCol], [Field::ToRow, Field::ToCol]);
    let both = |four: &[&Column]| {
        let ends =
            if is_reversed(shape, four[0], four[2]) { [target, source] } else { [source, target] };
        let disk = disk.or(unnamed_disk(&numbers, four));
        Some(with_disk(disk, [cell(four, ends[0]), cell(&four[2..], ends[1])].concat()))
    };
    let going = |mut fields: Fields| {
        fields.push((direction?.index, Field::Direction));
        Some(fields)
    };
    let last = numbers.last().map_or(0, |column| column.index);
    // Any other number beside a direction may be a distance.
    let leads_on = direction.is_some_and(|it| it.index > last);
    let found = match (&numbers[..], disk) {
        ([_, _, _, _, ..], _) => {
            let mut fours: Vec<_> = numbers.windows(4).rev().collect();
            // In `row 1 -> 2, col 1 -> 1`, the first two numbers are no cell.
            fours.retain(|four| !row[four[0].index..four[1].index].iter().any(Token::is_link));
            fours.sort_by_key(|four| Reverse(single_steps(four)));
            fours.into_iter().take(3).map(both).collect()
        }
        ([extra @ .., a, b], _) if leads_on || a.cue == Some(Meaning::From) => {
            let unnamed = extra.first().copied().filter(|it| !it.counts());
            let as_step = disk.is_none().then(|| going(with_disk(Some(b), Vec::new()))).flatten();
            vec![going(with_disk(disk.or(unnamed), cell(&[a, b], source).into())), as_step]
        }
        ([_, a, b] | [a, b], Some(_)) => vec![Some(with_disk(disk, cell(&[a, b], target).into()))],
        ([unnamed, a, b], None) if a.cue == Some(Meaning::To) => {
            vec![Some(with_disk(Some(unnamed), cell(&[a, b], target).into()))]
        }
        ([] | [_], Some(disk)) if last <= disk.index => {
            vec![going(with_disk(Some(disk), Vec::new()))]
        }
        ([unnamed], None) if leads_on => vec![going(with_disk(Some(unnamed), Vec::new()))],
        _ => Vec::new(),
    };
    let mut found: Vec<Fields> = found.into_iter().flatten().collect();
    let transpose = |&(index, field): &(usize, Field)| match field {
        Field::FromRow => (index, Field::FromCol),
        Field::FromCol => (index, Field::FromRow),
        Field::ToRow => (index, Field::ToCol),
        Field::ToCol => (index, Field::ToRow),
        _ => (index, field),
    };
    found.extend(found.first().map(|fields| fields.iter().map(transpose).collect()));
    found
}

/// In how many rows the four columns are two cells side by side.
fn single_steps(four: &[&Column]) -> usize {
    let distances =
        |one: usize| four[one].numbers().zip(four[one + 2].numbers()).map(|(a, b)| a.abs_diff(b));
    distances(0).zip(distances(1)).filter(|&both| matches!(both, (0, 1) | (1, 0))).count()
}

fn onto_a_peg(
    shape: &Shape,
    ball: Option<&Column>,
    free: &[&Column],
    count: u32,
) -> Option<Fields> {
    let may_be_pegs =
        |it: &&Column| it.numbers().any(|it| it <= count) || !it.is_numeric() && it.varies();
    let signs = |it: &&Column| {
        let is_pointed_at =
            shape.rows[0].get(it.index + 1).is_some_and(|next| next.meaning == Some(Meaning::Back));
        let is_named = matches!(it.cue, Some(Meaning::To | Meaning::Peg)) || is_pointed_at;
        (is_named, !it.counts(), it.varies())
    };
    let peg = free.iter().copied().filter(may_be_pegs).max_by_key(signs)?;
    let unnamed =
        free.iter().copied().find(|it| it.index != peg.index && it.starts_low() && it.varies());
    let has_source =
        has(&shape.rows[0], Meaning::From) && free.iter().any(|it| it.cue == Some(Meaning::From));
    (!has_source).then(|| with_disk(ball.or(unnamed), vec![(peg.index, Field::To)]))
}
