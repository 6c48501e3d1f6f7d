//! The number of moves that a line states.

use super::{
    table::offset,
    tokens::Tokens,
    vocabulary::{Cue, Token, Topic, Value},
};
use crate::model::{Count, Pegs};

/// No line that states a count is longer, in bytes.
const LONGEST_CLAIM: usize = 8000;
/// Words that leave a stated count the list's own.
const HARMLESS: &str = "are be can completed done executed finished for made max maximum most needed \
    performed puzzle required taken takes took used was were with you";

/// What a line may give as the number of moves. In `2^3 - 1 = 7 moves`, any one may be it.
#[derive(Default)]
pub struct Claim {
    pub numbers: Vec<Count>,
    /// The line has no word that says what is counted.
    pub is_bare: bool,
    /// It ends in arithmetic, as `2^n - 1` does, so its last number is no count.
    pub is_formula: bool,
    /// It has a word that may change what is counted: `illegal`, `remaining`, `would`.
    pub is_qualified: bool,
}

impl Claim {
    pub fn of(line: &str, pegs: Pegs) -> Self {
        if line.len() > LONGEST_CLAIM {
            return Self::default();
        }
        let words = words(line, pegs);
        let is_unit = |token: Token| match token {
            Token::Topic(Topic::Disks) => !pegs.is_placing(),
            Token::Topic(Topic::Board | Topic::Time) | Token::Cue(Cue::Disk) | Token::Peg => true,
            _ => false,
        };
        let is_label = |token| {
            is_unit(token)
                || matches!(
                    token,
                    Token::Cue(_) | Token::Value(Value::Letter(_) | Value::Ordinal(_))
                )
        };
        // Beside words that are not known here, a total may be of anything.
        let is_plain = words.iter().all(|&(token, _)| token != Token::Unknown);
        let counts_moves = |token: Token| match token {
            Token::Topic(Topic::Disks) => pegs.is_placing(),
            Token::Topic(Topic::Total | Topic::Minimum) => is_plain,
            _ => token == Token::Topic(Topic::Moves),
        };
        let subject = words.iter().position(|&(token, _)| counts_moves(token));
        let token = |index: usize| words.get(index).map(|&(token, _)| token);
        let is_number = |index: usize| matches!(token(index), Some(Token::Value(Value::Number(_))));
        let mut numbers = Vec::new();
        for (index, (_, text)) in words.iter().enumerate().filter(|&(index, _)| is_number(index)) {
            let (before, after) = (token(index.wrapping_sub(1)), token(index + 1));
            // In "for 3 disks: 7", the noun belongs to the number before it.
            let is_labelled = before.is_some_and(is_label) && !is_number(index.wrapping_sub(2));
            let is_heading = line[offset(text, line) + text.len()..].starts_with(':');
            let is_other = is_labelled || after.is_some_and(is_unit) || subject > Some(index);
            if !is_heading && (after.is_some_and(counts_moves) || !is_other) {
                numbers.extend(crate::options::number::parse(text).ok());
            }
        }
        let is_bare = match words[..] {
            [_] => true,
            // "Grid #1: 20"
            [(Token::Cue(Cue::Step), _), _, _] => is_number(1),
            _ => false,
        };
        if !is_bare && subject.is_none() {
            return Self::default();
        }
        let last_number = (0..words.len()).rfind(|&index| is_number(index));
        let is_formula = last_number.is_some_and(|index| {
            let before = line[..offset(words[index].1, line)].trim_end();
            // A dash that follows a word or a colon is only a dash.
            let operand = before.strip_suffix(['-', '−', '+', '*', '^']).map(str::trim_end);
            let last_word = operand.and_then(|text| text.rsplit([' ', ':']).next());
            last_word.is_some_and(|word| !word.chars().all(|c| c.is_ascii_alphabetic()))
        });
        Self { numbers, is_bare, is_formula, is_qualified: words.iter().any(qualifies) }
    }
}

fn qualifies(&(token, word): &(Token, &str)) -> bool {
    match token {
        Token::Unknown => !HARMLESS.split(' ').any(|known| word.eq_ignore_ascii_case(known)),
        _ => matches!(token, Token::Topic(Topic::Denial) | Token::Value(Value::Name(_))),
    }
}

/// A line's words and numbers with their text, where `1,023` is one number.
fn words(line: &str, pegs: Pegs) -> Vec<(Token, &str)> {
    let (mut tokens, mut words) = (Tokens::new(line, pegs), Vec::new());
    while let Some(token) = tokens.next() {
        if matches!(token, Token::Value(Value::Number(_))) {
            let is_group = |rest: &[u8]| {
                matches!(rest, [b',' | b'_', digits @ ..]
                    if digits.iter().take_while(|byte| byte.is_ascii_digit()).count() == 3)
            };
            while is_group(&line.as_bytes()[tokens.end..]) {
                tokens.end += ",000".len();
            }
        }
        let is_mark = matches!(token, Token::Colon | Token::Pause | Token::Open | Token::Close);
        if !is_mark && token != Token::Filler {
            words.push((token, &line[tokens.start..tokens.end]));
        }
    }
    words
}
