//! The number of moves that the text around a list states.

use super::{
    asides::Asides,
    records::{offset, span},
    tokens::{Spelled, Token, Tokens},
    vocabulary::Meaning,
};
use crate::{
    model::{Count, Pegs},
    options::number,
    puzzles::Puzzle,
};

/// No line that states a count is longer, in bytes.
const LONGEST_CLAIM: usize = 8000;
/// Words that leave a stated count the list's own.
const HARMLESS: &str = "and are at be can completed done executed finished for in is it made \
    most move needed of performed placed puzzle required successfully taken takes took used was \
    were with you";

/// What a line may give as the number of moves. In `2^3 - 1 = 7 moves`, any one may be it.
struct Claim {
    numbers: Vec<Count>,
    /// No word says what is counted.
    is_bare: bool,
    /// A word may change what is counted: `illegal`, `would`, or any in another language.
    is_qualified: bool,
}

/// A line's tokens, where `1,023` and `0.5` are one number each.
fn words(line: &str, pegs: Pegs) -> Vec<Spelled<'_>> {
    let mut words: Vec<Spelled> = Vec::new();
    for (token, text) in Tokens::new(line, pegs, &[]) {
        let follows = |last: &str| {
            matches!(&line[offset(line, last) + last.len()..offset(line, text)], "," | "." | "_")
        };
        match words.last_mut() {
            Some((Token::Number(_), last)) if token.is_number() && follows(last) => {
                *last = span(line, last, text);
            }
            _ if token.meaning() == Some(Meaning::Filler) => {}
            _ => words.push((token, text)),
        }
    }
    words
}

/// Whether the line ends in arithmetic, as `2^n - 1` does.
fn is_formula(before_last_number: &str) -> bool {
    let operand = before_last_number.trim_end().strip_suffix(['-', '−', '+', '*', '^']);
    // A dash that follows a word or a colon is only a dash.
    let last_word = operand.and_then(|text| text.trim_end().rsplit([' ', ':']).next());
    last_word.is_some_and(|word| !word.chars().all(char::is_alphabetic))
}

fn claim(line: &str, puzzle: &dyn Puzzle) -> Option<Claim> {
    let words = words(Some(line).filter(|line| line.len() <= LONGEST_CLAIM)?, puzzle.pegs());
    let meaning = |index: usize| match words.get(index)?.0.meaning()? {
        Meaning::Disks if puzzle.piece().is_placed() => Some(Meaning::Moves),
        meaning => Some(meaning),
    };
    let is_number = |index: usize| words.get(index).is_some_and(|it| it.0.is_number());
    let is_strange = |&(token, text): &Spelled| {
        matches!(token, Token::Word(_) | Token::Direction(_))
            && token
                .meaning()
                .is_none_or(|it| matches!(it, Meaning::Objection | Meaning::Direction(_)))
            && !HARMLESS.split(' ').any(|known| text.eq_ignore_ascii_case(known))
    };
    // “Task 2 moves” and “Steps for 3” count nothing.
    let is_numbered = |index: usize| {
        let is_title = meaning(index) == Some(Meaning::Title) || words[index].1 == "for";
        let is_size = matches!(meaning(index + 2), Some(Meaning::Disks | Meaning::Unit));
        is_title && is_number(index + 1) && !is_size
    };
    let is_qualified = words.iter().any(is_strange) || (0..words.len()).any(is_numbered);
    let has = |wanted| (0..words.len()).any(|index| meaning(index) == Some(wanted));
    let subject = (0..words.len()).find(|&index| match meaning(index) {
        // Beside words that are not known here, a total may be of anything.
        Some(Meaning::Total | Meaning::Minimum) => !is_qualified && !has(Meaning::Unit),
        other => other == Some(Meaning::Moves),
    });
    let is_bare = number::parse(line.trim()).is_ok() || is_case_line(line) && words.len() == 3;
    let units = [Meaning::Disks, Meaning::Unit, Meaning::Disk, Meaning::Peg];
    let is_unit = |index| meaning(index).is_some_and(|it| units.contains(&it));
    let last = words.iter().rfind(|it| it.0.is_number())?.1;
    if subject.is_none() && !is_bare || is_formula(&line[..offset(line, last)]) {
        return None;
    }
    let is_count = |&index: &usize| {
        let (before, after) = (index.wrapping_sub(1), index + 1);
        let is_label = is_unit(before)
            || meaning(before) == Some(Meaning::Step)
            || words.get(before).is_some_and(|it| matches!(it.0, Token::Letter(_)));
        // In “for 3 disks: 7”, the noun belongs to the number before it.
        let is_other = is_label && !is_number(index.wrapping_sub(2))
            || is_unit(after)
            || subject > Some(index);
        let text = words[index].1;
        let is_heading = line[offset(line, text) + text.len()..].starts_with(':');
        is_number(index) && !is_heading && (meaning(after) == Some(Meaning::Moves) || !is_other)
    };
    let numbers =
        (0..words.len()).filter(is_count).filter_map(|at| number::parse(words[at].1).ok());
    Some(Claim { numbers: numbers.collect(), is_bare, is_qualified })
}

