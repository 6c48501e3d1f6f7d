//! The one recursion behind every variant: how a task breaks into parts, and how long it takes.

use super::rule::{Rule, WAYS, way_index};
use crate::model::{Count, Disk, Move};
use std::ops::RangeInclusive;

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
    /// One for each way among three pegs, of which those that are alike share the first; then one
    /// for each larger number of pegs.
    tables: Vec<Table>,
    likeness: [usize; WAYS.len()],
    one: Count,
}

impl Recursion {
    pub fn new(rule: Rule, pegs: u32, disks: Disk) -> Self {
        let table = Table { lengths: vec![Count::ZERO], aside: vec![0] };
        let tables = vec![table; WAYS.len() + pegs as usize - 3];
        let mut recursion =
            Self { rule, pegs, tables, likeness: rule.likeness(), one: 1u32.into() };
        for disks in 1..=disks {
            for (from, to) in WAYS {
                recursion.measure(recursion.tower(disks, from, to));
            }
        }
        recursion
    }

    /// The task of moving the `disks` smallest disks, with every peg to use.
    pub fn tower(&self, disks: Disk, from: u8, to: u8) -> Task {
        Task { smaller: 0, disks, from, to, usable: ((1u32 << self.pegs) - 1) as u16 }
    }

    fn table_of(&self, task: Task) -> usize {
        match task.pegs() {
            3 if self.rule == Rule::Any => 0,
            3 => self.likeness[way_index((task.from, task.to))],
            pegs => WAYS.len() + pegs - 4,
        }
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
                    + self.length(Part::Call(Task { disks: task.disks - aside, usable, ..task }))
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
