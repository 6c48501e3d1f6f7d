//! Proposes how to read a list. It never plays a move.
//!
//! A program prints its moves from one or two statements, so their lines share `shapes`. What
//! changes in a shape are its `columns`, of which some are the `fields` of a pattern. One or two
//! shapes are the `choice`, and the `naming` says which peg is which.

mod choice;
mod columns;
mod fields;
mod naming;
mod shapes;

use super::{
    likeness::{is_crash, is_prompt, is_title, prompted},
    pattern::{Field, Pattern},
    peg_names::PegNames,
    reading::Reader,
    records::{Record, records},
    stacks,
};
use crate::{model::Pegs, puzzles::Puzzle};
use choice::Choice;
use shapes::Shape;

const SAMPLED_LINES: usize = 150;
const SAMPLED_NAMES: usize = 500;

pub struct Proposal {
    pub reader: Reader,
    /// Other readings that the same lines allow.
    pub rivals: Vec<Reader>,
    /// The first move, where it may well be something else.
    pub unclear_move: Option<Record<'static>>,
    /// Whether the pegs' names say which peg is which.
    pub has_clear_names: bool,
}

/// Fills in what the given reading leaves open.
pub fn propose(puzzle: &dyn Puzzle, text: &str, mut reader: Reader) -> Proposal {
    let (pegs, sample) = (reader.pegs, sample(text));
    let mut lines: Vec<&str> =
        sample.iter().map(|it| after_prompt(&it.text, &sample, pegs)).collect();
    let (mut other_patterns, mut unclear_move) = (Vec::new(), None);
    let has_stacks = || pegs.is_numbered() && stacks::read(text).is_some();
    if reader.patterns.is_empty() && has_stacks() {
        (reader.reads_stacks, reader.names) = (true, PegNames::Numbers(1));
    } else if reader.patterns.is_empty()
        && let Some(choice) = Choice::among(&Shape::all_of(&lines, pegs), &lines, pegs)
    {
        let places = choice.lines();
        let Record { number, text } = &sample[places[0]];
        unclear_move = (!choice.is_clear()).then(|| Record::kept(*number, text));
        other_patterns = choice.patterns(puzzle);
        reader.patterns = other_patterns.remove(0);
        lines = places.into_iter().map(|place| lines[place]).collect();
    }
    let (mut other_names, has_clear_names) = match &reader.names {
        PegNames::Unknown => naming::candidates(&uses(&reader, &lines), puzzle),
        given => (vec![given.clone()], true),
    };
    reader.names = other_names.remove(0);
    let reworded = other_patterns.into_iter().map(|patterns| Reader { patterns, ..reader.clone() });
    let renamed = other_names.into_iter().map(|names| Reader { names, ..reader.clone() });
    let rivals = reworded.chain(renamed).map(|it| with_prompt(&it, &sample).unwrap_or(it));
    let mut rivals: Vec<Reader> = rivals.collect();
    // A title in words that are not known may end like a move too.
    if let Some(prompted) = with_prompt(&reader, &sample) {
        rivals.insert(0, std::mem::replace(&mut reader, prompted));
    }
    Proposal { reader, rivals, unclear_move, has_clear_names }
}

fn sample(text: &str) -> Vec<Record<'_>> {
    records(text).filter(|it| !is_crash(&it.text)).take(SAMPLED_LINES).collect()
}

/// A prompt comes only once.
fn after_prompt<'a>(line: &'a str, sample: &[Record], pegs: Pegs) -> &'a str {
    let (prompt, rest) = line.split_at(line.find([':', '?']).map_or(0, |at| at + 1));
    let is_unique = || sample.iter().filter(|it| it.text.starts_with(prompt)).nth(1).is_none();
    if !rest.is_empty() && is_unique() && is_prompt(prompt, pegs) {
        rest.trim_ascii()
    } else {
        line
    }
}

/// With the pattern of a first move that comes straight after a prompt, if there is one.
fn with_prompt(reader: &Reader, sample: &[Record]) -> Option<Reader> {
    let mut opening = sample.iter().take_while(|it| reader.matching(&it.text).is_none());
    let pattern = opening.find_map(|record| prompted(reader, &record.text))?;
    let prompt = pattern.text.split('{').next()?;
    (!is_title(prompt, reader.pegs)).then(|| reader.with(pattern.clone()))
}

/// The names that the moves in these lines have for pegs, or for rows and columns.
fn uses(reader: &Reader, lines: &[&str]) -> Vec<String> {
    use Field::*;
    let mut uses = Vec::new();
    for line in lines {
        reader.patterns.iter().any(|pattern| {
            pattern.scan(line, &PegNames::Unknown, &mut |written| {
                let names = [From, FromRow, FromCol, To, ToRow, ToCol].map(|it| written.get(it));
                if uses.len() < SAMPLED_NAMES {
                    uses.extend(names.into_iter().flatten().map(str::to_owned));
                }
            })
        });
    }
    uses
}

/// The patterns that would take a stray line and those like it as moves, and then one that skips them.
pub fn for_stray(reader: &Reader, text: &str, stray: &str) -> Vec<Pattern> {
    let sample = sample(text);
    let lines: Vec<&str> = [stray].into_iter().chain(sample.iter().map(|it| &*it.text)).collect();
    let shape = Shape::all_of(&lines, reader.pegs).swap_remove(0);
    let ways = fields::candidates(&shape, reader.pegs).into_iter().take(1).chain([Vec::new()]);
    let is_from_zero = reader.patterns.iter().any(|it| it.has(Field::DiskFromZero));
    let disk = if is_from_zero { Field::DiskFromZero } else { Field::Disk };
    let patterns = ways.filter_map(|fields| shape.pattern(&fields, disk, reader.pegs));
    prompted(reader, stray).into_iter().chain(patterns).collect()
}
