//! One quiz in several versions, each with a seed of its own.

use crate::{
    messages::{Blank, label, say},
    options::{OptionError, Options, Spec, Values},
    player::settings::{MODE, PLAYER_OPTIONS},
    puzzles::{
        self, Puzzle,
        quiz::{Answer, Question, Quiz, SEED},
    },
};
use std::rc::Rc;

pub const VERSIONS: Spec =
    Spec::new("versions", label!("Versions"), Values::Number { min: 1, max: 500 }, "1");

pub struct Versions {
    puzzle: Rc<dyn Puzzle>,
    /// Those of the quiz, with the seed that the versions' own are made from.
    options: Options,
    pub questions: usize,
    pub count: usize,
}

pub struct Version {
    pub quiz: Quiz,
    /// The options with which a player asks the same questions.
    pub link: Options,
}

impl Versions {
    /// Of a player's options, only those of the puzzle and of the quiz count.
    pub fn new(options: &Options, count: &str) -> Result<Self, OptionError> {
        let puzzle = puzzles::build(&puzzles::own_options(options, PLAYER_OPTIONS)?)?;
        if options.text(&SEED).is_empty() {
            let message = say!("Give a seed: any text, which fixes the questions.");
            return Err(OptionError::new(SEED.name, message));
        }
        let (quiz, count) = (Quiz::new(&*puzzle, options)?, VERSIONS.number(count)? as usize);
        let versions = Self { puzzle, options: quiz.options(), questions: quiz.length, count };
        // The last seed is the longest.
        versions.quiz(count - 1)?;
        Ok(versions)
    }

    /// Counted from 0.
    pub fn version(&self, index: usize) -> Version {
        let quiz = self.quiz(index).expect("new has read the options");
        let mut link = self.puzzle.options().with(MODE.name, "quiz");
        link.copy_from(&quiz.options(), PLAYER_OPTIONS);
        Version { quiz, link }
    }

    /// `week3` when it is the only one, and else `week3-1`, `week3-2` and so on.
    pub fn seed(&self, index: usize) -> String {
        let seed = self.options.text(&SEED);
        if self.count == 1 { seed.to_owned() } else { format!("{seed}-{}", index + 1) }
    }

    fn quiz(&self, index: usize) -> Result<Quiz, OptionError> {
        let mut options = self.options.clone();
        options.set(SEED.name, &self.seed(index));
        Quiz::new(&*self.puzzle, &options)
    }
}

impl Version {
    /// Paper cannot refuse a move, so every sheet has them.
    pub fn rules(&self) -> String {
        say!("Rules: {rules}", rules = self.quiz.question(0).puzzle.rules())
    }

    /// Each with its number, from 1.
    pub fn questions(&self) -> impl Iterator<Item = (usize, Rc<Question>)> {
        (0..self.quiz.length).map(|index| (index + 1, self.quiz.question(index)))
    }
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
