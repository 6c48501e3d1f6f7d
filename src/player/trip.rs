//! Where one disk can get to by moves of its own, so that one drag makes the whole trip.

use super::modes::Objection;
use crate::model::{Move, Peg, Position, Rules};
use std::collections::VecDeque;

/// For each peg, the one before it on a shortest trip of the top disk of `from`. The search ends at `goal`.
fn explore(
    rules: &dyn Rules,
    position: &Position,
    from: Peg,
    goal: Option<Peg>,
) -> Vec<Option<Peg>> {
    let mut before = vec![None; rules.pegs().count() as usize];
    let Some(disk) = position.top(from) else { return before };
    let (mut position, mut at) = (position.clone(), from);
    let mut queue = VecDeque::from([from]);
    while let Some(peg) = queue.pop_front().filter(|&peg| Some(peg) != goal) {
        position.apply(Move { disk, from: Some(at), to: peg });
        at = peg;
        for to in rules.reach(Some(peg)) {
            let is_new = to != from && before[to as usize].is_none();
            if is_new && rules.permit(&position, Some(peg), to).is_ok() {
                before[to as usize] = Some(peg);
                queue.push_back(to);
            }
        }
    }
    before
}

/// The pegs that the top disk of `from` can get to.
pub fn destinations(rules: &dyn Rules, position: &Position, from: Peg) -> Vec<Peg> {
    let before = explore(rules, position, from, None);
    (0..rules.pegs().count()).filter(|&peg| before[peg as usize].is_some()).collect()
}

/// The pegs at which the top disk of `from` stops on a shortest trip, up to `to`.
pub fn stops(
    rules: &dyn Rules,
    position: &Position,
    from: Peg,
    to: Peg,
) -> Result<Vec<Peg>, Objection> {
    let Err(refusal) = rules.permit(position, Some(from), to) else { return Ok(vec![to]) };
    let before = explore(rules, position, from, Some(to));
    if before[to as usize].is_some() {
        let backward = std::iter::successors(Some(to), |&peg| before[peg as usize]);
        let mut stops: Vec<Peg> = backward.take_while(|&peg| peg != from).collect();
        stops.reverse();
        return Ok(stops);
    }
    // On an empty board the trip shows whether other disks are the cause, and what its last move is.
    let alone = Position::stacked(rules.pegs().count(), 1, |_| from);
    let last_stop = explore(rules, &alone, from, Some(to))[to as usize];
    let (Some(disk), Some(last_stop)) = (position.top(from), last_stop) else {
        return Err(Objection::Illegal(refusal));
    };
    let mut nearly_there = position.clone();
    nearly_there.apply(Move { disk, from: Some(from), to: last_stop });
    rules.permit(&nearly_there, Some(last_stop), to).map_err(Objection::Illegal)?;
    Err(Objection::NoWay { disk, to: rules.pegs().name(to) })
}
