//! Magic balls: 1, 2, 3… go on top of the pegs, and two may touch only if they sum to a square.

#[cfg(feature = "toolkit")]
mod contest;
mod picture;
mod search;
mod solver;
mod story;

use super::{Built, Kind};
use crate::{
    Disk, Move, Peg, Pegs, Position, Puzzle, Rules, Solution,
    count::grouped,
    options::{Options, Spec, Values},
    outlook::Outlook,
};
use std::rc::Rc;

const PEGS: Spec = Spec::new("pegs", "Pegs", Values::Number { min: 1, max: 1000 }, "4");

/// Its one option is `pegs`.
pub const KIND: Kind = Kind {
    name: "balls",
    options: &[PEGS],
    build,
    #[cfg(feature = "toolkit")]
    guide: &contest::GUIDE,
};

#[derive(Clone, Copy, Debug)]
struct Balls {
    pegs: u32,
}

fn build(options: &Options) -> Built {
    Ok(Rc::new(Balls { pegs: options.number(&PEGS)? }))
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

    fn piece(&self) -> &'static str {
        "ball"
    }

    fn start(&self) -> Position {
        Position::empty(self.pegs, self.disks())
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.placed() == self.disks()
    }

    fn permit(&self, position: &Position, from: Option<Peg>, to: Peg) -> Result<Move, String> {
        let ball = position.placed() + 1;
        match position.top(to) {
            _ if from.is_some() => Err("A ball stays where it is put.".to_owned()),
            Some(top) if touch(top, ball).is_none() => Err(format!(
                "Ball {} cannot touch ball {}: {}, which is not a square.",
                grouped(ball),
                grouped(top),
                sum(top, ball)
            )),
            _ => Ok(Move { disk: ball, from: None, to }),
        }
    }
}

impl Puzzle for Balls {
    fn solution(&self) -> Option<Rc<dyn Solution>> {
        Some(Rc::new(*self))
    }

    fn search(&self, position: &Position) -> Outlook {
        search::outlook(*self, position)
    }
}
