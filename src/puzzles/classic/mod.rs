//! The classic puzzle and its variants: more pegs, restricted moves, any start and goal.

#[cfg(feature = "toolkit")]
mod contest;
mod draw;
#[cfg(feature = "toolkit")]
mod exercise;
mod mirror;
mod options;
mod picture;
mod plan;
mod proof;
mod questions;
mod recursion;
mod rule;
mod search;
mod shortest;
mod story;
mod views;
mod ways;

pub use options::KIND;
pub use rule::Rule;
pub(crate) use views::{BINARY, GRAPH, RECURSION};

use super::{
    Puzzle,
    towers::{land, lift},
};
use crate::{
    messages::{quantities, say},
    model::{
        Count, Disk, Extent, Move, Outlook, Peg, Pegs, Position, Refusal, Rules, Solution, Way,
    },
    options::Options,
};
use mirror::Mirror;
use plan::Plan;
use recursion::Recursion;
use std::rc::Rc;

/// Each disk's peg, smallest disk first.
type Placement = Vec<u8>;

/// Disks on a row of pegs, bound for other pegs.
#[derive(Clone)]
pub struct Classic {
    disks: Disk,
    pegs: u32,
    rule: Rule,
    goal: Placement,
    plan: Rc<Plan>,
}

impl Classic {
    /// Three pegs, and any move allowed.
    fn is_plain(&self) -> bool {
        self.pegs == 3 && self.rule == Rule::Any
    }

    fn planned(pegs: u32, rule: Rule, start: Placement, goal: Placement) -> Self {
        let disks = start.len() as Disk;
        let plan = shortest::plan(Rc::new(Recursion::new(rule, pegs, disks)), start, &goal);
        Self { disks, pegs, rule, goal, plan: Rc::new(plan) }
    }
}

/// The peg that all disks are on, if there is one.
fn tower(placement: &[u8]) -> Option<u8> {
    placement.first().copied().filter(|&first| placement.iter().all(|&peg| peg == first))
}

fn placement_of(position: &Position) -> Placement {
    position.pegs_by_disk().into_iter().map(|peg| peg as u8).collect()
}

/// A peg's name.
fn letter(peg: u8) -> char {
    char::from(b'A' + peg)
}

/// A placement as the `from` and `to` options spell it.
fn spelled(placement: &[u8]) -> String {
    let length = if tower(placement).is_some() { 1 } else { placement.len() };
    placement[..length].iter().copied().map(letter).collect()
}

impl Rules for Classic {
    fn pegs(&self) -> Pegs {
        Pegs::Lettered(self.pegs)
    }

    fn disks(&self) -> Disk {
        self.disks
    }

    fn start(&self) -> Position {
        self.plan.position(&Count::ZERO)
    }

    fn is_goal(&self, position: &Position) -> bool {
        placement_of(position) == self.goal
    }

    fn permit(&self, position: &Position, from: Option<Peg>, to: Peg) -> Result<Move, Refusal> {
        let (disk, from) = lift(self.pegs(), position, from, to)?;
        self.rule.permit(from as u8, to as u8)?;
        land(self.pegs(), position, disk, to)?;
        Ok(Move { disk, from: Some(from), to })
    }
}

impl Puzzle for Classic {
    fn options(&self) -> Options {
        options::write(self)
    }

    #[cfg(feature = "toolkit")]
    fn title(&self) -> String {
        let (disks, pegs) = (quantities::disks(self.disks), quantities::pegs(self.pegs));
        match [&self.plan.start, &self.goal].map(|end| tower(end).map(letter)) {
            [Some(from), Some(to)] => say!(
                "the classic puzzle with {disks} on {pegs}, from {from} to {to}",
                disks,
                pegs,
                from,
                to,
            ),
            _ => say!("the classic puzzle with {disks} on {pegs}", disks, pegs),
        }
    }

    #[cfg(feature = "toolkit")]
    fn suited_to(&self, list: &Extent) -> Vec<Options> {
        let peg = |[_, peg]: [i64; 2]| letter(peg.clamp(0, 25) as u8);
        let Some(goal) = list.end.map(peg) else { return Vec::new() };
        let free = KIND
            .named()
            .with("disks", list.disks)
            .with("pegs", list.pegs.max(self.pegs.into()))
            .with("from", list.start.map_or('A', peg))
            .with("to", goal);
        let ruled = (self.rule != Rule::Any).then(|| free.clone().with("rule", self.rule.name()));
        ruled.into_iter().chain([free]).collect()
    }

    #[cfg(feature = "toolkit")]
    fn exercise(&self) -> super::Exercise {
        exercise::of(self)
    }

    fn solution(&self) -> Option<Rc<dyn Solution>> {
        Some(self.plan.clone())
    }

    fn is_proved(&self) -> bool {
        self.pegs <= 4
    }

    fn solution_through(&self, position: &Position, moves_made: &Count) -> Option<Way> {
        let mirror = Mirror::through(self, position, moves_made)?;
        Some(Way { from: moves_made.clone(), is_shortest: self.is_proved(), ..Way::whole(mirror) })
    }

    fn construct(&self, position: &Position) -> Option<Way> {
        Some(search::construct(self, position))
    }

    fn search(&self, position: &Position) -> Outlook {
        search::outlook(self, position)
    }
}
