//! On a small board, every way the smaller disks could be parked when the largest one crosses.
//!
//! A position that is hard to decide has few such crossings, and most moves give up all of them.

use super::{
    super::{Grid, START},
    budget::Budget,
};
use crate::model::Peg;

const MOST_PEGS: usize = 16;
/// A longer list rules out too little to be worth reading.
const MOST_CROSSINGS: usize = 20_000;

/// One bit for each peg.
type PegSet = u32;
/// For each disk, one bit for each step down and each step right that it has made. Disks never
/// step back, so a position can only lead to those whose progress has all of its bits.
type Progress = u64;

/// The steps that can still be part of a win.
#[derive(Clone, Copy)]
pub struct Prospect(Progress);

pub struct Crossings {
    grid: Grid,
    /// The progress of one disk on each peg.
    steps: [Progress; MOST_PEGS],
    list: Vec<Progress>,
}

impl Crossings {
    /// `None` if the board is large, the largest disk has set out, or there are too many.
    pub fn list(grid: Grid, pegs: &[Peg], budget: &mut Budget) -> Option<Self> {
        let (&largest, smaller) = pegs.split_last()?;
        if grid.goal() as usize >= MOST_PEGS || largest != START || smaller.is_empty() {
            return None;
        }
        let mut lister = Lister::new(grid, smaller, budget);
        let mut parked: PegSet = (1 << smaller.len()) - 1;
        while parked < 1 << (grid.goal() - 1) {
            // Shifted, because nobody parks on the start.
            if lister.leaves_a_lane(parked << 1) {
                lister.assign(parked << 1, 0)?;
            }
            parked = next_of_same_size(parked);
        }
        Some(lister.crossings)
    }

    /// All the progress that the crossings still within reach call for. Any other step loses.
    /// `None` once the largest disk has crossed.
    pub fn prospect(&self, pegs: &[Peg], budget: &mut Budget) -> Option<Prospect> {
        let (&START, smaller) = pegs.split_last()? else { return None };
        budget.spend(self.list.len() / 6);
        let made = smaller.iter().rfold(0, |larger, &peg| self.extend(larger, peg));
        let within_reach = self.list.iter().filter(|&crossing| made & !crossing == 0);
        Some(Prospect(within_reach.fold(0, |all, crossing| all | crossing)))
    }

    /// Whether the prospect lets the disk with this index step onto `peg`.
    pub fn allows(&self, prospect: Prospect, index: usize, peg: Peg) -> bool {
        self.steps[peg as usize] << (index as u32 * self.grid.distance()) & !prospect.0 == 0
    }

    fn extend(&self, larger: Progress, peg: Peg) -> Progress {
        larger << self.grid.distance() | self.steps[peg as usize]
    }
}

/// Gosper's hack: the next larger number with as many bits set.
fn next_of_same_size(set: PegSet) -> PegSet {
    let carried = set + (1 << set.trailing_zeros());
    carried | (set ^ carried) >> (set.trailing_zeros() + 2)
}

/// Works out the crossings that a position can lead to.
struct Lister<'a> {
    crossings: Crossings,
    pegs: &'a [Peg],
    budget: &'a mut Budget,
    /// The pegs that can be reached from each peg, and those from which it can be reached.
    ahead: [PegSet; MOST_PEGS],
    behind: [PegSet; MOST_PEGS],
    /// The sets of pegs that the smallest disks cannot fill.
    unfillable: Vec<bool>,
}

impl<'a> Lister<'a> {
    fn new(grid: Grid, pegs: &'a [Peg], budget: &'a mut Budget) -> Self {
        let (mut steps, mut ahead, mut behind) = ([0; MOST_PEGS], [0; MOST_PEGS], [0; MOST_PEGS]);
        for peg in 0..grid.goal() as usize + 1 {
            let [row, col] = grid.locate(peg as Peg);
            steps[peg] = ((1 << row) - 1) << (grid.cols - 1) | ((1 << col) - 1);
            for earlier in 0..peg + 1 {
                if steps[earlier] & !steps[peg] == 0 {
                    ahead[earlier] |= 1 << peg;
                    behind[peg] |= 1 << earlier;
                }
            }
        }
        let crossings = Crossings { grid, steps, list: Vec::new() };
        Self { crossings, pegs, budget, ahead, behind, unfillable: vec![false; 1 << grid.goal()] }
    }

    fn leaves_a_lane(&mut self, parked: PegSet) -> bool {
        let grid = self.crossings.grid;
        self.budget.spend(MOST_PEGS);
        let mut reached: PegSet = 1 << START;
        for _ in 0..grid.distance() {
            // Peg 1 leads to every peg outside the first column.
            reached = (reached << 1 & self.ahead[1] | reached << grid.cols) & !parked;
        }
        reached >> grid.goal() & 1 == 1
    }

    /// Lists the ways to put the smallest disks on `parked`, largest first.
    /// `None` when the list grows too long.
    fn assign(&mut self, parked: PegSet, larger: Progress) -> Option<()> {
        let listed = self.crossings.list.len();
        let Some(index) = parked.count_ones().checked_sub(1) else {
            self.crossings.list.push(larger);
            return (listed < MOST_CROSSINGS).then_some(());
        };
        let mut choices = parked & self.ahead[self.pegs[index as usize] as usize];
        while choices != 0 {
            let peg = choices.trailing_zeros();
            choices &= choices - 1;
            self.budget.spend(1);
            let smaller = parked ^ 1 << peg;
            if !self.unfillable[smaller as usize] && self.can_come_and_go(peg, smaller) {
                self.assign(smaller, self.crossings.extend(larger, peg))?;
            }
        }
        self.unfillable[parked as usize] = self.crossings.list.len() == listed;
        Some(())
    }

    /// The count of [`crowding`](super::crowding), toward the goal and back toward the start.
    fn can_come_and_go(&self, peg: Peg, smaller: PegSet) -> bool {
        let grid = self.crossings.grid;
        let [row, col] = grid.locate(peg);
        let crowd = |pegs: PegSet| (pegs & smaller).count_ones();
        crowd(self.behind[peg as usize]) <= row * col
            && crowd(self.ahead[peg as usize]) <= (grid.rows - 1 - row) * (grid.cols - 1 - col)
            && crowd(1 << 1 | 1 << grid.cols) < 2
            && crowd(1 << (grid.goal() - 1) | 1 << (grid.goal() - grid.cols)) < 2
    }
}
