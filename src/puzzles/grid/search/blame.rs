//! Tells a student why a position is lost, and which disks to look at.

use super::{super::Grid, explore::Loss, lanes::Lanes};
use crate::model::{Blockage, Cause, Disk, Peg};

pub fn home_too_early(grid: Grid, pegs: &[Peg], early: Disk) -> Blockage {
    Blockage {
        cause: Cause::HomeTooEarly { early, late: pegs.len() as Disk },
        blocked: pegs.last().copied(),
        blockers: vec![grid.goal()],
    }
}

pub fn no_lane(lanes: &mut Lanes, pegs: &[Peg], loss: Loss) -> Blockage {
    lanes.sweep(pegs);
    let peg_of = |disk: Disk| pegs[disk as usize - 1];
    let is_blocked = |&disk: &Disk| !lanes.has_lane(peg_of(disk), disk);
    let disk = match loss {
        Loss::Crowded(disk) => disk,
        Loss::Exhausted(largest) => (1..largest + 1).rfind(is_blocked).unwrap_or(largest),
    };
    let cause = match (loss, is_blocked(&disk)) {
        (Loss::Crowded(_), true) => Cause::AlwaysBlocked(disk),
        (Loss::Crowded(_), false) => Cause::TooLittleParking(disk),
        (Loss::Exhausted(_), true) => Cause::NoWayToMakeRoom(disk),
        (Loss::Exhausted(_), false) => Cause::NoWayToPark(disk),
    };
    Blockage { cause, blocked: Some(peg_of(disk)), blockers: dead_ends(lanes, peg_of(disk), disk) }
}

/// The smaller disks that close the dead ends which `disk` could walk into.
fn dead_ends(lanes: &Lanes, from: Peg, disk: Disk) -> Vec<Peg> {
    let grid = lanes.grid;
    let mut blockers = Vec::new();
    let mut reached = vec![false; (grid.goal() + grid.cols) as usize + 1];
    reached[from as usize] = true;
    for peg in from..grid.goal() {
        if !reached[peg as usize] {
            continue;
        }
        if lanes.holds_smaller(peg, disk) {
            blockers.push(peg);
            continue;
        }
        for next in grid.onward(peg) {
            let is_passed_by =
                next < grid.goal() && lanes.holds_smaller(next, disk) && lanes.has_lane(peg, disk);
            reached[next as usize] |= !is_passed_by;
        }
    }
    blockers
}
