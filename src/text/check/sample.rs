//! Groups the first lines of a text by their shape: the same words, with values in the same places.

use super::{
    records::{is_boxed, offset, records},
    tokens::{Spelled, Token, Tokens, word_id},
    vocabulary::{Meaning, peg_role},
};
use crate::model::Pegs;
use std::collections::{BTreeMap, BTreeSet};

const SAMPLED_RECORDS: usize = 1500;
const SAMPLED_TOKENS: usize = 240;
/// In tokens.
pub const LONGEST_MOVE: usize = 40;

/// What may be one move: a line, or one of the like parts of a line.
pub type Row<'a> = Vec<Spelled<'a>>;

/// The rows of one shape.
pub struct Group<'a> {
    pub blanks: Vec<Token>,
    pub rows: Vec<Row<'a>>,
    /// The record of the first row.
    pub record: &'a str,
    /// What a table's header says about each token.
    pub headings: Vec<Vec<Spelled<'a>>>,
    /// Other lines differ only in how many numbers they have, as the pegs' contents do.
    pub is_ragged: bool,
}

impl Group<'_> {
    pub fn has(&self, meaning: Meaning) -> bool {
        self.blanks.iter().any(|token| token.meaning() == Some(meaning))
    }

    /// Whether it has no wording.
    pub fn is_bare(&self) -> bool {
        self.blanks.iter().all(|token| token.is_value())
    }
}

pub struct Sample<'a> {
    /// The words that may name pegs.
    pub names: Vec<u32>,
    pub groups: Vec<Group<'a>>,
}

impl<'a> Sample<'a> {
    pub fn of(text: &'a str, pegs: Pegs) -> Self {
        let tokenised = |names: &[u32]| -> Vec<(&'a str, Row<'a>)> {
            let row = |record| Tokens::new(record, pegs, names).take(SAMPLED_TOKENS).collect();
            let rows = records(text, pegs).map(|record| (record, row(record)));
            rows.filter(|(_, row): &(_, Row)| !row.is_empty()).take(SAMPLED_RECORDS).collect()
        };
        let mut lines = tokenised(&[]);
        let names = peg_names(&lines, pegs);
        if !names.is_empty() {
            lines = tokenised(&names);
        }

        let mut groups: Vec<Group> = Vec::new();
        let (mut indices, mut header) = (BTreeMap::new(), None);
        for (record, line) in &lines {
            let alike = || lines.iter().filter(|(_, other)| other.len() == line.len());
            let is_alone = || header.is_none() && alike().nth(1).is_none();
            let line = without_prompt(record, line);
            for row in split(record, line, pegs, is_alone) {
                let blanks: Vec<Token> = row.iter().map(|(token, _)| token.blank()).collect();
                let is_bare_box = blanks.iter().all(|it| it.is_value()) && is_boxed(record);
                let index = *indices.entry((blanks.clone(), is_bare_box)).or_insert(groups.len());
                if index == groups.len() {
                    let headings = headings(header, record, row, pegs);
                    groups.push(Group { blanks, rows: vec![], record, headings, is_ragged: false });
                }
                groups[index].rows.push(row.to_vec());
                groups[index].is_ragged |= record.contains("[]");
            }
            if is_header(line) && groups.iter().all(|group| group.rows.len() < 2) {
                header = Some(*record);
            }
        }
        mark_ragged(&mut groups);
        Self { names, groups }
    }
}

fn mark_ragged(groups: &mut [Group]) {
    let frame = |group: &Group| -> (Vec<Token>, bool) {
        let others = group.blanks.iter().copied().filter(|token| !token.is_number());
        (others.collect(), is_boxed(group.record))
    };
    let mut rows_by_frame = BTreeMap::new();
    for group in groups.iter().filter(|group| group.blanks.len() > 1) {
        *rows_by_frame.entry(frame(group)).or_insert(0) += group.rows.len();
    }
    for group in groups.iter_mut().filter(|group| group.blanks.len() > 1) {
        let others = rows_by_frame[&frame(group)] - group.rows.len();
        group.is_ragged |= others >= 2 && others * 4 >= group.rows.len();
    }
}

