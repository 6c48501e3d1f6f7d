//! A pile's marks as CSV that a spreadsheet opens unharmed.

use super::PileRow;
use std::io::{self, Write};

const COLUMNS: [&str; 8] = ["file", "name", "verdict", "moves", "cause", "score", "outOf", "seed"];

pub fn write_table(rows: &[PileRow], out: &mut dyn Write) -> io::Result<()> {
    // Without the byte-order mark, Excel garbles every name that is not ASCII.
    out.write_all("\u{feff}".as_bytes())?;
    let mut table =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    table.write_record(COLUMNS)?;
    for row in rows {
        table.write_record(cells(row))?;
    }
    table.flush()?;
    out.write_all(table.get_ref())
}

fn cells(PileRow { file, name, report, error, .. }: &PileRow) -> [String; 8] {
    let text = |text: Option<&String>| text.map_or(String::new(), |text| as_text(text));
    let number = |number: Option<usize>| number.map_or(String::new(), |it| it.to_string());
    let (report, error) = (report.as_ref(), error.as_ref().map(ToString::to_string));
    [
        text(file.as_ref()),
        text(name.as_ref()),
        report.map_or("error", |report| report.verdict.into()).to_owned(),
        number(report.filter(|it| it.score.is_none()).map(|it| it.moves)),
        text(report.map_or(error.as_ref(), |it| it.cause.as_ref())),
        number(report.and_then(|it| it.score)),
        number(report.and_then(|it| it.out_of)),
        text(report.and_then(|it| it.seed.as_ref())),
    ]
}

/// An apostrophe keeps a spreadsheet from running a formula, or rewriting `007`, `1-2` or `1e5`.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| {
        let is_formula =
            part.trim_start_matches([' ', '\t', '\r', '\n', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    let is_numeric = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || " .,:/-%$()eE".contains(c));
    // From twelve digits on, a number is shown rounded.
    let stays = text.len() < 12 && text.parse::<u64>().is_ok_and(|it| it.to_string() == text);
    if is_numeric && !stays {
        return format!("'{text}");
    }
    // In many countries, a spreadsheet starts a new cell at a semicolon.
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
