//! One pass over the whole list, to gather what decides how it is read.

use super::{
    clause::{Clause, is_placing},
    list::{Entry, List},
    vocabulary::Value,
    written::{Spot, Written},
};
use crate::{Disk, text::InputError};

/// Larger than any peg's number or coordinate.
const BEYOND: usize = 1002;

#[derive(Default)]
pub struct Survey<'a> {
    pub moves: usize,
    pub as_written: Tally,
    /// Of [`Written::rearranged`].
    pub rearranged: Tally,
    /// The first two moves and the last two, with their lines.
    opening: Vec<(usize, Clause<'a>)>,
    closing: [Option<(usize, Clause<'a>)>; 2],
    /// The text that is not moves, from the first line with a move to the last.
    pub skipped: Skipped<'a>,
}

/// Lines with text that was not read as a move.
#[derive(Clone, Copy, Default)]
pub struct Skipped<'a> {
    pub lines: usize,
    pub first: Option<(usize, &'a str)>,
    last_line: usize,
}

impl<'a> Skipped<'a> {
    pub fn add(&mut self, line: usize, text: &'a str) {
        self.lines += usize::from(std::mem::replace(&mut self.last_line, line) != line);
        if self.first.is_none_or(|(first, _)| line < first) {
            self.first = Some((line, text));
        }
    }
}

impl<'a> Survey<'a> {
    /// Fails on the first line that may be a move and cannot be read.
    pub fn of(list: &List<'a>) -> Result<Self, InputError> {
        let mut survey = Self::default();
        // What has come since the latest move counts only if another move follows.
        let (mut skipped, mut doubt) = (Skipped::default(), None);
        let mut latest_line = 0;
        list.walk(|line, clause, entry| {
            match entry {
                Entry::Doubtful => return Err(list.doubt(line, clause)),
                Entry::Move(written) => {
                    doubt.take().map_or(Ok(()), Err)?;
                    if survey.moves == 0 && skipped.last_line == line {
                        skipped = Skipped { lines: 1, ..skipped };
                    } else if survey.moves == 0 {
                        skipped = Skipped::default();
                    }
                    survey.add(line, clause, &written, list);
                    latest_line = line;
                }
                Entry::Margin if survey.moves > 0 && doubt.is_none() => {
                    doubt = Some(list.doubt(line, clause));
                }
                Entry::Margin | Entry::Aside => {}
            }
            if !matches!(entry, Entry::Move(_)) && (clause.has_values() || clause.unknown_words > 0)
            {
                if survey.moves == 0 {
                    skipped = Skipped::default();
                }
                skipped.add(line, clause.text);
            }
            if line == latest_line {
                survey.skipped = skipped;
            }
            Ok(())
        })?;
        Ok(survey)
    }

    fn add(&mut self, line: usize, clause: &Clause<'a>, written: &Written, list: &List) {
        self.moves += 1;
        self.as_written.add(written, list.disks);
        let other = written.rearranged();
        if let Some(other) = other.filter(|other| other.from.is_none() == is_placing(list.pegs)) {
            self.rearranged.add(&other, list.disks);
        }
        if self.opening.len() < 2 {
            self.opening.push((line, *clause));
        }
        self.closing = [Some((line, *clause)), self.closing[0]];
    }

    /// The lines of the first move and the last.
    pub fn span(&self) -> Option<(usize, usize)> {
        Some((self.opening.first()?.0, self.closing[0]?.0))
    }

    /// The moves at either end that may be something else, by index and line: a heading that is
    /// worded unlike its neighbour, or a count among bare pegs.
    pub fn odd_ends(&self, list: &List) -> Vec<(usize, usize)> {
        let (
            &[(first_line, first), (_, second)],
            [Some((last_line, last)), Some((_, penultimate))],
        ) = (&self.opening[..], self.closing)
        else {
            return Vec::new();
        };
        let wording =
            |c: &Clause| (c.disk.is_some(), c.says_from, c.says_to, c.has_verb, c.unknown_words);
        let differs =
            |end: &Clause, next: &Clause| end.disk.is_none() && wording(end) != wording(next);
        let is_number = |end: &Clause, number: usize| {
            !end.is_cued() && *end.loose == [Value::Number(number as u32)]
        };
        let first_is_odd = differs(&first, &second)
            || (self.moves > 2 && is_number(&first, self.moves - 1))
            || is_number(&first, list.pegs.count() as usize);
        let last_is_odd = differs(&last, &penultimate) && last.unknown_words > 0;
        let ends = [(first_is_odd, (0, first_line)), (last_is_odd, (self.moves - 1, last_line))];
        ends.into_iter().filter(|&(is_odd, _)| is_odd).map(|(_, end)| end).collect()
    }
}

/// How often each spelling of a peg or a disk occurs.
pub struct Tally {
    pub moves: usize,
    pub letters: [usize; 26],
    /// By number; a cell's second coordinate has the second table.
    pub numbers: [Vec<usize>; 2],
    pub has_names: bool,
    pub has_directions: bool,
    pub named_disks: Series,
    /// Whether any disk is named other than as `first disk`.
    pub tells_disks_apart: bool,
    pub spares: Series,
    /// Whether the spare numbers cannot be steps, as the move has one already or needs a disk.
    pub spares_are_taken: bool,
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            moves: 0,
            letters: [0; 26],
            numbers: [vec![0; BEYOND + 1], vec![0; BEYOND + 1]],
            has_names: false,
            has_directions: false,
            named_disks: Series::default(),
            tells_disks_apart: false,
            spares: Series::default(),
            spares_are_taken: false,
        }
    }
}

impl Tally {
    fn add(&mut self, written: &Written, disks: Disk) {
        self.moves += 1;
        self.has_directions |= written.direction.is_some();
        let mut count =
            |axis: usize, number: u32| self.numbers[axis][BEYOND.min(number as usize)] += 1;
        for spot in written.spots() {
            match spot {
                Spot::Cell(first, second) => {
                    count(0, first);
                    count(1, second);
                }
                Spot::Peg(Value::Number(number)) => count(0, number),
                Spot::Peg(Value::Letter(letter)) => self.letters[usize::from(letter)] += 1,
                Spot::Peg(Value::Name(_) | Value::Ordinal(_)) => self.has_names = true,
            }
        }
        if let Some(disk) = written.disk {
            self.named_disks.add(disk, disks);
            self.tells_disks_apart |= disk != 1 || !written.disk_is_ordinal;
        }
        if let Some(spare) = written.spare {
            self.spares.add(spare, disks);
            self.spares_are_taken |= written.has_step || written.from.is_none();
        }
    }
}

/// A number that comes with each move.
#[derive(Clone, Copy, Default)]
pub struct Series {
    pub length: usize,
    /// How often it fails to rise.
    pub stalls: usize,
    pub largest: u32,
    latest: Option<u32>,
    zeros: usize,
    ones: usize,
    /// How often it is the number of disks, which names none if they count from 0.
    highests: usize,
}

impl Series {
    fn add(&mut self, number: u32, disks: Disk) {
        self.length += 1;
        self.stalls += usize::from(self.latest.replace(number).is_some_and(|last| number <= last));
        self.largest = self.largest.max(number);
        self.zeros += usize::from(number == 0);
        self.ones += usize::from(number == 1);
        self.highests += usize::from(number == disks);
    }

    /// As disks, whether they count from 0. A stray 0 does not show it: the smallest disk moves
    /// at least as often as any other.
    pub fn starts_at_zero(&self) -> bool {
        self.zeros > self.highests && 2 * self.zeros > self.ones
    }
}
