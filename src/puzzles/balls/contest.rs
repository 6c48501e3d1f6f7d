//! The magic balls' contest format.

use super::{Balls, PEGS};
use crate::{
    messages::label,
    model::Rules,
    puzzles::{Puzzle, contest::Contest},
};
use std::fmt::Write;

pub const CONTEST: Contest = Contest {
    input: label!("The number of cases, then the number of pegs in each."),
    sample: "2\n4\n25\n",
    output: label!("Print a line for each case, with the most balls that fit."),
    lists_moves: false,
    is_counted: true,
    numbers: &[PEGS],
    all_cases: || (1..=50).map(|pegs| [pegs, 0]).collect(),
    write_case: |[pegs, _]| pegs.to_string(),
    write_answer: |output, [pegs, _], _| writeln!(output, "{}", Balls { pegs }.disks()),
    options: |[pegs, _]| Balls { pegs }.options(),
};
