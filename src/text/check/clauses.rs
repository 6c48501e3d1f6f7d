//! Finds where one move ends and the next begins on a line.

use super::{
    clause::{Clause, label},
    shape::{is_grid, move_width, peg_width},
    tokens::Tokens,
    vocabulary::{Cue, Token, Topic, Value, is_number},
};
use crate::model::Pegs;

pub struct Clauses<'a> {
    line: &'a str,
    pegs: Pegs,
    /// Whether bare numbers run on from move to move, as in `1 2 1 3 2 3`.
    runs_on: bool,
    tokens: Tokens<'a>,
    /// What the previous clause hands to the next.
    upcoming: Clause<'a>,
    is_first: bool,
}

impl<'a> Clauses<'a> {
    pub fn new(line: &'a str, pegs: Pegs, runs_on: bool) -> Self {
        // Consoles and e-mails put `>` before a line.
        let line = line.trim_start_matches(['>', ' ']);
        let tokens = Tokens::new(line, pegs);
        Self { line, pegs, runs_on, tokens, upcoming: Clause::default(), is_first: true }
    }

    /// For a line that has been read already.
    pub fn only(clause: Clause<'a>, pegs: Pegs) -> Self {
        Self { upcoming: clause, ..Self::new("", pegs, false) }
    }

    fn has_target(&self, clause: &Clause) -> bool {
        clause.to.len() == peg_width(self.pegs)
    }

    /// Whether the token has no place in the clause, and so begins the next.
    fn ends_before(&self, clause: &Clause, token: Token) -> bool {
        let is_whole = self.has_target(clause) || clause.is_directed;
        match token {
            Token::Cue(Cue::Disk) if clause.awaited == Some(Cue::Via) => false,
            // A counter after the move; but "from A to C in 7 moves" is one remark.
            Token::Topic(Topic::Moves | Topic::Total) => {
                is_whole && !clause.is_remark && (clause.has_verb || !clause.says_from)
            }
            Token::Cue(cue) => is_whole && self.has_said(clause, cue),
            Token::Verb => is_whole && clause.awaited.is_none() && !clause.is_remark,
            Token::Value(value) => match (label(value, &self.tokens), clause.awaited) {
                (Some(cue), None) => is_whole && self.has_said(clause, cue),
                (_, Some(Cue::From | Cue::To | Cue::Via)) => false,
                (_, Some(_)) if is_number(&value) => false,
                _ => is_whole || self.is_crowded(clause, value),
            },
            _ => false,
        }
    }

    fn has_said(&self, clause: &Clause, cue: Cue) -> bool {
        match cue {
            Cue::Step => clause.has_step,
            Cue::Disk => clause.disk.is_some(),
            Cue::From => !clause.from.is_empty(),
            Cue::To => self.has_target(clause),
            Cue::Via => false,
        }
    }

    /// Whether the loose values leave no room for one more.
    fn is_crowded(&self, clause: &Clause, next: Value) -> bool {
        let named_pegs = clause.named_pegs();
        match named_pegs {
            _ if clause.loose.is_full() => true,
            0 => self.runs_on && clause.loose.len() == move_width(self.pegs),
            1 => false,
            // A disk's number may follow the pegs, if none came before.
            _ => !is_number(&next) || clause.loose.len() > named_pegs,
        }
    }

    fn ends_with(&self, clause: &Clause, token: Token) -> bool {
        let is_tuple = || !clause.is_cued() && clause.together >= move_width(self.pegs).max(2);
        match token {
            // What follows "Invalid move:" was not made.
            Token::Colon if clause.is_muddled => false,
            Token::Colon => clause.is_remark && (clause.disk.is_none() || !clause.has_verb),
            Token::Close => is_tuple(),
            Token::Separator(strength) => {
                strength > clause.separator && is_tuple() && clause.loose.iter().all(is_number)
            }
            _ => false,
        }
    }
}

impl<'a> Iterator for Clauses<'a> {
    type Item = Clause<'a>;

    #[inline]
    fn next(&mut self) -> Option<Clause<'a>> {
        if self.tokens.end == self.line.len() {
            return self.upcoming.is_alone.then(|| std::mem::take(&mut self.upcoming));
        }
        let mut clause = std::mem::take(&mut self.upcoming);
        let mut start = None;
        let mut end = self.line.len();
        while let Some(token) = self.tokens.next() {
            if start.is_none() && matches!(token, Token::Separator(_) | Token::Close | Token::Pause)
            {
                continue;
            }
            if self.ends_before(&clause, token) {
                // On a grid, `(1, 1) -> (1, 2) -> (1, 3)` is one disk's route.
                if token == Token::Cue(Cue::To) && is_grid(self.pegs) {
                    (self.upcoming.from, self.upcoming.disk) = (clause.to, clause.disk);
                }
                end = self.tokens.start;
                self.tokens.end = end;
                break;
            }
            start.get_or_insert(self.tokens.start);
            let ends = self.ends_with(&clause, token);
            clause.add(token, &self.tokens, self.pegs);
            if ends {
                self.upcoming.is_prefaced = token == Token::Colon;
                end = self.tokens.end;
                break;
            }
        }
        let start = start?;
        clause.is_alone = std::mem::take(&mut self.is_first)
            && !self.line[end..].contains(|c: char| c.is_alphanumeric());
        clause.text = if clause.is_alone { self.line } else { &self.line[start..end] };
        Some(clause)
    }
}
