//! Which peg a letter, a number or a name stands for.

use super::{
    tally::Tally,
    vocabulary::{Direction, Name, Value},
    written::Spot,
};
use crate::{
    model::{Peg, Pegs},
    text::check::fragments::listed,
};

/// The letters that programs give to pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Alphabet {
    /// From left to right.
    InOrder(&'static str),
    /// The initials of source, spare and target.
    ByRole(&'static str),
}

const USUAL: Alphabet = Alphabet::InOrder("ABCDEFGHIJKLMNOP");
const IN_ORDER: [&str; 5] = ["XYZ", "WXYZ", "PQRS", "LMR", "LCR"];
const BY_ROLE: [&str; 10] = ["SAD", "SHD", "STD", "SID", "SMD", "SED", "SAT", "SHT", "SAE", "SME"];
const ROLES: [Name; 3] = [Name::Source, Name::Spare, Name::Target];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Naming {
    pegs: Pegs,
    source: Peg,
    target: Peg,
    alphabet: Alphabet,
    /// The number of the first peg, row and column.
    first: u32,
    /// Whether a cell is (x, y), column first.
    pub transposed: bool,
}

impl Naming {
    /// The puzzle's own. `ends` are the pegs of its first and last tower.
    pub fn usual(pegs: Pegs, ends: (Option<Peg>, Option<Peg>)) -> Self {
        let (source, target) = (ends.0.unwrap_or(0), ends.1.unwrap_or(pegs.count() - 1));
        Self { pegs, source, target, alphabet: USUAL, first: 1, transposed: false }
    }

    /// Whether the list calls the pegs what the referee does.
    pub fn is_usual(&self, tally: &Tally) -> bool {
        match self.pegs {
            Pegs::Lettered(_) => self.alphabet == USUAL && !has_numbers(tally),
            _ => self.first == 1 && !self.transposed,
        }
    }

    /// The variations on this naming that leave the fewest pegs unexplained, most usual first.
    pub fn best_fits(self, tally: &Tally) -> Vec<Self> {
        let opens = |letters: &&str| tally.letters[usize::from(letters.as_bytes()[0] - b'A')] > 0;
        let alphabets = [USUAL]
            .into_iter()
            .chain(IN_ORDER.into_iter().filter(opens).map(Alphabet::InOrder))
            .chain(BY_ROLE.into_iter().filter(opens).map(Alphabet::ByRole));
        let firsts = if has_numbers(tally) { &[1, 0][..] } else { &[1] };
        let mut namings: Vec<Self> = alphabets
            .flat_map(|alphabet| firsts.iter().map(move |&first| Self { alphabet, first, ..self }))
            .collect();
        let fewest = namings.iter().map(|naming| naming.misfits(tally)).min();
        namings.retain(|naming| Some(naming.misfits(tally)) == fewest);
        namings
    }

    /// How many of the letters and numbers name no peg.
    pub fn misfits(&self, tally: &Tally) -> usize {
        let letters =
            (0..).zip(tally.letters).filter(|&(letter, _)| self.lettered(letter).is_none());
        let numbers =
            self.extents().into_iter().zip(&tally.numbers).flat_map(|(extent, counts)| {
                (0..).zip(counts).filter(move |&(number, _)| self.index(number, extent).is_none())
            });
        letters.map(|(_, count)| count).chain(numbers.map(|(_, &count)| count)).sum()
    }

    /// Whether a spot that names no peg is the writer's slip, and not a naming unknown here.
    pub fn is_slip(&self, spot: Spot, tally: &Tally) -> bool {
        match spot {
            Spot::Peg(Value::Name(_)) => false,
            Spot::Peg(Value::Letter(letter)) => {
                let used = tally.letters.iter().filter(|&&count| count > 0).count();
                used > self.pegs.count() as usize || u32::from(letter) == self.pegs.count()
            }
            _ => self.misfits(tally) <= 2.max(tally.numbers[0].iter().sum::<usize>() / 2),
        }
    }

    /// How far the first and the second number of a spot may go.
    fn extents(&self) -> [u32; 2] {
        match self.pegs {
            Pegs::Cells { rows, cols } if self.transposed => [cols, rows],
            Pegs::Cells { rows, cols } => [rows, cols],
            _ => [self.pegs.count(), 0],
        }
    }

    fn index(&self, number: u32, extent: u32) -> Option<u32> {
        number.checked_sub(self.first).filter(|&index| index < extent)
    }

    pub fn peg(&self, spot: Spot) -> Option<Peg> {
        let [first_extent, second_extent] = self.extents();
        match spot {
            Spot::Cell(first, second) => {
                let (a, b) = (self.index(first, first_extent)?, self.index(second, second_extent)?);
                Some(if self.transposed { b * first_extent + a } else { a * second_extent + b })
            }
            Spot::Peg(Value::Number(number)) => self.index(number, first_extent),
            Spot::Peg(Value::Ordinal(nth)) => nth.checked_sub(1).filter(|&peg| peg < first_extent),
            Spot::Peg(Value::Letter(letter)) => self.lettered(letter),
            Spot::Peg(Value::Name(name)) => self.named(name),
        }
    }

    fn lettered(&self, letter: u8) -> Option<Peg> {
        let place = |letters: &str| letters.bytes().position(|other| other == b'A' + letter);
        match self.alphabet {
            Alphabet::InOrder(letters) => {
                Some(place(letters)? as Peg).filter(|&peg| peg < self.pegs.count())
            }
            Alphabet::ByRole(letters) => self.named(ROLES[place(letters)?]),
        }
    }

    fn named(&self, name: Name) -> Option<Peg> {
        let has_three = self.pegs.count() == 3;
        match name {
            Name::Left => Some(0),
            Name::Middle => has_three.then_some(1),
            Name::Right => Some(self.pegs.count() - 1),
            Name::Source => Some(self.source),
            Name::Spare => {
                (has_three && self.source != self.target).then(|| 3 - self.source - self.target)
            }
            Name::Target => Some(self.target),
        }
    }

    /// The next peg in a direction, if the grid goes on there.
    pub fn neighbour(&self, peg: Peg, direction: Direction) -> Option<Peg> {
        let Pegs::Cells { rows, cols } = self.pegs else { return None };
        match direction {
            Direction::Up => peg.checked_sub(cols),
            Direction::Down => (peg / cols + 1 < rows).then_some(peg + cols),
            Direction::Left => (!peg.is_multiple_of(cols)).then(|| peg - 1),
            Direction::Right => (peg % cols + 1 < cols).then_some(peg + 1),
        }
    }

    /// In words, for the spellings that the list uses.
    pub fn describe(&self, tally: &Tally) -> Vec<String> {
        let mut parts = Vec::new();
        if has_numbers(tally) {
            parts.push(match (self.pegs, self.transposed) {
                (Pegs::Cells { .. }, false) => format!("pegs as (row, column) from {}", self.first),
                (Pegs::Cells { .. }, true) => format!("pegs as (column, row) from {}", self.first),
                _ => format!("pegs numbered from {}", self.first),
            });
        }
        if tally.letters.iter().any(|&count| count > 0) {
            let (Alphabet::InOrder(letters) | Alphabet::ByRole(letters)) = self.alphabet;
            let letters: Vec<_> =
                letters.chars().take(self.pegs.count() as usize).map(String::from).collect();
            parts.push(match self.alphabet {
                USUAL => "pegs by letter".to_owned(),
                Alphabet::InOrder(_) => format!("{} as the pegs in order", listed(&letters, "and")),
                Alphabet::ByRole(_) => {
                    format!("{} as source, spare and target", listed(&letters, "and"))
                }
            });
        }
        parts.extend(tally.has_names.then(|| "pegs by name".to_owned()));
        parts.extend(tally.has_directions.then(|| "moves by direction".to_owned()));
        parts
    }
}

fn has_numbers(tally: &Tally) -> bool {
    tally.numbers[0].iter().any(|&count| count > 0)
}
