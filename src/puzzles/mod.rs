//! The puzzles. Each lives in a folder of its own and is registered in [`KINDS`].

pub mod balls;
pub mod classic;
pub mod grid;

use crate::{
    Disk, Peg, Pegs, Position, Puzzle,
    options::{OptionError, Options, Spec, Values},
};
use std::rc::Rc;

/// A family of puzzles, such as the grid.
#[derive(serde::Serialize)]
pub struct Kind {
    pub name: &'static str,
    pub options: &'static [Spec],
    #[serde(skip)]
    pub build: fn(&Options) -> Built,
    #[cfg(feature = "toolkit")]
    pub guide: &'static crate::text::Guide,
}

pub type Built = Result<Rc<dyn Puzzle>, OptionError>;

/// The first is the default.
pub const KINDS: [Kind; 3] = [grid::KIND, classic::KIND, balls::KIND];

const NAMES: [&str; KINDS.len()] = {
    let mut names = [""; KINDS.len()];
    let mut index = 0;
    while index < names.len() {
        names[index] = KINDS[index].name;
        index += 1;
    }
    names
};

pub const PUZZLE: Spec = Spec::new("puzzle", "Puzzle", Values::Choice(&NAMES), NAMES[0]);

/// The kind that the `puzzle` option names.
pub fn kind(options: &Options) -> Result<&'static Kind, OptionError> {
    Ok(&KINDS[options.choice(&PUZZLE)?])
}

/// The puzzle that the options describe. Any option that is not the puzzle's own is refused.
pub fn build(options: &Options) -> Built {
    build_beside(options, &[])
}

/// Like [`build`], where the options also hold `others` that the caller reads.
pub fn build_beside(options: &Options, others: &[Spec]) -> Built {
    let kind = kind(options)?;
    options.allow_only(kind.name, &[kind.options, &[PUZZLE], others])?;
    (kind.build)(options)
}

/// The rule that all towers share: a move takes the top disk of one peg to another.
fn lift(
    pegs: Pegs,
    position: &Position,
    from: Option<Peg>,
    to: Peg,
) -> Result<(Disk, Peg), String> {
    let from = from.ok_or("A move needs a peg to start from.")?;
    match position.top(from) {
        None => Err(format!("There is no disk on {}.", pegs.phrase(from))),
        Some(disk) if from == to => Err(format!("Disk {disk} is already on {}.", pegs.phrase(to))),
        Some(disk) => Ok((disk, from)),
    }
}

/// The other rule that all towers share.
fn land(pegs: Pegs, position: &Position, disk: Disk, to: Peg) -> Result<(), String> {
    match position.top(to) {
        Some(top) if top < disk => {
            Err(format!("Disk {disk} cannot go on the smaller disk {top} on {}.", pegs.phrase(to)))
        }
        _ => Ok(()),
    }
}
