//! `hanoi judge`

use super::{Failure, flags::puzzle_names, input};
use hanoi_grid::{
    options::Options,
    puzzles::{self, PUZZLE},
    text::{self, Input},
};
use std::{io::Write, path::PathBuf};

/// Turn contest input into contest output
#[derive(clap::Args)]
#[command(after_help = "Input:
  grid     g, then g pairs `d n`; or one pair alone
  classic  n
  balls    T, then T peg counts

Examples:
  hanoi judge grid contest.in
  echo 3 | hanoi judge classic --moves")]
pub struct Judge {
    #[arg(value_parser = puzzle_names(), ignore_case = true)]
    puzzle: String,
    /// [default: standard input]
    file: Option<PathBuf>,
    /// classic: after the count, print each move as `a b`
    #[arg(long)]
    moves: bool,
}

impl Judge {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let kind = puzzles::kind(&Options::parse(&format!("{}={}", PUZZLE.name, self.puzzle)))?;
        if self.moves {
            kind.expect_listed_moves()?;
        }
        let file = self.file.as_deref();
        let source = file.map_or(String::new(), |file| format!("{}: ", file.display()));
        let ruling = input::read(file, Input::LIMIT, |input| text::judge(kind, input));
        let ruling = ruling.map_err(|error| Failure::Input(format!("{source}{error}")))?;
        out.write_all(ruling.output.as_bytes())?;
        if self.moves {
            ruling.write_moves(out)?;
        }
        Ok(())
    }
}
