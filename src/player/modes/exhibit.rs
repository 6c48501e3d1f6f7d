//! What Code has on the board: a program's run, or a list that was checked.

use crate::{
    debugger::Debuggee,
    messages::say,
    model::{Count, Listed, Peg, Solution},
    puzzles::Puzzle,
    scene::Selection,
};
use std::rc::Rc;

pub struct Exhibit {
    /// For a run that fails, the smallest puzzle on which it does.
    pub puzzle: Rc<dyn Puzzle>,
    /// The legal moves.
    pub moves: Rc<dyn Solution>,
    /// The move that broke a rule.
    pub fault: Option<(Option<Peg>, Peg)>,
    /// What is said at the start, and at the end.
    pub opening: String,
    pub ending: String,
    pub solves: bool,
    pub is_of_a_run: bool,
    pub trace: Option<Rc<dyn Debuggee>>,
    /// The step and the stop that are shown first, if not the beginning.
    pub start: Option<(Count, Option<Selection>)>,
}

#[cfg(feature = "toolkit")]
impl Exhibit {
    /// A run that has failed is shown at its fault, which is on `line`. Any other is shown at its start.
    pub fn of_run(shown: &crate::puzzles::Shown, solves: bool, line: Option<usize>) -> Self {
        let (puzzle, trace) = (shown.puzzle.clone(), shown.trace.clone());
        let last_stop = trace.as_ref().map(|trace| trace.end().selection());
        Self {
            moves: Rc::new(Listed::new(puzzle.start(), shown.moves.clone())),
            fault: shown.fault,
            opening: say!("**Start.** Your program, on {puzzle}.", puzzle = puzzle.title()),
            ending: match line {
                Some(line) => say!("**Stopped at line {line}.**", line = line.to_string()),
                None if solves => say!("**Solved.** The program has ended."),
                None => say!("**Not solved.**"),
            },
            solves,
            is_of_a_run: true,
            trace: trace.map(|trace| trace as Rc<dyn Debuggee>),
            start: (!solves).then(|| (shown.moves.len().into(), last_stop)),
            puzzle,
        }
    }

    /// A list's moves, up to the first that is illegal. They are pairs of pegs, which may not exist.
    pub fn of_list(
        puzzle: Rc<dyn Puzzle>,
        listed: impl Iterator<Item = (Option<Peg>, Peg)>,
        fault: Option<(Option<Peg>, Peg)>,
    ) -> Self {
        let is_on_board =
            |&(from, to): &(Option<Peg>, Peg)| from.unwrap_or(0).max(to) < puzzle.pegs().count();
        let mut position = puzzle.start();
        let moves = listed
            .take_while(is_on_board)
            .map_while(|(from, to)| puzzle.play(&mut position, from, to).ok());
        Self {
            moves: Rc::new(Listed::new(puzzle.start(), moves.collect())),
            fault: fault.filter(is_on_board),
            opening: say!("**Start.** The list you checked."),
            ending: String::new(),
            solves: false,
            is_of_a_run: false,
            trace: None,
            start: None,
            puzzle,
        }
    }
}
