//! The grid's contest format and examples.

use super::{COLS, DISKS, Grid, Order, ROWS, SIZE};
use crate::{
    Solution,
    text::{Case, Guide, Input, InputError, Ruling},
};
use std::fmt::Write;

pub const GUIDE: Guide = Guide {
    title: "Grid",
    main_options: 2,
    shorthand: Some((SIZE.name, &[ROWS.name, COLS.name])),
    examples: &[
        ("A full 4 × 4", "disks=10&size=4"),
        ("One disk too many", "disks=6&size=3"),
        ("A corridor", "disks=13&rows=2&cols=13"),
        ("A convoy of 1,100", "disks=1100&size=40&order=convoy"),
    ],
    input: "The number of grids, then a line “d n” for each: d disks on n × n pegs.",
    sample: "3\n2 2\n100 8\n3 100\n",
    judge,
    lists_moves: false,
};

fn judge(input: &Input) -> Result<Ruling, InputError> {
    let alone = input.is_one_line_of(2);
    let pairs = if alone { input.only(2)? } else { input.counted(2, "grid")? };
    let mut ruling = Ruling::new(|[disks, size]| format!("puzzle=grid&disks={disks}&size={size}"));
    for (index, pair) in pairs.chunks(2).enumerate() {
        let case @ [disks, size]: Case = [pair[0].read(&DISKS)?, pair[1].read(&SIZE)?];
        let grid = Grid { disks, rows: size, cols: size, order: Order::Single };
        let count = grid.count();
        let answer: &dyn std::fmt::Display =
            if grid.is_solvable() { &count } else { &"impossible" };
        let _ = if alone {
            writeln!(ruling.output, "{answer}")
        } else {
            writeln!(ruling.output, "Grid #{}: {answer}\n", index + 1)
        };
        ruling.cases.push(case);
    }
    Ok(ruling)
}
