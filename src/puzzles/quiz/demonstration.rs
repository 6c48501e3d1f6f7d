//! What is played on the board once a question has been answered.

use super::{
    Answer, Excerpt, Question,
    positions::{after, legal_moves},
};
use crate::{
    model::{Blockage, Count, Listed, Move, Outlook, Position, Solution},
    puzzles::Puzzle,
};
use std::rc::Rc;

pub struct Demonstration {
    pub puzzle: Rc<dyn Puzzle>,
    pub timeline: Rc<dyn Solution>,
    pub range: Option<[Count; 2]>,
    pub shows_the_solution: bool,
    /// Whether it begins with the student's move.
    pub begins_with_answer: bool,
    /// What blocks what, where it ends in a lost game.
    pub jam: Option<Blockage>,
}

impl Question {
    /// The position with no move to follow, for as long as the question is open.
    pub fn unanswered(&self) -> Demonstration {
        self.playing(Vec::new())
    }

    /// A move that loses is played on until the game jams. Otherwise the best way is played.
    pub fn demonstration(&self, answer: &Answer) -> Demonstration {
        if let Some(Excerpt { puzzle, range }) = &self.excerpt {
            return Demonstration {
                puzzle: puzzle.clone(),
                timeline: puzzle.solution_or_start(),
                range: Some(range.clone()),
                shows_the_solution: true,
                ..self.unanswered()
            };
        }
        let puzzle = &*self.puzzle;
        let mut moves = Vec::new();
        let mut position = self.position.clone();
        if let Some(made) = self.legal_move(answer) {
            let reached = after(&position, made);
            if self.is_right(answer) || matches!(puzzle.search(&reached), Outlook::Stuck(_)) {
                moves.push(made);
                position = reached;
            }
        }
        let begins_with_answer = !moves.is_empty();
        let mut jam = None;
        if let Outlook::Winnable(way) = puzzle.search(&position) {
            moves.extend(way.moves());
        } else {
            while let Some(next) = boldest_move(puzzle, &position) {
                position.apply(next);
                moves.push(next);
            }
            if let Outlook::Stuck(blockage) = puzzle.search(&position) {
                jam = Some(blockage);
            }
        }
        Demonstration { begins_with_answer, jam, ..self.playing(moves) }
    }

    fn legal_move(&self, answer: &Answer) -> Option<Move> {
        let &Answer::Move { from, to } = answer else { return None };
        let mut legal = legal_moves(&*self.puzzle, &self.position).into_iter();
        legal.find(|next| (next.from, next.to) == (from, to))
    }

    fn playing(&self, moves: Vec<Move>) -> Demonstration {
        Demonstration {
            puzzle: self.puzzle.clone(),
            timeline: Rc::new(Listed::new(self.position.clone(), moves)),
            range: None,
            shows_the_solution: false,
            begins_with_answer: false,
            jam: None,
        }
    }
}

/// The largest disk that can move goes first, since it is the one that gets blocked.
fn boldest_move(puzzle: &dyn Puzzle, position: &Position) -> Option<Move> {
    let legal = legal_moves(puzzle, position).into_iter();
    legal.filter(|&next| puzzle.is_plausible(position, next)).max_by_key(|next| next.disk)
}
