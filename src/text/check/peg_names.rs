//! What a list calls the pegs.

use super::{records::plain, tokens};
use crate::{
    messages::{all_of, excerpt, quoted, say},
    model::Pegs,
};

#[derive(Clone, Debug, PartialEq)]
pub enum PegNames {
    /// From this one on. On a grid, they number the rows and the columns.
    Numbers(u32),
    Letters,
    /// In the board's order. A peg that the list never uses may have an empty name.
    Listed(Vec<String>),
    /// Any word or number may be a name.
    Unknown,
}

impl PegNames {
    /// A name for each peg, or only the first where they are counted from 0, 1 or A.
    pub fn parse(text: &str, pegs: Pegs) -> Result<Self, String> {
        let text = plain(text.trim());
        let separator = [',', ';'].into_iter().find(|&mark| text.contains(mark)).unwrap_or(' ');
        let names: Vec<String> = text.split(separator).map(|name| name.trim().into()).collect();
        let is_counted = |counted: &Self| {
            (0..).zip(&names).all(|(index, name)| counted.index(name) == Some(index))
        };
        let repeated = (0..names.len().min(pegs.count() as usize)).find(|&at| {
            !names[at].is_empty()
                && names[..at].iter().any(|it| it.eq_ignore_ascii_case(&names[at]))
        });
        let counted =
            [Self::Numbers(0), Self::Numbers(1), Self::Letters].into_iter().find(is_counted);
        match (counted, repeated) {
            _ if text.is_empty() => Ok(Self::Unknown),
            (None | Some(Self::Letters), _) if pegs.is_cells() => {
                Err(say!("On a grid, give the number of the first row and column: 0 or 1."))
            }
            (Some(counted), _) => Ok(counted),
            (_, Some(at)) => Err(say!("Two pegs are called {name}.", name = quoted(&names[at]))),
            _ if names.len() == pegs.count() as usize => Ok(Self::Listed(names)),
            _ => Err(say!(
                "Give a name for each of the {pegs} pegs, with commas between them.",
                pegs = pegs.count()
            )),
        }
    }

    /// As [`Self::parse`] takes them.
    pub fn text(&self, pegs: Pegs) -> String {
        let count = if pegs.is_lettered() { pegs.count() } else { 1 };
        let names: Vec<String> = match self {
            Self::Numbers(first) => (0..count).map(|index| (first + index).to_string()).collect(),
            Self::Letters => ('A'..).take(count as usize).map(String::from).collect(),
            Self::Listed(names) => names.clone(),
            Self::Unknown => Vec::new(),
        };
        names.join(",")
    }

    pub fn describe(&self, pegs: Pegs) -> String {
        match self {
            Self::Numbers(origin) if pegs.is_cells() => {
                say!("Rows and columns numbered from {origin}.", origin)
            }
            Self::Numbers(origin) => say!("Pegs numbered from {origin}.", origin),
            Self::Listed(names) => {
                let named = (0..).zip(names).filter(|(_, name)| !name.is_empty());
                let entry = |(peg, name): (u32, &String)| {
                    say!("{name} is {peg}", name = excerpt(name, 20), peg = pegs.name(peg))
                };
                say!(
                    "Pegs by name: {names}.",
                    names = all_of(&named.map(entry).collect::<Vec<_>>())
                )
            }
            _ => say!("Pegs by letter."),
        }
    }

    /// Of the name that a text begins with. A number or a letter need not be on the board.
    pub fn length(&self, text: &str, pegs: Pegs) -> Option<usize> {
        match self {
            Self::Numbers(_) => Some(tokens::whole_number(text)?.1),
            Self::Letters => tokens::first(text, pegs)
                .filter(|&first| first == (tokens::Kind::Name, 1))
                .map(|_| 1),
            Self::Listed(names) => {
                let is_there = |name: &&String| !name.is_empty() && begins_with(text, name);
                names.iter().filter(is_there).map(String::len).max()
            }
            Self::Unknown => {
                tokens::first(text, pegs).filter(|it| it.0 != tokens::Kind::Mark).map(|it| it.1)
            }
        }
    }

    /// From 0. It may lie off the board.
    pub fn index(&self, name: &str) -> Option<i64> {
        match (self, name.as_bytes()) {
            (Self::Numbers(first), _) => {
                let (number, _) = tokens::whole_number(name).filter(|it| it.1 == name.len())?;
                Some(i64::from(number) - i64::from(*first))
            }
            (Self::Letters, [letter]) if letter.is_ascii_alphabetic() => {
                Some((letter.to_ascii_lowercase() - b'a').into())
            }
            (Self::Listed(names), _) => {
                names.iter().position(|it| it.eq_ignore_ascii_case(name)).map(|at| at as i64)
            }
            _ => None,
        }
    }

    pub fn has(&self, name: &str, count: u32) -> bool {
        self.index(name).is_some_and(|index| (0..count.into()).contains(&index))
    }
}

/// How many names a board needs. A grid's rows and columns share theirs.
pub fn names_needed(pegs: Pegs) -> u32 {
    let [rows, cols] = pegs.sides();
    rows.max(cols)
}

pub fn begins_with(text: &str, start: &str) -> bool {
    text.as_bytes().get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start.as_bytes()))
}
