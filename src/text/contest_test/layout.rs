//! Names the first line that a judge would not take, though its value may be right.

use super::{answers::Answer, judged_lines, value::is_among};
use crate::messages::{quoted, say};
use std::fmt;

/// It displays as a sentence.
pub struct WrongLine {
    number: usize,
    expected: Option<String>,
    got: Option<String>,
    /// The expected line, as the sentence has it.
    shown: String,
}

pub fn first_fault(right: &str, output: &str) -> Option<WrongLine> {
    let (mut expected, mut got) = (judged_lines(right), judged_lines(output));
    let mut number = 0;
    loop {
        number += 1;
        match (expected.next(), got.next()) {
            (None, None) => return None,
            (expected, got) if expected == got => {}
            // The fault is in what follows.
            (None, Some("")) | (Some(""), None) => {}
            (expected, got) => {
                let shown = quoted(expected.unwrap_or_default());
                let [expected, got] = [expected, got].map(|line| line.map(str::to_owned));
                return Some(WrongLine { number, expected, got, shown });
            }
        }
    }
}

impl WrongLine {
    /// Keeps a label such as `Grid #2:`, which is a matter of format.
    pub fn hide_value(&mut self) {
        let labelled = self.expected.as_ref().and_then(|line| line.split_once(':'));
        self.shown = quoted(&labelled.map_or("…".into(), |(label, _)| format!("{label}: …")));
    }
}

impl fmt::Display for WrongLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (line, expected) = (self.number.to_string(), &self.shown);
        formatter.write_str(&match (self.expected.as_deref(), self.got.as_deref()) {
            (_, Some("")) => say!("Line {line} is a blank line too many.", line),
            (_, None) => say!("Line {line} is missing: expected {expected}.", line, expected),
            (None, Some(got)) => {
                say!("Line {line}, {got}, comes after the last answer.", line, got = quoted(got))
            }
            (Some(""), Some(got)) => {
                say!("A blank line is missing before line {line}, {got}.", line, got = quoted(got))
            }
            (Some(right), Some(got)) => describe_difference(line, right, expected, got),
        })
    }
}

fn describe_difference(line: String, right: &str, expected: &str, text: &str) -> String {
    let got = quoted(text);
    let before = text.strip_suffix(right).filter(|before| before.ends_with([' ', ':', '>', '?']));
    if let Some(stray) = before.map(str::trim).filter(|stray| !stray.is_empty()) {
        return say!(
            "Line {line} has {stray} before the answer. A judge takes no prompts or other text.",
            line,
            stray = quoted(stray),
        );
    }
    match (Answer::read(right), Answer::read(text)) {
        _ if right.eq_ignore_ascii_case(text) => say!(
            "Line {line} differs in capital letters: expected {expected}, but got {got}.",
            line,
            expected,
            got,
        ),
        (_, None) => say!(
            "Line {line}, {got}, is not an answer. A judge takes no prompts or other text.",
            line,
            got,
        ),
        (Some(right), Some(given))
            if right.label != given.label && right.is_labelled_like(&given) =>
        {
            say!(
                "Line {line} has the wrong case number: expected {expected}, but got {got}.",
                line,
                expected,
                got,
            )
        }
        (Some(right), Some(given))
            if right.value != given.value
                && !given.value.contains(' ')
                && is_among(right.value, given.value) =>
        {
            say!(
                "Line {line} writes the value another way: expected {expected}, but got {got}.",
                line,
                expected,
                got,
            )
        }
        _ => say!("Line {line} should be {expected}, but is {got}.", line, expected, got),
    }
}
