//! The one debugger. It steps through any [`Debuggee`]: the model program, or the `trace` of a
//! student's. `calls` finds the stop that a link names and the ways on, and `view` draws it.

mod calls;
mod focus;
#[cfg(feature = "toolkit")]
pub mod trace;
mod tree;
mod view;

pub use calls::Calls;
pub use focus::{CALL, Focus, Place, read_selection};
pub use tree::{Node, State};
pub use view::draw;

use crate::model::Count;
use strum::{VariantArray, VariantNames};

/// A program that can be entered at any stop.
pub trait Debuggee {
    /// The stop that `focus` names among those after so many moves.
    fn stop(&self, step: &Count, focus: Option<Focus>) -> Box<dyn Stop + '_>;
}

/// A place where the program waits. A call's depth is 0 for the outermost.
pub trait Stop {
    /// How many moves have been made, and how many lines have run since the latest.
    fn address(&self) -> (Count, usize);

    /// Returns whether that leads to another stop.
    fn go(&mut self, way: Way) -> bool;

    /// How many calls are live. There are none once the program has ended.
    fn calls(&self) -> usize;

    fn is_at_a_first_line(&self) -> bool;

    /// `hanoi(3, A, C, B)`.
    fn call(&self, depth: usize) -> String;

    /// A call as wide as most, so that the stack keeps its width.
    fn usual_call(&self) -> String;

    /// The lines that the view shows, each with its indent. A program in an editor has none.
    fn code(&self) -> Vec<(u8, String)>;

    /// The index and the text of the line that a call is at.
    fn line(&self, depth: usize) -> (usize, String);

    /// `n=3 source=A target=C spare=B`.
    fn variables(&self, depth: usize) -> String;

    /// How many rows they may take, so that nothing jumps from stop to stop.
    fn variable_rows(&self) -> usize;

    /// The most calls that the tree shows under one.
    fn branches(&self) -> u32;

    /// At most so many levels of the call tree, around the picked call.
    fn tree(&self, picked: usize, levels: u32) -> Option<Node>;

    fn debugged(&self) -> Debugged;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Into,
    Over,
    Out,
}

/// What one step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Stride {
    Move,
    Call,
    Line,
}

/// A program, and where it has stopped.
pub struct Debugged {
    pub listing: String,
    /// The live calls as JSON, outermost first: `[{"line":2,"arguments":[3,"A","C","B"]}]`.
    pub frames: String,
}
