//! Towers of Hanoi Grid: disks step right or down from one corner of a board to the other.

#[cfg(feature = "toolkit")]
mod contest;
mod overhead;
mod picture;
mod plot;
mod proof;
mod route;
mod search;
mod solver;
mod story;
mod tilted;

use super::{Built, Kind, land, lift};
use crate::{
    Disk, Move, Peg, Pegs, Position, Puzzle, Rules, Solution,
    options::{OptionError, Options, Spec, Values},
    outlook::Outlook,
};
use std::rc::Rc;

const MOST_DISKS: u32 = 1_000_000;
const LONGEST_SIDE: u32 = 1000;
const SIDE: Values = Values::Number { min: 2, max: LONGEST_SIDE };
const DISKS: Spec = Spec::new("disks", "Disks", Values::Number { min: 1, max: MOST_DISKS }, "5");
const SIZE: Spec = Spec::new("size", "Board size", SIDE, "3");
const ROWS: Spec = Spec::new("rows", "Rows", SIDE, SIZE.default);
const COLS: Spec = Spec::new("cols", "Columns", SIDE, SIZE.default);
const ORDER: Spec = Spec::new("order", "Order", Values::Choice(&["single", "convoy"]), "single");

/// Its options are `disks`, `size` (or `rows` and `cols`) and `order`.
pub const KIND: Kind = Kind {
    name: "grid",
    options: &[DISKS, SIZE, ROWS, COLS, ORDER],
    build,
    #[cfg(feature = "toolkit")]
    guide: &contest::GUIDE,
};

/// Whether disks travel one at a time or overlap their trips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    Single,
    Convoy,
}

#[derive(Clone, Copy, Debug)]
struct Grid {
    disks: Disk,
    rows: u32,
    cols: u32,
    order: Order,
}

fn build(options: &Options) -> Built {
    let sides = match (options.get(SIZE.name), options.get(ROWS.name).or(options.get(COLS.name))) {
        (Some(_), Some(_)) => {
            return Err(OptionError::new(SIZE.name, "cannot be combined with rows or cols"));
        }
        (_, None) => [SIZE, SIZE],
        (None, Some(_)) => [ROWS, COLS],
    };
    Ok(Rc::new(Grid {
        disks: options.number(&DISKS)?,
        rows: options.number(&sides[0])?,
        cols: options.number(&sides[1])?,
        order: [Order::Single, Order::Convoy][options.choice(&ORDER)?],
    }))
}

const START: Peg = 0;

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

    /// This puzzle's options, as a URL fragment.
    fn fragment(self) -> String {
        let Self { disks, rows, cols, order } = self;
        let board =
            if rows == cols { format!("size={rows}") } else { format!("rows={rows}&cols={cols}") };
        let order = if order == Order::Convoy { "&order=convoy" } else { "" };
        format!("puzzle=grid&disks={disks}&{board}{order}")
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

    fn permit(&self, position: &Position, from: Option<Peg>, to: Peg) -> Result<Move, String> {
        let pegs = self.pegs();
        let (disk, from) = lift(pegs, position, from, to)?;
        let right = to == from + 1 && !to.is_multiple_of(self.cols);
        if !right && to != from + self.cols {
            let (from, to) = (pegs.phrase(from), pegs.phrase(to));
            return Err(format!("A disk moves one peg right or down, so not from {from} to {to}."));
        }
        if let Some(other) = position.top(to).filter(|_| to != self.goal()) {
            return Err(format!(
                "Disk {other} is on {}, and only the start and the goal hold more than one disk.",
                pegs.phrase(to)
            ));
        }
        land(pegs, position, disk, to)?;
        Ok(Move { disk, from: Some(from), to })
    }
}

impl Puzzle for Grid {
    fn solution(&self) -> Option<Rc<dyn Solution>> {
        self.is_solvable().then(|| Rc::new(*self) as _)
    }

    fn search(&self, position: &Position) -> Outlook {
        search::outlook(*self, position)
    }
}
