//! What a puzzle asks of a student's program, and what is shown of its run.

use super::Puzzle;
use crate::{
    debugger::trace::Trace,
    model::{Move, Peg},
    options::Options,
};
use std::rc::Rc;

pub struct Exercise {
    /// The function that the student writes.
    pub function: &'static str,
    /// Its parameters and their values: first the numbers, then any source, target and spare pegs.
    pub numbers: Vec<(&'static str, u32)>,
    pub pegs: Vec<(String, String)>,
    /// The starter's comments, a sentence each.
    pub instructions: Vec<String>,
    /// The puzzles that a program is tried on first, from the smallest.
    pub small: Vec<Options>,
    /// The peg of the tower, where each call of a recursion takes disks 1 to n from peg to peg.
    pub tower: Option<Peg>,
}

impl Exercise {
    pub fn starter(&self) -> String {
        let numbers = self.numbers.iter().map(|(name, _)| *name);
        let parameters: Vec<&str> =
            numbers.chain(self.pegs.iter().map(|(name, _)| &**name)).collect();
        let comments: String = self.instructions.iter().map(|it| format!("    # {it}\n")).collect();
        format!("def {}({}):\n{comments}    pass\n", self.function, parameters.join(", "))
    }
}

/// The run that a report is about, up to its fault.
pub struct Shown {
    pub puzzle: Rc<dyn Puzzle>,
    pub moves: Vec<Move>,
    /// The pegs of the move that broke a rule.
    pub fault: Option<(Option<Peg>, Peg)>,
    pub trace: Option<Rc<Trace>>,
    pub output: String,
}