/// Words that are known as names, and words that take turns in two places of lines of one length.
fn peg_names(lines: &[(&str, Row)], pegs: Pegs) -> Vec<u32> {
    let Pegs::Lettered(count) = pegs else { return Vec::new() };
    let mut columns: BTreeMap<usize, Vec<BTreeSet<Token>>> = BTreeMap::new();
    let is_word = |token: &Token| matches!(token, Token::Word(_));
    // `from` and `to` are names only where they change.
    let is_cue = |token: Token| {
        matches!(token.meaning(), Some(Meaning::From | Meaning::To | Meaning::Bystander))
    };
    let words = lines.iter().flat_map(|(_, line)| line).filter(|it| is_word(&it.0));
    let spellings: BTreeSet<&str> = words.filter(|it| !is_cue(it.0)).map(|it| it.1).collect();
    let has_twin = |line: &Row| {
        let differences = |other: &Row| {
            line.iter().zip(other).filter(|(one, other)| one.0.blank() != other.0.blank()).count()
        };
        let mut others = lines.iter().take(100).filter(|(_, other)| other.len() == line.len());
        others.any(|(_, other)| differences(other) == 1)
    };
    for (_, line) in lines.iter().take(100).filter(|(_, line)| has_twin(line)) {
        let sets = columns.entry(line.len()).or_insert_with(|| vec![BTreeSet::new(); line.len()]);
        for (set, &(token, _)) in sets.iter_mut().zip(line) {
            set.insert(token);
        }
    }
    let known = spellings.into_iter().filter(|word| peg_role(word).is_some());
    let mut names: BTreeSet<u32> = known.map(word_id).take(40).collect();
    if ["ii", "iii"].iter().any(|numeral| names.contains(&word_id(numeral))) {
        names.insert(word_id("i"));
    }
    for sets in columns.values_mut() {
        // A letter that takes turns with words is a name like them: `A`, `temp`, `C`.
        sets.retain(|set| {
            set.len() > 1 && set.iter().any(is_word) && set.iter().all(|it| it.word().is_some())
        });
        if let [one, other] = &sets[..]
            && !one.is_disjoint(other)
            && one.union(other).count() <= count as usize
        {
            names.extend(one.union(other).filter_map(|token| token.word()));
        }
    }
    names.into_iter().collect()
}

/// The marks between a token and the one before it.
fn gap<'a>(record: &'a str, line: &[Spelled], index: usize) -> &'a str {
    let start = index.checked_sub(1).map_or(0, |it| offset(record, line[it].1) + line[it].1.len());
    &record[start..offset(record, line[index].1)]
}

fn without_prompt<'l, 'a>(record: &str, line: &'l [Spelled<'a>]) -> &'l [Spelled<'a>] {
    let asks = line.iter().position(|(token, _)| token.meaning() == Some(Meaning::Prompt));
    let ends = |&index: &usize| gap(record, line, index).contains([':', '?']);
    &line[asks.and_then(|asks| (asks + 1..line.len()).find(ends)).unwrap_or(0)..]
}

/// The moves of a line that repeats itself, or else the line.
fn split<'l, 'a>(
    record: &str,
    line: &'l [Spelled<'a>],
    pegs: Pegs,
    is_alone: impl Fn() -> bool,
) -> Vec<&'l [Spelled<'a>]> {
    if let Some(end) = first_leg(line).filter(|_| matches!(pegs, Pegs::Cells { .. })) {
        return vec![&line[..end]];
    }
    let strength = |index: usize| {
        let marks = gap(record, line, index).chars().filter(|mark| !mark.is_whitespace());
        marks.map(|mark| if mark == ';' { 2 } else { 1 }).sum::<usize>()
    };
    let (mut start, length, mut period) = repetition(line);
    if period == 1 {
        // Bare values: the strongest marks end a move, or else it has as few as it can.
        let fewest = match pegs {
            Pegs::Cells { .. } => 4,
            Pegs::Lettered(_) => 2,
            Pegs::Numbered(_) => 1,
        };
        let strongest = (1..length).rev().max_by_key(|index| strength(start + index));
        period = strongest.unwrap_or(1).max(fewest);
        // A step and a disk may come with one move.
        let is_short = length <= fewest + 2 && !(length > 2 && is_alone());
        let is_date = line[start + length..].iter().filter(|it| it.0.is_value()).count() > 1;
        if is_short || is_date {
            return vec![line];
        }
    }
    if length < 2 * period {
        return vec![line];
    }
    let odd = length % period;
    if odd > 0
        && line.len() < SAMPLED_TOKENS
        && strength(start + odd) > strength(start)
        && start > 0
    {
        start += odd;
    }
    let parts: Vec<_> = line[start..].chunks_exact(period).take(length / period).collect();
    if holds_a_move(parts[0], pegs) { parts } else { vec![line] }
}

