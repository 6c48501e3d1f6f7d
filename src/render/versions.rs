//! One quiz in several versions, each with a seed of its own.

use crate::{
    messages::{Blank, label, say},
    options::{OptionError, Options, Spec, Values},
    player::settings::{MODE, PLAYER_OPTIONS},
    puzzles::{
        self, Puzzle,
        quiz::{self, Answer, QUESTIONS, Question, QuestionKind, Quiz, SEED},
    },
};
use std::rc::Rc;

pub const VERSIONS: Spec =
    Spec::new("versions", label!("Versions"), Values::Number { min: 1, max: 500 }, "1");

pub struct Versions {
    puzzle: Rc<dyn Puzzle>,
    seed: String,
    pub questions: usize,
    pub count: usize,
}

pub struct Version {
    pub quiz: Quiz,
    /// The options with which a player asks the same questions.
    pub link: Options,
}

impl Versions {
    /// Of a player's options, only the puzzle, the seed and the number of questions count.
    pub fn new(options: &Options, count: &str) -> Result<Self, OptionError> {
        let puzzle = puzzles::build(&puzzles::own_options(options, &PLAYER_OPTIONS)?)?;
        if options.text(&SEED).is_empty() {
            let message = say!("Give a seed: any text, which fixes the questions.");
            return Err(OptionError::new(SEED.name, message));
        }
        let (seed, questions) = quiz::read_options(options)?;
        let count = VERSIONS.number(count)? as usize;
        let versions = Self { puzzle, seed: seed.to_owned(), questions, count };
        // The last seed is the longest.
        quiz::read_options(&versions.link(count - 1))?;
        Ok(versions)
    }

    /// Counted from 0.
    pub fn version(&self, index: usize) -> Version {
        let link = self.link(index);
        Version { quiz: Quiz::new(&*self.puzzle, &link).expect("new has read the options"), link }
    }

    /// `week3` when it is the only one, and else `week3-1`, `week3-2` and so on.
    pub fn seed(&self, index: usize) -> String {
        if self.count == 1 { self.seed.clone() } else { format!("{}-{}", self.seed, index + 1) }
    }

    fn link(&self, index: usize) -> Options {
        let quiz = self.puzzle.options().with(MODE.name, "quiz");
        quiz.with(SEED.name, self.seed(index)).with(QUESTIONS.name, self.questions)
    }
}

impl Version {
    /// Each with its number, from 1.
    pub fn questions(&self) -> impl Iterator<Item = (usize, Rc<Question>)> {
        (0..self.quiz.length).map(|index| (index + 1, self.quiz.question(index)))
    }
}

/// The rules and the goal, where the question does not state them. Paper cannot refuse a move.
pub fn task(question: &Question) -> Option<String> {
    let stands_alone = matches!(question.kind, QuestionKind::Call | QuestionKind::Capacity)
        || question.puzzle.piece().is_placed();
    (!stands_alone).then(|| question.puzzle.task())
}

/// Every right answer, as a student would write it.
pub fn written_answers(question: &Question) -> Vec<String> {
    let pegs = question.puzzle.pegs();
    let written = |answer: &Answer| match *answer {
        Answer::Word(ref word) => {
            let choice = question.choices.iter().find(|(choice, _)| choice == word);
            choice.map_or(word, |(_, label)| label).clone()
        }
        Answer::Move { from: Some(from), to } => {
            format!("{} → {}", pegs.name(from).text(), pegs.name(to).text())
        }
        Answer::Move { from: None, to } => say!("Peg {peg}", peg = pegs.name(to).to_string()),
    };
    question.answers.iter().map(written).collect()
}
