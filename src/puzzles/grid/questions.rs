//! What a quiz asks about the grid.

use super::{Grid, Order};
use crate::{
    messages::{quantities, say},
    model::{Move, Outlook, Position},
    puzzles::{
        Puzzle,
        quiz::{
            Answer, Dice, Examiner, Excerpt, Question, QuestionKind,
            positions::{after, legal_moves, move_question, wander},
        },
    },
};
use std::rc::Rc;

/// The outlook is exact on so many pegs.
const MOST_PEGS: u32 = 16;

impl Examiner for Grid {
    fn examined(&self) -> Rc<dyn Puzzle> {
        let (rows, cols) = match self.parking_places() {
            ..3 => (3, 3),
            _ if self.rows * self.cols > MOST_PEGS => (4, 4),
            _ => (self.rows, self.cols),
        };
        let board = Self { rows, cols, ..*self };
        // On a half-empty board hardly any move is a mistake.
        let disks = self.disks.max(board.capacity() / 2 + 1).min(board.capacity());
        Rc::new(Self { disks, ..board })
    }

    fn question_kinds(&self) -> Vec<QuestionKind> {
        vec![
            QuestionKind::Count,
            QuestionKind::Capacity,
            QuestionKind::Winnable,
            QuestionKind::Move,
        ]
    }

    fn ask(&self, kind: QuestionKind, affirms: bool, dice: &mut Dice) -> Option<Question> {
        match kind {
            QuestionKind::Count => Some(self.similar(dice).ask_count(affirms, dice)),
            QuestionKind::Capacity => Some(self.similar(dice).ask_capacity()),
            QuestionKind::Winnable => self.ask_winnable(affirms, dice),
            _ => {
                let text = say!("Make a move that keeps the game winnable.");
                move_question(Rc::new(*self), self.half_played(dice), text)
            }
        }
    }

    /// Anyone can see whether a disk may go home yet.
    fn is_plausible(&self, position: &Position, next: Move) -> bool {
        let home = position.descending(self.goal()).count() as u32;
        next.to != self.goal() || next.disk + home == self.disks
    }

    fn size(&self) -> String {
        say!("{disks} on {board}", disks = quantities::disks(self.disks), board = self.board_name())
    }
}

impl Grid {
    /// A board of about this size, so that each student has sums of their own to do.
    fn similar(self, dice: &mut Dice) -> Self {
        let rows = dice.between(self.rows.max(3) - 1, self.rows + 2);
        let cols = if dice.flip() {
            rows.max(3)
        } else {
            dice.between(self.cols.max(4) - 1, self.cols + 2)
        };
        Self { disks: 1, rows, cols, order: Order::Single }
    }

    fn ask_count(self, is_solvable: bool, dice: &mut Dice) -> Question {
        let off = dice.between(0, 1);
        let disks = if is_solvable { self.capacity() - off } else { self.capacity() + 1 + off };
        let text = say!(
            "How many moves take {disks} disks across this {board} board, or is it impossible?",
            disks,
            board = self.board_name(),
        );
        let choices = vec![("impossible".to_owned(), say!("Impossible"))];
        Question { choices, ..Question::count(Rc::new(Self { disks, ..self }), text) }
    }

    fn ask_capacity(self) -> Question {
        let full = Self { disks: self.capacity(), ..self };
        let text = say!(
            "What is the most disks that can cross this {board} board?",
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
            ..Question::new(QuestionKind::Capacity, Rc::new(self), text, key)
        }
    }

    /// Both answers come one move after a position in which a mistake can be made.
    fn ask_winnable(self, is_winnable: bool, dice: &mut Dice) -> Option<Question> {
        let before = self.half_played(dice);
        let mut untried = legal_moves(&self, &before);
        untried.retain(|&next| self.is_plausible(&before, next));
        let (mut won, mut lost) = (None, None);
        while let Some(next) = dice.take(&mut untried) {
            let position = after(&before, next);
            match self.search(&position) {
                Outlook::Stuck(blockage) => {
                    lost =
                        Some((position, say!("It cannot be won. {cause}", cause = blockage.cause)))
                }
                _ => won = Some((position, say!("It can still be won."))),
            }
            if won.is_some() && lost.is_some() {
                break;
            }
        }
        let (won, lost) = won.zip(lost)?;
        let (position, key) = if is_winnable { won } else { lost };
        Some(Question {
            position,
            choices: vec![("yes".to_owned(), say!("Yes")), ("no".to_owned(), say!("No"))],
            answers: vec![Answer::word(if is_winnable { "yes" } else { "no" })],
            ..Question::new(
                QuestionKind::Winnable,
                Rc::new(self),
                say!("Can this position still be won?"),
                key,
            )
        })
    }

    /// While the small disks are parking, which is when games are lost.
    fn half_played(self, dice: &mut Dice) -> Position {
        let single = self.in_order(Order::Single);
        let step = dice.between(0, single.crossing()[0] as u32);
        let moves = dice.between(1, 5);
        wander(&single, dice, step, moves)
    }
}
