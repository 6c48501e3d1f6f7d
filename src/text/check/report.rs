//! What the checker answers.

use super::Reading;
use crate::{
    debugger::trace::Value,
    homework::Grade,
    messages::then,
    model::{Move, NamedMove, Peg},
};
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// Solved in no more moves than the best solution known, or rightly called impossible.
    Optimal,
    Solved,
    /// A game is solved, but the solver gave some of its moves.
    Assisted,
    /// The whole tower has moved, but to another peg than the goal.
    Elsewhere,
    /// Every move is legal, but the goal is not reached.
    #[default]
    Unfinished,
    /// A move breaks a rule.
    Illegal,
    Quiz,
    /// The score is the most disks that the student got across.
    Challenge,
    /// A program that was run has raised an error.
    Crashed,
    /// Its recursion or its loop does not stop.
    Endless,
    /// This and the rest are for a contest program, as `hanoi test` gives them.
    Accepted,
    Wrong,
    Format,
    Timeout,
}

impl Verdict {
    pub fn solves(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved | Self::Accepted)
    }
}

/// Whether an unfinished list can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Winnability {
    Winnable,
    Stuck,
    Unknown,
}

/// The verdict on a list. Counts that may be huge are decimal strings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Report {
    pub verdict: Verdict,
    /// The legal moves, up to the first fault.
    pub moves: usize,
    /// The verdict in plain sentences.
    pub summary: String,
    /// How the list was read.
    pub reading: String,
    /// Why the list is not optimal or the quiz is flagged, short enough for a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// The link of another puzzle, which the list solves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solves: Option<String>,
    /// For a game: the moves that the student chose alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own: Option<usize>,
    /// For a result or a handed-in program: its grade, found by replaying the work.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<usize>,
    #[serde(rename = "outOf", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(rename = "outOf"))]
    pub out_of: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// For a program that fails: the link of the smallest puzzle on which it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<String>,
    /// The arguments of its call that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "(number | string)[]", optional))]
    pub call: Option<Vec<Value>>,
    /// The offending line of the list or the program, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// Illegal: the offending words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Illegal: the rule that is broken. Unfinished: what is wrong with the last position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Solved: the moves beyond the best count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excess: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outlook: Option<Winnability>,
    /// Winnable: a next move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<NamedMove>,
    /// Winnable: the length of the way that begins with the hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remaining: Option<String>,
    /// Sentences to show beside the summary, such as which lines were not read as moves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>"))]
    pub notes: Vec<String>,
    /// Whether `cause` has something that the marker must see, even beside full marks.
    #[serde(skip)]
    pub(in crate::text) is_flagged: bool,
}

impl Report {
    /// A solution, a quiz or a challenge with nothing to look into, whatever its score.
    pub fn is_accepted(&self) -> bool {
        let is_scored = matches!(self.verdict, Verdict::Quiz | Verdict::Challenge);
        (self.verdict.solves() || is_scored) && !self.is_flagged
    }

    pub(in crate::text) fn graded(self, Grade { score, out_of, .. }: Grade) -> Self {
        Self { score: Some(score as usize), out_of: Some(out_of as usize), ..self }
    }

    /// Adds a sentence that the marker must see to the summary and the cause.
    pub(crate) fn flag(&mut self, sentence: String) {
        self.is_flagged = true;
        self.summary = then(&self.summary, &sentence);
        self.cause = Some(match &self.cause {
            Some(cause) => then(cause, &sentence),
            None => sentence,
        });
    }

    pub(super) fn without_outlook(self) -> Self {
        Self { outlook: None, hint: None, remaining: None, ..self }
    }

    pub(crate) fn new(verdict: Verdict, moves: usize, summary: String) -> Self {
        Self { verdict, moves, summary, ..Self::default() }
    }
}

/// A report, and what a player needs to show the list.
#[derive(Clone, Debug, Default)]
pub struct Review {
    pub report: Report,
    /// How the list was read, with nothing left open.
    pub reading: Reading,
    /// The legal moves.
    pub moves: Vec<Move>,
    /// The offending move's pegs, where they exist.
    pub fault: Option<(Option<Peg>, Peg)>,
    /// The line of each move, from 1: the legal ones, the offending one and those after it.
    pub lines: Vec<u32>,
    /// The lines that are not blank, but have no move.
    pub unread: Vec<u32>,
}
