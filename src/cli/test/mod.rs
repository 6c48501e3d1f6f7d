//! `hanoi test`

mod program;
mod report;

use super::{DONE, Failure, UNSOLVED, flags::puzzle_names, help};
use crate::{
    messages::say,
    options::Options,
    puzzles::{self, PUZZLE},
    text::contest_test::{Plan, Trial},
};
use program::Program;
use std::{
    ffi::OsString,
    io::{self, Write},
    time::Duration,
};

#[derive(clap::Args)]
#[command(about = say!("Run a contest program on every legal input, and find where it fails"))]
#[command(after_help = help::examples(&[
    "hanoi test grid -- python3 grid.py",
    "hanoi test grid --one-case --largest 20 -- ./a.out",
    "hanoi test classic --largest 16 --time-limit 2 -- ./a.out",
    "hanoi test balls --format json -- java Main",
]))]
pub struct Test {
    #[arg(value_parser = puzzle_names(), ignore_case = true)]
    puzzle: String,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(allow_negative_numbers = true, help = say!("The time that one run may take"))]
    time_limit: Duration,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(help = say!("Leave out the cases that have a larger number than this"))]
    largest: Option<u32>,
    #[arg(long, help = say!("For a grid program that reads one pair “d n”, without a count"))]
    one_case: bool,
    #[arg(last = true, required = true)]
    #[arg(help = say!("The program and its arguments. No shell reads them"))]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or_else(|| say!("It must be a number of seconds above 0, such as 2 or 0.5."))
}

impl Test {
    /// Returns the exit status.
    pub(super) fn run(self, out: &mut dyn Write) -> Result<u8, Failure> {
        let kind = puzzles::kind(&Options::default().with(PUZZLE.name, &self.puzzle))?;
        let program = Program::new(self.command, self.time_limit)?;
        let plan = Plan::new(kind, self.largest, self.one_case).map_err(Failure::Input)?;
        let mut trial =
            Trial { plan: &plan, program: &|input| program.run(input), with_moves: None };
        let finding = trial.run()?;
        let report = match (self.format, &finding) {
            (Format::Json, _) => serde_json::to_string(&report::json(kind, finding.as_ref()))
                .map_err(io::Error::from)?,
            (Format::Text, None) => plan.accepted(trial.with_moves == Some(true)),
            (Format::Text, Some(finding)) => report::failed(&plan, finding, self.time_limit),
        };
        match writeln!(out, "{report}") {
            // A reader that has left must not turn a failure into a pass.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(if finding.is_none() { DONE } else { UNSOLVED }),
        }
    }
}
