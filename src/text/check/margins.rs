//! The lines before and after the moves: stated counts are checked, and the rest is noted.

use super::{
    list::List,
    shape::is_placing,
    survey::{Skipped, Survey},
    table::{offset, records},
    tokens::Tokens,
    vocabulary::{Cue, Token, Topic, Value},
};
use crate::{
    Count, Pegs,
    count::{self, brief, counted},
    text::InputError,
    words::quoted,
};

/// No line that states a count is longer, in bytes.
const LONGEST_CLAIM: usize = 8000;

#[derive(Default)]
pub struct Margins<'a> {
    pub wrong_count: Option<WrongCount<'a>>,
    /// A lone number that is a wrong count, unless it repeats the program's input.
    pub count_or_input: Option<InputError>,
    pub says_impossible: bool,
    pub skipped: Skipped<'a>,
}

pub struct WrongCount<'a> {
    pub line: usize,
    pub text: &'a str,
    pub reason: String,
}

impl<'a> Margins<'a> {
    /// `best` is the length of the best solution.
    pub fn of(list: &List<'a>, survey: &Survey<'a>, best: Option<&Count>) -> Self {
        let (first, last) = survey.span().unwrap_or((usize::MAX, usize::MAX));
        let made = Count::from(survey.moves);
        let mut margins = Self { skipped: survey.skipped, ..Self::default() };
        let texts = records(list.text).flat_map(|(line, text)| {
            let parts = match (first..=last).contains(&line) {
                true => (first == last).then(|| survey.around_moves(text)).flatten(),
                false => Some([text, ""]),
            };
            parts
                .into_iter()
                .flatten()
                .filter(|part| !part.is_empty())
                .map(move |part| (line, part))
        });
        let (mut is_counted, mut was_prompt) = (false, false);
        for (line, text) in texts {
            let tokens = Tokens::new(text, list.pegs);
            let has_topic = |topic| tokens.clone().any(|token| token == Token::Topic(topic));
            let claim = Claim::of(text, list.pegs);
            let states = |count: &Count| claim.numbers.contains(count);
            let is_yet_to_count = line < first && !claim.is_bare && states(&Count::ZERO);
            let is_prompt = (has_topic(Topic::Disks) || has_topic(Topic::Board))
                && !text.contains(|c: char| c.is_ascii_digit());
            let is_input = claim.is_bare && line < first && states(&input(list).into());
            let is_prompted = std::mem::replace(&mut was_prompt, is_prompt);
            match claim.numbers.last() {
                _ if is_input && is_prompted => {}
                _ if states(&made) => is_counted = true,
                Some(_) if best.is_some_and(states) && has_topic(Topic::Minimum) => {}
                // Lone numbers and no moves: those may be the moves.
                Some(_) if survey.moves == 0 && margins.wrong_count.is_some() => {
                    margins.skipped.add(line, text)
                }
                Some(_) if is_input => {
                    let cause = format!(
                        "{} is either a wrong count of moves or the program's input. Mend or remove it.",
                        quoted(text.trim())
                    );
                    margins.count_or_input = Some(InputError::at(line, cause));
                }
                Some(stated) if !is_yet_to_count && (line != first || !claim.is_bare) => {
                    let (stated, made) = (brief(stated), counted(survey.moves, "move"));
                    let reason = format!("The count says {stated}, but the list has {made}.");
                    margins.wrong_count.get_or_insert(WrongCount {
                        line,
                        text: text.trim(),
                        reason,
                    });
                }
                _ if has_topic(Topic::Impossible) => margins.says_impossible = true,
                _ if tokens
                    .clone()
                    .any(|token| matches!(token, Token::Value(_) | Token::Unknown)) =>
                {
                    margins.skipped.add(line, text);
                }
                _ => {}
            }
        }
        margins.count_or_input.take_if(|_| is_counted);
        margins
    }

    /// For a text without moves: refuses it if it has words that may be moves in an unknown form.
    pub fn expect_an_answer(&self) -> Result<(), InputError> {
        match self.skipped.first {
            Some((line, text)) if !self.says_impossible => {
                let cause = format!("{} is not a move, and no other line is.", quoted(text.trim()));
                Err(InputError::at(line, cause))
            }
            _ => Ok(()),
        }
    }

    pub fn skipped_note(&self) -> Option<String> {
        let (line, text) = self.skipped.first?;
        let others = match self.skipped.lines - 1 {
            0 => String::new(),
            more => format!(", and text on {}", counted(more, "more line")),
        };
        Some(format!("Not read as moves: {} on line {line}{others}.", quoted(text.trim())))
    }
}

/// The number that a program for this puzzle asks for.
fn input(list: &List) -> u32 {
    if is_placing(list.pegs) { list.pegs.count() } else { list.disks }
}

/// What a line may give as the number of moves. In `2^3 - 1 = 7 moves`, any one may be it.
#[derive(Default)]
struct Claim {
    numbers: Vec<Count>,
    /// The line has no word that says what is counted.
    is_bare: bool,
}

impl Claim {
    fn of(line: &str, pegs: Pegs) -> Self {
        if line.len() > LONGEST_CLAIM {
            return Self::default();
        }
        let words = words(line, pegs);
        let is_unit = |token: Token| match token {
            Token::Topic(Topic::Disks) => !is_placing(pegs),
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
            Token::Topic(Topic::Disks) => is_placing(pegs),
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
                numbers.extend(count::parse(text).ok());
            }
        }
        let is_bare = match words[..] {
            [_] => true,
            // "Grid #1: 20"
            [(Token::Cue(Cue::Step), _), _, _] => is_number(1),
            _ => false,
        };
        if is_bare || subject.is_some() { Self { numbers, is_bare } } else { Self::default() }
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
