//! Cuts text into numbers, letters, words and arrows. Other marks only separate them.

use super::vocabulary::{Meaning, meaning};
use crate::{model::Pegs, options::number::digit};

/// Stands for any number that is negative or too large to name anything.
pub const NO_SUCH_NUMBER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    Number(u32),
    Letter(char),
    /// A word that may name a peg, by its [`word_id`].
    Name(u32),
    /// Only on a grid.
    Direction(Direction),
    Word(u32),
    Arrow,
    BackArrow,
}

impl Token {
    /// Whether it may differ between lines of one shape.
    pub fn is_value(self) -> bool {
        !matches!(self, Self::Word(_) | Self::Arrow | Self::BackArrow)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// The same for all values of one kind.
    pub fn blank(self) -> Self {
        match self {
            Self::Number(_) => Self::Number(0),
            Self::Letter(_) => Self::Letter('a'),
            Self::Name(_) => Self::Name(0),
            Self::Direction(_) => Self::Direction(Direction::Up),
            wording => wording,
        }
    }

    /// The [`word_id`] of a word, or of a letter as one.
    pub fn word(self) -> Option<u32> {
        match self {
            Self::Word(word) => Some(word),
            Self::Letter(letter) => Some(word_id(letter.encode_utf8(&mut [0; 4]))),
            _ => None,
        }
    }

    pub fn meaning(self) -> Option<Meaning> {
        match self {
            Self::Word(word) | Self::Name(word) => meaning(word),
            Self::Arrow => Some(Meaning::To),
            _ => None,
        }
    }
}

/// A token and its text.
pub type Spelled<'a> = (Token, &'a str);

/// A hash that ignores letter case.
pub fn word_id(word: &str) -> u32 {
    let mix = |id: u32, letter: u32| (id ^ letter).wrapping_mul(0x0100_0193);
    if word.is_ascii() {
        return word.bytes().fold(1, |id, byte| mix(id, byte.to_ascii_lowercase().into()));
    }
    word.chars().flat_map(char::to_lowercase).fold(1, |id, letter| mix(id, letter.into()))
}

/// A word ends where the script changes, since many languages put no space there.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    Alphabet,
    Hiragana,
    /// Stands next to a peg's name, and is a word by itself.
    Particle,
    Undecodable,
    Other,
}

fn script(letter: char) -> Option<Script> {
    Some(match letter {
        'a'..='z' | 'A'..='Z' => Script::Alphabet,
        '\0'..='¿' | '×' | '÷' => return None,
        'À'..='ԯ' | 'Ḁ'..='ỿ' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' => Script::Alphabet,
        'ぁ'..='ゟ' => Script::Hiragana,
        '从' | '從' | '由' | '到' | '至' | '移' | '柱' | '步' | '次' | '에' | '으' | '로' => {
            Script::Particle
        }
        char::REPLACEMENT_CHARACTER => Script::Undecodable,
        '一'..='鿿' | '가'..='힣' => Script::Other,
        _ if letter.is_alphabetic() => Script::Other,
        _ => return None,
    })
}

#[derive(Clone)]
pub struct Tokens<'a, 'n> {
    text: &'a str,
    at: usize,
    pegs: Pegs,
    names: &'n [u32],
}

