//! The lines before and after the moves: stated counts are checked, and the rest is noted.

use super::{
    claim::Claim,
    list::List,
    survey::{Skipped, Survey},
    table::records,
    tokens::Tokens,
    vocabulary::{Token, Topic},
};
use crate::{
    messages::{brief, quoted},
    model::Count,
    text::InputError,
    text::check::fragments::counted,
};

#[derive(Default)]
pub struct Margins<'a> {
    pub wrong_count: Option<WrongCount<'a>>,
    /// A number that is a wrong count, unless it is the program's input or about something else.
    pub doubtful_count: Option<InputError>,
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
                Some(_) if claim.is_formula => margins.skipped.add(line, text),
                // "Extra moves: 0"
                Some(stated) if claim.is_qualified && *stated == Count::ZERO => {
                    margins.skipped.add(line, text)
                }
                // Lone numbers and no moves: those may be the moves.
                Some(_) if survey.moves == 0 && margins.wrong_count.is_some() => {
                    margins.skipped.add(line, text)
                }
                Some(_) if is_input || claim.is_qualified => {
                    let other =
                        if is_input { "the program's input" } else { "about something else" };
                    let cause = format!(
                        "{} is either a wrong count of moves or {other}. Mend or remove it.",
                        quoted(text.trim())
                    );
                    margins.doubtful_count = Some(InputError::at(line, cause));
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
        margins.doubtful_count.take_if(|_| is_counted);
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
    if list.pegs.is_placing() { list.pegs.count() } else { list.disks }
}
