//! Whether the most balls can still be placed.
//!
//! No ball in the game fits on any of the last N, so those end on top of the N pegs. The game is
//! won exactly when every other ball gets a ball of its own on top: a matching. The usual play is
//! such a matching, so only the balls that have missed their usual partner need a search.

use super::Balls;
use crate::model::{Blockage, Cause, Disk, Listed, Move, Outlook, Peg, Position, Rules, Way};

/// How many pairs of balls one outlook may look at.
const BUDGET: u32 = 1_500_000;
const NONE: Disk = 0;

pub fn outlook(balls: Balls, position: &Position) -> Outlook {
    let mut matching = Matching::usual(balls, position);
    for (peg, top) in missed_partners(balls, position) {
        match matching.cover(top) {
            Some(true) => {}
            Some(false) => return Outlook::Stuck(blockage(balls, top, peg)),
            None => return Outlook::Unknown,
        }
    }
    Outlook::Winnable(Way::whole(Listed::new(position.clone(), matching.moves(balls, position))))
}

/// The usual play, if no top ball has missed its usual partner.
pub fn construct(balls: Balls, position: &Position) -> Option<Way> {
    if missed_partners(balls, position).next().is_some() {
        return None;
    }
    let moves = Matching::usual(balls, position).moves(balls, position);
    Some(Way::whole(Listed::new(position.clone(), moves)))
}

/// The top balls that need another on top, and whose usual partner has gone elsewhere.
fn missed_partners(balls: Balls, position: &Position) -> impl Iterator<Item = (Peg, Disk)> {
    let tops = (0..balls.pegs).filter_map(|peg| Some((peg, position.top(peg)?)));
    tops.filter(move |&(_, top)| {
        top + balls.pegs <= balls.disks() && usual_partner(top) <= position.placed()
    })
}

/// The root of the smallest square that a ball makes with a later one.
fn first_root(ball: Disk) -> u32 {
    (2 * ball).isqrt() + 1
}

fn usual_partner(ball: Disk) -> Disk {
    first_root(ball).pow(2) - ball
}

fn blockage(balls: Balls, top: Disk, peg: u32) -> Blockage {
    let cause = Cause::NoBallToSpare { top, most: balls.disks() };
    Blockage { cause, blocked: Some(peg), blockers: Vec::new() }
}

struct Matching {
    placed: Disk,
    /// The ball that each ball still to come will land on; `NONE` for an empty peg.
    lands_on: Vec<Disk>,
    /// For each ball to come, the last top ball whose search has asked for it.
    asked_by: Vec<Disk>,
    work: u32,
}

/// A ball in need of another on top, because an earlier claimant wants the one it `gives_up`.
#[derive(Clone, Copy)]
struct Claim {
    ball: Disk,
    gives_up: Disk,
    earlier: usize,
}

impl Matching {
    fn usual(balls: Balls, position: &Position) -> Self {
        let (placed, size) = (position.placed(), balls.disks() as usize + 1);
        let mut lands_on = vec![NONE; size];
        let mut root = 1;
        for ball in placed + 1..balls.disks() + 1 - balls.pegs {
            while root * root <= 2 * ball {
                root += 1;
            }
            lands_on[(root * root - ball) as usize] = ball;
        }
        for top in (0..balls.pegs).filter_map(|peg| position.top(peg)) {
            if let Some(lower) = lands_on.get_mut(usual_partner(top) as usize) {
                *lower = top;
            }
        }
        Self { placed, lands_on, asked_by: vec![NONE; size], work: 0 }
    }

    /// Finds a ball for `top` along an augmenting path. `None` when the budget runs out.
    fn cover(&mut self, top: Disk) -> Option<bool> {
        let mut claims = vec![Claim { ball: top, gives_up: NONE, earlier: 0 }];
        let mut next = 0;
        while let Some(&Claim { ball, .. }) = claims.get(next) {
            for root in (ball + ball.max(self.placed)).isqrt() + 1.. {
                let upper = root * root - ball;
                let Some(&rival) = self.lands_on.get(upper as usize) else { break };
                self.work += 1;
                if rival == NONE {
                    self.hand_over(&claims, next, upper);
                    return Some(true);
                }
                if std::mem::replace(&mut self.asked_by[upper as usize], top) != top {
                    claims.push(Claim { ball: rival, gives_up: upper, earlier: next });
                }
            }
            if self.work > BUDGET {
                return None;
            }
            next += 1;
        }
        Some(false)
    }

    fn hand_over(&mut self, claims: &[Claim], mut last: usize, mut upper: Disk) {
        while upper != NONE {
            self.lands_on[upper as usize] = claims[last].ball;
            (upper, last) = (claims[last].gives_up, claims[last].earlier);
        }
    }

    fn moves(self, balls: Balls, position: &Position) -> Vec<Move> {
        let mut peg_of = self.asked_by;
        for peg in 0..balls.pegs {
            peg_of[position.top(peg).unwrap_or(NONE) as usize] = peg;
        }
        let mut empty = (0..balls.pegs).filter(|&peg| position.top(peg).is_none());
        let mut moves = Vec::with_capacity((balls.disks() - self.placed) as usize);
        for ball in self.placed + 1..balls.disks() + 1 {
            let to = match self.lands_on[ball as usize] {
                NONE => empty.next().expect("there are as many stacks as balls that end on top"),
                lower => peg_of[lower as usize],
            };
            peg_of[ball as usize] = to;
            moves.push(Move { disk: ball, from: None, to });
        }
        moves
    }
}
