//! `hanoi check`

use super::{BAD_INPUT, DONE, Failure, UNSOLVED, flags::PuzzleFlags, help, input};
use crate::{
    messages::say,
    puzzles::{
        STEP,
        quiz::{QUESTIONS, SEED},
    },
    text::{
        Arrival, CHECK_LIMIT, InputError, ListQuestion, ListTerms, Pile, PileRow, Reading, Report,
        write_table,
    },
};
use serde::Serialize;
use std::{
    io::{self, Write},
    path::PathBuf,
};

#[derive(clap::Args)]
#[command(about = say!("Mark move lists, results and rosters"))]
#[command(after_help = after_help())]
pub struct Check {
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[arg(value_name = "FILE", help = say!("[default: standard input]"))]
    files: Vec<PathBuf>,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    #[arg(long, allow_hyphen_values = true)]
    #[arg(help = say!("How a move's line is worded. One without pegs skips its lines. May be repeated"))]
    pattern: Vec<String>,
    #[arg(long, value_name = "NAMES")]
    #[arg(help = say!("What a list calls the pegs, in the board's order. May be repeated for a class"))]
    peg_names: Vec<String>,
    #[arg(long, overrides_with = "when_asked", help = say!("Use the patterns and names only for lists that raise a question"))]
    when_asked: bool,
    #[arg(long, help = say!("Accept a tower that ends on another peg than the goal"))]
    any_goal: bool,
    #[arg(long, value_name = "N", help = say!("Flag a quiz with another number of questions"))]
    questions: Option<String>,
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[arg(help = say!("The seed that the whole class was given"))]
    seed: Option<String>,
    #[arg(long, value_name = "K", help = say!("The step at which a game was set to begin"))]
    step: Option<String>,
}

fn after_help() -> String {
    let lists = say!(
        "Lists are read as programs print them: `1 3`, `A -> C`, \
         `Move disk 1 from rod A to rod C`, `(1, 1) -> (2, 1)`, `1,1 down`, `ball 7 on peg 2` \
         and the like."
    );
    let examples = help::examples(&[
        "python3 hanoi.py | hanoi check classic --disks 3",
        "hanoi check classic --disks 3 --pattern '{disk}: {from} to {to}' --peg-names ruler,glue,pen",
        "hanoi check grid --disks 5 --size 3 class/*.txt",
        "hanoi check balls --pegs 4 --format csv class/*.txt > marks.csv",
        "hanoi check grid --disks 5 --size 3 --questions 8 --format csv form.xlsx > marks.csv",
    ]);
    let status = say!(
        "Exit status: 0 every list solves the puzzle; 1 some list does not, or a quiz is flagged; \
         2 some file cannot be judged."
    );
    [lists, examples, status].join("\n\n")
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(help = say!("The verdict in sentences"))]
    Text,
    #[value(help = say!("One JSON object a line"))]
    Json,
    #[value(help = say!("A table of marks for a spreadsheet"))]
    Csv,
}

/// What is said about one file or row.
#[derive(Serialize)]
struct Mark<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    report: Option<&'a Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a InputError>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<&'a Reading>,
}

impl Check {
    /// Returns the exit status of the worst row.
    pub(super) fn run(self, out: &mut dyn Write) -> Result<u8, Failure> {
        let rows = self.rows()?;
        for row in rows.iter().filter(|row| row.question.is_none()) {
            if let Some(error) = &row.error {
                eprintln!("hanoi: {}{error}", heading(row));
            }
        }
        for question in ListQuestion::all_of(&rows) {
            ask(&question, rows.len() > 1);
        }
        // Among several rows, a refused one keeps its line, so that no student goes missing.
        let students = || rows.iter().filter(|row| !row.is_blank());
        let mut shown = students().filter(|row| row.report.is_some() || rows.len() > 1);
        match self.format {
            Format::Text => shown.try_for_each(|row| write_text(row, out))?,
            Format::Json => shown.try_for_each(|row| write_json(row, out))?,
            Format::Csv => write_table(&rows, out)?,
        }
        let status = |row: &PileRow| match &row.report {
            Some(report) if report.is_accepted() => DONE,
            Some(_) => UNSOLVED,
            None => BAD_INPUT,
        };
        Ok(students().map(status).max().unwrap_or(DONE))
    }