/// `Grid #1: 20`
pub fn is_case_line(line: &str) -> bool {
    let label = line.split_once('#').map(|(label, _)| label.trim());
    label.is_some_and(|it| it.eq_ignore_ascii_case("grid") || it.eq_ignore_ascii_case("case"))
}

/// A stated count that differs from the number of moves.
pub enum Miscount<'a> {
    Wrong(&'a str, Count),
    /// It may be the program's input, or about something else.
    Doubtful(&'a str),
}

pub struct Counts<'a> {
    pub miscount: Option<Miscount<'a>>,
    /// The lines that were read as counts.
    pub lines: Vec<&'a str>,
}

/// Checks the counts around so many moves. Among worded moves, a number alone may be anything.
pub fn check<'a>(
    asides: &Asides<'a>,
    puzzle: &dyn Puzzle,
    moves: usize,
    is_worded: bool,
) -> Counts<'a> {
    let (made, best) = (Count::from(moves), puzzle.count());
    let input = if puzzle.piece().is_placed() { puzzle.pegs().count() } else { puzzle.disks() };
    let (mut wrong, mut doubtful, mut right) = (None, None, Vec::new());
    // A picture's rows have numbers alone too.
    let has_pictures = asides.first_inner.is_some();
    let mut previous = "";
    for (index, &line) in asides.before.iter().chain(&asides.after).enumerate() {
        let is_prompted = std::mem::replace(&mut previous, line).trim_end().ends_with([':', '?']);
        let Some(Claim { numbers, is_bare, is_qualified }) = claim(line, puzzle) else { continue };
        let Some(stated) = numbers.last() else { continue };
        let is_leading = index < asides.before.len();
        // Before the moves, the puzzle's size may be an echo or a heading, as in “Steps for 3”.
        let is_input = is_leading && *stated == input.into();
        let is_heading = is_qualified && line.trim_end().ends_with([':', '：']);
        let is_minimum = Tokens::new(line, puzzle.pegs(), &[])
            .any(|it| it.0.meaning() == Some(Meaning::Minimum));
        let is_far_off = *stated > &made * 2u32 + 2u32 || stated * 2u32 + 2u32 < made;
        if numbers.contains(&made) {
            right.push(line);
        } else if is_input
            && (is_heading || (is_bare || is_qualified) && (is_prompted || is_worded))
            || is_minimum && best.as_ref().is_some_and(|best| numbers.contains(best))
            || *stated == Count::ZERO && (is_qualified || is_leading && !is_bare)
            || is_bare && is_worded && is_far_off && asides.count > 1
            || is_bare && has_pictures
        {
            continue;
        } else if is_input || is_qualified || is_bare && is_worded && is_far_off {
            doubtful.get_or_insert(Miscount::Doubtful(line));
        } else {
            wrong.get_or_insert(Miscount::Wrong(line, stated.clone()));
        }
    }
    let miscount = wrong.or(doubtful.filter(|_| right.is_empty()));
    if let Some(Miscount::Wrong(line, _)) = miscount {
        right.push(line);
    }
    Counts { miscount, lines: right }
}
