//! A student's answers as a link has them: a word for each question, joined by `_`, with a move as
//! `M1-3` or `M2`; and after `~` the number of the question on show. For example `20__yes_M1-4~3`.

use super::{Answer, Quiz};
use crate::{
    messages::label,
    model::{Count, count::small},
    options::{self, Fault, Lifetime, OptionError, Spec, Values},
};

pub const RESPONSES: Spec =
    Spec::new("responses", label!("Responses"), Values::Text(label!("a quiz’s saved answers")), "")
        .lasting(Lifetime::Work);

pub struct Responses {
    /// One for each question.
    pub answers: Vec<Option<Answer>>,
    /// The question on show, from 0; after the last comes the score.
    pub shown: usize,
}

impl Responses {
    pub fn none(quiz: &Quiz) -> Self {
        Self { answers: vec![None; quiz.length], shown: 0 }
    }

    /// A link that was cut off, without the answer that may be incomplete.
    pub fn mended(text: &str) -> String {
        let whole = text.split_once('~').or(text.rsplit_once('_')).unwrap_or_default().0;
        format!("{whole}~1")
    }

    /// Whether `later` still has every answer of `earlier`.
    pub fn continues(earlier: &str, later: &str) -> bool {
        let [earlier, mut later] =
            [earlier, later].map(|text| text.split('~').next().unwrap_or_default().split('_'));
        earlier.into_iter().all(|answer| later.next() == Some(answer) || answer.is_empty())
    }

    pub fn answered(&self) -> usize {
        self.answers.iter().flatten().count()
    }

    pub fn text(&self) -> String {
        let word = |answer: &Option<Answer>| match answer {
            None => String::new(),
            Some(Answer::Word(word)) => word.clone(),
            Some(Answer::Move { from: Some(from), to }) => format!("M{}-{}", from + 1, to + 1),
            Some(Answer::Move { from: None, to }) => format!("M{}", to + 1),
        };
        let words = self.answers.iter().map(word).collect::<Vec<_>>().join("_");
        format!("{}~{}", words.trim_end_matches('_'), self.shown + 1)
    }

    pub fn read(text: &str, quiz: &Quiz) -> Result<Self, OptionError> {
        // Without its end, the last answer may have been cut short.
        let (words, shown) =
            text.split_once('~').ok_or_else(|| RESPONSES.refuse(text, Fault::CutOff))?;
        let answer =
            |word: &str| (!word.is_empty()).then(|| read_move(word).unwrap_or(Answer::word(word)));
        let mut answers: Vec<_> = words.split('_').map(answer).collect();
        if answers.len() > quiz.length {
            return Err(RESPONSES.refuse(text, Fault::TooLong));
        }
        answers.resize(quiz.length, None);
        let shown = options::step(RESPONSES.name, shown, 1, &Count::from(quiz.length + 1))?;
        Ok(Self { answers, shown: small(&shown) as usize - 1 })
    }
}

fn read_move(word: &str) -> Option<Answer> {
    let peg = |number: &str| number.parse::<u32>().ok()?.checked_sub(1);
    let pegs = word.strip_prefix('M')?;
    Some(match pegs.split_once('-') {
        Some((from, to)) => Answer::Move { from: Some(peg(from)?), to: peg(to)? },
        None => Answer::Move { from: None, to: peg(pegs)? },
    })
}
