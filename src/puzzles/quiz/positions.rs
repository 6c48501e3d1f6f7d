//! Half-played positions to ask about. Only exact outlooks decide anything here.

use super::{Dice, Question, QuestionKind};
use crate::{
    messages::say,
    model::{Count, Move, Outlook, Position, Rules},
    puzzles::Puzzle,
};
use std::rc::Rc;

pub fn legal_moves(rules: &dyn Rules, position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    for from in position.occupied().map(Some).chain([None]) {
        moves.extend(rules.reach(from).into_iter().flat_map(|to| rules.permit(position, from, to)));
    }
    moves
}

pub fn after(position: &Position, next: Move) -> Position {
    let mut position = position.clone();
    position.apply(next);
    position
}

/// The length of a shortest way to the goal; `None` if there is no way.
pub fn distance(puzzle: &dyn Puzzle, position: &Position) -> Option<Count> {
    match puzzle.search(position) {
        Outlook::Winnable(way) => Some(way.remaining()),
        _ => None,
    }
}

/// Follows the solution for `step` moves, then makes so many others that keep the game winnable.
pub fn wander(puzzle: &dyn Puzzle, dice: &mut Dice, step: u32, moves: u32) -> Position {
    let mut position = puzzle.solution_or_start().position(&step.into());
    for _ in 0..moves {
        let mut untried = legal_moves(puzzle, &position);
        while let Some(next) = dice.take(&mut untried) {
            let reached = after(&position, next);
            if distance(puzzle, &reached).is_some_and(|left| left > Count::ZERO) {
                position = reached;
                break;
            }
        }
    }
    position
}

/// Asks for a move, unless every plausible one is right.
pub fn move_question(puzzle: Rc<dyn Puzzle>, position: Position, text: String) -> Option<Question> {
    let now = distance(&*puzzle, &position)?;
    let (mut right, mut is_forced) = (Vec::new(), true);
    for next in legal_moves(&*puzzle, &position) {
        if distance(&*puzzle, &after(&position, next)).is_some_and(|left| left < now) {
            right.push(next);
        } else if puzzle.is_plausible(&position, next) {
            is_forced = false;
        }
    }
    let example = puzzle.pegs().named(*right.first().filter(|_| !is_forced)?).to_string();
    let key = match right.len() {
        1 => say!("The right move: {example}", example),
        moves => say!("One of {moves} right moves: {example}", moves, example),
    };
    Some(Question {
        position,
        answers: right.into_iter().map(Into::into).collect(),
        ..Question::new(QuestionKind::Move, puzzle, text, key)
    })
}
