//! The kinds of question, and the option that chooses among them.

use super::edition;
use crate::{
    messages::{Label, all_of, label, quoted, say},
    options::{Lifetime, OptionError, Options, Spec, Values},
    puzzles::Puzzle,
};
use serde::Serialize;
use strum::IntoStaticStr;

pub const ASK: Spec = Spec::new(
    "ask",
    label!("Ask"),
    Values::Text(label!("kinds of question joined by commas, such as move,count")),
    "",
)
.lasting(Lifetime::Player);

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum QuestionKind {
    /// What `hanoi count` prints.
    Count,
    /// The most disks that a board takes.
    Capacity,
    /// Whether a position can still be won, or a given ball still be placed.
    Winnable,
    /// A move that begins the best play.
    Move,
    /// The length of that play.
    Remaining,
    /// The disk that a given move of the solution takes.
    Disk,
    /// The arguments of the recursion's next call.
    Call,
}

impl QuestionKind {
    /// As `ask` takes it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Label {
        match self {
            Self::Count => label!("The count"),
            Self::Capacity => label!("The most disks"),
            Self::Winnable => label!("Can it be done?"),
            Self::Move => label!("The next move"),
            Self::Remaining => label!("The moves left"),
            Self::Disk => label!("Which disk"),
            Self::Call => label!("The next call"),
        }
    }
}

pub fn names(kinds: &[QuestionKind]) -> Vec<&'static str> {
    kinds.iter().map(|kind| kind.name()).collect()
}

/// Those that `ask` can choose from. The first edition gives no choice.
pub fn offered_kinds(puzzle: &dyn Puzzle, options: &Options) -> Vec<QuestionKind> {
    if edition(options) == Ok(1) { Vec::new() } else { puzzle.question_kinds() }
}

/// Those that `ask` names, or else all, in the puzzle's order.
pub fn asked_kinds(
    puzzle: &dyn Puzzle,
    options: &Options,
) -> Result<Vec<QuestionKind>, OptionError> {
    let mut kinds = puzzle.question_kinds();
    let Some(text) = options.get(ASK.name) else { return Ok(kinds) };
    let asked: Vec<&str> = text.split(',').map(str::trim).collect();
    let is_named = |kind: &QuestionKind, name: &str| kind.name().eq_ignore_ascii_case(name);
    let unknown = asked.iter().find(|name| !kinds.iter().any(|kind| is_named(kind, name)));
    let offered = all_of(&names(&kinds));
    let message = match unknown {
        _ if edition(options)? == 1 => {
            say!("ask needs edition 2, in which this puzzle has {offered}.", offered)
        }
        Some(&"") => say!("ask lacks a kind of question. This puzzle has {offered}.", offered),
        Some(name) => say!(
            "ask names {kind}, which is no kind of question for this puzzle. It has {offered}.",
            kind = quoted(name),
            offered
        ),
        None => {
            kinds.retain(|kind| asked.iter().any(|name| is_named(kind, name)));
            return Ok(kinds);
        }
    };
    Err(OptionError::new(ASK.name, message))
}
