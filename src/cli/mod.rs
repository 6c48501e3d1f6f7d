//! The subcommands.

mod check;
mod flags;
mod help;
mod input;
mod judge;
mod language;
mod moves;
mod quiz;
mod show;
mod test;

use crate::{messages::say, options::OptionError, puzzles};
use clap::{CommandFactory, FromArgMatches, Parser};
use flags::PuzzleFlags;
use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

const DONE: u8 = 0;
const UNSOLVED: u8 = 1;
const BAD_INPUT: u8 = 2;

enum Failure {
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

#[derive(Parser)]
#[command(about = say!("Exact answers, moves and pictures for Towers of Hanoi puzzles"))]
#[command(name = "hanoi", version, after_help = after_help())]
enum Command {
    #[command(about = say!(
        "Print the minimum number of moves (for balls, the most balls), or `impossible`"
    ))]
    #[command(after_help = help::examples(&["hanoi count grid --disks 10 --size 4"]))]
    Count(PuzzleFlags),
    Moves(moves::Moves),
    Show(show::Show),
    Quiz(quiz::Quiz),
    Judge(judge::Judge),
    Test(test::Test),
    Check(check::Check),
}

fn after_help() -> String {
    let examples = help::examples(&[
        "hanoi count grid --disks 10 --size 4",
        "hanoi moves classic --disks 64 --skip 1000000 --take 5",
        "hanoi show grid --disks 10 --size 4 --step 22 --format svg > figure.svg",
        "hanoi quiz grid --seed week3 --format html > worksheet.html",
        "hanoi judge grid contest.in",
        "hanoi test grid -- python3 grid.py",
        "hanoi check classic --disks 3 class/*.txt",
    ]);
    let status = say!(
        "Exit status: 0 done; 1 a list that does not solve its puzzle, \
         a program that is not accepted, or moves asked of an impossible one; 2 bad input."
    );
    [examples, status].join("\n\n")
}

/// Runs the program on its arguments.
pub fn main() -> ExitCode {
    let (status, cause) = match run() {
        Ok(status) => return ExitCode::from(status),
        // The reader has seen enough, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => {
            (BAD_INPUT, say!("Cannot write the output: {error}.", error = error.to_string()))
        }
        Err(Failure::Input(cause)) => (BAD_INPUT, cause),
        Err(Failure::Impossible(cause)) => (UNSOLVED, cause),
    };
    eprintln!("hanoi: {cause}");
    ExitCode::from(status)
}

/// Returns the exit status.
fn run() -> Result<u8, Failure> {
    language::choose();
    let matches = language::offered_by(Command::command()).get_matches();
    let command = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let out = &mut io::stdout().lock();
    match command {
        Command::Count(PuzzleFlags(options)) => match puzzles::build(&options)?.solution() {
            Some(solution) => writeln!(out, "{}", solution.count())?,
            None => writeln!(out, "impossible")?,
        },
        Command::Moves(moves) => moves.run(out)?,
        Command::Show(show) => show.run(out)?,
        Command::Quiz(quiz) => quiz.run(out)?,
        Command::Judge(judge) => judge.run(out)?,
        Command::Test(test) => return test.run(out),
        Command::Check(check) => return check.run(out),
    }
    out.flush()?;
    Ok(DONE)
}
