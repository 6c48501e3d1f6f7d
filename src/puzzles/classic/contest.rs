//! The classic puzzle's contest format.

use super::{
    KIND, Rule,
    options::DISKS,
    recursion::{Part, Recursion},
};
use crate::{
    input::InputError,
    messages::label,
    puzzles::contest::{Contest, ContestInput, ContestOutput},
};

pub const CONTEST: Contest = Contest {
    input: label!("The number of disks."),
    sample: "3\n",
    lists_moves: true,
    is_counted: false,
    all_cases: || (1..=20).map(|disks| [disks, 0]).collect(),
    write_case: |[disks, _]| disks.to_string(),
    judge,
    options: |[disks, _]| KIND.named().with(DISKS.name, disks),
};

fn judge(input: &ContestInput) -> Result<ContestOutput, InputError> {
    let disks = input.only(1)?[0].read(&DISKS)?;
    let recursion = Recursion::new(Rule::Any, 3, disks);
    let count = recursion.length(Part::Call(recursion.tower(disks, 0, 2)));
    Ok(ContestOutput { output: format!("{count}\n"), cases: vec![[disks, 0]] })
}
