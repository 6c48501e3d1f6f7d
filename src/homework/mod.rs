//! Homework: what was set, what a student has done, and the grade that the two give.

mod assignment;
pub mod best;
mod grade;
pub mod record;
pub mod word;

pub use assignment::{Assignment, Start, Task};
pub use grade::{Grade, Work};

use crate::{
    messages::label,
    options::{Spec, Values},
};

/// The `mode` option, and its values in which a student does work.
pub const MODE: &str = "mode";
pub const QUIZ: &str = "quiz";
pub const TRY: &str = "try";
pub const CODE: &str = "code";
/// The option that says what a program has to do.
pub const TASK: &str = "task";

/// The program that Code opens with. Only the toolkit unpacks it, so a player stays small.
pub const PACKED_PROGRAM: Spec = Spec::new(
    "packed-program",
    label!("Program"),
    Values::Text(label!("a program, as Share and Embed pack it")),
    "",
);
