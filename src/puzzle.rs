//! What the engine asks of a puzzle. Everything outside `puzzles/` works through these traits.

use crate::{
    Count, Disk, Move, Peg, Pegs, Position,
    outlook::Outlook,
    scene::{Companion, Lattice, Moment, Point, Rect, Scene, Size, View, Viewport},
    words::{Caption, Chapter, ProofStep, Summary},
};
use std::rc::Rc;

/// The referee: decides what is legal, and knows nothing of how to win.
pub trait Rules {
    fn pegs(&self) -> Pegs;

    /// How many disks stand on the pegs in the end.
    fn disks(&self) -> Disk;

    /// What the pieces are called.
    fn piece(&self) -> &'static str {
        "disk"
    }

    /// The pegs worth asking [`permit`](Self::permit) about for a move from `from`.
    fn reach(&self, _from: Option<Peg>) -> Vec<Peg> {
        (0..self.pegs().count()).collect()
    }

    fn start(&self) -> Position;

    fn is_goal(&self, position: &Position) -> bool;

    /// The move from one existing peg to another, or in plain words why it is illegal.
    fn permit(&self, position: &Position, from: Option<Peg>, to: Peg) -> Result<Move, String>;

    /// Makes the move if it is legal.
    fn play(&self, position: &mut Position, from: Option<Peg>, to: Peg) -> Result<Move, String> {
        self.permit(position, from, to).inspect(|&legal| position.apply(legal))
    }
}

/// A sequence of legal moves that can be entered anywhere without walking it.
/// Step k is the position after k moves; no step may exceed [`count`](Self::count).
pub trait Solution {
    fn count(&self) -> Count;

    fn position(&self, step: &Count) -> Position;

    /// The moves that follow `step`.
    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_>;

    /// Move `number`, counted from 1.
    fn nth_move(&self, number: &Count) -> Option<Move> {
        let exists = *number > Count::ZERO && *number <= self.count();
        exists.then(|| self.moves_after(&(number - 1u32)).next())?
    }

    /// The beat that holds the move after `step`. A beat's moves are shown together.
    fn beat_after(&self, step: &Count) -> Count {
        step.clone()
    }

    /// The step at which `beat` begins.
    fn beat_start(&self, beat: &Count) -> Count {
        beat.clone()
    }
}

/// A stream of moves that may know when it repeats itself, so that writers can reuse text.
pub trait Moves: Iterator<Item = Move> {
    /// The run of at most `longest` moves that lies directly ahead, if there is one.
    fn run_ahead(&mut self, _longest: u32) -> Option<Run> {
        None
    }

    /// Passes over the run that [`run_ahead`](Self::run_ahead) has just reported.
    fn skip_run(&mut self) {}
}

/// Runs with the same `id` consist of the same moves.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub id: u64,
    pub length: u32,
}

/// Makes [`Moves`] of an iterator that knows of no runs.
pub struct OneByOne<I>(pub I);

impl<I: Iterator<Item = Move>> Iterator for OneByOne<I> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }
}

impl<I: Iterator<Item = Move>> Moves for OneByOne<I> {}

/// How a puzzle is drawn.
pub trait Picture {
    /// Where the pegs lie in the picture.
    fn lattice(&self, viewport: &Viewport) -> Lattice;

    fn draw(&self, moment: &Moment, viewport: &Viewport) -> Scene;

    /// The disk under a point in the cell of `peg`.
    fn disk_at(&self, position: &Position, peg: Peg, _cell: Rect, _at: Point) -> Option<Disk> {
        position.top(peg)
    }

    /// The companion views that apply to this puzzle.
    fn views(&self) -> Vec<View> {
        vec![View::Why]
    }

    /// The picture beside the board, for the moment's view.
    fn companion(&self, _moment: &Moment, _size: Size) -> Option<Companion> {
        None
    }
}

/// How a puzzle is told.
pub trait Story {
    fn summary(&self) -> Summary;

    /// What the move that leads to `step` does and why; at step 0, the task.
    fn caption(&self, step: &Count) -> Caption;

    fn chapters(&self) -> Vec<Chapter>;

    /// The rules, then why the count is right.
    fn proof(&self) -> Vec<ProofStep>;

    /// The most moves a second at which watching still makes sense as a default.
    fn briskest_pace(&self) -> u32 {
        u32::MAX
    }
}

/// One puzzle of one size.
pub trait Puzzle: Rules + Picture + Story {
    /// The best solution known, or `None` when the puzzle is impossible.
    fn solution(&self) -> Option<Rc<dyn Solution>>;

    /// Whether no solution can be better than [`solution`](Self::solution).
    fn is_proved(&self) -> bool {
        true
    }

    /// Whether a legal position can still be won, found within a fixed budget.
    /// Callers use [`outlook::assess`](crate::outlook::assess), which tries the cheap answers first.
    fn search(&self, position: &Position) -> Outlook;
}
