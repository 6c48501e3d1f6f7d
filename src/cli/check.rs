//! `hanoi check`

use super::{BAD_INPUT, DONE, Failure, UNSOLVED, flags::PuzzleFlags, help, input};
use crate::{
    messages::say,
    puzzles,
    text::{self, CHECK_LIMIT, InputError, Report},
};
use serde::Serialize;
use std::{
    io::{self, Write},
    path::PathBuf,
};

#[derive(clap::Args)]
#[command(about = say!("Judge move lists by the rules, one line a file"))]
#[command(after_help = after_help())]
pub struct Check {
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[arg(value_name = "FILE", help = say!("[default: standard input]"))]
    files: Vec<PathBuf>,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

fn after_help() -> String {
    let lists = say!(
        "Lists are read as programs print them: `1 3`, `A -> C`, \
         `Move disk 1 from rod A to rod C`, `(1, 1) -> (2, 1)`, `1,1 down`, `ball 7 on peg 2` \
         and the like."
    );
    let examples = help::examples(&[
        "python3 hanoi.py | hanoi check classic --disks 3",
        "hanoi check grid --disks 5 --size 3 class/*.txt",
        "hanoi check balls --pegs 4 --format json class/*.txt > marks.jsonl",
    ]);
    let status = say!(
        "Exit status: 0 every list solves the puzzle; 1 some list does not; \
         2 some file cannot be judged."
    );
    [lists, examples, status].join("\n\n")
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(help = say!("The verdict in sentences"))]
    Text,
    #[value(help = say!("One JSON object a line"))]
    Json,
}

/// What is said about one file.
#[derive(Serialize)]
struct Mark<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    report: Option<&'a Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a InputError>,
}

impl Check {
    /// Returns the exit status of the worst file.
    pub(super) fn run(self, out: &mut dyn Write) -> Result<u8, Failure> {
        let puzzle = puzzles::build(&self.puzzle.0)?;
        let paths = self.files.iter().map(|path| Some(path.as_path()));
        let mut worst = DONE;
        for path in paths.chain(self.files.is_empty().then_some(None)) {
            let result = input::read(path, CHECK_LIMIT, |list| text::check(&*puzzle, list));
            let file = path.map(|path| path.display().to_string());
            let source = file.as_ref().map_or(String::new(), |file| format!("{file}: "));
            worst = worst.max(match &result {
                Ok(report) if report.verdict.solves() => DONE,
                Ok(_) => UNSOLVED,
                Err(error) => {
                    eprintln!("hanoi: {source}{error}");
                    BAD_INPUT
                }
            });
            let (report, error) = (result.as_ref().ok(), result.as_ref().err());
            match (self.format, &result) {
                // Among several files, a refused one keeps its line, so that no student goes missing.
                (_, Err(_)) if self.files.len() < 2 => {}
                (Format::Text, Ok(report)) => writeln!(out, "{source}{}", sentences(report))?,
                (Format::Text, Err(error)) => writeln!(
                    out,
                    "{source}{}",
                    say!("Not judged. {cause}", cause = error.to_string())
                )?,
                (Format::Json, _) => {
                    let mark = Mark { file: file.as_deref(), report, error };
                    writeln!(out, "{}", serde_json::to_string(&mark).map_err(io::Error::from)?)?;
                }
            }
        }
        Ok(worst)
    }
}

fn sentences(report: &Report) -> String {
    let notes: String = report.notes.iter().map(|note| format!(" {note}")).collect();
    let reading = if report.guessed { format!(" [{}]", report.reading) } else { String::new() };
    format!("{}{notes}{reading}", report.summary)
}
