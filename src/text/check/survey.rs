//! One pass over the whole list, to gather what decides how it is read.

use super::{
    clause::Clause,
    list::{Entry, List},
    objection::Objector,
    table::offset,
    tally::Tally,
    vocabulary::Value,
    written::Written,
};
use crate::text::InputError;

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
    /// The first skipped text that could be to blame if the list fails.
    pub suspect: Option<InputError>,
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
        let mut objector = Objector::new(list.pegs);
        list.walk(|whole, clause, entry| {
            let line = whole.number;
            match entry {
                Entry::Doubtful => return Err(list.doubt(whole, clause)),
                Entry::Move(_) => objector.examine(whole, clause)?,
                _ => {}
            }
            // The lines before the first move are the margins' business.
            if survey.moves == 0 && skipped.last_line != line {
                skipped = Skipped::default();
            }
            if let Entry::Move(written) = entry {
                doubt.take().map_or(Ok(()), Err)?;
                survey.add(line, clause, &written, list);
                latest_line = line;
            } else {
                if matches!(entry, Entry::Margin) && survey.moves > 0 {
                    doubt.get_or_insert_with(|| list.doubt(whole, clause));
                }
                if clause.resembles_a_move() {
                    survey.suspect.get_or_insert_with(|| list.doubt(whole, clause));
                }
                if clause.has_values() || clause.has_verb || clause.unknown_words > 0 {
                    skipped.add(line, clause.text);
                }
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
        if let Some(other) = other.filter(|other| other.from.is_none() == list.pegs.is_placing()) {
            self.rearranged.add(&other, list.disks);
        }
        if self.opening.len() < 2 {
            self.opening.push((line, *clause));
        }
        self.closing = [Some((line, *clause)), self.closing[0]];
    }

    pub fn first_move(&self) -> Option<&Clause<'a>> {
        self.opening.first().map(|(_, clause)| clause)
    }

    /// The lines of the first move and the last.
    pub fn span(&self) -> Option<(usize, usize)> {
        Some((self.opening.first()?.0, self.closing[0]?.0))
    }

    /// Where all moves share a line: what stands before them on it, and what after.
    pub fn around_moves(&self, line: &'a str) -> Option<[&'a str; 2]> {
        let (first, last) = (self.opening.first()?.1.text, self.closing[0]?.1.text);
        Some([line.get(..offset(first, line))?, line.get(offset(last, line) + last.len()..)?])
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
