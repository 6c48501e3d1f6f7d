//! The positions that a search has met, each with the one it came from.
//!
//! Not a `HashMap`: that would allocate a key for each position, and the search also needs each
//! one's number and parent. Here all positions share one array.

use crate::model::Peg;
use std::ops::Range;

/// A position's number.
pub type Id = u32;

pub const FIRST: Id = 0;

struct Entry {
    span: Range<u32>,
    parent: Id,
    hash: u32,
    /// The entries form a tree that branches on two bits of the hash at each level.
    branches: [Id; 4],
}

#[derive(Default)]
pub struct Seen {
    entries: Vec<Entry>,
    pegs: Vec<Peg>,
}

impl Seen {
    pub fn pegs(&self, id: Id) -> &[Peg] {
        let span = &self.entries[id as usize].span;
        &self.pegs[span.start as usize..span.end as usize]
    }

    /// Records a position, unless it has been met before.
    pub fn add(&mut self, pegs: &[Peg], parent: Id) -> Option<Id> {
        let mix = |hash: u32, &peg: &Peg| (hash ^ peg).wrapping_mul(0x9e37_79b1).rotate_left(15);
        let hash = pegs.iter().fold(1, mix);
        let id = self.entries.len() as Id;
        let (mut at, mut path) = (FIRST, hash);
        while at != id {
            if self.entries[at as usize].hash == hash && self.pegs(at) == pegs {
                return None;
            }
            let branch = &mut self.entries[at as usize].branches[path as usize % 4];
            if *branch == FIRST {
                *branch = id;
            }
            (at, path) = (*branch, path / 4);
        }
        let start = self.pegs.len() as u32;
        self.pegs.extend_from_slice(pegs);
        let span = start..self.pegs.len() as u32;
        self.entries.push(Entry { span, parent, hash, branches: [FIRST; 4] });
        Some(id)
    }

    /// The positions that lead from the first to `last`, in reverse.
    pub fn ancestry(&self, last: Id) -> Vec<Id> {
        let mut ancestry = vec![last];
        let mut at = last;
        while at != FIRST {
            at = self.entries[at as usize].parent;
            ancestry.push(at);
        }
        ancestry
    }
}
