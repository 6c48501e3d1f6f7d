//! Plays a list in one reading, and notes what else its text holds.

use super::{
    likeness::{is_crash, looks_like_a_move, prompted},
    reading::{Item, Reader},
    records::Record,
    replay::Replay,
    report::Review,
    tokens::{Token, has, tokens},
    vocabulary::Meaning,
};
use crate::puzzles::Puzzle;

/// So many lines before the moves are searched for a move after a prompt.
const OPENING_LINES: usize = 100;

pub struct Examination<'p> {
    pub puzzle: &'p dyn Puzzle,
    pub text: &'p str,
    pub reader: Reader,
    pub replay: Replay<'p>,
    pub lines: Lines,
    /// Without its report and its reading.
    pub trace: Review,
}

#[derive(Default)]
pub struct Lines {
    /// The legal ones and all others.
    pub moves: usize,
    pub first_move: Option<Record<'static>>,
    /// How many are not moves, and the first of them.
    pub unread: usize,
    pub first_unread: Option<Record<'static>>,
    /// The first that looks like a move, and matches no pattern.
    pub stray: Option<Record<'static>>,
    pub crash: Option<Record<'static>>,
    /// How often other lines come between two moves.
    pub breaks: usize,
    /// The line of the move after the last break before the fault, and how many moves precede it.
    pub resumption: Option<(usize, usize)>,
}

impl<'p> Examination<'p> {
    pub fn new(puzzle: &'p dyn Puzzle, reader: Reader, text: &'p str, traces: bool) -> Self {
        let (mut replay, mut lines, mut trace) =
            (Replay::new(puzzle), Lines::default(), Review::default());
        let mut last_move = None;
        reader.walk(text, &mut |number, item| {
            match item {
                Item::Move(written) => {
                    if last_move.replace(number).is_some_and(|last| number > last + 1) {
                        lines.breaks += 1;
                        if replay.fault.is_none() {
                            lines.resumption = Some((number, lines.moves));
                        }
                    }
                    lines.moves += 1;
                    lines.first_move.get_or_insert_with(|| Record::kept(number, written.text));
                    trace.moves.extend(replay.play(&reader, number, written).filter(|_| traces));
                    trace.lines.extend(traces.then_some(number as u32));
                    return true;
                }
                Item::Unread(line) => lines.add(number, line, &reader, true),
                Item::Skipped(line) => lines.add(number, line, &reader, false),
            }
            trace.unread.extend(traces.then_some(number as u32));
            true
        });
        trace.fault = replay.fault.as_ref().and_then(|fault| fault.pegs);
        Self { puzzle, text, reader, replay, lines, trace }
    }
}

impl Lines {
    fn add(&mut self, number: usize, line: &str, reader: &Reader, may_be_stray: bool) {
        let record = || Record::kept(number, line);
        if is_crash(line) {
            self.crash = Some(record());
            return;
        }
        let is_opening = self.moves == 0 && self.unread < OPENING_LINES;
        let is_header = |tokens: &[Token]| {
            has(tokens, Meaning::From)
                && has(tokens, Meaning::To)
                && !tokens.iter().any(Token::is_value)
        };
        if is_opening && line.contains(',') && is_header(&tokens(line, reader.pegs)) {
            return;
        }
        self.unread += 1;
        self.first_unread.get_or_insert_with(record);
        if may_be_stray
            && self.stray.is_none()
            && (looks_like_a_move(line, reader) || is_opening && prompted(reader, line).is_some())
        {
            self.stray = Some(record());
        }
    }
}
