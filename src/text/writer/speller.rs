//! Fills in a line for each move.

use super::{
    Format,
    line::{Field, Line, template},
};
use crate::{
    messages::Blank,
    model::{Count, Move, Peg, Pegs, Rules},
};

pub struct Speller {
    line: Line,
    pegs: Pegs,
    format: Format,
    /// Each peg as the format writes it, once it has been needed.
    names: Vec<Option<Box<str>>>,
    /// The last move's number in decimal digits, since it can be of any size.
    number: Vec<u8>,
}

impl Speller {
    pub fn new(rules: &dyn Rules, format: Format, skip: &Count) -> Self {
        Self {
            line: Line::split(&template(format, rules.piece())),
            pegs: rules.pegs(),
            format,
            names: vec![None; rules.pegs().count() as usize],
            number: skip.to_string().into_bytes(),
        }
    }

    pub fn spell(&mut self, Move { disk, from, to }: Move, out: &mut Vec<u8>) {
        let mut write_peg = |peg: Peg, out: &mut Vec<u8>| {
            let spell = || spelled(self.pegs, peg, self.format).into();
            out.extend(self.names[peg as usize].get_or_insert_with(spell).as_bytes());
        };
        for (before, field) in &self.line.fields {
            before.write(out);
            match (field, from) {
                (Field::Number, _) => {
                    count_one(&mut self.number);
                    out.extend(&self.number);
                }
                (Field::Disk, _) => out.extend(itoa::Buffer::new().format(disk).as_bytes()),
                (Field::From, Some(from)) => write_peg(from, out),
                (Field::From, None) => {}
                (Field::To, _) => write_peg(to, out),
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

fn spelled(pegs: Pegs, peg: Peg, format: Format) -> String {
    match format {
        Format::Text => pegs.name(peg).text(),
        Format::Plain => pegs.in_numbers(peg),
        // Only a cell's name has a comma.
        Format::Csv if !pegs.is_cells() => pegs.name(peg).to_string(),
        Format::Csv | Format::Json => format!("\"{}\"", pegs.name(peg)),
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
