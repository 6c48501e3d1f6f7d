//! Spells out the win that a search has found.

use super::{super::START, explore::Trail, lanes::Lanes, seen::FIRST};
use crate::model::{Disk, Move, Peg};

/// The moves that lead along the trail, and from its end to the goal.
pub fn moves(lanes: Lanes, Trail { seen, last }: Trail) -> Vec<Move> {
    let mut walk = Walk { lanes, pegs: seen.pegs(FIRST).to_vec(), moves: Vec::new() };
    for id in seen.ancestry(last).into_iter().rev() {
        let next = seen.pegs(id);
        walk.send_home(next.len());
        for (index, &peg) in next.iter().enumerate() {
            if walk.pegs[index] != peg {
                walk.step(index, peg);
            }
        }
    }
    walk.lanes.sweep(&walk.pegs);
    for index in 0..walk.pegs.len().saturating_sub(1) {
        if walk.pegs[index] == START {
            walk.park(index);
        }
    }
    walk.send_home(0);
    walk.moves
}

struct Walk {
    lanes: Lanes,
    pegs: Vec<Peg>,
    moves: Vec<Move>,
}

impl Walk {
    fn step(&mut self, index: usize, to: Peg) {
        let from = std::mem::replace(&mut self.pegs[index], to);
        self.moves.push(Move { disk: index as Disk + 1, from: Some(from), to });
    }

    /// Follows the lowest open lane and stops just before it joins another, so that the disk
    /// uses up one unit of room and no more.
    fn park(&mut self, index: usize) {
        let grid = self.lanes.grid;
        let mut since_fork = self.moves.len();
        loop {
            let is_open = |peg: Peg| self.lanes.open[peg as usize];
            let [right, below] = grid.onward(self.pegs[index]);
            if is_open(right) && is_open(below) {
                since_fork = self.moves.len();
            } else if is_open(right) && right > grid.cols && is_open(right - grid.cols) {
                break;
            }
            self.step(index, if is_open(below) { below } else { right });
        }
        for step in &self.moves[since_fork..] {
            self.lanes.open[step.to as usize] = false;
        }
    }

    /// Sends the largest disks home along their lanes, until only `staying` are left.
    fn send_home(&mut self, staying: usize) {
        let grid = self.lanes.grid;
        if staying < self.pegs.len() {
            self.lanes.sweep(&self.pegs);
        }
        for index in (staying..self.pegs.len()).rev() {
            while self.pegs[index] != grid.goal() {
                let [right, below] = grid.onward(self.pegs[index]);
                let goes_right = self.lanes.has_lane(right, index as Disk + 1);
                self.step(index, if goes_right { right } else { below });
            }
        }
        self.pegs.truncate(staying);
    }
}
