//! The grid's contest format.

use super::{
    Grid, Order,
    options::{DISKS, SIZE, write},
};
use crate::{
    input::InputError,
    messages::label,
    puzzles::contest::{Case, Contest, ContestInput, ContestOutput},
};
use std::fmt::{Display, Write};

pub const CONTEST: Contest = Contest {
    input: label!("The number of grids, then a line “d n” for each: d disks on n × n pegs."),
    sample: "3\n2 2\n100 8\n3 100\n",
    lists_moves: false,
    is_counted: true,
    all_cases: || (2..=100).flat_map(|size| (2..=100).map(move |disks| [disks, size])).collect(),
    write_case: |[disks, size]| format!("{disks} {size}"),
    judge,
    options: |case| write(grid_of(case)),
};

fn grid_of([disks, size]: Case) -> Grid {
    Grid { disks, rows: size, cols: size, order: Order::Single }
}

fn judge(input: &ContestInput) -> Result<ContestOutput, InputError> {
    let alone = input.is_one_line_of(2);
    let pairs = if alone { input.only(2)? } else { input.counted(2)? };
    let mut judged = ContestOutput::default();
    for (index, pair) in pairs.chunks(2).enumerate() {
        let case = [pair[0].read(&DISKS)?, pair[1].read(&SIZE)?];
        let grid = grid_of(case);
        let count = grid.all_moves();
        let answer: &dyn Display = if grid.is_solvable() { &count } else { &"impossible" };
        let _ = if alone {
            writeln!(judged.output, "{answer}")
        } else {
            writeln!(judged.output, "Grid #{}: {answer}\n", index + 1)
        };
        judged.cases.push(case);
    }
    Ok(judged)
}
