//! A count that proves a disk can never get a lane, however the smaller ones move.

use super::{budget::Budget, lanes::Lanes};
use crate::model::{Disk, Peg};

/// Whether the smaller disks right of and below `disk` must block it for good.
/// They cannot leave that rectangle, and one lane through it has to stay free.
pub fn is_hopeless(lanes: &Lanes, pegs: &[Peg], disk: Disk, budget: &mut Budget) -> bool {
    let grid = lanes.grid;
    // A disk next to the goal cannot step aside.
    let gates = [grid.goal() - 1, grid.goal() - grid.cols];
    if gates.iter().all(|&gate| lanes.holds_smaller(gate, disk)) {
        return true;
    }
    let corner = grid.locate(pegs[disk as usize - 1]);
    let last = [grid.rows - 1, grid.cols - 1];
    let is_inside = |place: [u32; 2]| place[0] >= corner[0] && place[1] >= corner[1];
    let mut crowd = 0;
    let mut wasted = [0; 2];
    budget.spend(disk as usize);
    for (smaller, &peg) in pegs[..disk as usize - 1].iter().enumerate() {
        let place = grid.locate(peg);
        if !is_inside(place) {
            continue;
        }
        crowd += 1;
        // Nothing overtakes on the last row or column, so only smaller disks can wait behind.
        for (edge, along) in [(0, 1), (1, 0)] {
            if place[edge] == last[edge] && budget.remains() {
                budget.spend(smaller);
                let behind = |other: [u32; 2]| is_inside(other) && other[along] < place[along];
                let fillers = pegs[..smaller].iter().filter(|&&peg| behind(grid.locate(peg)));
                let unfilled =
                    (place[along] - corner[along]).saturating_sub(fillers.count() as u32);
                wasted[edge] = wasted[edge].max(unfilled);
            }
        }
    }
    crowd + wasted[0] + wasted[1] > (last[0] - corner[0]) * (last[1] - corner[1])
}
