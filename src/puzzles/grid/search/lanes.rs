//! What is possible if no disk on the board moves aside. Two sweeps tell it for all disks at once.

use super::super::{Grid, START};
use crate::model::{Disk, Peg};

/// Counts as larger than any disk, so it is in nobody's way.
const EMPTY: Disk = Disk::MAX;

pub struct Lanes {
    pub grid: Grid,
    /// The disk on each peg. The two corners count as empty.
    occupant: Vec<Disk>,
    /// The largest disk that could go home from each peg without meeting a smaller one.
    clearance: Vec<Disk>,
    /// Whether each peg lies on an empty lane from the start to the goal.
    pub open: Vec<bool>,
    /// How many disks are on the start.
    pub waiting: u32,
    /// How many disks could leave the start: one for the lane, one for each place where lanes join.
    pub room: u32,
}

impl Lanes {
    pub fn new(grid: Grid) -> Self {
        let pegs = grid.goal() as usize + 1;
        // A spare row below the board, which nobody can enter, saves testing for the edge.
        let padded = pegs + grid.cols as usize;
        let (occupant, clearance, open) = (vec![0; pegs], vec![0; padded], vec![false; padded]);
        Self { grid, occupant, clearance, open, waiting: 0, room: 0 }
    }

    fn place(&mut self, pegs: &[Peg]) {
        self.occupant.fill(EMPTY);
        self.waiting = 0;
        for (disk, &peg) in (1..).zip(pegs) {
            if peg == START { self.waiting += 1 } else { self.occupant[peg as usize] = disk }
        }
    }

    pub fn sweep(&mut self, pegs: &[Peg]) {
        self.place(pegs);
        let (rows, cols) = (self.grid.rows as usize, self.grid.cols as usize);
        let mut right = EMPTY;
        for row in (0..rows).rev() {
            for peg in (row * cols..(row + 1) * cols).rev() {
                right = self.occupant[peg].min(right.max(self.clearance[peg + cols]));
                self.clearance[peg] = right;
            }
            right = 0;
        }
        self.room = u32::from(self.clearance[START as usize] == EMPTY);
        for row in 0..rows {
            let mut left = row == 0;
            for peg in row * cols..(row + 1) * cols {
                let above = row > 0 && self.open[peg - cols];
                let clear = self.clearance[peg] == EMPTY;
                self.room += u32::from(clear & left & above);
                left = clear & (left | above);
                self.open[peg] = left;
            }
        }
    }

    pub fn holds_smaller(&self, peg: Peg, disk: Disk) -> bool {
        self.occupant[peg as usize] < disk
    }

    /// Whether `disk` could go home from `peg` once all larger disks have gone.
    pub fn has_lane(&self, peg: Peg, disk: Disk) -> bool {
        self.clearance[peg as usize] >= disk
    }

    /// How many of the disks that are not home must stay, while the largest ones go straight there.
    pub fn staying(&self, pegs: &[Peg]) -> usize {
        let mut staying = pegs.len();
        while self.waiting < 2 && staying > 0 && self.has_lane(pegs[staying - 1], staying as Disk) {
            staying -= 1;
        }
        staying
    }
}
