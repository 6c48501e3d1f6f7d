//! Cuts a line into numbers, letters, words and marks.

use super::vocabulary::{Meaning, meaning, way};
use crate::model::Pegs;

/// So many tokens of a line are looked at.
pub const MOST_TOKENS: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Number,
    /// A single letter, or a word that is used like one.
    Name,
    /// Only on a grid.
    Direction,
    Word,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub meaning: Option<Meaning>,
    pub follows_a_space: bool,
}

impl Token<'_> {
    /// Whether it may differ between the lines that one statement prints.
    pub fn is_value(&self) -> bool {
        !matches!(self.kind, Kind::Word | Kind::Mark)
    }

    /// Whether it leads from one peg to another.
    pub fn is_link(&self) -> bool {
        self.kind == Kind::Direction || matches!(self.meaning, Some(Meaning::To | Meaning::Back))
    }
}

pub fn has(tokens: &[Token], meaning: Meaning) -> bool {
    tokens.iter().any(|token| token.meaning == Some(meaning))
}

pub fn count(tokens: &[Token], kind: Kind) -> usize {
    tokens.iter().filter(|token| token.kind == kind).count()
}

pub fn tokens(mut rest: &str, pegs: Pegs) -> Vec<Token<'_>> {
    let next = || {
        let follows_a_space = rest.starts_with(|c: char| c.is_ascii_whitespace());
        let (mut kind, length) = first(rest.trim_ascii_start(), pegs)?;
        let text;
        (text, rest) = rest.trim_ascii_start().split_at(length);
        let meaning = if kind == Kind::Number { None } else { meaning(text) };
        // `r2` and `r=2` are rows.
        let is_label = length == 1 && rest.starts_with(|c: char| c.is_ascii_digit() || c == '=');
        if pegs.is_cells() && way(text).is_some() && !is_label {
            kind = Kind::Direction;
        }
        Some(Token { kind, text, meaning, follows_a_space })
    };
    let mut tokens = Vec::with_capacity(32);
    tokens.extend(std::iter::from_fn(next).take(MOST_TOKENS));
    tokens
}

/// The kind and the length of the token that a text begins with.
pub fn first(text: &str, pegs: Pegs) -> Option<(Kind, usize)> {
    let initial = text.chars().next()?;
    Some(match script(initial) {
        Some(script) => match word_length(text, initial, script, pegs) {
            length if length == initial.len_utf8() && script == Script::Alphabet => {
                (Kind::Name, length)
            }
            length => (Kind::Word, length),
        },
        None if initial.is_ascii_digit() => (Kind::Number, quantity_length(text)),
        None if text.starts_with("<-") || text.starts_with("<=") => (Kind::Mark, 2),
        None => (Kind::Mark, initial.len_utf8()),
    })
}

/// The value and the length of the whole number that a text begins with. `2.0` and `2nd` are 2.
pub fn whole_number(text: &str) -> Option<(u32, usize)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let add =
        |value: u32, digit: u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    let value = text.bytes().take(length).fold(0, add);
    let has_suffix = match text.as_bytes()[length..].split_first_chunk() {
        Some((b".0" | b"st" | b"nd" | b"rd" | b"th", after)) => {
            !after.first().is_some_and(u8::is_ascii_alphanumeric)
        }
        _ => false,
    };
    (length > 0).then_some((value, length + 2 * usize::from(has_suffix)))
}

/// `0.01`, `1.5e-05`, `2^3` and `12:30` are one number each.
fn quantity_length(text: &str) -> usize {
    let mut length = 0;
    while let Some((_, digits)) = whole_number(&text[length..]) {
        length += digits;
        length += match text.as_bytes()[length..] {
            [b'.' | b'^' | b'/', b'0'..=b'9', ..] | [b':', b'0'..=b'9', b'0'..=b'9', ..] => 1,
            [b'e' | b'E', b'-' | b'+', b'0'..=b'9', ..] => 2,
            _ => break,
        };
    }
    length
}

/// A word ends where the script changes, since many languages put no space there.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    Alphabet,
    Hiragana,
    /// Stands next to a peg's name, and is a word by itself.
    Particle,
    Other,
}

fn script(letter: char) -> Option<Script> {
    Some(match letter {
        _ if !letter.is_alphabetic() => return None,
        'A'..='ԯ' | 'Ḁ'..='ỿ' => Script::Alphabet,
        'ぁ'..='ゟ' => Script::Hiragana,
        _ if "从從由到至移柱步次에으로".contains(letter) => Script::Particle,
        _ => Script::Other,
    })
}

fn word_length(text: &str, initial: char, own: Script, pegs: Pegs) -> usize {
    let (mut length, mut last) = (initial.len_utf8(), initial);
    for next in text[length..].chars() {
        // `pegA` and `BMove` are two words each.
        let starts_a_word = next.is_ascii_uppercase()
            && (!last.is_uppercase()
                || text.as_bytes().get(length + 1).is_some_and(u8::is_ascii_lowercase));
        if script(next) != Some(own) || own == Script::Particle || starts_a_word {
            break;
        }
        (length, last) = (length + next.len_utf8(), next);
    }
    let is_peg = |letter: char| letter.to_digit(36).is_some_and(|digit| digit < 10 + pegs.count());
    // `AC` and `AtoC` begin with a peg.
    let is_pair = length == 2 && is_peg(last) || length == 3 && text[..3].ends_with("to");
    if is_pair && pegs.is_lettered() && is_peg(initial) { 1 } else { length }
}
