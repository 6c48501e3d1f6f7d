//! One question, with every right answer.

use crate::{
    messages::say,
    model::{Count, Move, NamedMove, NamedPosition, Peg, Position},
    options::number,
    puzzles::Puzzle,
};
use serde::Serialize;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum QuestionKind {
    /// What `hanoi count` prints.
    Count,
    /// The most disks that a board takes.
    Capacity,
    /// Whether a position can still be won.
    Winnable,
    /// A move that begins a shortest way to the goal.
    Move,
    /// The length of such a way.
    Remaining,
    /// The disk that a given move of the solution takes.
    Disk,
    /// The arguments of the recursion's next call.
    Call,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A number or a word, as [`Answer::word`] spells it.
    Word(String),
    Move {
        from: Option<Peg>,
        to: Peg,
    },
}

impl Answer {
    /// One spelling for all the ways to type it. Text that can be no answer becomes `x`.
    pub fn word(text: &str) -> Self {
        const LONGEST: usize = 24;
        let word = match number::parse(text.trim()) {
            Ok(number) => number.to_string(),
            // A call's pegs are capitals; words are not.
            Err(_) if text.contains(',') => text.replace(' ', "").to_ascii_uppercase(),
            Err(_) => text.trim().to_ascii_lowercase(),
        };
        let is_plain = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b',');
        let is_call_or_word = word.bytes().any(|byte| byte.is_ascii_alphabetic());
        let is_answer = is_plain && (is_call_or_word || number::parse(text.trim()).is_ok());
        Self::Word(if is_answer && word.len() <= LONGEST { word } else { "x".to_owned() })
    }

    pub fn number(number: impl ToString) -> Self {
        Self::Word(number.to_string())
    }
}

impl From<Move> for Answer {
    fn from(Move { from, to, .. }: Move) -> Self {
        Self::Move { from, to }
    }
}

pub struct Question {
    pub kind: QuestionKind,
    pub puzzle: Rc<dyn Puzzle>,
    pub position: Position,
    pub text: String,
    /// The words to choose from, each with its label.
    pub choices: Vec<(String, String)>,
    pub answers: Vec<Answer>,
    /// A sentence that gives a right answer.
    pub key: String,
    /// The part of a solution that shows it. Without one, play goes on from `position`.
    pub excerpt: Option<Excerpt>,
}

pub struct Excerpt {
    pub puzzle: Rc<dyn Puzzle>,
    pub range: [Count; 2],
}

impl Excerpt {
    pub fn whole(puzzle: Rc<dyn Puzzle>) -> Self {
        Self { range: [Count::ZERO, puzzle.count().unwrap_or_default()], puzzle }
    }
}

impl Question {
    /// About a puzzle's start, with nothing to choose from and no answer yet.
    pub fn new(kind: QuestionKind, puzzle: Rc<dyn Puzzle>, text: String, key: String) -> Self {
        let position = puzzle.start();
        Self {
            kind,
            puzzle,
            position,
            text,
            choices: Vec::new(),
            answers: Vec::new(),
            key,
            excerpt: None,
        }
    }

    pub fn count(puzzle: Rc<dyn Puzzle>, text: String) -> Self {
        let summary = puzzle.summary();
        let key = say!(
            "The answer is “{count}”. {arithmetic}",
            count = summary.headline,
            arithmetic = summary.arithmetic
        );
        Self {
            answers: vec![puzzle.count().map_or(Answer::word("impossible"), Answer::number)],
            excerpt: Some(Excerpt::whole(puzzle.clone())),
            ..Self::new(QuestionKind::Count, puzzle, text, key)
        }
    }

    pub fn takes_a_number(&self) -> bool {
        matches!(self.kind, QuestionKind::Count | QuestionKind::Capacity | QuestionKind::Remaining)
    }

    pub fn is_right(&self, answer: &Answer) -> bool {
        self.answers.contains(answer)
    }

    /// Every right answer, as users' programs get it.
    #[cfg(feature = "toolkit")]
    pub fn named_answers(&self) -> Vec<NamedAnswer> {
        let named = |answer: &Answer| match answer {
            Answer::Word(word) => Some(NamedAnswer::Word(word.clone())),
            Answer::Move { from, to } => {
                let legal = self.puzzle.permit(&self.position, *from, *to).ok()?;
                Some(NamedAnswer::Move(self.puzzle.pegs().named(legal)))
            }
        };
        self.answers.iter().filter_map(named).collect()
    }

    pub fn report(&self) -> QuestionReport<'_> {
        QuestionReport {
            kind: self.kind,
            options: self.puzzle.options().to_string(),
            position: NamedPosition(self.puzzle.pegs(), &self.position),
            text: &self.text,
            choices: self.choices.iter().map(|(word, _)| word.as_str()).collect(),
        }
    }

    /// The wording plays no part, so that a translation gives the same questions.
    pub fn is_like(&self, other: &Self) -> bool {
        let range =
            |question: &Self| question.excerpt.as_ref().map(|excerpt| excerpt.range.clone());
        (self.kind, &self.position, &self.answers) == (other.kind, &other.position, &other.answers)
            && self.puzzle.options() == other.puzzle.options()
            && range(self) == range(other)
    }
}

/// A question as users' programs get it, without its answers.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Question"))]
pub struct QuestionReport<'a> {
    kind: QuestionKind,
    /// The puzzle that it is about, as a URL fragment.
    options: String,
    #[cfg_attr(feature = "typescript", ts(type = "Position"))]
    position: NamedPosition<'a>,
    text: &'a str,
    /// The words that are offered as answers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(optional, as = "Option<Vec<String>>"))]
    choices: Vec<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum NamedAnswer {
    Word(String),
    Move(NamedMove),
}
