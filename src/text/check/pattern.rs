//! A pattern such as `Move disk {disk} from {from} to {to}`, and the lines that match it.

use super::{
    peg_names::{PegNames, begins_with},
    records::plain,
    tokens::{self, Kind},
    vocabulary::way,
};
use crate::{
    messages::{quoted, say},
    model::Pegs,
};

/// docs/checking.md says what each stands for. Those before `Any` have a value.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Field {
    From,
    FromRow,
    FromCol,
    To,
    ToRow,
    ToCol,
    Direction,
    #[strum(to_string = "disk", serialize = "ball")]
    Disk,
    #[strum(to_string = "disk0", serialize = "ball0")]
    DiskFromZero,
    Number,
    Word,
    Any,
    Each,
}

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Text(String),
    /// Spaces never matter, except that they keep two words or numbers apart.
    Space,
    /// Up to two of these, around a cell's row and column.
    Marks(&'static str),
    Field(Field),
}

/// A move as the list has it.
#[derive(Default)]
pub struct Written<'a> {
    pub text: &'a str,
    values: [&'a str; Field::Any as usize],
}

impl<'a> Written<'a> {
    pub fn get(&self, field: Field) -> Option<&'a str> {
        Some(self.values[field as usize]).filter(|value| !value.is_empty())
    }

    pub fn set(&mut self, field: Field, value: &'a str) {
        self.values[field as usize] = value;
    }

    /// The disk's number as written, and as the referee counts it.
    pub fn disk(&self) -> Option<(u32, u32)> {
        let number = |field| Some(tokens::whole_number(self.get(field)?)?.0);
        let from_zero = || number(Field::DiskFromZero).map(|it| (it, it.saturating_add(1)));
        number(Field::Disk).map(|it| (it, it)).or_else(from_zero)
    }

    pub fn way(&self) -> Option<[i64; 2]> {
        way(self.get(Field::Direction)?)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub text: String,
    /// A pattern without pegs is none, and skips its lines.
    pub is_a_move: bool,
    parts: Vec<Part>,
    /// The parts after `{each}`.
    repeated: Vec<Part>,
    pegs: Pegs,
}

impl Pattern {
    pub fn parse(text: &str, pegs: Pegs) -> Result<Self, String> {
        let text = plain(text.trim()).into_owned();
        let mut parts = parts_of(&text, pegs);
        let has = |field| parts.contains(&Part::Field(field));
        let has_cell = |row, col| pegs.is_cells() && has(row) && has(col);
        let has_source = has(Field::From) || has_cell(Field::FromRow, Field::FromCol);
        let has_target = has(Field::To)
            || has_cell(Field::ToRow, Field::ToCol)
            || pegs.is_cells() && has(Field::Direction);
        let has_disk = has(Field::Disk) || has(Field::DiskFromZero);
        let has_pegs = has_source || has_target;
        let is_whole =
            has_target && if pegs.is_numbered() { !has_source } else { has_source || has_disk };
        let each = parts.iter().position(|part| *part == Part::Field(Field::Each));
        if has_pegs && !is_whole || each.is_some() && has(Field::Any) {
            return Err(say!(
                "The pattern {pattern} cannot be used for this puzzle. Here is one that can: {example}",
                pattern = quoted(&text),
                example = example(pegs),
            ));
        }
        let repeated = each.map_or(Vec::new(), |at| parts.drain(at..).skip(1).collect());
        Ok(Self { text, is_a_move: has_pegs, parts, repeated, pegs })
    }

    pub fn has(&self, field: Field) -> bool {
        self.parts.iter().chain(&self.repeated).any(|part| *part == Part::Field(field))
    }

    /// Whether it has no word, arrow or direction.
    pub fn is_bare(&self) -> bool {
        let is_wording = |c: char| c.is_alphabetic() || !c.is_ascii() || c == '>' || c == '<';
        let mut parts = self.parts.iter().chain(&self.repeated);
        let has_wording =
            parts.any(|it| matches!(it, Part::Text(text) if text.contains(is_wording)));
        !has_wording && !self.has(Field::Direction)
    }

    /// Whether the whole line matches. If not, `visit` may still get the moves that it begins with.
    pub fn scan(&self, line: &str, names: &PegNames, visit: &mut dyn FnMut(&Written)) -> bool {
        let mut matcher = Matcher { line, names, pegs: self.pegs, written: Written::default() };
        let Some(end) = matcher.take_all(&self.parts, 0, self.repeated.is_empty()) else {
            return false;
        };
        if !self.repeated.is_empty() {
            return matcher.repeat(&self.repeated, end, visit);
        }
        visit(&Written { text: line, ..matcher.written });
        true
    }

    pub fn matches(&self, line: &str, names: &PegNames) -> bool {
        self.scan(line, names, &mut |_| {})
    }

    /// Whether the line begins with a move that has a source.
    pub fn begins(&self, line: &str, names: &PegNames) -> bool {
        let mut matcher = Matcher { line, names, pegs: self.pegs, written: Written::default() };
        matcher.take_all(&self.parts, 0, false).is_some()
            && matcher.written.get(Field::From).is_some()
    }

    /// Like [`Self::scan`], but `visit` gets nothing from a line that does not match.
    pub fn read(&self, line: &str, names: &PegNames, visit: &mut dyn FnMut(&Written)) -> bool {
        (self.repeated.is_empty() || self.matches(line, names)) && self.scan(line, names, visit)
    }
}

