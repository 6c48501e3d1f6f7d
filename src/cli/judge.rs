//! `hanoi judge`

use super::{Failure, flags::puzzle_names, help, input};
use crate::{
    messages::say,
    options::Options,
    puzzles::{self, PUZZLE},
    text::{self, JUDGE_LIMIT},
};
use std::{io::Write, path::PathBuf};

#[derive(clap::Args)]
#[command(about = say!("Turn contest input into contest output"))]
#[command(after_help = after_help())]
pub struct Judge {
    #[arg(value_parser = puzzle_names(), ignore_case = true)]
    puzzle: String,
    #[arg(help = say!("[default: standard input]"))]
    file: Option<PathBuf>,
    #[arg(long, help = say!("classic: after the count, print each move as `a b`"))]
    moves: bool,
}

fn after_help() -> String {
    let inputs = [
        format!("grid     {}", say!("g, then g pairs `d n`; or one pair alone")),
        "classic  n".to_owned(),
        format!("balls    {}", say!("T, then T peg counts")),
    ];
    let examples =
        help::examples(&["hanoi judge grid contest.in", "echo 3 | hanoi judge classic --moves"]);
    [help::section(say!("Input:"), &inputs), examples].join("\n\n")
}

impl Judge {
    pub(super) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let kind = puzzles::kind(&Options::default().with(PUZZLE.name, &self.puzzle))?;
        if self.moves {
            text::expect_listed_moves(kind)?;
        }
        let file = self.file.as_deref();
        let source = file.map_or(String::new(), |file| format!("{}: ", file.display()));
        // A byte-order mark selects UTF-16.
        let judged = input::read(file, JUDGE_LIMIT)
            .and_then(|bytes| text::judge(kind, &encoding_rs::UTF_8.decode(&bytes).0));
        let judged = judged.map_err(|error| Failure::Input(format!("{source}{error}")))?;
        out.write_all(judged.output.as_bytes())?;
        if self.moves {
            text::write_case_moves(kind, &judged, None, out)?;
        }
        Ok(())
    }
}
