//! What one move's line looks like in each format.

use super::Format;
use crate::model::{Piece, move_in_words};

/// What differs from line to line.
#[derive(Clone, Copy)]
pub enum Field {
    Number,
    Disk,
    From,
    To,
}

const FIELDS: [(&str, Field); 4] = [
    ("{number}", Field::Number),
    ("{disk}", Field::Disk),
    ("{from}", Field::From),
    ("{to}", Field::To),
];

/// A line with fields in it.
pub fn template(format: Format, piece: Piece) -> String {
    let [number, disk, from, to] = FIELDS.map(|(mark, _)| mark);
    let from = piece.source(from);
    match format {
        // With fields in its blanks, a sentence comes back as a template in the reader's language.
        Format::Text => move_in_words(disk, from, to),
        Format::Plain => from.map_or(to.into(), |from| format!("{from} {to}")),
        Format::Csv => [number, disk, from.unwrap_or_default(), to].join(","),
        Format::Json => format!(r#"{{"disk":{disk},"from":{},"to":{to}}}"#, from.unwrap_or("null")),
    }
}

/// A template, split once, since filling it for each of millions of moves would be slow.
pub struct Line {
    /// Each field, with the text before it.
    pub fields: Vec<(FixedText, Field)>,
    pub end: FixedText,
}

impl Line {
    pub fn split(mut template: &str) -> Self {
        let first_field = |text: &str| {
            let found = FIELDS.iter().filter_map(|field| Some((text.find(field.0)?, *field)));
            found.min_by_key(|&(start, _)| start)
        };
        let mut fields = Vec::new();
        while let Some((start, (mark, field))) = first_field(template) {
            fields.push((FixedText::new(&template[..start]), field));
            template = &template[start + mark.len()..];
        }
        Self { fields, end: FixedText::new(&format!("{template}\n")) }
    }
}

/// A few bytes, padded to whole blocks: copying a known size takes no call to `memcpy`.
pub struct FixedText {
    blocks: Vec<[u8; BLOCK]>,
    length: usize,
}

const BLOCK: usize = 16;

impl FixedText {
    fn new(text: &str) -> Self {
        let mut blocks = vec![[0; BLOCK]; text.len().div_ceil(BLOCK)];
        blocks.as_flattened_mut()[..text.len()].copy_from_slice(text.as_bytes());
        Self { blocks, length: text.len() }
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.length;
        for block in &self.blocks {
            out.extend_from_slice(block);
        }
        out.truncate(end);
    }
}
