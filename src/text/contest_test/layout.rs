//! Names the first line that a judge would not take, though its value may be right.

use super::{answers::Answer, judged_lines, value::is_among};
use crate::messages::{quoted, say};

pub fn first_fault(right: &str, output: &str) -> Option<String> {
    let (mut expected, mut got) = (judged_lines(right), judged_lines(output));
    let mut line = 0usize;
    loop {
        line += 1;
        match (expected.next(), got.next()) {
            (None, None) => return None,
            (expected, got) if expected == got => {}
            // The fault is in what follows.
            (None, Some("")) | (Some(""), None) => {}
            (expected, got) => return Some(describe(line.to_string(), expected, got)),
        }
    }
}

fn describe(line: String, expected: Option<&str>, got: Option<&str>) -> String {
    match (expected, got) {
        (_, Some("")) => say!("Line {line} is a blank line too many.", line),
        (expected, None) => say!(
            "Line {line} is missing: expected {expected}.",
            line,
            expected = quoted(expected.unwrap_or_default()),
        ),
        (None, Some(got)) => {
            say!("Line {line}, {got}, comes after the last answer.", line, got = quoted(got))
        }
        (Some(""), Some(got)) => {
            say!("A blank line is missing before line {line}, {got}.", line, got = quoted(got))
        }
        (Some(expected), Some(got)) => describe_difference(line, expected, got),
    }
}

fn describe_difference(line: String, right: &str, text: &str) -> String {
    let (expected, got) = (quoted(right), quoted(text));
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