/// The start, length and period of the longest stretch that repeats.
fn repetition(line: &[Spelled]) -> (usize, usize, usize) {
    let mut best = (0, 0, 1);
    for period in 1..=LONGEST_MOVE.min(line.len() / 2) {
        let mut run = 0;
        for index in period..line.len() {
            run = if line[index].0.blank() == line[index - period].0.blank() { run + 1 } else { 0 };
            if run >= period && run + period > best.1 {
                best = (index + 1 - run - period, run + period, period);
            }
        }
    }
    best
}

fn holds_a_move(part: &[Spelled], pegs: Pegs) -> bool {
    let count = |like: Token| part.iter().filter(|it| it.0.blank() == like.blank()).count();
    let numbers = count(Token::Number(0));
    match pegs {
        Pegs::Cells { .. } => {
            numbers >= 4 || numbers > 0 && part.iter().any(|it| matches!(it.0, Token::Direction(_)))
        }
        Pegs::Lettered(_) => part.iter().any(|&(token, _)| token.is_value() && count(token) >= 2),
        Pegs::Numbered(_) => numbers > 0,
    }
}

/// Whether the token leads on to the next cell of a route.
pub fn is_link(token: Token) -> bool {
    matches!(token, Token::Direction(_)) || token.meaning() == Some(Meaning::To)
}

/// Where the first move of `(1,1) -> (1,2) -> (2,2)` ends.
fn first_leg(line: &[Spelled]) -> Option<usize> {
    let is_route = |part: &[Spelled]| {
        (0..8).all(|at| if at % 3 == 2 { is_link(part[at].0) } else { part[at].0.is_number() })
    };
    let start = line.windows(8).position(is_route)?;
    (line.last()?.0.is_number() || line.len() >= SAMPLED_TOKENS - 8).then_some(start + 5)
}

fn is_header(line: &[Spelled]) -> bool {
    line.len() > 1 && line.iter().all(|(token, _)| !token.is_number() && *token != Token::Arrow)
}

/// For each token of a row, the words that stand above it.
fn headings<'a>(
    header: Option<&'a str>,
    record: &str,
    row: &[Spelled],
    pegs: Pegs,
) -> Vec<Row<'a>> {
    let Some(header) = header else { return Vec::new() };
    let delimiter = ['\t', '|', ';', ','].into_iter().find(|&mark| header.contains(mark));
    fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
        let Some(delimiter) = delimiter else { return line.split_whitespace().take(50).collect() };
        let mut is_quoted = false;
        let ends_a_cell = |mark: char| {
            is_quoted ^= mark == '"';
            mark == delimiter && !is_quoted
        };
        line.split(ends_a_cell).take(50).collect()
    }
    let (above, own) = (cells(header, delimiter), cells(record, delimiter));
    if above.len() != own.len() || row.iter().filter(|it| it.0.is_value()).count() * 2 <= row.len()
    {
        return Vec::new();
    }
    let heading = |&(_, text): &Spelled| {
        let cell = own.iter().rposition(|cell| offset(record, cell) <= offset(record, text));
        Tokens::new(above[cell.unwrap_or(0)], pegs, &[]).take(LONGEST_MOVE).collect()
    };
    row.iter().map(heading).collect()
}
