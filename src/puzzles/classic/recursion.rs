//! The one recursion behind every variant: how a task breaks into parts, and how long it takes.

use crate::{Count, Disk, Move};
use std::ops::RangeInclusive;

/// Between which pegs a disk may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Any,
    Adjacent,
    Cyclic,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Any, Self::Adjacent, Self::Cyclic];
    pub const NAMES: [&str; 3] = ["any", "adjacent", "cyclic"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn allows(self, from: u8, to: u8) -> bool {
        match self {
            Self::Any => true,
            Self::Adjacent => from.abs_diff(to) == 1,
            Self::Cyclic => (from + 1) % 3 == to,
        }
    }

    pub fn wording(self) -> &'static str {
        match self {
            Self::Any => "disks move between any two pegs",
            Self::Adjacent => "disks move only between neighbouring pegs",
            Self::Cyclic => "disks move only from A to B, B to C and C to A",
        }
    }
}

/// Move a tower of consecutive disks from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// How many smaller disks wait elsewhere.
    pub smaller: Disk,
    pub disks: Disk,
    pub from: u8,
    pub to: u8,
    /// The pegs it may use, one bit each.
    pub usable: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Call(Task),
    Move(Move),
}

impl Task {
    pub fn span(self) -> RangeInclusive<Disk> {
        self.smaller + 1..=self.smaller + self.disks
    }

    pub fn spare(self) -> u8 {
        (self.usable & !(1 << self.from | 1 << self.to)).trailing_zeros() as u8
    }

    pub fn pegs(self) -> usize {
        self.usable.count_ones() as usize
    }
}

impl Part {
    pub fn shift(disk: Disk, from: u8, to: u8) -> Self {
        Self::Move(Move { disk, from: Some(from.into()), to: to.into() })
    }

    /// The disks that it moves, and where they end.
    pub fn effect(self) -> (RangeInclusive<Disk>, u8) {
        match self {
            Self::Call(task) => (task.span(), task.to),
            Self::Move(one) => (one.disk..=one.disk, one.to as u8),
        }
    }
}

/// Tasks of one sort, by their number of disks.
#[derive(Clone)]
struct Table {
    lengths: Vec<Count>,
    /// How many disks are set aside first.
    aside: Vec<Disk>,
}

pub struct Recursion {
    pub rule: Rule,
    pub pegs: u32,
    /// With any move allowed, one for each number of pegs from 3. Under a rule, one for tasks
    /// whose largest disk goes straight and one for those where it needs two moves.
    tables: Vec<Table>,
    one: Count,
}

impl Recursion {
    pub fn new(rule: Rule, pegs: u32, disks: Disk) -> Self {
        let table = Table { lengths: vec![Count::ZERO], aside: vec![0] };
        let tables = vec![table; (pegs as usize - 2).max(2)];
        let mut recursion = Self { rule, pegs, tables, one: 1u32.into() };
        for disks in 1..=disks {
            for to in [1, 2] {
                recursion.measure(recursion.tower(disks, 0, to));
            }
        }
        recursion
    }

    /// The task of moving the `disks` smallest disks, with every peg to use.
    pub fn tower(&self, disks: Disk, from: u8, to: u8) -> Task {
        Task { smaller: 0, disks, from, to, usable: ((1u32 << self.pegs) - 1) as u16 }
    }

    fn table_of(&self, task: Task) -> usize {
        task.pegs() - 3 + usize::from(!self.rule.allows(task.from, task.to))
    }

    /// Records a task's length. All shorter towers of its sort are known already.
    fn measure(&mut self, task: Task) {
        let table = self.table_of(task);
        if self.tables[table].lengths.len() > task.disks as usize {
            return;
        }
        let mut aside = task.disks - 1;
        if task.pegs() > 3 && task.disks > 1 {
            // Frame–Stewart. Both costs are convex, so the best split stays or grows by one.
            let before = self.tables[table].aside[task.disks as usize - 1];
            let usable = task.usable & !(1 << task.spare());
            for disks in [task.disks - before - 1, task.disks - before] {
                self.measure(Task { disks, usable, ..task });
            }
            let cost = |aside: Disk| {
                &self.tables[table].lengths[aside as usize] * 2u32
                    + &self.tables[table - 1].lengths[(task.disks - aside) as usize]
            };
            aside = before + u32::from(before == 0 || cost(before + 1) <= cost(before));
        }
        self.tables[table].aside.push(aside);
        let length = self.parts(task).map(|part| self.length(part)).sum();
        self.tables[table].lengths.push(length);
    }

    pub fn length(&self, part: Part) -> &Count {
        match part {
            Part::Call(task) => &self.tables[self.table_of(task)].lengths[task.disks as usize],
            Part::Move(_) => &self.one,
        }
    }

    /// What a task with at least one disk does on the given line of its body, from 0.
    pub fn part(&self, task: Task, line: usize) -> Option<Part> {
        let Task { smaller, disks, from, to, usable } = task;
        let (spare, largest) = (task.spare(), smaller + disks);
        let aside = self.tables[self.table_of(task)].aside[disks as usize];
        let call = |from, to| Part::Call(Task { disks: aside, from, to, ..task });
        Some(match (self.rule.allows(from, to), line) {
            (true, 0) => call(from, spare),
            (true, 1) if disks == 1 || task.pegs() == 3 => Part::shift(largest, from, to),
            (true, 1) => Part::Call(Task {
                smaller: smaller + aside,
                disks: disks - aside,
                usable: usable & !(1 << spare),
                ..task
            }),
            (true, 2) => call(spare, to),
            (false, 0 | 4) => call(from, to),
            (false, 1) => Part::shift(largest, from, spare),
            (false, 2) => call(to, from),
            (false, 3) => Part::shift(largest, spare, to),
            _ => return None,
        })
    }

    pub fn parts(&self, task: Task) -> impl Iterator<Item = Part> + '_ {
        (0..).map_while(move |line| self.part(task, line))
    }
}
