//! What a quiz asks about the grid.

use super::{Grid, draw::GridDraw, search};
use crate::{
    messages::{quantities, say},
    model::{Disk, Move, Outlook, Position},
    puzzles::{
        Puzzle, Story,
        quiz::{
            Answer, Draw, Examiner, Excerpt, Question, QuestionKind,
            positions::{legal_moves, right_moves},
        },
    },
};
use std::rc::Rc;

/// The outlook is exact on so many pegs.
pub const MOST_PEGS: u32 = 16;

impl Examiner for Grid {
    fn question_kinds(&self) -> Vec<QuestionKind> {
        vec![
            QuestionKind::Count,
            QuestionKind::Capacity,
            QuestionKind::Winnable,
            QuestionKind::Move,
        ]
    }

    fn question_draw(&self) -> Box<dyn Draw> {
        Box::new(GridDraw::new(*self))
    }

    fn moves_to_goal(&self, position: &Position) -> Option<u32> {
        search::moves_to_goal(*self, position)
    }

    fn play_on(&self, position: &Position) -> Vec<Move> {
        if let Outlook::Winnable(way) = self.search(position) {
            return way.moves().collect();
        }
        let (mut position, mut moves) = (position.clone(), Vec::new());
        // The largest disk that can move goes first, since it is the one that gets blocked.
        while let Some(next) = self.plausible_moves(&position).into_iter().max_by_key(|m| m.disk) {
            position.apply(next);
            moves.push(next);
        }
        moves
    }

    /// Anyone can see whether a disk may go home yet.
    fn is_plausible(&self, position: &Position, next: Move) -> bool {
        let home = position.descending(self.goal()).count() as u32;
        next.to != self.goal() || next.disk + home == self.disks
    }
}

impl Grid {
    /// In words, such as "5 disks on 3 × 3".
    pub(super) fn size(self) -> String {
        say!("{disks} on {board}", disks = quantities::disks(self.disks), board = self.board_name())
    }

    pub(crate) fn sides(self) -> [u32; 2] {
        [self.rows, self.cols]
    }

    /// Of this board, or of the nearest on which positions have exact answers and take thought.
    pub(crate) fn examined_sides(self) -> [u32; 2] {
        match self.parking_places() {
            ..3 => [3, 3],
            _ if self.rows * self.cols > MOST_PEGS => [4, 4],
            _ => self.sides(),
        }
    }

    /// Another board, with all the disks that it takes.
    pub(crate) fn filled(self, [rows, cols]: [u32; 2]) -> Self {
        let board = Self { rows, cols, ..self };
        board.holding(board.capacity())
    }

    pub(crate) fn holding(self, disks: Disk) -> Self {
        Self { disks, ..self }
    }

    pub(super) fn plausible_moves(self, position: &Position) -> Vec<Move> {
        let mut moves = legal_moves(&self, position);
        moves.retain(|&next| self.is_plausible(position, next));
        moves
    }

    pub(crate) fn count_question(self) -> Question {
        let text = say!(
            "How many moves take {disks} disks across this {board} board, or is it impossible?",
            disks = self.disks,
            board = self.board_name(),
        );
        let summary = self.summary();
        let key = say!(
            "The answer is “{count}”. {arithmetic}",
            count = summary.headline,
            arithmetic = self.arithmetic(say!(
                "The {board} board takes at most {disks} disk."
                    | "The {board} board takes at most {disks} disks.",
                disks = self.capacity(),
                board = self.board_name(),
            ))
        );
        Question {
            choices: vec![("impossible".to_owned(), say!("Impossible"))],
            answers: vec![self.count().map_or(Answer::word("impossible"), Answer::number)],
            excerpt: Some(Excerpt::whole(Rc::new(self))),
            ..Question::new(QuestionKind::Count, Rc::new(self), text, key)
        }
    }

    pub(crate) fn capacity_question(self) -> Question {
        let full = self.holding(self.capacity());
        let text = say!(
            "What is the most disks that can cross this {board} board, from top left to bottom right?",
            board = self.board_name()
        );
        let key = say!(
            "The most is {disks}: the largest disk keeps a lane free, and the others park on {down} × {across} pegs.",
            disks = full.disks,
            down = self.rows - 1,
            across = self.cols - 1,
        );
        Question {
            answers: vec![Answer::number(full.disks)],
            excerpt: Some(Excerpt::whole(Rc::new(full))),
            ..Question::new(QuestionKind::Capacity, Rc::new(self.holding(1)), text, key)
        }
    }

    pub(crate) fn winnable_question(self, position: Position, is_winnable: bool) -> Question {
        let text = say!("Can this position still be won?");
        let key =
            if is_winnable { say!("It can still be won.") } else { say!("It cannot be won.") };
        Question { position, ..Question::yes_or_no(Rc::new(self), is_winnable, text, key) }
    }

    pub(crate) fn move_question(self, position: Position) -> Option<Question> {
        let right = right_moves(&self, &position)?;
        let text = say!("Make a move that keeps the game winnable.");
        Some(Question::of_moves(Rc::new(self), position, right, text))
    }
}
