//! The way back to the generator's solution. Only the detour is listed, so any size will do.

use super::{
    super::{Grid, Order, START, Schedule},
    MOST_MOVES,
};
use crate::model::{
    Count, Disk, Listed, Move, Moves, OneByOne, Peg, Position, Solution, Way, count::small,
};

/// Takes the smallest disks to their usual parking places, and any others home.
pub fn way(grid: Grid, position: &Position, pegs: &[Peg]) -> Option<Way> {
    let mut walker = Walker { grid, position: position.clone(), moves: Vec::new() };
    let mut parked = 0;
    for (disk, &peg) in (1..grid.disks).zip(pegs) {
        let route = grid.route(disk);
        if peg == START || !walker.walk(disk, peg, route.peg(route.parked())) {
            break;
        }
        parked = disk;
    }
    let mut trips = parked;
    if pegs.get(parked as usize) != Some(&START) {
        trips = grid.trips() - parked;
        for disk in (parked + 1..pegs.len() as Disk + 1).rev() {
            if !walker.walk(disk, pegs[disk as usize - 1], grid.goal()) {
                return None;
            }
        }
    }
    let rejoins_at = grid.moves_in_trips(trips);
    let length = walker.moves.len() as u64;
    let listed = Listed::new(position.clone(), walker.moves);
    let usual = Schedule(grid.in_order(Order::Single));
    Some(Way::whole(Detour { listed, length, usual, rejoins_at }))
}

struct Walker {
    grid: Grid,
    position: Position,
    moves: Vec<Move>,
}

impl Walker {
    /// Goes right where it can and otherwise down. Says whether the disk arrived.
    fn walk(&mut self, disk: Disk, mut from: Peg, target: Peg) -> bool {
        let grid = self.grid;
        while from != target {
            let ([row, col], [last_row, last_col]) = (grid.locate(from), grid.locate(target));
            let free = |peg| peg == grid.goal() || self.position.top(peg).is_none();
            let to = match () {
                _ if row > last_row || col > last_col => return false,
                _ if self.position.top(from) != Some(disk) => return false,
                _ if self.moves.len() == MOST_MOVES => return false,
                _ if col < last_col && free(from + 1) => from + 1,
                _ if row < last_row && free(from + grid.cols) => from + grid.cols,
                _ => return false,
            };
            let step = Move { disk, from: Some(from), to };
            self.position.apply(step);
            self.moves.push(step);
            from = to;
        }
        true
    }
}

/// Some listed moves, then the usual solution from the step that they lead to.
struct Detour {
    listed: Listed,
    length: u64,
    usual: Schedule,
    rejoins_at: u64,
}

impl Detour {
    /// The step of the usual solution that `step` has reached, or is heading for.
    fn usual_step(&self, step: &Count) -> Count {
        (self.rejoins_at + small(step).saturating_sub(self.length)).into()
    }
}

impl Solution for Detour {
    fn count(&self) -> Count {
        (self.usual.0.all_moves() - self.rejoins_at + self.length).into()
    }

    fn position(&self, step: &Count) -> Position {
        if small(step) <= self.length {
            self.listed.position(step)
        } else {
            self.usual.position(&self.usual_step(step))
        }
    }

    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_> {
        let mut listed = self.listed.moves_after(&small(step).min(self.length).into());
        let mut usual = self.usual.moves_after(&self.usual_step(step));
        Box::new(OneByOne(std::iter::from_fn(move || listed.next().or_else(|| usual.next()))))
    }
}
