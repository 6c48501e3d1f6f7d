//! Fills in a line for each move.

use super::{
    Format,
    line::{Field, Line, template},
};
use crate::model::{Count, Move, Peg, Pegs, Rules};

pub struct Speller {
    line: Line,
    names: PegNames,
    /// The last move's number in decimal digits, since it can be of any size.
    number: Vec<u8>,
}

impl Speller {
    pub fn new(rules: &dyn Rules, format: Format, skip: &Count) -> Self {
        Self {
            line: Line::split(&template(format, rules.piece().is_placed())),
            names: PegNames::new(rules.pegs(), format),
            number: skip.to_string().into_bytes(),
        }
    }

    pub fn spell(&mut self, Move { disk, from, to }: Move, out: &mut Vec<u8>) {
        for (before, field) in &self.line.fields {
            before.write(out);
            match (field, from) {
                (Field::Number, _) => {
                    count_one(&mut self.number);
                    out.extend(&self.number);
                }
                (Field::Disk, _) => out.extend(itoa::Buffer::new().format(disk).as_bytes()),
                (Field::From, Some(from)) => out.extend(self.names.get(from)),
                (Field::From, None) => {}
                (Field::To, _) => out.extend(self.names.get(to)),
            }
        }
        self.line.end.write(out);
    }
}

fn count_one(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            return *digit += 1;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}

/// Each peg as a format writes it, once it has been needed.
struct PegNames {
    pegs: Pegs,
    format: Format,
    names: Vec<Option<Box<str>>>,
}

impl PegNames {
    fn new(pegs: Pegs, format: Format) -> Self {
        Self { pegs, format, names: vec![None; pegs.count() as usize] }
    }

    fn get(&mut self, peg: Peg) -> &[u8] {
        let Self { pegs, format, .. } = *self;
        let name = self.names[peg as usize].get_or_insert_with(|| {
            match (format, pegs) {
                (Format::Text, _) => pegs.phrase(peg),
                (Format::Plain, Pegs::Cells { .. }) => pegs.name(peg).to_string().replace(',', " "),
                (Format::Plain, _) => (peg + 1).to_string(),
                (Format::Json, _) | (Format::Csv, Pegs::Cells { .. }) => {
                    format!("\"{}\"", pegs.name(peg))
                }
                (Format::Csv, _) => pegs.name(peg).to_string(),
            }
            .into()
        });
        name.as_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::classic::Classic;

    #[test]
    fn a_translation_may_put_the_blanks_in_any_order() {
        let mut speller = Speller::new(&Classic::new(3).unwrap(), Format::Text, &Count::ZERO);
        speller.line = Line::split("{to}로, {from}에서 원판 {disk}");
        let mut text = Vec::new();
        speller.spell(Move { disk: 3, from: Some(0), to: 2 }, &mut text);
        assert_eq!(text, "C로, A에서 원판 3\n".as_bytes());
    }
}
