//! Tells whose work a text holds: one student's, or a class's.

use super::{
    MOST_ROWS,
    list::{self, Line},
    roster::Roster,
    too_large,
};
use crate::{
    input::InputError,
    text::check::results::{self, Found},
};

/// A list in which only one student has a result looks like that student's message, so the way
/// that a text has arrived decides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// Each line is another student's.
    AsList,
    /// It is one student's, unless it is a table or has results on several lines.
    AsFile,
    /// It is one student's, unless its name says that it is a table.
    InZip,
}

pub enum Shape<'a> {
    /// It may be a list of moves, or a roster in which nobody has handed anything in.
    NoResults,
    /// The first line that has a result, and how many other lines there are.
    OneStudent(Line<'a>, usize),
    List(Vec<Line<'a>>),
    Roster(Roster),
}

pub const TABLES: &[&str] = &["csv", "tsv"];

pub fn ends_in(file: Option<&str>, extensions: &[&str]) -> bool {
    let extension = file.and_then(|name| name.rsplit_once('.')).unwrap_or_default().1;
    extensions.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

pub fn of<'a>(
    file: Option<&str>,
    text: &'a str,
    found: &'a [Found],
    arrival: Arrival,
) -> Result<Shape<'a>, InputError> {
    if found.is_empty() {
        return Ok(Shape::NoResults);
    }
    let is_named_a_table = ends_in(file, TABLES);
    let is_a_submission = arrival == Arrival::InZip && !is_named_a_table;
    let roster = if is_a_submission { None } else { Roster::read(text, found, is_named_a_table)? };
    let mut lines: Vec<Line> = list::read(text, found).take(MOST_ROWS + 1).collect();
    let first = lines.iter().position(|line| !line.found.is_empty());
    let has_one_result = lines.iter().filter(|line| !line.found.is_empty()).count() == 1;
    let is_a_message = has_one_result && (roster.is_none() || lines.len() == 1);
    match (first, roster) {
        (Some(first), _) if is_a_submission || arrival != Arrival::AsList && is_a_message => {
            Ok(Shape::OneStudent(lines.swap_remove(first), lines.len()))
        }
        (_, Some(roster)) => Ok(Shape::Roster(roster)),
        _ if lines.len() > MOST_ROWS => Err(too_large()),
        _ => Ok(Shape::List(lines)),
    }
}

/// Whether a text may be a class's work or is a quiz, and so has no one list of moves to play.
pub fn is_pile(text: &str) -> bool {
    let found = results::find(text);
    match of(None, text, &found, Arrival::AsFile) {
        Ok(Shape::NoResults) => false,
        Ok(Shape::OneStudent(_, 0)) => {
            !results::only(&found).is_some_and(|only| only.is_ok_and(|it| it.is_a_game()))
        }
        _ => true,
    }
}
