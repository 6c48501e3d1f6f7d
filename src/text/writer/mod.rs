//! Writes moves as text, in constant memory.

mod line;
mod speller;

#[cfg(feature = "cli")]
use crate::messages::say;
use crate::model::{Count, Moves, Rules, Run, Solution, count::small};
use speller::Speller;
use std::{
    collections::HashMap,
    io::{self, Write},
};

/// How a move is written. Each takes one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// A sentence a move
    #[cfg_attr(feature = "cli", value(help = say!("A sentence a move")))]
    Text,
    /// Bare numbers
    #[cfg_attr(feature = "cli", value(help = say!("Bare numbers")))]
    Plain,
    /// A table with a header
    #[cfg_attr(feature = "cli", value(help = say!("A table with a header")))]
    Csv,
    /// One JSON object a line
    #[cfg_attr(feature = "cli", value(help = say!("One JSON object a line")))]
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
    fn text(&mut self, run: Run, moves: &mut dyn Moves, speller: &mut Speller) -> &[u8] {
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