    fn rows(&self) -> Result<Vec<PileRow>, Failure> {
        let mut assignment = self.puzzle.0.clone();
        for (spec, given) in [(QUESTIONS, &self.questions), (SEED, &self.seed), (STEP, &self.step)]
        {
            if let Some(text) = given {
                assignment.add(spec.name, text);
            }
        }
        let mut pile = Pile::of_assignment(&assignment)?;
        pile.read_lists(self.list_terms()).map_err(|error| Failure::Input(error.cause))?;
        // Nobody wants a table of one row, so a single file is taken to hold the class.
        let is_a_list = self.format == Format::Csv && self.files.len() < 2;
        let arrival = if is_a_list { Arrival::AsList } else { Arrival::AsFile };
        let paths = self.files.iter().map(|path| Some(path.as_path()));
        for path in paths.chain(self.files.is_empty().then_some(None)) {
            let file = path.map(|path| path.display().to_string());
            match input::read(path, CHECK_LIMIT) {
                Ok(bytes) => pile.add_bytes(file.as_deref(), &bytes, arrival),
                Err(error) => pile.add_unread(file.as_deref(), error),
            }
        }
        Ok(pile.finish())
    }

    fn list_terms(&self) -> ListTerms {
        let is_a_zip =
            |file: &PathBuf| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let reading = |patterns: &[String], names: &str| Reading {
            patterns: patterns.into(),
            peg_names: names.into(),
        };
        let mut readings: Vec<_> =
            self.peg_names.iter().map(|it| reading(&self.pattern, it)).collect();
        // The patterns or the names alone may fit a list of a class, but half an answer is none.
        if !self.when_asked || readings.is_empty() {
            readings.push(reading(&self.pattern, ""));
            readings.extend(self.peg_names.iter().map(|names| reading(&[], names)));
        }
        readings.retain(|reading| *reading != Reading::default());
        ListTerms {
            is_contest: false,
            programs: Default::default(),
            readings,
            is_one_list: self.files.len() < 2
                && self.peg_names.len() < 2
                && !self.files.iter().any(is_a_zip),
            when_asked: self.when_asked,
            answers: Vec::new(),
            any_goal: self.any_goal,
        }
    }
}

/// In a class, an answer must not change how the other lists are read.
fn ask(ListQuestion { cause, offer, otherwise, files, .. }: &ListQuestion, is_in_a_class: bool) {
    let flags = |Reading { patterns, peg_names }: &Reading| {
        let mut flags = Vec::from_iter(is_in_a_class.then(|| "--when-asked".to_owned()));
        flags.extend(patterns.iter().map(|it| format!("--pattern {}", for_a_shell(it))));
        flags.push(format!("--peg-names {}", for_a_shell(peg_names)));
        flags.join(" ")
    };
    let file = if files[0].is_empty() { String::new() } else { printable(&files[0]) + ": " };
    eprintln!("hanoi: {file}{cause}");
    eprintln!("  {}", say!("If so, add: {flags}", flags = flags(offer)));
    if let Some(otherwise) = otherwise {
        eprintln!("  {}", say!("If not, add: {flags}", flags = flags(otherwise)));
    }
    if let others @ 1.. = files.len() - 1 {
        let same = say!(
            "{others} other list has the same question."
                | "{others} other lists have the same question.",
            others
        );
        eprintln!("  {same}");
    }
}

/// A pattern has a student's words, which must stay text when they are pasted into a shell.
fn for_a_shell(text: &str) -> String {
    format!("'{}'", printable(text).replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}

/// A student's words must not steer the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn heading(row: &PileRow) -> String {
    row.file.iter().chain(&row.name).map(|part| printable(part) + ": ").collect()
}

fn write_text(row: &PileRow, out: &mut dyn Write) -> io::Result<()> {
    let refusal = |error: &InputError| say!("Not judged. {cause}", cause = error.to_string());
    let words = row.report.as_ref().map(sentences).or(row.error.as_ref().map(refusal));
    writeln!(out, "{}{}", heading(row), words.unwrap_or_default())
}

fn write_json(row: &PileRow, out: &mut dyn Write) -> io::Result<()> {
    let mark = Mark {
        file: row.file.as_deref(),
        name: row.name.as_deref(),
        report: row.report.as_ref(),
        error: row.error.as_ref(),
        offer: row.question.as_ref().map(|question| &question.offer),
    };
    writeln!(out, "{}", serde_json::to_string(&mark)?)
}

fn sentences(report: &Report) -> String {
    let notes: String = report.notes.iter().map(|note| format!(" {note}")).collect();
    format!("{}{notes}", report.summary)
}
