//! The magic balls as a program's task.

use super::Balls;
use crate::{
    messages::say,
    puzzles::{Exercise, Puzzle},
};

pub fn of(Balls { pegs }: Balls) -> Exercise {
    Exercise {
        function: "solve",
        numbers: vec![("pegs", pegs)],
        pegs: Vec::new(),
        instructions: vec![
            say!("Place balls 1, 2, 3… for as long as you can."),
            say!("{call} puts the next ball on peg 1.", call = "place(1)"),
        ],
        small: (1..=4).map(|pegs| Balls { pegs }.options()).collect(),
        tower: None,
    }
}
