//! Magic balls: 1, 2, 3… go on top of the pegs, and two may touch only if they sum to a square.

#[cfg(feature = "toolkit")]
mod contest;
mod draw;
#[cfg(feature = "toolkit")]
mod exercise;
mod longest;
mod picture;
mod proof;
mod questions;
mod search;
mod solver;
mod story;

use super::{Kind, Puzzle, form::Form};
use crate::{
    messages::{grouped, label, quantities, say},
    model::{
        Disk, Extent, Move, Outlook, Peg, Pegs, Piece, Position, Refusal, Rules, Solution, Way,
    },
    options::{OptionError, Options, Spec, Values},
};
use solver::FirstFit;
use std::rc::Rc;

const PEGS: Spec = Spec::new("pegs", label!("Pegs"), Values::Number { min: 1, max: 1000 }, "4");

/// Its one option is `pegs`.
pub const KIND: Kind = Kind {
    name: "balls",
    options: &[PEGS],
    build: |options| Ok(Rc::new(Balls::read(options)?)),
    form: Form {
        title: label!("Magic balls"),
        main_options: 1,
        examples: &[
            (label!("4 pegs"), "pegs=4"),
            (label!("The ball that fails"), "pegs=7&step=31"),
            (label!("50 pegs"), "pegs=50"),
            (label!("1,000 pegs"), "pegs=1000"),
        ],
        implied: |_, _| None,
        replaced_by: |_, _| &[],
        reconcile: |_, _| {},
    },
    #[cfg(feature = "toolkit")]
    contest: contest::CONTEST,
};

/// Empty pegs, on which as many balls as possible are to be placed.
#[derive(Clone, Copy, Debug)]
pub struct Balls {
    pegs: u32,
}

impl Balls {
    pub fn new(pegs: u32) -> Result<Self, OptionError> {
        Self::read(&Self { pegs }.options())
    }

    fn read(options: &Options) -> Result<Self, OptionError> {
        Ok(Self { pegs: options.number(&PEGS)? })
    }
}

/// The root of the square that two balls sum to, if they do.
fn touch(ball: Disk, other: Disk) -> Option<u32> {
    Some((ball + other).isqrt()).filter(|root| root * root == ball + other)
}

/// `7 + 9 = 16 = 4²`, or without the last part where the sum is no square.
fn sum(lower: Disk, upper: Disk) -> String {
    let square = touch(lower, upper).map_or(String::new(), |root| format!(" = {root}²"));
    format!("{} + {} = {}{square}", grouped(lower), grouped(upper), grouped(lower + upper))
}

impl Rules for Balls {
    fn pegs(&self) -> Pegs {
        Pegs::Numbered(self.pegs)
    }

    fn disks(&self) -> Disk {
        solver::opener(self.pegs + 1) - 1
    }

    fn piece(&self) -> Piece {
        Piece::Ball
    }

    fn start(&self) -> Position {
        Position::empty(self.pegs, self.disks())
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.placed() == self.disks()
    }

    fn permit(&self, position: &Position, from: Option<Peg>, to: Peg) -> Result<Move, Refusal> {
        let ball = position.placed() + 1;
        match position.top(to) {
            _ if from.is_some() => Err(Refusal::BallLifted),
            Some(below) if touch(below, ball).is_none() => Err(Refusal::NoSquare { ball, below }),
            _ => Ok(Move { disk: ball, from: None, to }),
        }
    }
}

impl Puzzle for Balls {
    fn options(&self) -> Options {
        KIND.named().with(PEGS.name, self.pegs)
    }

    #[cfg(feature = "toolkit")]
    fn title(&self) -> String {
        say!("magic balls on {pegs}", pegs = quantities::pegs(self.pegs))
    }

    /// On up to three pegs, the disks of a short classic list are also a way to place balls.
    #[cfg(feature = "toolkit")]
    fn suited_to(&self, list: &Extent) -> Vec<Options> {
        Vec::from_iter((list.pegs > 3).then(|| KIND.named().with(PEGS.name, list.pegs)))
    }

    #[cfg(feature = "toolkit")]
    fn exercise(&self) -> super::Exercise {
        exercise::of(*self)
    }

    fn solution(&self) -> Option<Rc<dyn Solution>> {
        Some(Rc::new(FirstFit(*self)))
    }

    fn construct(&self, position: &Position) -> Option<Way> {
        search::construct(*self, position)
    }

    fn search(&self, position: &Position) -> Outlook {
        search::outlook(*self, position)
    }
}
