//! Text in and out: contest formats and move lists.

mod check;
pub(crate) mod contest_test;
mod judge;
mod table;
mod writer;

pub use crate::{input::InputError, puzzles::contest::ContestOutput};
pub(crate) use check::CHECK_LIMIT;
pub use check::{Pile, PileRow, Report, Review, Verdict, Winnability, check, is_pile, review};
pub use judge::judge;
pub(crate) use judge::{JUDGE_LIMIT, expect_listed_moves, write_case_moves};
pub use table::write_table;
pub use writer::{Format, write_moves};
