//! Moves laid out as data: rows under a header, and objects that span lines.

use super::{
    clause::Clause,
    clauses::Clauses,
    shape::peg_width,
    tokens::Tokens,
    vocabulary::{Cue, Token},
    written::Written,
};
use crate::{input::lines, model::Pegs};

/// A header is looked for in so many lines.
const OPENING_LINES: usize = 10;
/// No header and no object for one move is longer, in bytes.
const LONGEST: usize = 400;

/// The line that says what each column holds.
pub struct Header {
    pub line: usize,
    /// A cue for each value of a row.
    columns: Vec<Cue>,
}

impl Header {
    pub fn find(text: &str, pegs: Pegs) -> Option<Self> {
        let is_move = |clause: Clause| !clause.is_remark && Written::of(&clause, pegs).is_some();
        let mut opening = lines(text).take(OPENING_LINES).take_while(|(_, line)| {
            line.len() < LONGEST && !Clauses::new(line, pegs, false).any(is_move)
        });
        let (line, cues) = opening.find_map(|(line, text)| Some((line, cues(text, pegs)?)))?;

        let width = |cue| match cue {
            Cue::From if pegs.is_placing() => 0,
            Cue::From | Cue::To => peg_width(pegs),
            _ => 1,
        };
        Some(Self {
            line,
            columns: cues.into_iter().flat_map(|cue| vec![cue; width(cue)]).collect(),
        })
    }

    /// Whether bare values are too few for a row.
    pub fn is_short(&self, clause: &Clause) -> bool {
        !clause.is_cued() && !clause.is_remark && clause.loose.len() < self.columns.len()
    }

    /// The line as a move, if it has one value for each column and no cues of its own.
    pub fn row<'a>(&self, line: &'a str, pegs: Pegs) -> Option<Clause<'a>> {
        let (mut clause, mut columns) = (Clause::default(), self.columns.iter());
        let nothing = Tokens::new("", pegs);
        for token in Tokens::new(line, pegs) {
            match token {
                Token::Value(_) => {
                    clause.add(Token::Cue(*columns.next()?), &nothing, pegs);
                    clause.add(token, &nothing, pegs);
                }
                Token::Cue(Cue::To) => {}
                Token::Cue(_) | Token::BackArrow | Token::Topic(_) | Token::Verb => return None,
                _ => {}
            }
        }
        (clause.text, clause.is_alone) = (line, true);
        columns.next().is_none().then_some(clause)
    }
}

/// What a header names, in order; `None` if the line is no header.
fn cues(line: &str, pegs: Pegs) -> Option<Vec<Cue>> {
    let mut cues = Vec::new();
    let mut has_separator = false;
    for token in Tokens::new(line, pegs) {
        match token {
            Token::Verb => cues.push(Cue::Step),
            Token::Cue(cue) => cues.push(cue),
            Token::Separator(_) => has_separator = true,
            Token::Value(_) | Token::Topic(_) => return None,
            Token::Unknown if !has_separator && !line.contains('\t') => return None,
            _ => {}
        }
    }
    // `from_row,from_col` is one peg.
    cues.dedup();
    let is_once = |wanted| cues.iter().filter(|&&cue| cue == wanted).count() == 1;
    (is_once(Cue::From) && is_once(Cue::To)).then_some(cues)
}

/// Like [`lines`], where an indented JSON object is one line.
pub fn records(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut taken = 0;
    lines(text).filter_map(move |(number, line)| {
        let start = offset(line, text);
        if start < taken {
            return None;
        }
        if line.trim_ascii() != "{" {
            return Some((number, line));
        }
        let inside = start + line.len();
        let mut ahead = text.as_bytes()[inside..].iter().take(LONGEST);
        match ahead.position(|byte| b"{}".contains(byte)) {
            Some(length) if text.as_bytes()[inside + length] == b'}' => {
                taken = text[inside + length..]
                    .find(['\n', '\r'])
                    .map_or(text.len(), |rest| inside + length + rest);
                Some((number, &text[start..taken]))
            }
            _ => Some((number, line)),
        }
    })
}

/// Where a part of `whole` begins in it.
pub fn offset(part: &str, whole: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
