//! Streams over a text, and tells its moves from the rest.

use super::{
    records::{is_boxed, offset, records, span},
    sample::is_link,
    shapes::{Shape, is_about_the_list},
    slots::Slot,
    tokens::{Direction, NO_SUCH_NUMBER, Token, Tokens},
    vocabulary::Meaning,
};
use crate::model::Pegs;
use std::ops::ControlFlow;

/// So many tokens of a line are searched for a prompt's end, or for signs of a move.
const SEARCHED: usize = 200;

/// A peg as the list names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Peg(Token),
    Cell { row: u32, col: u32 },
    Direction(Direction),
}

/// A move as the list has it.
#[derive(Clone, Copy, Debug)]
pub struct Written<'a> {
    pub text: &'a str,
    pub disk: Option<u32>,
    pub from: Option<Place>,
    pub to: Place,
    /// Other text comes before it on its line.
    pub follows_a_prompt: bool,
}

/// How much a text that is not read as a move looks like one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    Slight,
    Strong,
    /// It is a move with something after it.
    Whole,
}

pub enum Item<'a> {
    Move(Written<'a>),
    Text(&'a str, Likeness),
}

#[derive(Clone)]
pub struct List<'a> {
    pub text: &'a str,
    pub pegs: Pegs,
    pub names: &'a [u32],
    pub shapes: Vec<Shape<'a>>,
    /// The names that the sampled moves have for pegs.
    alphabet: Vec<Token>,
}

