//! Writes moves as text, in constant memory.

use crate::{Count, Move, Moves, Peg, Pegs, Rules, Solution, count::small};
use std::{
    collections::HashMap,
    io::{self, Write},
};

/// How a move is written. Each takes one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// A sentence a move
    Text,
    /// Bare numbers
    Plain,
    /// A table with a header
    Csv,
    /// One JSON object a line
    Json,
}

const BUFFER: usize = 1 << 16;
/// Runs of up to so many moves are spelled once and then copied.
const LONGEST_RUN: u32 = 1 << 14;
/// The bytes of runs to keep.
const REMEMBERED: usize = 1 << 23;

/// Writes the moves that follow step `skip`: `take` of them, or all.
pub fn write_moves(
    rules: &dyn Rules,
    solution: &dyn Solution,
    (skip, take): (&Count, Option<&Count>),
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut speller = Speller::new(rules, format, skip);
    let mut moves = solution.moves_after(skip);
    let mut left = take.map_or(u64::MAX, small);
    let mut runs = Runs::default();
    let mut buffer = Vec::with_capacity(2 * BUFFER);
    if format == Format::Csv {
        buffer.extend(b"move,disk,from,to\n");
    }
    while left > 0 {
        // Numbered lines never repeat.
        let longest = left.min(LONGEST_RUN.into()) as u32;
        if let Some(run) = (format != Format::Csv).then(|| moves.run_ahead(longest)).flatten() {
            let text = runs.text(run, moves.as_mut(), &mut speller);
            left -= u64::from(run.length);
            buffer.extend(text);
        } else if let Some(next) = moves.next() {
            speller.spell(next, &mut buffer);
            left -= 1;
        } else {
            break;
        }
        if buffer.len() >= BUFFER {
            out.write_all(&buffer)?;
            buffer.clear();
        }
    }
    out.write_all(&buffer)
}

/// The text of the runs seen so far.
#[derive(Default)]
struct Runs {
    texts: HashMap<u64, Vec<u8>>,
    bytes: usize,
}

impl Runs {
    /// Takes `run` from the front of `moves`.
    fn text(&mut self, run: crate::Run, moves: &mut dyn Moves, speller: &mut Speller) -> &[u8] {
        if self.bytes > REMEMBERED {
            *self = Self::default();
        }
        self.texts.entry(run.id).and_modify(|_| moves.skip_run()).or_insert_with(|| {
            let mut text = Vec::new();
            moves.take(run.length as usize).for_each(|next| speller.spell(next, &mut text));
            self.bytes += text.len();
            text
        })
    }
}

struct Speller {
    pegs: Pegs,
    format: Format,
    opening: String,
    /// Each peg as this format writes it, once it has been needed.
    names: Vec<Option<Box<str>>>,
    /// The last move's number in decimal digits, since it can be of any size.
    number: Vec<u8>,
}

impl Speller {
    fn new(rules: &dyn Rules, format: Format, skip: &Count) -> Self {
        let pegs = rules.pegs();
        let names = vec![None; pegs.count() as usize];
        let opening = format!("Move {} ", rules.piece());
        Self { pegs, format, opening, names, number: skip.to_string().into_bytes() }
    }

    fn peg(&mut self, peg: Peg, out: &mut Vec<u8>) {
        let Self { pegs, format, .. } = *self;
        let name = self.names[peg as usize].get_or_insert_with(|| {
            match (format, pegs) {
                (Format::Text, _) => pegs.phrase(peg),
                (Format::Plain, Pegs::Cells { .. }) => pegs.name(peg).replace(',', " "),
                (Format::Plain, _) => (peg + 1).to_string(),
                (Format::Json, _) | (Format::Csv, Pegs::Cells { .. }) => {
                    format!("\"{}\"", pegs.name(peg))
                }
                (Format::Csv, _) => pegs.name(peg),
            }
            .into()
        });
        out.extend(name.as_bytes());
    }

    fn count_one(&mut self) {
        for digit in self.number.iter_mut().rev() {
            if *digit < b'9' {
                return *digit += 1;
            }
            *digit = b'0';
        }
        self.number.insert(0, b'1');
    }

    fn spell(&mut self, Move { disk, from, to }: Move, out: &mut Vec<u8>) {
        // What stands before `from`, between the pegs, in place of both those, and after `to`.
        let [before, between, instead, after] = match self.format {
            Format::Text => {
                out.extend(self.opening.as_bytes());
                [" from ", " to ", " onto ", ".\n"]
            }
            Format::Plain => ["", " ", "", "\n"],
            Format::Csv => {
                self.count_one();
                out.extend(&self.number);
                out.push(b',');
                [",", ",", ",,", "\n"]
            }
            Format::Json => {
                out.extend(b"{\"disk\":");
                [",\"from\":", ",\"to\":", ",\"from\":null,\"to\":", "}\n"]
            }
        };
        if self.format != Format::Plain {
            out.extend(itoa::Buffer::new().format(disk).as_bytes());
        }
        if let Some(from) = from {
            out.extend(before.as_bytes());
            self.peg(from, out);
        }
        out.extend(if from.is_some() { between } else { instead }.as_bytes());
        self.peg(to, out);
        out.extend(after.as_bytes());
    }
}
