//! What a quiz asks about the classic puzzle.

use super::{
    Classic, Rule, letter,
    recursion::{Part, Task},
    rule::WAYS,
};
use crate::{
    messages::{quantities, say, then},
    model::{Count, Position, Solution, count::small},
    puzzles::{
        Puzzle,
        quiz::{
            Answer, Dice, Examiner, Excerpt, Question, QuestionKind,
            positions::{distance, move_question, wander},
        },
    },
};
use std::rc::Rc;

const FEWEST_DISKS: u32 = 3;
/// Every position of the examined puzzle can be searched in a moment: eight disks on three pegs.
const MOST_POSITIONS: u32 = 6561;

impl Examiner for Classic {
    fn examined(&self) -> Rc<dyn Puzzle> {
        let disks = self.disks.clamp(FEWEST_DISKS, MOST_POSITIONS.ilog(self.pegs)) as usize;
        let (mut start, mut goal) = (self.plan.start.clone(), self.goal.clone());
        for placement in [&mut start, &mut goal] {
            placement.resize(disks, placement.last().copied().unwrap_or(0));
        }
        // With the largest disk at home, too little would be left to ask about.
        if start.last() == goal.last() {
            (start, goal) = (vec![0; disks], vec![self.pegs as u8 - 1; disks]);
        }
        Rc::new(Self::planned(self.pegs, self.rule, start, goal))
    }

    fn question_kinds(&self) -> Vec<QuestionKind> {
        let mut kinds = vec![QuestionKind::Move, QuestionKind::Remaining];
        // Only then is there a single shortest solution, and a single program.
        if self.pegs == 3 && self.plan.root().is_some() {
            kinds.push(QuestionKind::Disk);
            kinds.extend((self.rule == Rule::Any).then_some(QuestionKind::Call));
        }
        kinds
    }

    fn ask(&self, kind: QuestionKind, _: bool, dice: &mut Dice) -> Option<Question> {
        let question = match kind {
            QuestionKind::Disk => self.ask_disk(dice)?,
            QuestionKind::Call => return self.ask_call(dice),
            QuestionKind::Remaining => self.ask_remaining(dice)?,
            _ => {
                let text = say!("Make the first move of a shortest way to the goal.");
                move_question(Rc::new(self.clone()), self.half_played(dice), text)?
            }
        };
        Some(match self.rule {
            Rule::Any => question,
            rule => Question { text: then(&question.text, &rule.statement()), ..question },
        })
    }

    fn size(&self) -> String {
        say!(
            "{disks} on {board}",
            disks = quantities::disks(self.disks),
            board = quantities::pegs(self.pegs)
        )
    }
}

/// `3,A,C,B`.
fn arguments(disks: u32, pegs: [u8; 3]) -> String {
    let [source, target, spare] = pegs.map(letter);
    format!("{disks},{source},{target},{spare}")
}

fn call_text(arguments: &str) -> String {
    format!("hanoi({})", arguments.replace(',', ", "))
}

fn arguments_of(task: Task) -> String {
    arguments(task.disks, [task.from, task.to, task.spare()])
}

impl Classic {
    fn any_move_number(&self, dice: &mut Dice) -> u32 {
        dice.between(1, small(&self.plan.count()) as u32)
    }

    fn half_played(&self, dice: &mut Dice) -> Position {
        let (step, moves) = (self.any_move_number(dice) - 1, dice.between(0, 3));
        wander(self, dice, step, moves)
    }

    fn ask_remaining(&self, dice: &mut Dice) -> Option<Question> {
        let position = self.half_played(dice);
        let moves = distance(self, &position).filter(|moves| small(moves) > 2)?;
        let text = say!("How many moves does the shortest way to the goal take from here?");
        let key = say!("It takes {moves} moves.", moves);
        Some(Question {
            position,
            answers: vec![Answer::number(moves)],
            ..Question::new(QuestionKind::Remaining, Rc::new(self.clone()), text, key)
        })
    }

    fn ask_disk(&self, dice: &mut Dice) -> Option<Question> {
        // The disk is drawn first, or most answers would be the smallest.
        let (disk, after) = (dice.between(1, self.disks), self.any_move_number(dice));
        let later = self.plan.moves_after(&after.into()).position(|next| next.disk == disk)?;
        let number = after + later as u32 + 1;
        let text = say!("In the shortest solution, which disk moves at move {number}?", number);
        let key = say!("Move {number} takes disk {disk}.", number, disk);
        let puzzle: Rc<dyn Puzzle> = Rc::new(self.clone());
        Some(Question {
            choices: (1..self.disks + 1)
                .map(|disk| (disk.to_string(), say!("Disk {disk}", disk)))
                .collect(),
            answers: vec![Answer::number(disk)],
            excerpt: Some(Excerpt {
                puzzle: puzzle.clone(),
                range: [number.saturating_sub(8), number].map(Count::from),
            }),
            ..Question::new(QuestionKind::Disk, puzzle, text, key)
        })
    }

    fn ask_call(&self, dice: &mut Dice) -> Option<Question> {
        let number = Count::from(self.any_move_number(dice));
        let caller = self.plan.calls_at(&number)?.0.stack.pop()?.task;
        let has_moved = dice.flip();
        let recursion = &self.plan.recursion;
        let called @ Part::Call(task) = recursion.part(caller, if has_moved { 2 } else { 0 })?
        else {
            return None;
        };
        let length = recursion.length(called);
        if *length == Count::ZERO {
            return None;
        }
        let call = call_text(&arguments_of(caller));
        let (step, text) = if has_moved {
            (
                number,
                say!(
                    "Calls are hanoi(n, source, target, spare). {call} has just moved disk {disk}. Which call does it make next?",
                    call,
                    disk = caller.disks
                ),
            )
        } else {
            (
                number - 1u32 - length,
                say!(
                    "Calls are hanoi(n, source, target, spare). {call} has just begun. Which call does it make first?",
                    call
                ),
            )
        };
        let key = say!("It calls {call}.", call = call_text(&arguments_of(task)));
        let orders = WAYS.map(|(from, to)| arguments(task.disks, [from, to, 3 - from - to]));
        let puzzle: Rc<dyn Puzzle> = Rc::new(self.clone());
        Some(Question {
            position: self.plan.position(&step),
            choices: orders.map(|order| (order.clone(), order.replace(',', ", "))).into(),
            answers: vec![Answer::Word(arguments_of(task))],
            excerpt: Some(Excerpt { puzzle: puzzle.clone(), range: [step.clone(), step + length] }),
            ..Question::new(QuestionKind::Call, puzzle, text, key)
        })
    }
}
