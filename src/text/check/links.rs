//! Finds our links in a text, whole or only their fragments, and the words beside them.

use crate::{
    input::lines,
    messages::excerpt,
    options::Options,
    puzzles::{ATTEMPT, quiz::RESPONSES},
};
use std::ops::Range;

/// What makes a link a student's work. A quiz that is cut off may have only the last.
const SIGNS: [&str; 3] = ["attempt=", "responses=", "mode=quiz"];
const LONGEST_NAME: usize = 200;
const MOST_LINES_IN_ROW: usize = 100;

pub struct Link {
    pub line: usize,
    pub options: Options,
}

impl Link {
    pub fn is_quiz(&self) -> bool {
        self.options.get("mode") == Some("quiz") || self.options.get(ATTEMPT.name).is_none()
    }
}

/// A line that is not blank, or a table's row whose quoted cells hold line breaks.
pub struct Entry {
    pub line: usize,
    /// What the line has besides its links.
    pub name: String,
    pub links: Vec<Link>,
}

/// Empty where the text has no link.
pub fn entries(text: &str) -> Vec<Entry> {
    if !has_sign(text) || lines(text).all(|(_, line)| next_link(line).is_none()) {
        return Vec::new();
    }
    let (mut rest, mut entries) = (lines(text).peekable(), Vec::new());
    while let Some(&(number, _)) = rest.peek() {
        let length = lines_in_row(rest.clone().map(|(_, line)| line)).unwrap_or(1);
        let row: Vec<_> = rest.by_ref().take(length).map(|(_, line)| line).collect();
        let entry = entry(number, &row.join(" "));
        if !(entry.name.is_empty() && entry.links.is_empty()) {
            entries.push(entry);
        }
    }
    entries
}

/// How many lines the first row of a CSV table takes. `None` where the quotes are not a table's.
fn lines_in_row<'a>(lines: impl Iterator<Item = &'a str>) -> Option<usize> {
    enum Cell {
        Empty,
        Plain,
        Open,
        Closed,
    }
    let mut cell = Cell::Empty;
    for (index, line) in lines.take(MOST_LINES_IN_ROW).enumerate() {
        for character in line.chars() {
            cell = match (cell, character) {
                (Cell::Open, '"') => Cell::Closed,
                (Cell::Open, _) | (Cell::Empty | Cell::Closed, '"') => Cell::Open,
                (_, ',' | ';' | '\t') => Cell::Empty,
                (Cell::Closed, _) => return None,
                _ => Cell::Plain,
            };
        }
        if !matches!(cell, Cell::Open) {
            return Some(index + 1);
        }
    }
    None
}

fn has_sign(text: &str) -> bool {
    SIGNS.iter().any(|sign| memchr::memmem::find(text.as_bytes(), sign.as_bytes()).is_some())
}

fn entry(line: usize, text: &str) -> Entry {
    let text = text.replace("&amp;", "&");
    let (mut rest, mut around, mut links) = (&*text, Vec::new(), Vec::<Link>::new());
    while let Some((fragment, options)) = next_link(rest) {
        around.push(without_address(&rest[..fragment.start]));
        rest = &rest[fragment.end..];
        // Markdown and HTML write a link twice.
        if links.last().is_none_or(|last| last.options != options) {
            links.push(Link { line, options });
        }
    }
    around.push(rest);
    let is_padding = |c: char| c.is_whitespace() || ":.<>()[]*`“”".contains(c);
    let cells = around.iter().flat_map(|part| part.split([',', ';', '\t', '"', '|']));
    let cells = cells.filter(|cell| !cell.chars().all(is_padding));
    let cells: Vec<_> =
        cells.map(|cell| cell.trim().trim_end_matches([':', '<', '(', '[', ' '])).collect();
    Entry { line, name: excerpt(&cells.join(", "), LONGEST_NAME), links }
}

fn is_outside(c: char) -> bool {
    !c.is_ascii() && !c.is_alphanumeric() || c.is_whitespace() || "#<>()[]\"'`*|".contains(c)
}

fn without_address(before: &str) -> &str {
    let Some(address) = before.strip_suffix('#') else { return before };
    let kept = address.trim_end_matches(|c: char| !c.is_whitespace() && !",;<([\"|：".contains(c));
    if address[kept.len()..].contains(['/', '.']) { kept } else { address }
}

/// Without another option beside it, a sign is only a word.
fn next_link(line: &str) -> Option<(Range<usize>, Options)> {
    line.split(is_outside).filter(|word| word.contains('&') && has_sign(word)).find_map(|word| {
        let fragment = without_other_cells(word);
        let options = Options::parse(&fragment.replace("&amp;", "&"));
        let has_work = options.get(ATTEMPT.name).or(options.get(RESPONSES.name)).is_some();
        let start = fragment.as_ptr().addr() - line.as_ptr().addr();
        (has_work || options.get("mode") == Some("quiz"))
            .then_some((start..start + fragment.len(), options))
    })
}

/// A comma may be in an option's value, or part the cells of a table. The student's work, a game,
/// a quiz or both, ends a link, so a comma after it is the table's.
fn without_other_cells(word: &str) -> &str {
    let first = &word[..word.find('&').unwrap_or(0)];
    let first_name = &first[..first.rfind('=').unwrap_or(0)];
    let link = &word[first_name.rfind([',', ';', ':']).map_or(0, |at| at + 1)..];
    let work = SIGNS.iter().filter_map(|sign| link.find(sign)).max().unwrap_or(0);
    let work_end = work + link[work..].find('~').unwrap_or(0);
    let ends_link = |&at: &usize| !link[..at].ends_with("&amp");
    let mut marks = link[work_end..].match_indices([',', ';']).map(|(at, _)| work_end + at);
    link[..marks.find(ends_link).unwrap_or(link.len())].trim_end_matches('.')
}
