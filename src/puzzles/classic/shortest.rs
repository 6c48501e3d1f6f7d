//! Plans from any position. On three pegs with any move allowed they are shortest paths.

use super::{
    Placement,
    plan::Plan,
    recursion::{Part, Recursion, Task},
    tower,
};
use crate::model::{Disk, Solution};
use std::rc::Rc;

/// Disks larger than the largest that is out of place never move.
pub fn disks_in_play(start: &[u8], goal: &[u8]) -> usize {
    (0..start.len()).rfind(|&index| start[index] != goal[index]).map_or(0, |index| index + 1)
}

/// Unless there are three pegs and any move is allowed, `goal` must be a tower.
pub fn plan(recursion: Rc<Recursion>, start: Placement, goal: &[u8]) -> Plan {
    let disks = disks_in_play(&start, goal);
    let (from, to) = (&start[..disks], &goal[..disks]);
    let outlines = match (tower(from), tower(to)) {
        _ if disks == 0 => vec![Vec::new()],
        (Some(from), Some(to)) => vec![vec![Part::Call(recursion.tower(disks as Disk, from, to))]],
        (None, Some(to)) => vec![gather(&recursion, from, to)],
        (_, None) => once_or_twice(&recursion, from, to).into(),
    };
    let plans =
        outlines.into_iter().map(|parts| Plan::new(recursion.clone(), start.clone(), parts));
    plans.min_by_key(Plan::count).expect("there is always an outline")
}

/// The largest disk moves once or twice, and either can be shorter (Romik, arXiv:math/0310109).
pub fn once_or_twice(recursion: &Recursion, start: &[u8], goal: &[u8]) -> [Vec<Part>; 2] {
    let smaller = start.len() - 1;
    let (largest, from, to) = (start.len() as Disk, start[smaller], goal[smaller]);
    let spare = 3 - from - to;
    let detour = Part::Call(recursion.tower(largest - 1, to, from));
    let around = |first: u8, middle: &[Part], last: u8| {
        let scatter = gather(recursion, &goal[..smaller], last).into_iter().rev().map(backward);
        let mut parts = gather(recursion, &start[..smaller], first);
        parts.extend(middle.iter().copied().chain(scatter));
        parts
    };
    [
        around(spare, &[Part::shift(largest, from, to)], spare),
        around(
            to,
            &[Part::shift(largest, from, spare), detour, Part::shift(largest, spare, to)],
            from,
        ),
    ]
}

fn backward(part: Part) -> Part {
    match part {
        Part::Call(task) => Part::Call(Task { from: task.to, to: task.from, ..task }),
        Part::Move(one) => Part::shift(one.disk, one.to as u8, one.from.unwrap_or(0) as u8),
    }
}

/// Builds one tower on `target`. It is worked out from the end: each disk that is out of place
/// needs the smaller ones gathered out of its way, and then has them follow it.
fn gather(recursion: &Recursion, placement: &[u8], mut target: u8) -> Vec<Part> {
    let mut parts = Vec::new();
    for (smaller, &from) in placement.iter().enumerate().rev() {
        if from == target {
            continue;
        }
        let disk = smaller as Disk + 1;
        let call = |from, to| Part::Call(recursion.tower(disk - 1, from, to));
        let next_smaller = placement[smaller.saturating_sub(1)];
        let spare = match next_smaller {
            peg if peg != from && peg != target => peg,
            _ => recursion.tower(disk, from, target).spare(),
        };
        if recursion.rule.allows(from, target) {
            parts.extend([call(spare, target), Part::shift(disk, from, target)]);
            target = spare;
        } else {
            parts.extend([call(from, target), Part::shift(disk, spare, target)]);
            parts.extend([call(target, from), Part::shift(disk, from, spare)]);
        }
    }
    parts.reverse();
    parts
}
