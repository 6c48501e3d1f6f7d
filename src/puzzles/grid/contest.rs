//! The grid's contest format.

use super::{
    Grid, Order,
    options::{DISKS, SIZE, write},
};
use crate::{
    messages::label,
    puzzles::contest::{Case, Contest},
};
use std::fmt::{self, Display, Write};

pub const CONTEST: Contest = Contest {
    input: label!("The number of grids, then a line “d n” for each: d disks on n × n pegs."),
    sample: "3\n2 2\n100 8\n3 100\n",
    output: label!("Print “Grid #k: m” for grid k, where m is the fewest moves or “impossible”."),
    lists_moves: false,
    is_counted: true,
    numbers: &[DISKS, SIZE],
    all_cases: || (2..=100).flat_map(|size| (2..=100).map(move |disks| [disks, size])).collect(),
    write_case: |[disks, size]| format!("{disks} {size}"),
    write_answer,
    options: |case| write(grid_of(case)),
};

fn grid_of([disks, size]: Case) -> Grid {
    Grid { disks, rows: size, cols: size, order: Order::Single }
}

fn write_answer(output: &mut String, case: Case, number: Option<usize>) -> fmt::Result {
    let grid = grid_of(case);
    let answer: &dyn Display = if grid.is_solvable() { &grid.all_moves() } else { &"impossible" };
    match number {
        Some(number) => writeln!(output, "Grid #{number}: {answer}\n"),
        None => writeln!(output, "{answer}"),
    }
}
