//! A best-first search for a position in which no disk has to move aside any more.

use super::{
    super::{Grid, START},
    blame, crowding,
    seen::{Id, Seen},
    survey::Survey,
};
use crate::{Disk, Peg, outlook::Blockage};
use std::collections::BinaryHeap;

/// The work allowed, counted in pegs and disks looked at.
pub const BUDGET: usize = 6_000_000;
/// The work of looking a position up, apart from reading it.
const LOOKUP: usize = 16;

pub enum Finding {
    Won((Seen, Id)),
    Lost(Blockage),
    Undecided,
}

pub struct Explorer {
    survey: Survey,
    seen: Seen,
    /// Positions whose moves are still to be tried: the least troubled first, then the newest.
    frontier: BinaryHeap<(i32, Id)>,
    /// The disk that proved the latest position lost.
    hopeless: Option<Disk>,
    won: Option<Id>,
    work: usize,
}

impl Explorer {
    pub fn new(grid: Grid) -> Self {
        let (seen, frontier) = Default::default();
        Self { survey: Survey::new(grid), seen, frontier, hopeless: None, won: None, work: 0 }
    }

    /// Without `deep`, only the position itself is tested, and only for being lost.
    pub fn run(mut self, pegs: &[Peg], deep: bool) -> Finding {
        self.visit(pegs, 0);
        let hopeless = self.hopeless;
        while deep
            && self.goes_on()
            && let Some((_, id)) = self.frontier.pop()
        {
            self.expand(id);
        }
        match self.won {
            Some(id) if deep => Finding::Won((self.seen, id)),
            _ if hopeless.is_some() || (self.goes_on() && self.frontier.is_empty()) => {
                Finding::Lost(blame::no_lane(&mut self.survey, pegs, hopeless))
            }
            _ => Finding::Undecided,
        }
    }

    fn goes_on(&self) -> bool {
        self.won.is_none() && self.work < BUDGET
    }

    /// Tries each disk on every peg that it can slide to, as one step seldom shows any gain.
    fn expand(&mut self, id: Id) {
        let grid = self.survey.grid;
        let mut pegs = self.seen.pegs(id).to_vec();
        let mut slide = Vec::new();
        // The largest disk loses nothing by waiting until its whole lane is free.
        for index in 0..pegs.len() - 1 {
            let origin = pegs[index];
            slide.push((id, origin));
            while let Some((parent, from)) = slide.pop() {
                for to in grid.onward(from) {
                    self.work += pegs.len() / 4;
                    if self.goes_on() && to < grid.goal() && !pegs.contains(&to) {
                        pegs[index] = to;
                        slide.extend(self.visit(&pegs, parent).map(|child| (child, to)));
                        pegs[index] = origin;
                    }
                }
            }
            if origin == START {
                break;
            }
        }
    }

    /// Judges a position. Returns its number if it is new and its moves are worth trying.
    fn visit(&mut self, pegs: &[Peg], parent: Id) -> Option<Id> {
        self.work += LOOKUP + pegs.len();
        let id = self.seen.add(pegs, parent)?;
        self.work += self.survey.grid.goal() as usize + pegs.len();
        self.survey.take(pegs);
        let staying = self.survey.staying(pegs);
        if staying == pegs.len() {
            return self.weigh(pegs, id);
        }
        self.work += LOOKUP + staying;
        let id = self.seen.add(&pegs[..staying], id)?;
        self.survey.waiting = 0;
        self.weigh(&pegs[..staying], id);
        None
    }

    /// Queues the surveyed position by its trouble: the disks that lack a lane or a parking place.
    fn weigh(&mut self, pegs: &[Peg], id: Id) -> Option<Id> {
        let survey = &self.survey;
        let unparked = survey.waiting.saturating_sub(survey.room);
        let mut trouble = unparked;
        for (disk, &peg) in (1..).zip(pegs) {
            let is_blocked = peg != START && !survey.has_lane(peg, disk);
            trouble += u32::from(is_blocked);
            let is_suspect = is_blocked || (unparked > 0 && disk as usize == pegs.len());
            if is_suspect
                && self.work < BUDGET
                && crowding::is_hopeless(survey, pegs, disk, &mut self.work)
            {
                self.hopeless = Some(disk);
                return None;
            }
        }
        if trouble == 0 {
            self.won = Some(id);
        }
        self.frontier.push((-(trouble as i32), id));
        Some(id)
    }
}
