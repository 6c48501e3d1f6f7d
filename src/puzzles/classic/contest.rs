//! The classic puzzle's contest format.

use super::{KIND, options::DISKS};
use crate::{messages::label, model::Count, puzzles::contest::Contest};
use std::fmt::Write;

pub const CONTEST: Contest = Contest {
    input: label!("The number of disks."),
    sample: "3\n",
    output: label!("Print the fewest moves that take the tower to another peg."),
    lists_moves: true,
    is_counted: false,
    numbers: &[DISKS],
    all_cases: || (1..=20).map(|disks| [disks, 0]).collect(),
    write_case: |[disks, _]| disks.to_string(),
    write_answer: |output, [disks, _], _| {
        writeln!(output, "{}", Count::from(2u32).pow(disks) - 1u32)
    },
    options: |[disks, _]| KIND.named().with(DISKS.name, disks),
};
