//! Wordings that read as a plain move but mean something else. None passes in silence.

use super::{
    clause::Clause,
    list::Line,
    tokens::Tokens,
    vocabulary::{Cue, Token, Topic, Value},
};
use crate::{model::Pegs, text::InputError};

const UNITS: [&str; 8] =
    ["cells", "squares", "spaces", "places", "pegs", "rows", "columns", "times"];
const SIZES: [&str; 7] = ["small", "smallest", "medium", "large", "largest", "big", "biggest"];

pub struct Objector {
    pegs: Pegs,
    /// The latest line that was searched for a distance. One line may hold all the moves.
    searched: usize,
}

impl Objector {
    pub fn new(pegs: Pegs) -> Self {
        Self { pegs, searched: 0 }
    }

    /// Refuses a move that cannot be taken at face value.
    pub fn examine(&mut self, line: Line, clause: &Clause) -> Result<(), InputError> {
        let is_unsearched = clause.direction.is_some()
            && std::mem::replace(&mut self.searched, line.number) != line.number;
        let is_undirected = || words(clause.text, self.pegs).any(|(_, word)| is(word, "between"));
        let cause = if is_unsearched && has_distance(line.text, self.pegs) {
            "seems to go several pegs at once. Write one move for each peg."
        } else if clause.unknown_words > 0 && !clause.is_cued() && is_undirected() {
            "does not say which way the disk goes. Write it like “A -> C”."
        } else {
            return Ok(());
        };
        Err(line.refusal(clause, cause))
    }
}

/// What a verdict on such moves does not cover.
pub fn reservation(clause: &Clause, pegs: Pegs) -> Option<String> {
    let is_size = |word| SIZES.iter().any(|size| is(word, size));
    let (_, word) = words(clause.text, pegs).find(|&(_, word)| is_size(word))?;
    Some(format!("Sizes such as “{word}” are not checked; a disk’s number would be."))
}

fn is(word: &str, expected: &str) -> bool {
    word.eq_ignore_ascii_case(expected)
}

/// A line's tokens with their text, but for brackets.
fn words(line: &str, pegs: Pegs) -> impl Iterator<Item = (Token, &str)> + Clone {
    let mut tokens = Tokens::new(line, pegs);
    std::iter::from_fn(move || Some((tokens.next()?, &line[tokens.start..tokens.end])))
        .filter(|(token, _)| !matches!(token, Token::Open | Token::Close))
}

/// `down 2 steps`, `down x2`, `right twice`, `2 cells down`, `disk 1 2 steps down`
fn has_distance(line: &str, pegs: Pegs) -> bool {
    let mut rest = words(line, pegs);
    let (mut after_direction, mut earlier) = (false, [Token::Filler; 2]);
    while let Some((token, word)) = rest.next() {
        if let Token::Value(Value::Number(2..)) = token {
            let (next, unit) = rest.clone().next().unwrap_or((Token::Pause, ""));
            let is_steps = next == Token::Topic(Topic::Moves);
            let follows_disk = matches!(earlier, [Token::Cue(Cue::Disk), Token::Value(_)]);
            let starts_a_move = matches!(next, Token::Value(_) | Token::Direction(_))
                || (matches!(next, Token::Separator(_) | Token::Colon | Token::Pause)
                    && rest.clone().nth(1).is_some());
            if UNITS.iter().any(|known| is(unit, known))
                || (follows_disk && is_steps)
                || (after_direction && !starts_a_move && !matches!(next, Token::Cue(_)))
            {
                return true;
            }
        }
        if is(word, "twice") {
            return true;
        }
        after_direction = match token {
            Token::Direction(_) => true,
            Token::Unknown | Token::Filler => after_direction,
            _ => false,
        };
        earlier = [earlier[1], token];
    }
    false
}
