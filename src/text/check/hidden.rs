//! What is told of a list while the answers are hidden: only what its own moves show.

use super::{
    doubt::{Doubt, about_source_code},
    examination::Examination,
    remarks,
    report::{Report, Verdict},
    verdict,
};
use crate::{
    input::InputError,
    messages::{quantities, say},
    model::Position,
    puzzles::Puzzle,
};

/// Takes the place of the `full` report.
pub fn report(examined: &Examination, full: Report) -> Report {
    // A list that solves another puzzle has no notes on this one's solution, but has its outlook.
    if full.solves.is_some() {
        let reason = full.reason.filter(|_| full.verdict != Verdict::Unfinished);
        return Report { reason, ..full }.without_outlook();
    }
    let replay = &examined.replay;
    let own = match replay.fault {
        Some(_) => verdict::of(replay),
        None => legal(examined.puzzle, &replay.position, replay.moves),
    };
    remarks::with_notes(own, None, examined)
}

/// Legal moves that end in `position`.
pub fn legal(puzzle: &dyn Puzzle, position: &Position, made: usize) -> Report {
    // The answer “impossible” comes here too, whether it is right or wrong.
    if !puzzle.is_goal(position) {
        return Report::new(Verdict::Unfinished, made, verdict::stopped(&made.into()));
    }
    let (full, moves) = (verdict::legal(puzzle, position, &made.into()), quantities::moves(made));
    let summary = match full.verdict {
        Verdict::Optimal => return full,
        _ if puzzle.is_proved() => say!("Solved in {moves}, more than the minimum.", moves),
        _ => say!("Solved in {moves}, more than the best known count.", moves),
    };
    Report::new(Verdict::Solved, made, summary)
}

/// A result may stand for moves of the solver's, and its grade is out of the board's capacity.
pub fn about_a_result() -> Doubt {
    InputError::whole(say!("While the answers are hidden, only a list of moves is checked.")).into()
}

/// No reading is offered, since unclear names are given their pegs by the solver's first moves.
pub fn about_unclear_names(text: &str) -> Doubt {
    let cause = say!("The pegs’ names do not say which is which. Give them in the board’s order.");
    about_source_code(text).unwrap_or(InputError::whole(cause).into())
}
