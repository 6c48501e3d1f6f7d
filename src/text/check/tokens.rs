//! Cuts a line into words, numbers and marks.

use super::{
    shape::is_grid,
    vocabulary::{self, Cue, NO_SUCH_NUMBER, Token, Topic, Value},
};
use crate::model::Pegs;

#[derive(Clone)]
pub struct Tokens<'a> {
    line: &'a str,
    pub pegs: Pegs,
    /// Where the latest token begins.
    pub start: usize,
    /// Where the latest token ends.
    pub end: usize,
    /// Up to here, each letter is a peg of its own, as in `AC`.
    letters_end: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a str, pegs: Pegs) -> Self {
        Self { line, pegs, start: 0, end: 0, letters_end: 0 }
    }

    /// The byte at `index`, or a space outside the line.
    fn byte(&self, index: usize) -> u8 {
        self.line.as_bytes().get(index).copied().unwrap_or(b' ')
    }

    fn skip_while(&mut self, passes: impl Fn(u8) -> bool) {
        self.end += self.line.as_bytes()[self.end..].iter().take_while(|&&b| passes(b)).count();
    }

    fn number(&mut self) -> Token {
        self.skip_while(|byte| byte.is_ascii_digit());
        let add = |number: u32, digit: &u8| {
            number.saturating_mul(10).saturating_add((digit - b'0').into())
        };
        let number = self.line.as_bytes()[self.start..self.end].iter().fold(0, add);
        match [self.byte(self.end), self.byte(self.end + 1)] {
            [b'.', b'0'..=b'9'] => {
                let point = self.end;
                self.skip_while(|byte| byte.is_ascii_digit() || byte == b'.');
                let is_whole = self.line[point..self.end].trim_matches(['.', '0']).is_empty();
                if is_whole { Token::Value(Value::Number(number)) } else { Token::Unknown }
            }
            // `step 1 of 7` and `1/7` are one number.
            [b'/', b'0'..=b'9'] | [b' ', b'o'] => {
                let rest = &self.line[self.end..];
                let total = rest.strip_prefix('/').or(rest.strip_prefix(" of ")).unwrap_or("");
                if total.starts_with(|c: char| c.is_ascii_digit()) {
                    self.end += rest.len() - total.len();
                    self.skip_while(|byte| byte.is_ascii_digit());
                }
                Token::Value(Value::Number(number))
            }
            [b's', b't'] | [b'n' | b'r', b'd'] | [b't', b'h'] => {
                self.end += 2;
                Token::Value(Value::Ordinal(number))
            }
            _ => Token::Value(Value::Number(number)),
        }
    }

    /// A capital starts a new word, since output without line breaks runs on: `to BMove disk`.
    fn word(&mut self) -> Token {
        if self.start < self.letters_end {
            return letter(self.byte(self.start));
        }
        let is_capital = |index| self.byte(index).is_ascii_uppercase();
        let capitals = (self.start..).take_while(|&index| is_capital(index)).count();
        if capitals > 1 {
            let runs_on = self.byte(self.start + capitals).is_ascii_lowercase();
            self.end = self.start + capitals - usize::from(runs_on);
        } else {
            self.skip_while(|byte| byte.is_ascii_lowercase());
        }
        if self.byte(self.end) == b'\'' && matches!(self.byte(self.end + 1), b's' | b't') {
            self.end += 2;
        }
        if self.line[self.end..].starts_with(is_accented) {
            return self.foreign_word();
        }
        let word = &self.line.as_bytes()[self.start..self.end];
        if let &[only] = word {
            return self.single_letter(only);
        }
        let mut lower = [0; 16];
        lower.iter_mut().zip(word).for_each(|(lower, byte)| *lower = byte.to_ascii_lowercase());
        let token = lower.get(..word.len()).map_or(Token::Unknown, vocabulary::meaning);
        if (capitals > 1 || (token == Token::Unknown && word.len() == 2)) && self.are_pegs(word) {
            (self.letters_end, self.end) = (self.end, self.start + 1);
            return letter(word[0]);
        }
        token
    }

    /// Kept whole, or the `D` of `Déplacer` would be a peg.
    fn foreign_word(&mut self) -> Token {
        let rest = self.line[self.end..]
            .trim_start_matches(|c: char| c.is_ascii_alphabetic() || is_accented(c));
        self.end = self.line.len() - rest.len();
        Token::Unknown
    }

    /// One letter past the last peg counts too, so that such a slip is judged and not skipped.
    fn are_pegs(&self, word: &[u8]) -> bool {
        let Pegs::Lettered(count) = self.pegs else { return false };
        let is_peg = |byte: &u8| u32::from(byte.to_ascii_lowercase().wrapping_sub(b'a')) <= count;
        word.len().is_multiple_of(2) && word.iter().all(is_peg)
    }

    /// `n=1: A -> C` names a disk; `n=3` alone is a heading.
    fn precedes_a_move(&self) -> bool {
        self.start == 0 && self.clone().any(|token| token == Token::Cue(Cue::To))
    }

    /// Whether the latest token is glued to a number, as in `1D`.
    pub fn follows_a_digit(&self) -> bool {
        self.byte(self.start.wrapping_sub(1)).is_ascii_digit()
    }

    /// A letter is a peg, unless it labels a number (`T1`, `x=2`) or is the article in `a disk`.
    fn single_letter(&self, byte: u8) -> Token {
        let rest = &self.line[self.end..];
        let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let is_glued = starts_with_digit(rest);
        let labels_coordinate = is_grid(self.pegs)
            && (is_glued || rest.trim_start_matches([' ', '"', '\'']).starts_with(['=', ':']));
        let is_article = || {
            let after = [" disk ", " disc ", " ball "].iter().find_map(|w| rest.strip_prefix(w));
            after.is_some_and(|after| !starts_with_digit(after))
        };
        match byte.to_ascii_lowercase() {
            b'd' if is_glued => Token::Cue(Cue::Disk),
            b'n' if rest.strip_prefix('=').is_some_and(starts_with_digit)
                && self.precedes_a_move() =>
            {
                Token::Cue(Cue::Disk)
            }
            b'p' | b't' if is_glued => Token::Peg,
            b'c' if labels_coordinate => Token::Column,
            b'r' | b'x' | b'y' | b'i' | b'j' if labels_coordinate => Token::Filler,
            b'a' if is_article() => Token::Filler,
            _ => letter(byte),
        }
    }

    fn mark(&mut self, byte: u8) -> Option<Token> {
        let (before, after) = (self.byte(self.start.wrapping_sub(1)), self.byte(self.end));
        Some(match byte {
            b'>' => Token::Cue(Cue::To),
            b'<' if matches!(after, b'-' | b'=') => Token::BackArrow,
            b'-' if after.is_ascii_digit() && b" \t,([".contains(&before) => {
                self.skip_while(|byte| byte.is_ascii_digit());
                Token::Value(Value::Number(NO_SUCH_NUMBER))
            }
            b':' => Token::Colon,
            b'?' if before.is_ascii_alphabetic() => Token::Colon,
            b'.' | b'?' => Token::Pause,
            b'=' if !is_grid(self.pegs) => Token::Pause,
            // `[1][2]` is one cell.
            b']' if is_grid(self.pegs) && after == b'[' => return None,
            // In a table, a ball's empty `from` stands before its peg.
            b',' | b';' if before == byte && after.is_ascii_digit() => Token::Cue(Cue::To),
            b',' => Token::Separator(1),
            b';' | b'|' => Token::Separator(2),
            b'(' | b'[' | b'{' => Token::Open,
            b')' | b']' | b'}' => Token::Close,
            // Paths and shell prompts.
            b'\\' | b'$' | b'@' => Token::Topic(Topic::Other),
            // A terminal's colour code.
            0x1b => {
                self.skip_while(|byte| matches!(byte, b'[' | b';' | b'0'..=b'9'));
                self.end += usize::from(self.byte(self.end).is_ascii_alphabetic());
                return None;
            }
            _ => return None,
        })
    }
}

/// A Latin letter outside ASCII, or an accent that combines with one.
fn is_accented(character: char) -> bool {
    matches!(character, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | '\u{300}'..='\u{36f}')
}

fn letter(byte: u8) -> Token {
    Token::Value(Value::Letter(byte.to_ascii_lowercase() - b'a'))
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    // Left to itself the compiler makes a call, and checking takes a tenth longer.
    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        loop {
            self.skip_while(|byte| matches!(byte, b' ' | b'"'));
            let byte = *self.line.as_bytes().get(self.end)?;
            (self.start, self.end) = (self.end, self.end + 1);
            let token = match byte {
                b'0'..=b'9' => Some(self.number()),
                b'a'..=b'z' | b'A'..=b'Z' => {
                    let word = self.word();
                    Some(if is_grid(self.pegs) { vocabulary::on_grid(word) } else { word })
                }
                0x80.. => {
                    let character = self.line[self.start..].chars().next()?;
                    self.end = self.start + character.len_utf8();
                    if is_accented(character) {
                        Some(self.foreign_word())
                    } else {
                        vocabulary::symbol(character)
                    }
                }
                _ => self.mark(byte),
            };
            if token.is_some() {
                return token;
            }
        }
    }
}
