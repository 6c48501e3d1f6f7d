//! Puts into words where a list has led.

use super::{
    replay::{Fault, Replay},
    report::{Report, Verdict, Winnability},
};
use crate::{
    input::InputError,
    messages::{Blank, excerpt, in_turn, quantities, quoted, say},
    model::{Count, Outlook, Peg, Position, Way, count::small},
    puzzles::{Puzzle, assess},
};

pub fn of(replay: &Replay) -> Report {
    match &replay.fault {
        Some(Fault { at, reason, .. }) => {
            illegal(replay.moves, at.number, &at.text, reason.clone())
        }
        None => legal(replay.puzzle, &replay.position, &replay.moves.into()),
    }
}

/// The peg that holds every disk.
pub fn tower(position: &Position) -> Option<Peg> {
    let mut occupied = position.occupied();
    occupied.next().filter(|_| occupied.next().is_none())
}

/// The pegs of the first and the last position, where those are single towers.
pub fn ends(puzzle: &dyn Puzzle) -> (Option<Peg>, Option<Peg>) {
    let goal = puzzle.solution().and_then(|best| tower(&best.position(&best.count())));
    (tower(&puzzle.start()), goal)
}

/// A list that is at fault in `text`, after so many legal moves.
pub fn illegal(moves: usize, line: usize, text: &str, reason: String) -> Report {
    let summary = say!(
        "Illegal at line {line}, {text}: {reason}",
        line = line.to_string(),
        text = quoted(text),
        reason,
    );
    Report {
        line: Some(line),
        text: Some(excerpt(text, 200)),
        cause: Some(InputError::at(line, reason.clone()).to_string()),
        reason: Some(reason),
        ..Report::new(Verdict::Illegal, moves, summary)
    }
}

/// Legal moves that end in `position`.
pub fn legal(puzzle: &dyn Puzzle, position: &Position, moves: &Count) -> Report {
    let report = match puzzle.count().filter(|_| puzzle.is_goal(position)) {
        Some(best) if *moves > best => longer(puzzle, moves, &best),
        Some(best) => Report::new(Verdict::Optimal, 0, optimal(puzzle, moves, &best)),
        None => unfinished(puzzle, position, moves),
    };
    Report { moves: small(moves).try_into().unwrap_or(usize::MAX), ..report }
}

fn optimal(puzzle: &dyn Puzzle, count: &Count, best: &Count) -> String {
    let moves = quantities::moves(count);
    if puzzle.piece().is_placed() {
        say!(
            "Optimal: {count} ball placed, the most possible."
                | "Optimal: {count} balls placed, the most possible.",
            count,
        )
    } else if count < best {
        say!("Solved in {moves}, fewer than the best known count of {best}.", moves, best)
    } else if puzzle.is_proved() {
        say!("Optimal: solved in {moves}, the minimum.", moves)
    } else {
        say!("Optimal as far as is known: solved in {moves}, the best known count.", moves)
    }
}

fn longer(puzzle: &dyn Puzzle, count: &Count, best: &Count) -> Report {
    let (moves, excess) = (quantities::moves(count), count - best);
    let summary = if puzzle.is_proved() {
        say!("Solved in {moves}, {excess} more than the minimum of {best}.", moves, excess, best)
    } else {
        say!(
            "Solved in {moves}, {excess} more than the best known count of {best}.",
            moves,
            excess,
            best
        )
    };
    Report {
        cause: Some(say!("{excess} move too many." | "{excess} moves too many.", excess)),
        excess: Some(excess.to_string()),
        ..Report::new(Verdict::Solved, 0, summary)
    }
}

pub fn stopped(moves: &Count) -> String {
    say!("Unfinished after {moves} legal move." | "Unfinished after {moves} legal moves.", moves)
}

fn unfinished(puzzle: &dyn Puzzle, position: &Position, moves: &Count) -> Report {
    let pegs = puzzle.pegs();
    let mut report = Report::new(Verdict::Unfinished, 0, String::new());
    let mut sentences = vec![stopped(moves)];
    let (start, goal) = ends(puzzle);
    let found =
        tower(position).filter(|&peg| Some(peg) != start && position.placed() == puzzle.disks());
    if let Some((found, goal)) = found.zip(goal) {
        let (found, goal) = (pegs.name(found), pegs.name(goal));
        report.reason = Some(say!("The tower ends on {found}, not on {goal}.", found, goal));
        sentences.extend(report.reason.clone());
    }
    report.outlook = Some(match assess(puzzle, position, moves) {
        Outlook::Winnable(way) => {
            report.hint = way.hint().map(|hint| pegs.named(hint));
            report.remaining = Some(way.remaining().to_string());
            sentences.extend(way_on(puzzle, &way));
            Winnability::Winnable
        }
        Outlook::Stuck(blockage) => {
            report.reason = Some(blockage.cause.text());
            sentences.extend([say!("It cannot be won from here."), blockage.cause.text()]);
            Winnability::Stuck
        }
        Outlook::Unknown => {
            sentences.push(say!("Whether it can still be won is unknown."));
            Winnability::Unknown
        }
    });
    let cause = report.reason.clone().unwrap_or_else(|| say!("It stops before the goal."));
    Report { summary: in_turn(&sentences), cause: Some(cause), ..report }
}

fn way_on(puzzle: &dyn Puzzle, way: &Way) -> Option<String> {
    let (hint, left) = (way.hint()?, way.remaining());
    let (number, journey) = (hint.disk, puzzle.pegs().journey(hint));
    Some(if hint.from.is_none() {
        say!(
            "It can still be won in {left} more move, starting with ball {number} {journey}."
                | "It can still be won in {left} more moves, starting with ball {number} {journey}.",
            left,
            number,
            journey,
        )
    } else if way.is_shortest {
        say!(
            "It can still be won in {left} more move, starting with disk {number} {journey}."
                | "It can still be won in {left} more moves, starting with disk {number} {journey}.",
            left,
            number,
            journey,
        )
    } else {
        say!(
            "It can still be won in at most {left} more move, starting with disk {number} {journey}."
                | "It can still be won in at most {left} more moves, starting with disk {number} {journey}.",
            left,
            number,
            journey,
        )
    })
}
