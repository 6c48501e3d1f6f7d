//! `hanoi moves`

use super::{Failure, flags::PuzzleFlags};
use hanoi_grid::{
    Count, count,
    options::{self, OptionError},
    puzzles,
    text::{Format, write_moves},
    words::quoted,
};
use std::io::Write;

/// Print the moves, from any step on
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi moves grid --disks 5 --size 3 --format csv
  hanoi moves classic --disks 64 --skip 9223372036854775807 --take 3")]
pub struct Moves {
    #[command(flatten)]
    puzzle: PuzzleFlags,
    /// Leave out the first K moves
    #[arg(long, value_name = "K", default_value = "0", allow_negative_numbers = true)]
    skip: String,
    /// Stop after N moves
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    take: Option<String>,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

fn take(text: &str) -> Result<Count, OptionError> {
    let refuse = |fault| format!("must be a whole number; {} {fault}", quoted(text));
    count::parse(text.trim()).map_err(|fault| OptionError::new("take", refuse(fault)))
}

impl Moves {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let puzzle = puzzles::build(&self.puzzle.0)?;
        let take = self.take.as_deref().map(take).transpose()?;
        let Some(solution) = puzzle.solution() else {
            return Err(Failure::Impossible(puzzle.caption(&Count::ZERO).sentence()));
        };
        let skip = options::step("skip", &self.skip, 0, &solution.count())?;
        Ok(write_moves(&*puzzle, &*solution, (&skip, take.as_ref()), self.format, out)?)
    }
}
