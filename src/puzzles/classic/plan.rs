//! The one descent through the recursion. It gives move k, position k and the call stack at k,
//! and keeps its stack on the heap, since it may be 10,000 calls deep.

use super::{
    Placement,
    recursion::{Part, Recursion, Task},
};
use crate::model::{Count, Move, Moves, Position, Run, Solution, count::small};
use std::{cell::RefCell, rc::Rc};

/// A solution: a row of towers to move and single moves.
pub struct Plan {
    pub recursion: Rc<Recursion>,
    pub start: Placement,
    pub outline: Vec<Part>,
    count: Count,
    /// One picture asks about a step and the one before it several times over, and a descent
    /// through 10,000 disks subtracts that many numbers of thousands of digits.
    latest: RefCell<Bookmark>,
}

/// Where a cursor stood at a step.
#[derive(Default)]
struct Bookmark {
    step: Count,
    chapter: usize,
    stack: Vec<Call>,
}

/// A call under way.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub task: Task,
    pub line: usize,
}

/// A place in a plan, between two moves.
pub struct Cursor<'a> {
    plan: &'a Plan,
    /// The part of the outline that is under way.
    pub chapter: usize,
    pub stack: Vec<Call>,
}

impl Plan {
    pub fn new(recursion: Rc<Recursion>, start: Placement, outline: Vec<Part>) -> Self {
        let count = outline.iter().map(|&part| recursion.length(part)).sum();
        Self { recursion, start, outline, count, latest: RefCell::default() }
    }

    /// The whole plan as one call, when it takes a tower to another peg.
    pub fn root(&self) -> Option<Task> {
        if let [Part::Call(task)] = self.outline[..] { Some(task) } else { None }
    }

    fn cursor_at(&self, step: &Count) -> Cursor<'_> {
        let mut latest = self.latest.borrow_mut();
        let is_next = *step == &latest.step + 1u32;
        if !is_next && *step != latest.step {
            let Cursor { chapter, stack, .. } = self.descend(step);
            *latest = Bookmark { step: step.clone(), chapter, stack };
        }
        let mut cursor =
            Cursor { plan: self, chapter: latest.chapter, stack: latest.stack.clone() };
        if is_next {
            cursor.next();
        }
        cursor.ahead();
        cursor
    }

    fn descend(&self, step: &Count) -> Cursor<'_> {
        let mut cursor = Cursor { plan: self, chapter: 0, stack: Vec::new() };
        let mut left = step.clone();
        while let Some(part) = cursor.ahead().filter(|_| left > Count::ZERO) {
            match (part, self.recursion.length(part)) {
                (Part::Call(task), length) if *length > left => cursor.enter(task),
                (_, length) => {
                    left -= length;
                    cursor.pass();
                }
            }
        }
        cursor
    }

    /// The calls that make move `number`, outermost first, and that move.
    pub fn calls_at(&self, number: &Count) -> Option<(Cursor<'_>, Move)> {
        let mut cursor = (*number > Count::ZERO).then(|| self.cursor_at(&(number - 1u32)))?;
        cursor.reach_move().map(|found| (cursor, found))
    }
}

impl Cursor<'_> {
    /// The next part that moves anything, returning from finished calls on the way.
    fn ahead(&mut self) -> Option<Part> {
        loop {
            let part = match self.stack.last() {
                Some(frame) => self.plan.recursion.part(frame.task, frame.line),
                None => Some(*self.plan.outline.get(self.chapter)?),
            };
            match part {
                Some(Part::Call(Task { disks: 0, .. })) => {}
                Some(part) => return Some(part),
                None => drop(self.stack.pop()),
            }
            self.pass();
        }
    }

    fn enter(&mut self, task: Task) {
        self.stack.push(Call { task, line: 0 });
    }

    fn pass(&mut self) {
        *self.stack.last_mut().map_or(&mut self.chapter, |frame| &mut frame.line) += 1;
    }

    fn reach_move(&mut self) -> Option<Move> {
        loop {
            match self.ahead()? {
                Part::Call(task) => self.enter(task),
                Part::Move(found) => return Some(found),
            }
        }
    }
}

impl Iterator for Cursor<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.reach_move().inspect(|_| self.pass())
    }
}

impl Moves for Cursor<'_> {
    fn run_ahead(&mut self, longest: u32) -> Option<Run> {
        while let part @ Part::Call(task) = self.ahead()? {
            let length = small(self.plan.recursion.length(part));
            if length <= u64::from(longest) {
                let Task { smaller, disks, from, to, usable } = task;
                let fields = [smaller as u16, disks as u16, u16::from_be_bytes([from, to]), usable];
                let id = fields.into_iter().fold(0, |id, field| id << 16 | u64::from(field));
                return Some(Run { id, length: length as u32 });
            }
            self.enter(task);
        }
        None
    }

    fn skip_run(&mut self) {
        self.pass();
    }
}

impl Solution for Plan {
    fn count(&self) -> Count {
        self.count.clone()
    }

    fn position(&self, step: &Count) -> Position {
        let mut placement = self.start.clone();
        let Cursor { chapter, stack, .. } = self.cursor_at(step);
        let lines_run = stack.iter().flat_map(|call| {
            (0..call.line).filter_map(|line| self.recursion.part(call.task, line))
        });
        for part in self.outline[..chapter].iter().copied().chain(lines_run) {
            let (disks, to) = part.effect();
            placement[*disks.start() as usize - 1..*disks.end() as usize].fill(to);
        }
        let peg_of = |disk: u32| placement[disk as usize - 1].into();
        Position::stacked(self.recursion.pegs, placement.len() as u32, peg_of)
    }

    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_> {
        Box::new(self.cursor_at(step))
    }
}
