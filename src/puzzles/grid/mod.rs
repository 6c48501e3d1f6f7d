//! Towers of Hanoi Grid: disks step right or down from one corner of a board to the other.

#[cfg(feature = "toolkit")]
mod contest;
mod draw;
#[cfg(feature = "toolkit")]
mod exercise;
mod options;
mod overhead;
mod overlays;
mod picture;
mod plot;
mod proof;
mod questions;
mod route;
mod schedule;
mod search;
mod story;
mod tilted;

pub use options::{KIND, Order};

use super::{
    Challenge, Puzzle,
    towers::{land, lift},
};
use crate::{
    messages::{quantities, say},
    model::{Disk, Extent, Move, Outlook, Peg, Pegs, Position, Refusal, Rules, Solution, Way},
    options::Options,
};
use schedule::Schedule;
use std::rc::Rc;

/// A tower on the top left peg of a board, bound for the bottom right one.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    disks: Disk,
    rows: u32,
    cols: u32,
    order: Order,
}

const START: Peg = 0;
/// The peg to the right of the start, where a disk with nowhere to park is left.
const BLOCKED: Peg = 1;

impl Grid {
    fn goal(self) -> Peg {
        self.rows * self.cols - 1
    }

    /// The moves that every disk makes, whichever way it goes.
    fn distance(self) -> u32 {
        self.rows + self.cols - 2
    }

    /// The pegs that are left when one lane from corner to corner is kept free.
    fn parking_places(self) -> u32 {
        (self.rows - 1) * (self.cols - 1)
    }

    fn capacity(self) -> Disk {
        self.parking_places() + 1
    }

    fn is_solvable(self) -> bool {
        self.disks <= self.capacity()
    }
}

impl Rules for Grid {
    fn pegs(&self) -> Pegs {
        Pegs::Cells { rows: self.rows, cols: self.cols }
    }

    fn disks(&self) -> Disk {
        self.disks
    }

    fn reach(&self, from: Option<Peg>) -> Vec<Peg> {
        let neighbours = from.into_iter().flat_map(|from| [from + 1, from + self.cols]);
        neighbours.filter(|&peg| peg <= self.goal()).collect()
    }

    fn start(&self) -> Position {
        Position::stacked(self.pegs().count(), self.disks, |_| START)
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.descending(self.goal()).count() == self.disks as usize
    }

    fn permit(&self, position: &Position, from: Option<Peg>, to: Peg) -> Result<Move, Refusal> {
        let pegs = self.pegs();
        let (disk, from) = lift(pegs, position, from, to)?;
        let right = to == from + 1 && !to.is_multiple_of(self.cols);
        if !right && to != from + self.cols {
            return Err(Refusal::NotRightOrDown { from: pegs.name(from), to: pegs.name(to) });
        }
        if let Some(by) = position.top(to).filter(|_| to != self.goal()) {
            return Err(Refusal::Occupied { by, peg: pegs.name(to) });
        }
        land(pegs, position, disk, to)?;
        Ok(Move { disk, from: Some(from), to })
    }
}

impl Puzzle for Grid {
    fn options(&self) -> Options {
        options::write(*self)
    }

    #[cfg(feature = "toolkit")]
    fn title(&self) -> String {
        let (disks, [rows, cols]) = (quantities::disks(self.disks), self.sides());
        say!("the grid with {disks} on {rows} × {cols} pegs", disks, rows, cols)
    }

    #[cfg(feature = "toolkit")]
    fn suited_to(&self, list: &Extent) -> Vec<Options> {
        let [row, col] = list.end.unwrap_or(list.steps.map(|steps| steps / list.disks.max(1)));
        vec![KIND.named().with("disks", list.disks).with("rows", row + 1).with("cols", col + 1)]
    }

    #[cfg(feature = "toolkit")]
    fn exercise(&self) -> super::Exercise {
        exercise::of(*self)
    }

    fn solution(&self) -> Option<Rc<dyn Solution>> {
        self.is_solvable().then(|| Rc::new(Schedule(*self)) as _)
    }

    fn challenge(&self) -> Option<Challenge> {
        Some(Challenge { board: format!("{}x{}", self.rows, self.cols), limit: self.capacity() })
    }

    fn construct(&self, position: &Position) -> Option<Way> {
        search::construct(*self, position)
    }

    fn search(&self, position: &Position) -> Outlook {
        search::outlook(*self, position)
    }
}
