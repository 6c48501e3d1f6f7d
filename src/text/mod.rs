//! Text in and out: contest formats, move lists and the marks of a class.

mod check;
mod class;
pub(crate) mod contest_test;
mod judge;
pub(crate) mod program;
mod writer;

pub use crate::{input::InputError, puzzles::contest::ContestOutput};
pub(crate) use check::CHECK_LIMIT;
pub use check::{Doubt, Reading, Report, Review, Verdict, Winnability, check, review};
#[cfg(feature = "typescript")]
pub(crate) use class::MarkedRow;
pub use class::{
    Arrival, ListQuestion, ListTerms, Pile, PileRow, ProgramMark, is_pile, write_table,
};
pub(crate) use class::{Marks, text_in};
pub use judge::judge;
#[cfg(feature = "cli")]
pub(crate) use judge::write_case_moves;
pub(crate) use judge::{JUDGE_LIMIT, case_moves, expect_listed_moves};
pub use writer::{Format, write_moves};
