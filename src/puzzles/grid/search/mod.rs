//! Whether a half-played grid can still be won.
//! `docs/outlook.md` says why each shortcut is sound.
//!
//! Throughout, `pegs` is the peg of each disk that is not home yet, smallest disk first.

mod blame;
mod budget;
mod crossings;
mod crowding;
mod decide;
mod explore;
mod finish;
mod rejoin;
mod seen;
mod survey;

use super::{Grid, Order};
use crate::{
    Peg, Position, Solution,
    outlook::{Blockage, Listed, Outlook, Way},
};
use decide::{decide, glance};
use explore::Finding;
use std::rc::Rc;
use survey::Survey;

/// The longest way that is spelled out move by move.
const MOST_MOVES: usize = 250_000;

pub fn outlook(grid: Grid, position: &Position) -> Outlook {
    if !grid.is_solvable() {
        return Outlook::Stuck(Blockage { reason: grid.shortage(), ..Blockage::default() });
    }
    let mut pegs = position.pegs_by_disk();
    while pegs.pop_if(|peg| *peg == grid.goal()).is_some() {}
    if let Some(early) = position.top(grid.goal()).filter(|&top| top as usize <= pegs.len()) {
        return Outlook::Stuck(blame::home_too_early(grid, &pegs, early));
    }
    if let Some(way) = rejoin::way(grid, position, &pegs) {
        return Outlook::Winnable(way);
    }
    let moves_left = pegs.iter().map(|&peg| u64::from(grid.moves_home(peg))).sum::<u64>();
    let convoy = Grid { order: Order::Convoy, ..grid };
    let from = (grid.all_moves() - moves_left).into();
    if convoy.position(&from) == *position {
        return Outlook::Winnable(Way { solution: Rc::new(convoy), from });
    }
    let mut survey = Survey::new(grid);
    let is_listable = moves_left <= MOST_MOVES as u64;
    let finding = if is_listable { decide(&mut survey, &pegs) } else { glance(&mut survey, &pegs) };
    match finding {
        Finding::Won(trail) if is_listable => {
            let moves = finish::moves(survey, trail);
            Outlook::Winnable(Way::whole(Listed::new(position.clone(), moves)))
        }
        Finding::Lost(loss) => Outlook::Stuck(blame::no_lane(&mut survey, &pegs, loss)),
        _ => Outlook::Unknown,
    }
}

impl Grid {
    /// A peg's row and column, from 0.
    fn locate(self, peg: Peg) -> [u32; 2] {
        [peg / self.cols, peg % self.cols]
    }

    /// The pegs right of and below `peg`. A number past the goal stands for one off the board.
    fn onward(self, peg: Peg) -> [Peg; 2] {
        let right = if (peg + 1).is_multiple_of(self.cols) { self.goal() + 1 } else { peg + 1 };
        [right, peg + self.cols]
    }

    fn moves_home(self, peg: Peg) -> u32 {
        let [row, col] = self.locate(peg);
        self.distance() - row - col
    }
}
