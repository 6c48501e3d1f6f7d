//! The subcommands.

mod check;
mod flags;
mod input;
mod judge;
mod moves;
mod show;

use clap::Parser;
use flags::PuzzleFlags;
use hanoi_grid::{options::OptionError, puzzles};
use std::io::{self, Write};

pub const DONE: u8 = 0;
pub const UNSOLVED: u8 = 1;
pub const BAD_INPUT: u8 = 2;

pub enum Failure {
    Input(String),
    Impossible(String),
    Output(io::Error),
}

impl From<OptionError> for Failure {
    fn from(error: OptionError) -> Self {
        Self::Input(error.message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Exact answers, moves and pictures for Towers of Hanoi puzzles
#[derive(Parser)]
#[command(name = "hanoi", version, after_help = AFTER_HELP)]
enum Command {
    /// Print the minimum number of moves (for balls, the most balls), or `impossible`
    #[command(after_help = "Example:\n  hanoi count grid --disks 10 --size 4")]
    Count(PuzzleFlags),
    Moves(moves::Moves),
    Show(show::Show),
    Judge(judge::Judge),
    Check(check::Check),
}

const AFTER_HELP: &str = "\
Examples:
  hanoi count grid --disks 10 --size 4
  hanoi moves classic --disks 64 --skip 1000000 --take 5
  hanoi show grid --disks 10 --size 4 --step 22 --format svg > figure.svg
  hanoi judge grid contest.in
  hanoi check classic --disks 3 class/*.txt

Exit status: 0 done; 1 a list that does not solve its puzzle, or moves asked of an impossible one; \
2 bad input.";

/// Returns the exit status.
pub fn run() -> Result<u8, Failure> {
    let command = Command::parse();
    let out = &mut io::stdout().lock();
    match command {
        Command::Count(PuzzleFlags(options)) => match puzzles::build(&options)?.solution() {
            Some(solution) => writeln!(out, "{}", solution.count())?,
            None => writeln!(out, "impossible")?,
        },
        Command::Moves(moves) => moves.run(out)?,
        Command::Show(show) => show.run(out)?,
        Command::Judge(judge) => judge.run(out)?,
        Command::Check(check) => return check.run(out),
    }
    out.flush()?;
    Ok(DONE)
}
