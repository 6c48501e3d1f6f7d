//! Where each disk goes: right and down to its parking place, then right and down to the goal.
//!
//! The lane is the top row and the right column. Parked disks grow upward and rightward, as in a
//! Young tableau, so none is ever in the way of another.

use super::Grid;
use crate::model::{Disk, Move, Peg};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Route {
    pub disk: Disk,
    /// The parking place, from 0. The largest disk's is the start.
    row: u32,
    col: u32,
    cols: u32,
}

/// A stretch of a route that a disk covers without waiting.
pub struct Trip {
    pub route: Route,
    /// Which of the route's moves belong to it, from 0.
    pub legs: Range<u32>,
}

impl Route {
    /// The number of moves to the parking place.
    pub fn parked(self) -> u32 {
        self.row + self.col
    }

    /// After how many moves it changes direction.
    pub fn turns(self) -> [u32; 3] {
        [self.col, self.parked(), self.row + self.cols - 1]
    }

    /// The peg that the disk is on after `moves` moves.
    #[inline]
    pub fn peg(self, moves: u32) -> Peg {
        let col = match moves.checked_sub(self.parked()) {
            None => moves.min(self.col),
            Some(since) => (self.col + since).min(self.cols - 1),
        };
        (moves - col) * self.cols + col
    }

    /// The move that follows `leg` earlier ones.
    pub fn leg(self, leg: u32) -> Move {
        Move { disk: self.disk, from: Some(self.peg(leg)), to: self.peg(leg + 1) }
    }
}

impl Grid {
    #[inline]
    pub(super) fn route(self, disk: Disk) -> Route {
        let width = self.cols - 1;
        let (row, col) = match disk - 1 {
            _ if disk == self.disks => (0, 0),
            before => (self.rows - 1 - before / width, before % width),
        };
        Route { disk, row, col, cols: self.cols }
    }

    /// The smaller disks park in turn, the largest crosses, the others leave in reverse.
    pub(super) fn trips(self) -> u32 {
        2 * self.disks - 1
    }

    pub(super) fn trip(self, index: u32) -> Trip {
        if index + 1 < self.disks {
            let route = self.route(index + 1);
            Trip { route, legs: 0..route.parked() }
        } else {
            let route = self.route(self.trips() - index);
            Trip { route, legs: route.parked()..self.distance() }
        }
    }

    /// The moves in the first `trips` trips, in closed form.
    pub(super) fn moves_in_trips(self, trips: u32) -> u64 {
        // Disks that are home have covered the whole distance; the others have only parked.
        let home = (trips + 1).saturating_sub(self.disks);
        let parked = u64::from(trips.min(self.disks - home));
        let width = u64::from(self.cols - 1);
        let (full_rows, rest) = (parked / width, parked % width);
        let below = |n: u64| n * n.saturating_sub(1) / 2;
        let right = full_rows * below(width) + below(rest);
        let down = parked * u64::from(self.rows - 1) - width * below(full_rows) - rest * full_rows;
        right + down + u64::from(home) * u64::from(self.distance())
    }
}
