//! A best-first search for a position in which no disk has to move aside any more.

use super::{
    super::START,
    budget::Budget,
    crossings::Crossings,
    crowding,
    lanes::Lanes,
    seen::{FIRST, Id, Seen},
};
use crate::model::{Disk, Peg};
use std::collections::BinaryHeap;

/// The work of looking a position up, apart from reading it.
const LOOKUP: usize = 16;
/// How far a disk is tried at once, as a single step seldom shows any gain.
const LONGEST_SLIDE: u32 = 4;

pub enum Finding {
    Won(Trail),
    Lost(Loss),
    Undecided,
}

/// The way from the first position seen to one without trouble.
pub struct Trail {
    pub seen: Seen,
    pub last: Id,
}

#[derive(Clone, Copy)]
pub enum Loss {
    /// A count shows that this disk can never get a lane.
    Crowded(Disk),
    /// No play brings home all disks up to this one.
    Exhausted(Disk),
}

/// Tries every move that could win, for as long as the budget lasts.
pub fn explore(
    lanes: &mut Lanes,
    pegs: &[Peg],
    crossings: Option<&Crossings>,
    budget: &mut Budget,
) -> Finding {
    let (seen, frontier, crowded, won) = Default::default();
    let mut explorer = Explorer { lanes, crossings, budget, seen, frontier, crowded, won };
    explorer.visit(pegs, FIRST);
    if let Some(disk) = explorer.crowded {
        return Finding::Lost(Loss::Crowded(disk));
    }
    while explorer.goes_on() {
        match explorer.frontier.pop() {
            Some((_, id)) => explorer.expand(id),
            None => return Finding::Lost(Loss::Exhausted(pegs.len() as Disk)),
        }
    }
    explorer
        .won
        .map_or(Finding::Undecided, |last| Finding::Won(Trail { seen: explorer.seen, last }))
}

struct Explorer<'a> {
    lanes: &'a mut Lanes,
    crossings: Option<&'a Crossings>,
    budget: &'a mut Budget,
    seen: Seen,
    /// Positions whose moves are still to be tried: the least troubled first, then the newest.
    frontier: BinaryHeap<(i32, Id)>,
    /// The disk that was last found to be crowded out.
    crowded: Option<Disk>,
    won: Option<Id>,
}

/// A disk on its way from a position that is being expanded.
#[derive(Clone, Copy)]
struct Slide {
    index: usize,
    reached: Id,
    length: u32,
}

impl Explorer<'_> {
    fn goes_on(&self) -> bool {
        self.won.is_none() && self.budget.remains()
    }

    fn expand(&mut self, id: Id) {
        let grid = self.lanes.grid;
        let mut pegs = self.seen.pegs(id).to_vec();
        let guide = self.crossings.and_then(|all| Some((all, all.prospect(&pegs, self.budget)?)));
        let longest = if guide.is_some() { 1 } else { LONGEST_SLIDE };
        let mut slides = Vec::new();
        // The largest disk loses nothing by waiting until its whole lane is free.
        for (index, &peg) in pegs[..pegs.len() - 1].iter().enumerate() {
            slides.push(Slide { index, reached: id, length: 0 });
            if peg == START {
                break;
            }
        }
        let mut next = 0;
        while let Some(&Slide { index, reached, length }) = slides.get(next) {
            next += 1;
            let origin = pegs[index];
            for to in grid.onward(self.seen.pegs(reached)[index]) {
                self.budget.spend(pegs.len() / 4);
                if self.goes_on()
                    && to < grid.goal()
                    && guide.is_none_or(|(all, prospect)| all.allows(prospect, index, to))
                    && !pegs.contains(&to)
                {
                    pegs[index] = to;
                    let length = length + 1;
                    if let Some(reached) = self.visit(&pegs, reached).filter(|_| length < longest) {
                        slides.push(Slide { index, reached, length });
                    }
                    pegs[index] = origin;
                }
            }
        }
    }

    /// Judges a position. Returns its number if a slide may go on from there.
    fn visit(&mut self, pegs: &[Peg], parent: Id) -> Option<Id> {
        self.budget.spend(LOOKUP + pegs.len());
        let id = self.seen.add(pegs, parent)?;
        self.budget.spend(self.lanes.grid.goal() as usize + pegs.len());
        self.lanes.sweep(pegs);
        let staying = self.lanes.staying(pegs);
        if staying == pegs.len() {
            return self.weigh(pegs, id);
        }
        self.budget.spend(LOOKUP + staying);
        let id = self.seen.add(&pegs[..staying], id)?;
        self.lanes.waiting = 0;
        self.weigh(&pegs[..staying], id);
        None
    }

    /// Queues the lanesed position by its trouble: the disks that lack a lane or a parking place.
    fn weigh(&mut self, pegs: &[Peg], id: Id) -> Option<Id> {
        let lanes = &*self.lanes;
        let unparked = lanes.waiting.saturating_sub(lanes.room);
        let mut trouble = unparked;
        for (disk, &peg) in (1..).zip(pegs) {
            let is_blocked = peg != START && !lanes.has_lane(peg, disk);
            trouble += u32::from(is_blocked);
            let is_suspect = is_blocked || (unparked > 0 && disk as usize == pegs.len());
            if is_suspect
                && self.budget.remains()
                && crowding::is_hopeless(lanes, pegs, disk, self.budget)
            {
                self.crowded = Some(disk);
                return None;
            }
        }
        if trouble == 0 {
            self.won = Some(id);
        }
        // Among few crossings, getting disks out shows soonest whether a line works.
        let delay = if self.crossings.is_some() { lanes.waiting } else { 0 };
        self.frontier.push((-((trouble + delay) as i32), id));
        Some(id)
    }
}
