//! What a quiz asks about magic balls.

use super::Balls;
use crate::{
    messages::{quantities, say},
    model::Rules,
    puzzles::{
        Puzzle,
        quiz::{
            Dice, Examiner, Question, QuestionKind,
            positions::{move_question, wander},
        },
    },
};
use std::rc::Rc;

/// Enough for a choice, and few enough for every number to be read on a phone.
const FEWEST_PEGS: u32 = 4;
const MOST_PEGS: u32 = 8;

impl Examiner for Balls {
    fn examined(&self) -> Rc<dyn Puzzle> {
        Rc::new(Self { pegs: self.pegs.clamp(FEWEST_PEGS, MOST_PEGS) })
    }

    fn question_kinds(&self) -> Vec<QuestionKind> {
        vec![QuestionKind::Count, QuestionKind::Move, QuestionKind::Move]
    }

    fn ask(&self, kind: QuestionKind, _: bool, dice: &mut Dice) -> Option<Question> {
        if kind == QuestionKind::Count {
            let pegs = dice.between(3, self.pegs + 3);
            let text = say!(
                "What is the most balls that fit on {pegs} pegs? Two may touch only if their sum is a square.",
                pegs
            );
            return Some(Question::count(Rc::new(Self { pegs }), text));
        }
        let (step, moves) = (dice.between(0, self.disks() - 2), dice.between(1, 3));
        let position = wander(self, dice, step.saturating_sub(moves), moves);
        let text = say!(
            "Place ball {ball} so that as many balls as possible can follow. Two may touch only if their sum is a square.",
            ball = position.placed() + 1,
        );
        move_question(Rc::new(*self), position, text)
    }

    fn size(&self) -> String {
        quantities::pegs(self.pegs)
    }
}
