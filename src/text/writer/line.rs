//! What one move's line looks like in each format.

use super::Format;
use crate::messages::say;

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

/// A line with fields in it, for a piece that is placed or for one that goes from peg to peg.
pub fn template(format: Format, is_placed: bool) -> String {
    // With these in its blanks, a sentence comes back as a template in the reader's language.
    let [_, disk, from, to] = FIELDS.map(|(mark, _)| mark);
    match (format, is_placed) {
        (Format::Text, false) => say!("Move disk {disk} from {from} to {to}.", disk, from, to),
        (Format::Text, true) => say!("Move ball {ball} onto {to}.", ball = disk, to),
        (Format::Plain, false) => "{from} {to}".into(),
        (Format::Plain, true) => "{to}".into(),
        (Format::Csv, false) => "{number},{disk},{from},{to}".into(),
        (Format::Csv, true) => "{number},{disk},,{to}".into(),
        (Format::Json, false) => r#"{"disk":{disk},"from":{from},"to":{to}}"#.into(),
        (Format::Json, true) => r#"{"disk":{disk},"from":null,"to":{to}}"#.into(),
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
