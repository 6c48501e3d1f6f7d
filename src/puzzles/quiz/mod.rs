//! Quizzes: the questions that a seed fixes, and a student's answers to them.
//!
//! Stored results are marked by asking the same questions again, so nothing may change which
//! questions a seed gives, not even the order in which a puzzle tries its moves. That takes a new
//! edition. The snapshots `questions-of-a-seed` guard this.

mod demonstration;
mod dice;
mod examiner;
mod first_edition;
mod kinds;
pub mod positions;
pub mod question;
mod responses;
mod second_edition;

pub use demonstration::Demonstration;
pub use dice::{Dice, alias};
pub use examiner::{Draw, Examiner, Wish};
pub use kinds::{ASK, QuestionKind, asked_kinds, offered_kinds};
pub use question::{Answer, Excerpt, Question};
pub use responses::{RESPONSES, Responses};

use super::Puzzle;
use crate::{
    messages::{label, say},
    options::{Fault, Lifetime, OptionError, Options, Spec, Values},
};
use std::{cell::RefCell, rc::Rc};

const LONGEST_SEED: usize = 100;
pub const SEED: Spec =
    Spec::new("seed", label!("Seed"), Values::Text(label!("any text of up to 100 characters")), "")
        .verbatim()
        .lasting(Lifetime::Visit);
pub const QUESTIONS: Spec =
    Spec::new("questions", label!("Questions"), Values::Number { min: 1, max: 50 }, "8")
        .lasting(Lifetime::Player);
pub const EDITION: Spec =
    Spec::new("edition", label!("Edition"), Values::Number { min: 1, max: 2 }, "2")
        .lasting(Lifetime::Visit);

/// Answers that name no edition were given before there was a second.
pub fn edition(options: &Options) -> Result<u32, OptionError> {
    let is_first = options.get(EDITION.name).is_none() && options.get(RESPONSES.name).is_some();
    if is_first { Ok(1) } else { options.number(&EDITION) }
}

/// The seed and the number of questions.
pub fn read_options(options: &Options) -> Result<(&str, usize), OptionError> {
    let seed = options.text(&SEED);
    if seed.chars().count() > LONGEST_SEED {
        return Err(SEED.refuse(seed, Fault::TooLong));
    }
    if options.get(RESPONSES.name).is_some() && options.get(SEED.name).is_none() {
        let message = say!("responses needs the seed of the quiz that they answer.");
        return Err(OptionError::new(RESPONSES.name, message));
    }
    edition(options)?;
    Ok((seed, options.number(&QUESTIONS)? as usize))
}

/// Makes a quiz's next question, given the earlier ones.
type NextQuestion = Box<dyn FnMut(&[Rc<Question>]) -> Question>;

/// The questions of one quiz. Each is made when it is first wanted.
pub struct Quiz {
    pub seed: String,
    pub length: usize,
    pub edition: u32,
    /// The kinds that it is limited to, in one spelling.
    ask: Option<String>,
    made: RefCell<(Vec<Rc<Question>>, NextQuestion)>,
}

impl Quiz {
    pub fn new(puzzle: &dyn Puzzle, options: &Options) -> Result<Self, OptionError> {
        let (seed, length) = read_options(options)?;
        let (edition, kinds) = (edition(options)?, asked_kinds(puzzle, options)?);
        let ask = (kinds != puzzle.question_kinds()).then(|| kinds::names(&kinds).join(","));
        let next = match edition {
            1 => puzzle.first_edition(Dice::new(seed)),
            _ => second_edition::questions(puzzle.question_draw(), kinds, Dice::new(seed)),
        };
        let made = RefCell::new((Vec::new(), next));
        Ok(Self { seed: seed.to_owned(), length, edition, ask, made })
    }

    /// The options that, beside the puzzle's, give this quiz.
    pub fn options(&self) -> Options {
        let mut options =
            Options::default().with(SEED.name, &self.seed).with(QUESTIONS.name, self.length);
        if let Some(ask) = &self.ask {
            options.add(ASK.name, ask);
        }
        options.with(EDITION.name, self.edition)
    }

    /// Counted from 0.
    pub fn question(&self, index: usize) -> Rc<Question> {
        let (questions, next) = &mut *self.made.borrow_mut();
        while questions.len() <= index {
            let question = next(questions);
            questions.push(Rc::new(question));
        }
        questions[index].clone()
    }

    /// Whether a question was answered rightly, if it was answered.
    pub fn mark(&self, responses: &Responses, index: usize) -> Option<bool> {
        let answer = responses.answers.get(index)?.as_ref()?;
        Some(self.question(index).is_right(answer))
    }
}