pub fn example(pegs: Pegs) -> &'static str {
    if pegs.is_numbered() {
        "Ball {ball} on peg {to}"
    } else {
        "Move disk {disk} from {from} to {to}"
    }
}

/// Braces around anything but a field's name are text, as in JSON.
fn parts_of(mut text: &str, pegs: Pegs) -> Vec<Part> {
    let mut parts = Vec::new();
    while let Some(next) = text.chars().next() {
        let braced = text.strip_prefix('{').and_then(|it| it.split_once('}'));
        if let Some((Ok(field), rest)) = braced.map(|(name, rest)| (name.parse(), rest)) {
            let has_brackets =
                matches!(parts.last(), Some(Part::Text(it)) if it.ends_with(['(', '[']));
            let cell = |row, col| {
                let [open, close] = if has_brackets { ["", ""] } else { ["([", ")]"] };
                let [row, col] = [row, col].map(Part::Field);
                [Part::Marks(open), row, Part::Marks(",;:-]["), col, Part::Marks(close)]
            };
            match field {
                Field::From if pegs.is_cells() => {
                    parts.extend(cell(Field::FromRow, Field::FromCol))
                }
                Field::To if pegs.is_cells() => parts.extend(cell(Field::ToRow, Field::ToCol)),
                _ => parts.push(Part::Field(field)),
            }
            text = rest;
            continue;
        }
        match parts.last_mut() {
            _ if next.is_ascii_whitespace() => parts.push(Part::Space),
            Some(Part::Text(word)) => word.push(next),
            _ => parts.push(Part::Text(next.into())),
        }
        text = &text[next.len_utf8()..];
    }
    parts
}

struct Matcher<'a> {
    line: &'a str,
    names: &'a PegNames,
    pegs: Pegs,
    written: Written<'a>,
}

impl Matcher<'_> {
    /// Whether the rest of the line is moves, with only punctuation around them.
    fn repeat(&mut self, parts: &[Part], mut at: usize, visit: &mut dyn FnMut(&Written)) -> bool {
        let mut has_moves = false;
        while let Some(next) = self.line[at..].trim_ascii_start().chars().next() {
            let start = self.line.len() - self.line[at..].trim_ascii_start().len();
            match self.take_all(parts, at, false).filter(|&end| end > start) {
                Some(end) => (at, has_moves) = (end, true),
                None if next.is_alphanumeric() => return false,
                None => {
                    at = start + next.len_utf8();
                    continue;
                }
            }
            self.written.text = &self.line[start..at];
            visit(&self.written);
            // A route names its first cell only once.
            if self.written.get(Field::FromRow).is_some() {
                self.written.set(Field::FromRow, self.written.values[Field::ToRow as usize]);
                self.written.set(Field::FromCol, self.written.values[Field::ToCol as usize]);
            }
        }
        has_moves
    }

    /// Where the parts end. As in a file name's wildcards, only the latest `{any}` ever grows.
    fn take_all(&mut self, parts: &[Part], mut at: usize, to_the_end: bool) -> Option<usize> {
        let (mut index, mut after_any) = (0, None);
        loop {
            let end = match &parts[index..] {
                [] => Some(at).filter(|_| !to_the_end || at == self.line.len()),
                [Part::Field(Field::Any), ..] => Some(after_any.insert((index + 1, at)).1),
                [part, later @ ..] => self.take(part, later, at),
            };
            (index, at) = match end {
                Some(end) if index == parts.len() => return Some(end),
                Some(end) => (index + 1, end),
                None => {
                    let (next, end) = after_any?;
                    let rest = self.line[end..].trim_ascii_start();
                    let (_, length) = tokens::first(rest, self.pegs)?;
                    *after_any.insert((next, self.line.len() - rest.len() + length))
                }
            };
        }
    }

    fn take(&mut self, part: &Part, later: &[Part], at: usize) -> Option<usize> {
        let rest = self.line[at..].trim_ascii_start();
        let start = self.line.len() - rest.len();
        let is_inside_a_word = || {
            let around = self.line.as_bytes().get(at.wrapping_sub(1)..=at);
            around.is_some_and(|bytes| bytes.iter().all(u8::is_ascii_alphanumeric))
        };
        let field = match part {
            Part::Text(text) => return begins_with(rest, text).then_some(start + text.len()),
            Part::Space => return (!is_inside_a_word()).then_some(at),
            Part::Marks(marks) => {
                return Some(
                    start + rest.chars().take(2).take_while(|&c| marks.contains(c)).count(),
                );
            }
            Part::Field(field) => *field,
        };
        let token = || tokens::first(rest, self.pegs);
        let length = match (field, rest.as_bytes()) {
            // `13` is two pegs.
            (Field::From, [b'0'..=b'9', ..]) if later.first() == Some(&Part::Field(Field::To)) => 1,
            (Field::From | Field::To, _) => self.names.length(rest, self.pegs)?,
            // The column of `b2`.
            (Field::FromCol | Field::ToCol, [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]) => 1,
            (Field::Number, _) => token().filter(|it| it.0 == Kind::Number)?.1,
            (Field::Direction, _) if *self.names == PegNames::Unknown => token()?.1,
            (Field::Direction, _) => token().filter(|it| way(&rest[..it.1]).is_some())?.1,
            (Field::Word, _) => token()?.1,
            (Field::Each, _) => return None,
            _ => tokens::whole_number(rest)?.1,
        };
        self.written.set(field, &rest[..length]);
        Some(start + length)
    }
}
