//! `hanoi moves`

use super::{Failure, flags::PuzzleFlags, help};
use crate::{
    messages::say,
    model::Count,
    options::{self, OptionError, number},
    puzzles,
    text::{Format, write_moves},
};
use std::io::Write;

#[derive(clap::Args)]
#[command(about = say!("Print the moves, from any step on"))]
#[command(after_help = after_help())]
pub struct Moves {
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[arg(long, value_name = "K", default_value = "0", allow_negative_numbers = true)]
    #[arg(help = say!("Leave out the first K moves"))]
    skip: String,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help = say!("Stop after N moves"))]
    take: Option<String>,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

fn after_help() -> String {
    help::examples(&[
        "hanoi moves grid --disks 5 --size 3 --format csv",
        "hanoi moves classic --disks 64 --skip 9223372036854775807 --take 3",
    ])
}

fn take(text: &str) -> Result<Count, OptionError> {
    let refuse = |fault| OptionError::bad_value("take", say!("a whole number"), text, fault);
    number::parse(text.trim()).map_err(refuse)
}

impl Moves {
    pub(super) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let puzzle = puzzles::build(&self.puzzle.0)?;
        let take = self.take.as_deref().map(take).transpose()?;
        let Some(solution) = puzzle.solution() else {
            return Err(Failure::Impossible(puzzle.caption(&Count::ZERO).sentence()));
        };
        let skip = options::step("skip", &self.skip, 0, &solution.count())?;
        Ok(write_moves(&*puzzle, &*solution, (&skip, take.as_ref()), self.format, out)?)
    }
}
