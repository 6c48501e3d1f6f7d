//! Counts of the letters and numbers in a list's moves.

use super::{
    vocabulary::Value,
    written::{Spot, Written},
};
use crate::model::Disk;

/// Larger than any peg's number or coordinate.
const BEYOND: usize = 1002;

/// How often each spelling of a peg or a disk occurs.
pub struct Tally {
    pub moves: usize,
    pub letters: [usize; 26],
    /// By number; a cell's second coordinate has the second table.
    pub numbers: [Vec<usize>; 2],
    pub has_names: bool,
    pub has_directions: bool,
    pub named_disks: Series,
    /// Whether any disk is named other than as `first disk`.
    pub tells_disks_apart: bool,
    pub spares: Series,
    /// Whether the spare numbers cannot be steps, as the move has one already or needs a disk.
    pub spares_are_taken: bool,
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            moves: 0,
            letters: [0; 26],
            numbers: [vec![0; BEYOND + 1], vec![0; BEYOND + 1]],
            has_names: false,
            has_directions: false,
            named_disks: Series::default(),
            tells_disks_apart: false,
            spares: Series::default(),
            spares_are_taken: false,
        }
    }
}

impl Tally {
    pub fn add(&mut self, written: &Written, disks: Disk) {
        self.moves += 1;
        self.has_directions |= written.direction.is_some();
        let mut count =
            |axis: usize, number: u32| self.numbers[axis][BEYOND.min(number as usize)] += 1;
        for spot in written.spots() {
            match spot {
                Spot::Cell(first, second) => {
                    count(0, first);
                    count(1, second);
                }
                Spot::Peg(Value::Number(number)) => count(0, number),
                Spot::Peg(Value::Letter(letter)) => self.letters[usize::from(letter)] += 1,
                Spot::Peg(Value::Name(_) | Value::Ordinal(_)) => self.has_names = true,
            }
        }
        if let Some(disk) = written.disk {
            self.named_disks.add(disk, disks);
            self.tells_disks_apart |= disk != 1 || !written.disk_is_ordinal;
        }
        if let Some(spare) = written.spare {
            self.spares.add(spare, disks);
            self.spares_are_taken |= written.has_step || written.from.is_none();
        }
    }
}

/// A number that comes with each move.
#[derive(Clone, Copy, Default)]
pub struct Series {
    pub length: usize,
    /// How often it fails to rise.
    pub stalls: usize,
    pub largest: u32,
    latest: Option<u32>,
    zeros: usize,
    ones: usize,
    /// How often it is the number of disks, which names none if they count from 0.
    highests: usize,
}

impl Series {
    fn add(&mut self, number: u32, disks: Disk) {
        self.length += 1;
        self.stalls += usize::from(self.latest.replace(number).is_some_and(|last| number <= last));
        self.largest = self.largest.max(number);
        self.zeros += usize::from(number == 0);
        self.ones += usize::from(number == 1);
        self.highests += usize::from(number == disks);
    }

    /// As disks, whether they count from 0. A stray 0 does not show it: the smallest disk moves
    /// at least as often as any other.
    pub fn starts_at_zero(&self) -> bool {
        self.zeros > self.highests && 2 * self.zeros > self.ones
    }
}
