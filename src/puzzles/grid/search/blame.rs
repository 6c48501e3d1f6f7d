//! Tells a student why a position is lost, and which disks to look at.

use super::{super::Grid, explore::Loss, survey::Survey};
use crate::{Disk, Peg, count::grouped, outlook::Blockage};

pub fn home_too_early(grid: Grid, pegs: &[Peg], early: Disk) -> Blockage {
    let (early, late) = (grouped(early), grouped(pegs.len() as Disk));
    Blockage {
        reason: format!("Disk {early} is home too early: disk {late} can never get under it."),
        blocked: pegs.last().copied(),
        blockers: vec![grid.goal()],
    }
}

pub fn no_lane(survey: &mut Survey, pegs: &[Peg], loss: Loss) -> Blockage {
    survey.take(pegs);
    let peg_of = |disk: Disk| pegs[disk as usize - 1];
    let is_blocked = |&disk: &Disk| !survey.has_lane(peg_of(disk), disk);
    let disk = match loss {
        Loss::Crowded(disk) => disk,
        Loss::Exhausted(largest) => (1..largest + 1).rfind(is_blocked).unwrap_or(largest),
    };
    let why = match (loss, is_blocked(&disk)) {
        (Loss::Crowded(_), true) => "has no free lane: smaller disks will always be in its way",
        (Loss::Crowded(_), false) => "will have no free lane: too few pegs are left to park on",
        (_, true) => "has no free lane: every way of making room leaves some disk trapped",
        (_, false) => "will have no free lane: every way of parking leaves some disk trapped",
    };
    Blockage {
        reason: format!("Disk {} {why}.", grouped(disk)),
        blocked: Some(peg_of(disk)),
        blockers: dead_ends(survey, peg_of(disk), disk),
    }
}

/// The smaller disks that close the dead ends which `disk` could walk into.
fn dead_ends(survey: &Survey, from: Peg, disk: Disk) -> Vec<Peg> {
    let grid = survey.grid;
    let mut blockers = Vec::new();
    let mut reached = vec![false; (grid.goal() + grid.cols) as usize + 1];
    reached[from as usize] = true;
    for peg in from..grid.goal() {
        if !reached[peg as usize] {
            continue;
        }
        if survey.holds_smaller(peg, disk) {
            blockers.push(peg);
            continue;
        }
        for next in grid.onward(peg) {
            let is_passed_by = next < grid.goal()
                && survey.holds_smaller(next, disk)
                && survey.has_lane(peg, disk);
            reached[next as usize] |= !is_passed_by;
        }
    }
    blockers
}