impl<'a, 'n> Tokens<'a, 'n> {
    pub fn new(text: &'a str, pegs: Pegs, names: &'n [u32]) -> Self {
        Self { text, at: 0, pegs, names }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn number(&mut self) -> Token {
        let before = &self.text.as_bytes()[..self.at];
        let is_negative = matches!(before, [.., b' ' | b',' | b'(', b'-']);
        let mut number = 0u32;
        while let Some((length, digit)) = self.peek().and_then(|c| Some((c.len_utf8(), digit(c)?)))
        {
            number = number.saturating_mul(10).saturating_add(digit);
            self.at += length;
        }
        // `2.0` and `2nd` are 2.
        if let Some((b".0" | b"st" | b"nd" | b"rd" | b"th", after)) =
            self.rest().as_bytes().split_first_chunk()
            && !after.first().is_some_and(u8::is_ascii_alphanumeric)
        {
            self.at += 2;
        }
        Token::Number(if is_negative { NO_SUCH_NUMBER } else { number })
    }

    fn word(&mut self, first: char, kind: Script) -> Token {
        let rest = self.rest();
        let (mut length, mut last) = (first.len_utf8(), first);
        for next in rest[length..].chars() {
            // `pegA` and `BMove` are two words each.
            let starts_a_word = next.is_ascii_uppercase()
                && (!last.is_uppercase() && kind == Script::Alphabet
                    || rest.as_bytes().get(length + 1).is_some_and(u8::is_ascii_lowercase));
            if script(next) != Some(kind) || kind == Script::Particle || starts_a_word {
                break;
            }
            (length, last) = (length + next.len_utf8(), next);
        }
        // `AtoC` is three words.
        if first.is_ascii_uppercase() && length == 3 && rest[1..].starts_with("to") {
            length = 1;
        }
        // `AC` is two pegs.
        if let (Pegs::Lettered(count), 2) = (self.pegs, length) {
            let is_peg = |letter: char| letter.to_digit(36).is_some_and(|it| it < 10 + count);
            length -= usize::from(is_peg(first) && is_peg(last));
        }
        self.at += length;
        let id = word_id(&rest[..length]);
        if self.names.contains(&id) {
            return Token::Name(id);
        }
        if length == first.len_utf8() && kind == Script::Alphabet {
            return self.letter(first);
        }
        if let Pegs::Cells { .. } = self.pegs
            && let Some(Meaning::Direction(direction)) = meaning(id)
        {
            return Token::Direction(direction);
        }
        Token::Word(id)
    }

    fn letter(&self, letter: char) -> Token {
        let letter = match letter {
            'Ａ'..='ｚ' => char::from((u32::from(letter) - 0xFEE0) as u8),
            _ => letter,
        };
        let labels_a_number = self.peek().is_some_and(|next| next.is_ascii_digit() || next == '=');
        let direction = match letter.to_ascii_lowercase() {
            _ if labels_a_number => None,
            'u' => Some(Direction::Up),
            'd' => Some(Direction::Down),
            'l' => Some(Direction::Left),
            'r' => Some(Direction::Right),
            _ => None,
        };
        self.on_grid(direction).unwrap_or(Token::Letter(letter))
    }

    fn on_grid(&self, direction: Option<Direction>) -> Option<Token> {
        direction.filter(|_| matches!(self.pegs, Pegs::Cells { .. })).map(Token::Direction)
    }

    fn mark(&mut self, mark: char) -> Option<Token> {
        self.at += mark.len_utf8();
        match mark {
            '>' => Some(Token::Arrow),
            '<' if self.rest().starts_with(['-', '=', '<', ' ']) => Some(Token::BackArrow),
            // A terminal's colour code ends with its first letter.
            '\u{1b}' => {
                let end = self.rest().find(|c: char| c.is_ascii_alphabetic());
                self.at = end.map_or(self.text.len(), |end| self.at + end + 1);
                None
            }
            '\0'..='\u{7f}' => None,
            '←' | '⇐' | '⟵' | '⟸' | '⬅' | '◀' | '◄' | '⇦' => Some(Token::BackArrow),
            '↓' | '⇓' | '⬇' => self.on_grid(Some(Direction::Down)),
            '↑' | '⇑' | '⬆' => self.on_grid(Some(Direction::Up)),
            '→' | '↦' | '⇒' | '⇢' | '⇨' | '⟶' | '⟹' | '➔'..='➾' | '⮕' | '▶' | '►' | '＞' => {
                self.on_grid(Some(Direction::Right)).or(Some(Token::Arrow))
            }
            _ => None,
        }
    }
}

impl<'a> Iterator for Tokens<'a, '_> {
    type Item = Spelled<'a>;

    fn next(&mut self) -> Option<Spelled<'a>> {
        loop {
            let (start, first) = (self.at, self.peek()?);
            let token = match script(first) {
                Some(kind) => Some(self.word(first, kind)),
                None if digit(first).is_some() => Some(self.number()),
                None => self.mark(first),
            };
            if let Some(token) = token {
                return Some((token, &self.text[start..self.at]));
            }
        }
    }
}
