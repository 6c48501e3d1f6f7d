//! The grid as a program's task.

use super::{Grid, Order, options::write};
use crate::{messages::say, puzzles::Exercise};

/// Disks, rows and columns. Each can be solved, and the last is full.
const SMALL: [[u32; 3]; 6] = [[1, 2, 2], [2, 2, 2], [3, 2, 3], [3, 3, 2], [3, 3, 3], [5, 3, 3]];

pub fn of(Grid { disks, rows, cols, .. }: Grid) -> Exercise {
    // The contest's boards are square, and a program for one need not know of others.
    let suits = |[_, down, across]: &[u32; 3]| rows != cols || down == across;
    let options =
        |[disks, rows, cols]: [u32; 3]| write(Grid { disks, rows, cols, order: Order::Single });
    Exercise {
        function: "solve",
        numbers: vec![("disks", disks), ("rows", rows), ("cols", cols)],
        pegs: Vec::new(),
        instructions: vec![
            say!("Take the disks from (1, 1) to (rows, cols)."),
            say!("{call} moves one disk.", call = "move((1, 1), (1, 2))"),
            say!("If it is impossible, make no move."),
        ],
        small: SMALL.into_iter().filter(suits).map(options).collect(),
        tower: None,
    }
}
