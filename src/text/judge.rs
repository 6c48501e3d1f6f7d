//! Contest input to contest output.

use super::{Format, write_moves};
use crate::{
    input::{InputError, within_limit},
    messages::say,
    model::Count,
    options::OptionError,
    puzzles::{
        self, Kind,
        contest::{ContestInput, ContestOutput},
    },
};
use std::io::{self, Write};

/// In bytes.
pub const JUDGE_LIMIT: usize = 16_000_000;

/// Answers a contest input whole, or refuses it whole.
///
/// ```
/// use hanoi_grid::{puzzles::grid, text::judge};
///
/// assert_eq!(judge(&grid::KIND, "1\n2 2\n").unwrap().output, "Grid #1: 4\n\n");
/// ```
pub fn judge(kind: &Kind, text: &str) -> Result<ContestOutput, InputError> {
    within_limit(text.len(), JUDGE_LIMIT)?;
    (kind.contest.judge)(&ContestInput::read(text)?)
}

/// Refuses the `moves` option where the contest output has no moves.
pub fn expect_listed_moves(kind: &Kind) -> Result<(), OptionError> {
    if kind.contest.lists_moves {
        return Ok(());
    }
    let message = say!("moves is not an option of judge {puzzle}.", puzzle = kind.name);
    Err(OptionError::new("moves", message))
}

/// Writes each case's moves as bare numbers.
pub fn write_case_moves(
    kind: &Kind,
    judged: &ContestOutput,
    out: &mut dyn Write,
) -> io::Result<()> {
    for &case in &judged.cases {
        let puzzle = puzzles::build(&(kind.contest.options)(case)).map_err(io::Error::other)?;
        if let Some(solution) = puzzle.solution() {
            write_moves(&*puzzle, &*solution, (&Count::ZERO, None), Format::Plain, out)?;
        }
    }
    Ok(())
}
