//! The moves that can be made in a position.

use crate::{
    model::{Move, Position, Rules},
    puzzles::Puzzle,
};

pub fn legal_moves(rules: &dyn Rules, position: &Position) -> Vec<Move> {
    each_legal_move(rules, position).collect()
}

/// Stops at the first, since a large board has many.
pub fn has_a_legal_move(rules: &dyn Rules, position: &Position) -> bool {
    each_legal_move(rules, position).next().is_some()
}

fn each_legal_move(rules: &dyn Rules, position: &Position) -> impl Iterator<Item = Move> {
    position.occupied().map(Some).chain([None]).flat_map(move |from| {
        rules.reach(from).into_iter().flat_map(move |to| rules.permit(position, from, to))
    })
}

pub fn after(position: &Position, next: Move) -> Position {
    let mut position = position.clone();
    position.apply(next);
    position
}

/// The moves that begin a shortest way to the goal. `None` unless some plausible move does not.
pub fn right_moves(puzzle: &dyn Puzzle, position: &Position) -> Option<Vec<Move>> {
    let now = puzzle.moves_to_goal(position)?;
    let (mut right, mut is_forced) = (Vec::new(), true);
    for next in legal_moves(puzzle, position) {
        if puzzle.moves_to_goal(&after(position, next)).is_some_and(|left| left < now) {
            right.push(next);
        } else if puzzle.is_plausible(position, next) {
            is_forced = false;
        }
    }
    (!is_forced && !right.is_empty()).then_some(right)
}