/// A move, its shape, and the tokens after it.
type Match<'s, 'a> = (Written<'a>, &'s Shape<'a>, Tokens<'a, 'a>);

impl<'a> List<'a> {
    pub fn new(text: &'a str, pegs: Pegs, names: &'a [u32], shapes: Vec<Shape<'a>>) -> Self {
        let mut alphabet: Vec<Token> =
            shapes.iter().flat_map(Shape::peg_names).map(|it| it.0).collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        Self { text, pegs, names, shapes, alphabet }
    }

    fn tokens(&self, text: &'a str) -> Tokens<'a, 'a> {
        Tokens::new(text, self.pegs, self.names)
    }

    pub fn walk(&self, mut visit: impl FnMut(Item<'a>) -> ControlFlow<()>) -> ControlFlow<()> {
        let (mut has_begun, mut values) = (false, Vec::new());
        for record in records(self.text, self.pegs) {
            let is_boxed = self.shapes.iter().any(|shape| shape.is_bare) && is_boxed(record);
            let mut next_move =
                |tokens: &Tokens<'a, 'a>| self.next_move(tokens, is_boxed, &mut values);
            let mut found = self.first_move(record, has_begun, &mut next_move);
            let mut rest = record;
            if let Some((first, ..)) = found.as_ref().filter(|(it, ..)| it.follows_a_prompt) {
                visit(Item::Text(&record[..offset(record, first.text)], Likeness::None))?;
            }
            while let Some((mut written, _, mut after)) = found {
                has_begun = true;
                visit(Item::Move(written))?;
                while let Some(leg) = self.next_leg(written, &mut after) {
                    written = leg;
                    visit(Item::Move(leg))?;
                }
                rest = after.rest();
                found = if rest.is_empty() { None } else { next_move(&after) };
            }
            if self.tokens(rest).next().is_some() {
                let begins_with_a_move = next_move(&self.tokens(rest)).is_some();
                let is_stub =
                    rest.len() < record.len() && self.tokens(rest).all(|it| it.0.is_value());
                visit(Item::Text(rest.trim(), self.likeness(rest, begins_with_a_move || is_stub)))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The longest move that the tokens begin with.
    fn next_move(
        &self,
        tokens: &Tokens<'a, 'a>,
        is_boxed: bool,
        values: &mut Vec<Token>,
    ) -> Option<Match<'_, 'a>> {
        let mut longest: Option<Match> = None;
        'shapes: for shape in self.shapes.iter().filter(|it| !it.is_bare || it.is_boxed == is_boxed)
        {
            let (mut after, mut first, mut last) = (tokens.clone(), None, "");
            values.clear();
            for &blank in &shape.group.blanks {
                let Some((token, text)) = after.next().filter(|it| it.0.blank() == blank) else {
                    continue 'shapes;
                };
                values.push(token);
                (first, last) = (first.or(Some(text)), text);
            }
            let left = after.rest().len();
            if longest.as_ref().is_none_or(|(.., other)| left < other.rest().len()) {
                longest = Some((fill(shape, values, span(self.text, first?, last)), shape, after));
            }
            if left < 2 {
                break;
            }
        }
        longest
    }

    /// A record's first move. Only the first of the whole list may come after a prompt.
    fn first_move<'s>(
        &'s self,
        record: &'a str,
        has_begun: bool,
        next_move: &mut impl FnMut(&Tokens<'a, 'a>) -> Option<Match<'s, 'a>>,
    ) -> Option<Match<'s, 'a>> {
        let (mut tokens, mut is_asked) = (self.tokens(record), false);
        for skipped in 0..if has_begun { 1 } else { SEARCHED } {
            if let Some((written, shape, after)) = next_move(&tokens) {
                let following = after.clone().next().map(|(token, _)| token);
                let is_one_of_many = following.is_some() && next_move(&after).is_some();
                let is_total = || is_about_the_list(after.clone().map(|it| it.0).take(SEARCHED));
                let may_end = following.is_none_or(|token| {
                    is_one_of_many
                        || self.next_leg(written, &mut after.clone()).is_some()
                        || !token.is_value() && shape.is_distinctive() && is_total()
                });
                let before = &record[..offset(record, written.text)];
                let may_begin = skipped == 0
                    || shape.is_distinctive()
                    || (is_asked || is_one_of_many && !shape.is_bare || ends_a_prompt(before))
                        && self.could_open(written, is_one_of_many);
                if may_begin && may_end {
                    let first = Written { follows_a_prompt: skipped > 0, ..written };
                    return Some((first, shape, after));
                }
            }
            match tokens.next()?.0.meaning() {
                Some(Meaning::Objection) => return None,
                Some(Meaning::Prompt) => is_asked = true,
                _ => {}
            }
        }
        None
    }

    /// Whether values after a label are more likely a move than a date, a count or an echo.
    fn could_open(&self, written: Written, is_one_of_many: bool) -> bool {
        match (written.from, written.to) {
            (Some(Place::Peg(Token::Number(from))), Place::Peg(Token::Number(to))) => {
                let is_known = |number| self.alphabet.contains(&Token::Number(number));
                from != to && [from, to].iter().all(|&it| it <= self.pegs.count() || is_known(it))
            }
            (None, Place::Peg(peg)) if written.disk.is_none() => {
                is_one_of_many || peg <= Token::Number(1)
            }
            _ => true,
        }
    }

    /// The next move of a route such as `(1,1) -> (1,2) -> (2,2)`.
    fn next_leg(&self, last: Written<'a>, tokens: &mut Tokens<'a, 'a>) -> Option<Written<'a>> {
        let Place::Cell { .. } = last.to else { return None };
        let mut after = tokens.clone();
        let (_, link) = after.next().filter(|&(token, _)| is_link(token))?;
        let ((Token::Number(row), _), (Token::Number(col), end)) = (after.next()?, after.next()?)
        else {
            return None;
        };
        *tokens = after;
        let (text, to) = (span(self.text, link, end), Place::Cell { row, col });
        Some(Written { text, from: Some(last.to), to, follows_a_prompt: false, ..last })
    }

    fn likeness(&self, text: &'a str, begins_with_a_move: bool) -> Likeness {
        let Some(main) = self.shapes.first() else { return Likeness::None };
        let tokens: Vec<Token> = self.tokens(text).map(|(token, _)| token).take(SEARCHED).collect();
        let named = self.alphabet.iter().filter(|peg| !peg.is_number() && tokens.contains(peg));
        let pegs = named.count();
        let wording = || main.group.blanks.iter().filter(|token| !token.is_value());
        let shared = wording().filter(|word| tokens.contains(word)).count();
        let has_values = tokens.iter().any(|it| it.is_value() && !matches!(it, Token::Name(_)));
        let is_worded_alike = 2 * shared > wording().count() && (has_values || pegs > 0);
        let is_stack = !is_worded_alike && is_boxed(text) && !main.is_boxed && text.contains("[]");
        let is_contents = !is_worded_alike && (pegs > 2 || is_boxed(text) && !main.is_boxed);
        let has = |meaning| tokens.iter().any(|token| token.meaning() == Some(meaning));
        let is_bare = tokens.iter().all(|token| token.is_value());
        let numbers = tokens.iter().filter(|token| token.is_number()).count();
        let has_direction = tokens.iter().any(|token| matches!(token, Token::Direction(_)));
        let is_shared_topic = |token: &Token| {
            token.meaning().is_some_and(Meaning::is_topic) && main.group.blanks.contains(token)
        };
        let own_words = tokens.iter().copied().filter(|token| !is_shared_topic(token));
        let is_heading = text.trim_end().ends_with([':', '：']);
        let ends_like_a_move = !is_stack && self.ends_like_a_move(&tokens);
        if is_contents || is_about_the_list(own_words) {
            if ends_like_a_move { Likeness::Slight } else { Likeness::None }
        } else if begins_with_a_move {
            Likeness::Whole
        } else if is_worded_alike
            || pegs == 2
            || has_values && has(Meaning::From) && has(Meaning::To)
            || main.is_bare && is_bare && numbers > 1 && pegs == 0
        {
            Likeness::Strong
        } else if tokens.len() == 1 && pegs == 1 && !text.contains(':')
            || numbers > usize::from(is_heading) && (has_direction || has(Meaning::To))
            || ends_like_a_move
        {
            Likeness::Slight
        } else {
            Likeness::None
        }
    }

    /// Whether words are followed by what would be a move of several values.
    fn ends_like_a_move(&self, tokens: &[Token]) -> bool {
        let blanks: Vec<Token> = tokens.iter().map(|token| token.blank()).collect();
        let mut shapes = self.shapes.iter().map(|shape| &shape.group.blanks);
        shapes.any(|shape| shape.len() > 1 && blanks.ends_with(shape))
    }
}

fn ends_a_prompt(before: &str) -> bool {
    let before = before.trim_end_matches(['(', '[', '{', '"', '\'']);
    let is_glued = before.ends_with(char::is_alphabetic);
    is_glued || before.trim_end().ends_with([':', '?', '>', '=', '：', '？', '。'])
}

fn fill<'a>(shape: &Shape, values: &[Token], text: &'a str) -> Written<'a> {
    let number = |index: usize| match values[index] {
        Token::Number(number) => number,
        Token::Letter(letter) => letter.to_digit(36).map_or(NO_SUCH_NUMBER, |digit| digit - 9),
        _ => NO_SUCH_NUMBER,
    };
    let place = |slot: Slot| match slot {
        Slot::Cell { row, col } => Place::Cell { row: number(row), col: number(col) },
        Slot::Peg(index) | Slot::Direction(index) => match values[index] {
            Token::Direction(direction) => Place::Direction(direction),
            name => Place::Peg(name),
        },
    };
    let slots = shape.slots;
    let (disk, from, to) = (slots.disk.map(number), slots.from.map(place), place(slots.to));
    Written { text, disk, from, to, follows_a_prompt: false }
}
