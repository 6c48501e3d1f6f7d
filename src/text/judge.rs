//! Contest input to contest output.

use super::{Format, write_moves};
use crate::{
    input::{InputError, within_limit},
    messages::say,
    model::Count,
    options::OptionError,
    puzzles::{Kind, contest::ContestOutput},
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
    kind.contest.judge(text)
}

/// Refuses the `moves` option where the contest output has no moves.
pub fn expect_listed_moves(kind: &Kind) -> Result<(), OptionError> {
    if kind.contest.lists_moves {
        return Ok(());
    }
    let message = say!("moves is not an option of judge {puzzle}.", puzzle = kind.name);
    Err(OptionError::new("moves", message))
}

/// Writes each case's moves as bare numbers: the first so many, or all.
pub fn write_case_moves(
    kind: &Kind,
    judged: &ContestOutput,
    most: Option<&Count>,
    out: &mut dyn Write,
) -> io::Result<()> {
    for &case in &judged.cases {
        let puzzle = kind.contest.puzzle(case);
        write_moves(
            &*puzzle,
            &*puzzle.solution_or_start(),
            (&Count::ZERO, most),
            Format::Plain,
            out,
        )?;
    }
    Ok(())
}

pub fn case_moves(kind: &Kind, judged: &ContestOutput, most: Option<&Count>) -> String {
    let mut moves = Vec::new();
    write_case_moves(kind, judged, most, &mut moves).expect("a vector takes any bytes");
    String::from_utf8_lossy(&moves).into_owned()
}
