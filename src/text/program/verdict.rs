//! The verdict on one run.

use super::{
    Terms,
    blame::{self, Blame, Shape},
    job::{Failure, Survey},
    played::{Ending, Played},
};
use crate::{
    messages::say,
    text::{
        Report, Verdict,
        check::{elsewhere, hidden, verdict},
    },
};

/// So many rounds of an endless loop can be stepped through.
const ROUNDS_SHOWN: usize = 10;

/// A report, and where it has the debugger stop.
pub type Finding = (Report, Option<Ending>);

pub struct Judge<'a> {
    pub terms: &'a Terms,
    pub survey: &'a Survey,
    pub shape: Option<Shape<'a>>,
}

fn blamed(verdict: Verdict, played: &Played, Blame { call, sentence, ending }: Blame) -> Finding {
    let report = Report {
        line: Some(played.run.stops[ending.shown].line),
        call: Some(played.run.calls[call].arguments.clone()),
        ..Report::new(verdict, ending.moves, sentence)
    };
    (report, Some(ending))
}

impl Judge<'_> {
    pub fn judge(&self, played: &Played) -> Finding {
        let failure = played.run.failure.as_ref();
        let recursion = failure.filter(|failure| failure.is_endless_recursion());
        if let Some(blame) = recursion.and_then(|_| blame::endless_recursion(self.survey, played)) {
            return blamed(Verdict::Endless, played, blame);
        }
        let (report, ending) = match (&played.illegal, failure) {
            (Some(illegal), _) => illegal_move(played, &illegal.reason),
            (None, Some(failure)) => return stopped(played, failure),
            (None, None) => (self.legal(played), None),
        };
        let blame = self.shape.filter(|_| !report.verdict.solves()).and_then(|it| it.blame(played));
        match blame {
            Some(blame) if played.illegal.is_some() => blamed(Verdict::Illegal, played, blame),
            Some(blame) => blamed(Verdict::Unfinished, played, blame),
            None => (report, ending),
        }
    }

    fn legal(&self, played: &Played) -> Report {
        let (puzzle, moves) = (&*played.puzzle, played.moves.len());
        if moves == 0 && puzzle.solution().is_none() {
            return Report::new(Verdict::Optimal, 0, say!("Right: this puzzle is impossible."));
        }
        let position = played.position(moves);
        let on = |puzzle| match self.terms.hides_answers {
            true => hidden::legal(puzzle, &position, moves),
            false => verdict::legal(puzzle, &position, &moves.into()),
        };
        let (start, goal) = verdict::ends(puzzle);
        let end = verdict::tower(&position).filter(|&peg| ![start, goal].contains(&Some(peg)));
        match end.zip(goal).zip(end.and_then(|end| elsewhere::with_goal(puzzle, end))) {
            Some((_, other)) if self.terms.any_goal => hidden::legal(&*other, &position, moves),
            Some(((found, goal), _)) => {
                let [found, goal] = [found, goal].map(|peg| puzzle.pegs().name(peg));
                let summary = say!("The tower ends on {found}, not on {goal}.", found, goal);
                Report::new(Verdict::Elsewhere, moves, summary)
            }
            None if moves == 0 && !puzzle.is_goal(&position) => Report::new(
                Verdict::Unfinished,
                0,
                say!("The program makes no move, and prints none."),
            ),
            None => on(puzzle),
        }
    }
}

fn illegal_move(played: &Played, reason: &str) -> Finding {
    let legal = played.moves.len();
    let stop = played.stop_of_move(legal);
    let line = stop.map(|stop| played.run.stops[stop].line);
    let summary = match line {
        Some(line) => {
            say!("Line {line} makes an illegal move. {reason}", line = line.to_string(), reason)
        }
        None => say!("Move {number} is illegal. {reason}", number = legal + 1, reason),
    };
    let report = Report {
        line,
        reason: Some(reason.to_owned()),
        ..Report::new(Verdict::Illegal, legal, summary)
    };
    (report, stop.map(|stop| played.ending_after(stop, legal)))
}

fn stopped(played: &Played, failure: &Failure) -> Finding {
    let (run, moves) = (played.run, played.moves.len());
    let at_its_line = || run.stops.iter().rposition(|stop| Some(stop.line) == failure.line);
    let ending = if failure.is_at_a_limit() && run.is_cut {
        loop_head(played).map(|stop| played.ending_at(stop))
    } else {
        at_its_line().filter(|_| !run.is_cut).map(|stop| played.ending_after(stop, moves))
    };
    let stop = ending.map(|ending| run.stops[ending.shown]);
    let mut report =
        failure.report(stop.map(|stop| stop.line).or(failure.line), played.job.seconds);
    let call = stop.map(|stop| &run.calls[stop.call]).filter(|call| call.function.is_some());
    (report.moves, report.call) = (moves, call.map(|call| call.arguments.clone()));
    (report, ending)
}

/// An early stop at the loop that the run has not left: the first line of the oldest call that
/// still runs lines in the second half of the trace.
fn loop_head(played: &Played) -> Option<usize> {
    let stops = &played.run.stops;
    let head = stops[stops.len() / 2..].iter().map(|stop| (stop.call, stop.line)).min()?;
    let rounds = (0..stops.len()).filter(|&index| (stops[index].call, stops[index].line) == head);
    rounds.take(ROUNDS_SHOWN).last()
}
