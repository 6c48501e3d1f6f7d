//! The magic balls' contest format.

use super::{Balls, PEGS};
use crate::{
    input::InputError,
    messages::label,
    model::Rules,
    puzzles::{
        Puzzle,
        contest::{Contest, ContestInput, ContestOutput},
    },
};
use std::fmt::Write;

pub const CONTEST: Contest = Contest {
    input: label!("The number of cases, then the number of pegs in each."),
    sample: "2\n4\n25\n",
    lists_moves: false,
    is_counted: true,
    all_cases: || (1..=50).map(|pegs| [pegs, 0]).collect(),
    write_case: |[pegs, _]| pegs.to_string(),
    judge,
    options: |[pegs, _]| Balls { pegs }.options(),
};

fn judge(input: &ContestInput) -> Result<ContestOutput, InputError> {
    let mut judged = ContestOutput::default();
    for word in input.counted(1)? {
        let pegs = word.read(&PEGS)?;
        let _ = writeln!(judged.output, "{}", Balls { pegs }.disks());
        judged.cases.push([pegs, 0]);
    }
    Ok(judged)
}
