//! Users' text inside a sentence.

use super::say;

/// Users' text in a message: quoted, cut short, and without control characters.
pub fn quoted(text: &str) -> String {
    say!("“{text}”", text = excerpt(text, 40))
}

/// At most `longest` characters of users' text, without control characters.
pub fn excerpt(text: &str, longest: usize) -> String {
    let visible = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().take(longest).map(visible).chain(text.chars().nth(longest).map(|_| '…')).collect()
}
