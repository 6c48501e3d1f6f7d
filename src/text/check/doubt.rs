//! The question that must be answered before a list can be judged.

use super::{
    examination::Examination,
    pattern::{Field, Pattern},
    propose::{self, Proposal},
    reading::{Reader, Reading},
    records::{Record, records},
    replay::Replay,
    vocabulary::CODE,
};
use crate::{
    input::InputError,
    messages::{quoted, say},
};
use std::{cmp::Reverse, fmt};

/// An offer adds at most so many patterns for stray lines.
const MOST_ADDED: usize = 8;
/// So many lines are searched for source code.
const SEARCHED_LINES: usize = 200;

/// Why a list has no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub error: InputError,
    /// Where the cause is a question, the reading that answers it with yes.
    pub offer: Option<Reading>,
    /// The one that answers it with no, if there is one.
    pub otherwise: Option<Box<Reading>>,
}

impl From<InputError> for Doubt {
    fn from(error: InputError) -> Self {
        Self { error, offer: None, otherwise: None }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.error.fmt(formatter)
    }
}

impl std::error::Error for Doubt {}

impl Examination<'_> {
    /// An offer covers all of these, so only the first is asked.
    pub fn about_the_reading(&self, proposal: &Proposal) -> Option<Doubt> {
        let Self { reader, replay, lines, .. } = self;
        let gets_further = |rival: &&Reader| {
            let other = Replay::of(self.puzzle, rival, self.text, 1);
            other.moves > replay.moves || other.solves() && other.moves > 0
        };
        let has_reached_the_goal = self.puzzle.is_goal(&replay.position);
        let rival = proposal.rivals.iter().filter(|_| !has_reached_the_goal).find(gets_further);
        let is_unclear = proposal.unclear_move.is_some() || !proposal.has_clear_names;
        if !is_unclear && rival.is_none() {
            return Some(self.about_a_stray(lines.stray.as_ref()?));
        }
        let offer = self.without_strays(rival.unwrap_or(reader).clone());
        let reading = offer.as_ref().unwrap_or(reader).describe();
        let error = if let Some(Record { number, text }) = &proposal.unclear_move {
            let cause = say!(
                "If {text} shows the pegs’ contents, print the moves instead. Or is this right? {reading}",
                text = quoted(text),
                reading,
            );
            InputError::at(*number, cause)
        } else if !proposal.has_clear_names {
            InputError::whole(say!(
                "The pegs’ names do not say which is which. Is this right? {reading}",
                reading
            ))
        } else {
            let cause = say!(
                "The list fails in its likeliest reading, and gets further in another. Is that one right? {reading}",
                reading
            );
            InputError { line: replay.fault.as_ref().map(|fault| fault.at.number), cause }
        };
        let otherwise = (!is_unclear).then(|| self.without_strays(reader.clone())).flatten();
        Some(question(error, offer, otherwise))
    }

    fn about_a_stray(&self, stray: &Record) -> Doubt {
        let mut readers = self.ways_to_read(&self.reader, stray).into_iter();
        let is_a_move =
            |reader: &Reader| reader.matching(&stray.text).is_some_and(|it| it.is_a_move);
        let offer = readers.next();
        let plays_it = offer.as_ref().is_some_and(is_a_move);
        let otherwise = readers.find(|reader| is_a_move(reader) != plays_it);
        self.about_a_line(stray, plays_it, [offer, otherwise])
    }

    fn about_a_line(&self, line: &Record, is_played: bool, answers: [Option<Reader>; 2]) -> Doubt {
        let [offer, otherwise] = answers.map(|reader| self.without_strays(reader?));
        let text = quoted(&line.text);
        let cause = match (&offer, is_played) {
            (None, _) => say!("{text} looks like a move, but is not worded like the others.", text),
            (_, true) => say!("{text} is not worded like the other moves. Is it a move too?", text),
            (_, false) => say!("{text} looks like a move. Is it only a remark?", text),
        };
        question(InputError::at(line.number, cause), offer, otherwise)
    }

    /// Each has a pattern for the stray line. The first is that with which the list gets furthest.
    fn ways_to_read(&self, reader: &Reader, stray: &Record) -> Vec<Reader> {
        let patterns = propose::for_stray(reader, self.text, &stray.text).into_iter();
        let mut readers: Vec<Reader> = patterns.map(|pattern| reader.with(pattern)).collect();
        readers.retain(|it| !it.reads_stacks && it.matching(&stray.text).is_some());
        readers.sort_by_cached_key(|reader| {
            let replay = Replay::of(self.puzzle, reader, self.text, 1);
            (replay.fault.is_some(), Reverse(replay.moves))
        });
        readers
    }

    /// With a pattern for each stray line, unless they have too many shapes.
    fn without_strays(&self, mut reader: Reader) -> Option<Reader> {
        for _ in 0..MOST_ADDED {
            let examined = Examination::new(self.puzzle, reader, self.text, false);
            let Some(stray) = &examined.lines.stray else { return Some(examined.reader) };
            reader = self.ways_to_read(&examined.reader, stray).into_iter().next()?;
        }
        None
    }

    /// A first move is more often misread than wrong if it names no peg or disk of the puzzle, or
    /// if it is only some numbers that do not begin at the grid's start.
    pub fn about_the_first_move(&self) -> Option<Doubt> {
        let Self { reader, replay, lines, .. } = self;
        let (fault, first) = (replay.fault.as_ref()?, lines.first_move.as_ref()?);
        let is_only_cells =
            |it: &Pattern| it.is_bare() && it.has(Field::FromRow) && !it.has(Field::Disk);
        let is_odd = fault.pegs.is_none_or(|(from, _)| {
            from.is_some_and(|peg| replay.position.top(peg).is_none())
                && reader.patterns.iter().all(is_only_cells)
        });
        let is_first =
            fault.at.number == first.number && !reader.reads_stacks && self.puzzle.disks() > 0;
        let cause = say!(
            "{reason} Is the list read rightly? {reading}",
            reason = fault.reason,
            reading = reader.describe()
        );
        (is_first && is_odd)
            .then(|| question(InputError::at(fault.at.number, cause), Some(reader.clone()), None))
    }

    /// Among bare numbers, the input before the moves or a count after them may look like a move.
    pub fn about_an_echo(&self) -> Option<Doubt> {
        let Self { reader, replay, lines, .. } = self;
        let (first, fault) = (lines.first_move.as_ref()?, replay.fault.as_ref()?);
        let is_placed = self.puzzle.piece().is_placed();
        let size = if is_placed { reader.pegs.count() } else { self.puzzle.disks() };
        let is_input = first.text.split([' ', ',']).next() == Some(&size.to_string())
            && Replay::of(self.puzzle, reader, self.text, first.number + 1).moves > replay.moves;
        let is_count = fault.pegs.is_none() && self.puzzle.is_goal(&replay.position);
        let line = if is_input { first } else { Some(&fault.at).filter(|_| is_count)? };
        reader.matching(&line.text).filter(|pattern| pattern.is_bare())?;
        // No pattern can tell it from a move with the same text.
        if records(self.text).filter(|record| record.text == line.text).count() > 1 {
            let cause = say!(
                "{text} may be the program’s input. If so, remove it.",
                text = quoted(&line.text)
            );
            return is_input.then(|| InputError::at(line.number, cause).into());
        }
        let mut offer = reader.clone();
        offer.patterns.insert(0, Pattern::parse(&line.text, reader.pegs).ok()?);
        Some(self.about_a_line(line, false, [Some(offer), Some(reader.clone())]))
    }

    /// A program may solve one size after another. Then the moves after the goal, or after a break,
    /// get further on a fresh board than on the one that the earlier moves have left.
    pub fn about_a_second_run(&self) -> Option<Doubt> {
        let Self { reader, replay, lines, .. } = self;
        let fault =
            replay.fault.as_ref().filter(|_| !reader.reads_stacks && lines.stray.is_none())?;
        // Pictures come after every move.
        let resumption = lines.resumption.filter(|_| 2 * lines.breaks < lines.moves);
        let at_the_goal =
            self.puzzle.is_goal(&replay.position).then_some((fault.at.number, replay.moves));
        let (line, earlier) = at_the_goal.or(resumption)?;
        let afresh = Replay::of(self.puzzle, reader, self.text, line).moves;
        let cause = say!("Another run of the program seems to begin here. Keep only one.");
        (afresh > 1 + replay.moves - earlier && line > lines.first_move.as_ref()?.number)
            .then(|| InputError::at(line, cause).into())
    }
}

fn question(error: InputError, offer: Option<Reader>, otherwise: Option<Reader>) -> Doubt {
    let otherwise = otherwise.filter(|_| offer.is_some()).map(|reader| reader.reading().into());
    Doubt { error, offer: offer.map(|reader| reader.reading()), otherwise }
}

/// A call's arguments can pass for a move, and would make a program an unfinished list.
pub fn about_source_code(text: &str) -> Option<Doubt> {
    let is_code = |Record { text, .. }: &Record| {
        CODE.iter().any(|opening| text.starts_with(opening)) && text.contains(['(', '{', '<'])
    };
    let Record { number, text } = records(text).take(SEARCHED_LINES).find(is_code)?;
    let cause = say!(
        "{text} looks like source code. Run the program, and check what it prints.",
        text = quoted(&text),
    );
    Some(InputError::at(number, cause).into())
}
