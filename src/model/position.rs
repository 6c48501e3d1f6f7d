//! Disks on pegs, the same for every puzzle. A ball counts as a disk.

use std::ops::Range;

/// Disk 1 is the smallest.
pub type Disk = u32;
/// Counted from 0; a grid's pegs run row by row. [`Pegs`](crate::Pegs) has their names.
pub type Peg = u32;

const NONE: Disk = 0;

fn number(slots: &mut [Disk], mut disk: Disk) {
    for slot in slots {
        *slot = disk;
        disk += 1;
    }
}

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub disk: Disk,
    /// A ball comes from nowhere.
    pub from: Option<Peg>,
    pub to: Peg,
}

/// Every peg's stack, as linked lists in two arrays: a million pegs cost two allocations.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    top: Vec<Disk>,
    under: Vec<Disk>,
    placed: u32,
}

impl Position {
    /// Empty pegs, with room for disks 1 to `disks`.
    pub(crate) fn empty(pegs: u32, disks: u32) -> Self {
        Self { top: vec![NONE; pegs as usize], under: vec![NONE; disks as usize + 1], placed: 0 }
    }

    /// Disks 1 to `disks`, each on the peg that `peg_of` gives, the larger below.
    pub(crate) fn stacked(pegs: u32, disks: u32, mut peg_of: impl FnMut(Disk) -> Peg) -> Self {
        let mut position = Self::empty(pegs, disks);
        for disk in (1..disks + 1).rev() {
            position.push(peg_of(disk), disk);
        }
        position
    }

    /// How many disks are on the pegs.
    pub fn placed(&self) -> u32 {
        self.placed
    }

    #[inline]
    pub fn top(&self, peg: Peg) -> Option<Disk> {
        Some(self.top[peg as usize]).filter(|&disk| disk != NONE)
    }

    /// A peg's disks from the top down.
    pub(crate) fn descending(&self, peg: Peg) -> impl Iterator<Item = Disk> + '_ {
        let under = |&disk: &Disk| Some(self.under[disk as usize]).filter(|&disk| disk != NONE);
        std::iter::successors(self.top(peg), under)
    }

    /// A peg's disks from the bottom up.
    pub fn stack(&self, peg: Peg) -> Vec<Disk> {
        let mut disks: Vec<Disk> = self.descending(peg).collect();
        disks.reverse();
        disks
    }

    /// The pegs that hold a disk, in order.
    pub fn occupied(&self) -> impl Iterator<Item = Peg> + '_ {
        (0..self.top.len() as Peg).filter(|&peg| self.top(peg).is_some())
    }

    /// Where each placed disk is, smallest first.
    pub(crate) fn pegs_by_disk(&self) -> Vec<Peg> {
        let mut pegs = vec![0; self.placed as usize];
        for peg in self.occupied() {
            self.descending(peg).for_each(|disk| pegs[disk as usize - 1] = peg);
        }
        pegs
    }

    #[inline]
    pub(crate) fn push(&mut self, peg: Peg, disk: Disk) {
        self.under[disk as usize] = std::mem::replace(&mut self.top[peg as usize], disk);
        self.placed += 1;
    }

    /// Builds a tower of `disks` on an empty peg.
    pub(crate) fn pile(&mut self, peg: Peg, disks: Range<Disk>) {
        if !disks.is_empty() {
            self.top[peg as usize] = disks.start;
            self.placed += disks.len() as u32;
            number(&mut self.under[disks.start as usize..disks.end as usize - 1], disks.start + 1);
        }
    }

    /// Puts `disks` on a row of empty pegs, one on each.
    pub(crate) fn spread(&mut self, first: Peg, disks: Range<Disk>) {
        self.placed += disks.len() as u32;
        number(&mut self.top[first as usize..][..disks.len()], disks.start);
    }

    #[inline]
    fn pop(&mut self, peg: Peg) {
        let disk = self.top[peg as usize];
        self.top[peg as usize] = std::mem::take(&mut self.under[disk as usize]);
        self.placed -= 1;
    }

    /// Makes a move that is known to be legal. [`Rules::play`](crate::Rules::play) checks first.
    #[inline]
    pub fn apply(&mut self, next: Move) {
        if let Some(from) = next.from {
            self.pop(from);
        }
        self.push(next.to, next.disk);
    }

    /// Takes back the move that was applied last.
    pub fn undo(&mut self, last: Move) {
        self.pop(last.to);
        if let Some(from) = last.from {
            self.push(from, last.disk);
        }
    }
}
