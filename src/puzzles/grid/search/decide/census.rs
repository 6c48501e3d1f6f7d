//! Proves by enumeration that the budgets suffice on small boards.
//!
//! Disks are placed smallest first. Once those placed are lost alone, `smaller_disks_alone`
//! settles every position that contains them, so only its spending has to be followed.

use super::*;
use crate::puzzles::grid::{Grid, Order};

struct Census<F> {
    lanes: Lanes,
    pegs: Vec<Peg>,
    check: F,
    positions: u64,
}

fn is_lost(finding: Finding) -> bool {
    assert!(!matches!(finding, Finding::Undecided));
    matches!(finding, Finding::Lost(_))
}

impl<F: FnMut(&mut Lanes, &[Peg])> Census<F> {
    /// Played backwards and turned by half a circle, the game is the same game.
    fn is_reachable(&mut self) -> bool {
        let turned: Vec<Peg> = self.pegs.iter().map(|peg| self.lanes.grid.goal() - peg).collect();
        !is_lost(explore(&mut self.lanes, &turned, None, &mut { THOROUGH }))
    }

    /// Checks the disks placed with each number of others on the start, then places the next.
    fn visit(&mut self, budget: Budget) {
        let (grid, placed) = (self.lanes.grid, self.pegs.len());
        for _ in placed..=grid.disks as usize {
            (self.check)(&mut self.lanes, &self.pegs);
            self.positions += 1;
            self.pegs.push(START);
        }
        self.pegs.truncate(placed);
        for peg in 1..grid.goal() {
            if placed == grid.disks as usize || self.pegs.contains(&peg) {
                continue;
            }
            self.pegs.push(peg);
            let mut budget = budget;
            if !is_lost(explore(&mut self.lanes, &self.pegs, None, &mut budget))
                && self.is_reachable()
            {
                assert!(budget.remains());
                self.visit(budget);
            }
            self.pegs.pop();
        }
    }
}

fn fullest([rows, cols]: [u32; 2]) -> Lanes {
    Lanes::new(Grid { disks: (rows - 1) * (cols - 1) + 1, rows, cols, order: Order::Single })
}

/// Covers every number of disks up to the lanes's own.
fn census(lanes: Lanes, check: impl FnMut(&mut Lanes, &[Peg])) {
    let grid = lanes.grid;
    let mut census = Census { lanes, pegs: Vec::new(), check, positions: 0 };
    census.visit(SMALLER_DISKS);
    println!("{grid:?}: {} positions", census.positions);
}

fn assert_decided(lanes: &mut Lanes, pegs: &[Peg]) {
    assert!(!matches!(decide(lanes, pegs), Finding::Undecided), "{pegs:?}");
}

/// Whether the position is lost, by a search with crossings and one without, which must agree.
fn is_lost_either_way(lanes: &mut Lanes, pegs: &[Peg]) -> bool {
    let mut unlimited = Budget(usize::MAX);
    let crossings = Crossings::list(lanes.grid, pegs, &mut unlimited);
    let [with, without] = [crossings.as_ref(), None]
        .map(|crossings| is_lost(explore(lanes, pegs, crossings, &mut unlimited)));
    assert_eq!(with, without, "{pegs:?}");
    with
}

#[test]
fn up_to_12_pegs_are_always_decided() {
    for board in (2..=6).flat_map(|rows| (2..=12 / rows).map(move |cols| [rows, cols])) {
        census(fullest(board), assert_decided);
    }
}

#[test]
#[ignore = "takes minutes"]
fn narrow_boards_up_to_16_pegs_are_always_decided() {
    for board in [[2, 7], [7, 2], [2, 8], [8, 2], [3, 5], [5, 3]] {
        census(fullest(board), assert_decided);
    }
}

#[test]
#[ignore = "takes many minutes"]
fn up_to_10_disks_on_four_by_four_are_always_decided() {
    census(fullest([4, 4]), assert_decided);
}

#[test]
fn crossings_change_no_verdict() {
    for board in [[3, 3], [2, 6], [4, 3]] {
        census(fullest(board), |lanes, pegs| _ = is_lost_either_way(lanes, pegs));
    }
}

#[test]
#[ignore = "slow"]
fn crossings_change_no_verdict_in_random_games_on_four_by_four() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut lanes = fullest([4, 4]);
    let grid = lanes.grid;
    for _ in 0..30 {
        let mut pegs = vec![START; grid.disks as usize];
        for _ in 0..200 {
            let index = random.usize(..pegs.len() - 1);
            let (from, to) = (pegs[index], grid.onward(pegs[index])[random.usize(..2)]);
            if to < grid.goal() && !pegs.contains(&to) && !pegs[..index].contains(&from) {
                pegs[index] = to;
                if is_lost_either_way(&mut lanes, &pegs) {
                    pegs[index] = from;
                }
            }
        }
    }
}
