//! When each trip's moves are made. Any step is found by bisection, never by replay.
//!
//! In single order a trip begins when the one before has ended. In convoy order trip j makes move
//! t − j of its route in beat t, so the trips overlap like cars on one road.

use super::{Grid, Order, START};
use crate::model::{Count, Move, Moves, OneByOne, Position, Rules, Solution, count::small};
use std::ops::Range;

/// The last index in `0..=last` at which `holds` is true, given that it is true at 0.
fn last_where(last: u32, holds: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, last);
    while low < high {
        let middle = high - (high - low) / 2;
        if holds(middle) { low = middle } else { high = middle - 1 }
    }
    low
}

impl Grid {
    pub(super) fn all_moves(self) -> u64 {
        u64::from(self.disks) * u64::from(self.distance())
    }

    fn beats(self) -> u32 {
        self.trips() - 1 + self.distance()
    }

    /// The trips that may move in a convoy's beat. All earlier ones are over.
    fn under_way(self, beat: u32) -> Range<u32> {
        (beat + 1).saturating_sub(self.distance())..(beat + 1).min(self.trips())
    }

    fn moves_before_beat(self, beat: u32) -> u64 {
        let trips = self.under_way(beat);
        let over = self.moves_in_trips(trips.start);
        let made = |index| {
            let legs = self.trip(index).legs;
            u64::from((beat - index).min(legs.end).saturating_sub(legs.start))
        };
        over + trips.map(made).sum::<u64>()
    }

    fn moves_in_beat(self, beat: u32) -> impl Iterator<Item = Move> {
        self.under_way(beat).filter_map(move |index| {
            let trip = self.trip(index);
            trip.legs.contains(&(beat - index)).then(|| trip.route.leg(beat - index))
        })
    }

    /// The beat that the move after `step` belongs to, and how many of its moves come before.
    fn locate_beat(self, step: u64) -> (u32, usize) {
        let beat = last_where(self.beats(), |beat| self.moves_before_beat(beat) <= step);
        (beat, (step - self.moves_before_beat(beat)) as usize)
    }

    /// The same for the trips of single order.
    fn locate_trip(self, step: u64) -> (u32, usize) {
        let trip = last_where(self.trips(), |trips| self.moves_in_trips(trips) <= step);
        (trip, (step - self.moves_in_trips(trip)) as usize)
    }

    fn moves_in_trip(self, index: u32) -> impl Iterator<Item = Move> {
        let trip = self.trip(index);
        trip.legs.map(move |leg| trip.route.leg(leg))
    }

    /// The position once the first `trips` trips are over and no other has begun.
    pub(super) fn after_trips(self, trips: u32) -> Position {
        let first_home = (2 * self.disks - trips).min(self.disks + 1);
        let first_waiting = (trips + 1).min(first_home);
        let mut position = Position::empty(self.pegs().count(), self.disks);
        position.pile(self.goal(), first_home..self.disks + 1);
        position.pile(START, first_waiting..first_home);
        // Row by row, since working out a million routes would take most of a frame.
        let width = self.cols - 1;
        for first in (1..first_waiting).step_by(width as usize) {
            let route = self.route(first);
            position.spread(route.peg(route.parked()), first..(first + width).min(first_waiting));
        }
        position
    }

    pub(super) fn with_full_parking(self) -> Position {
        self.after_trips(self.parking_places())
    }

    /// The steps at which the largest disk is about to set out, and has just arrived.
    pub(crate) fn crossing(self) -> [u64; 2] {
        let trip = self.disks - 1;
        let number_in_beat = |beat: u32| {
            let before = self.moves_in_beat(beat).take_while(|one| one.disk != self.disks);
            self.moves_before_beat(beat) + before.count() as u64 + 1
        };
        match self.order {
            Order::Single => [self.moves_in_trips(trip), self.moves_in_trips(trip + 1)],
            Order::Convoy => [number_in_beat(trip) - 1, number_in_beat(trip + self.distance() - 1)],
        }
    }
}

/// The solution of a grid that has one.
pub struct Schedule(pub Grid);

impl Solution for Schedule {
    fn count(&self) -> Count {
        self.0.all_moves().into()
    }

    fn position(&self, step: &Count) -> Position {
        let grid = self.0;
        if grid.order == Order::Single {
            let (trip, made) = grid.locate_trip(small(step));
            let mut position = grid.after_trips(trip);
            (trip..grid.trips())
                .flat_map(move |index| grid.moves_in_trip(index))
                .take(made)
                .for_each(|next| position.apply(next));
            return position;
        }
        let (beat, made) = grid.locate_beat(small(step));
        let trips = grid.under_way(beat);
        let mut position = grid.after_trips(trips.start);
        // Each trip under way jumps to where it has got to. Earlier ones are ahead, so go first.
        for index in trips {
            let trip = grid.trip(index);
            let reached = (beat - index).min(trip.legs.end);
            if reached > trip.legs.start {
                position
                    .apply(Move { to: trip.route.peg(reached), ..trip.route.leg(trip.legs.start) });
            }
        }
        grid.moves_in_beat(beat).take(made).for_each(|next| position.apply(next));
        position
    }

    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_> {
        let grid = self.0;
        if grid.order == Order::Single {
            let (trip, made) = grid.locate_trip(small(step));
            let moves = (trip..grid.trips()).flat_map(move |index| grid.moves_in_trip(index));
            Box::new(OneByOne(moves.skip(made)))
        } else {
            let (beat, made) = grid.locate_beat(small(step));
            let moves = (beat..grid.beats()).flat_map(move |beat| grid.moves_in_beat(beat));
            Box::new(OneByOne(moves.skip(made)))
        }
    }

    fn beat_after(&self, step: &Count) -> Count {
        let grid = self.0;
        match grid.order {
            Order::Single => step.clone(),
            Order::Convoy => grid.locate_beat(small(step)).0.into(),
        }
    }

    fn beat_start(&self, beat: &Count) -> Count {
        let grid = self.0;
        match grid.order {
            Order::Single => beat.clone(),
            Order::Convoy => grid.moves_before_beat(small(beat) as u32).into(),
        }
    }
}
