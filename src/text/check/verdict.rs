//! Puts into words where a list has led.

use super::report::{Report, Verdict, Winnability};
use crate::{
    messages::{Blank, brief, excerpt, grouped, quoted},
    model::{Count, Move, Outlook, Peg, Position},
    puzzles::{Puzzle, assess},
    text::check::fragments::counted,
};

/// A list that is at fault in `text`, after so many legal moves.
pub fn illegal(moves: usize, line: usize, text: &str, reason: String) -> Report {
    let summary = format!("Illegal at line {line}, {}: {reason}", quoted(text));
    Report {
        line: Some(line),
        text: Some(excerpt(text, 200)),
        reason: Some(reason),
        ..Report::new(Verdict::Illegal, moves, summary)
    }
}

/// For a list whose names for the pegs are not those in the referee's reason.
pub fn translation(puzzle: &dyn Puzzle, (from, to): (Option<Peg>, Peg)) -> String {
    let way = puzzle.pegs().journey(Move { disk: 1, from, to });
    format!("With the board’s names for the pegs, that move goes {way}.")
}

/// Points out a list that would be finished with fewer disks.
pub fn smaller_puzzle(puzzle: &dyn Puzzle, position: &Position) -> Option<String> {
    let (start, goal) = ends(puzzle);
    let home = position.stack(goal.filter(|&goal| Some(goal) != start)?);
    let (moved, disks) = (home.len(), puzzle.disks() as usize);
    let is_finished = (1..disks).contains(&moved)
        && home[0] as usize == moved
        && moved + position.stack(start?).len() == disks;
    is_finished.then(|| {
        format!("The list would be finished with {}, but disks is {disks}.", counted(moved, "disk"))
    })
}

/// A list of legal moves that ends in `position`.
pub fn legal(puzzle: &dyn Puzzle, position: &Position, moves: usize) -> Report {
    match puzzle.solution().filter(|_| puzzle.is_goal(position)) {
        Some(best) => finished(puzzle, moves, &best.count()),
        None => unfinished(puzzle, position, moves),
    }
}

fn finished(puzzle: &dyn Puzzle, moves: usize, best: &Count) -> Report {
    let (made, length) = (Count::from(moves), counted(moves, "move"));
    let standard = if puzzle.is_proved() { "the minimum" } else { "the best known count" };
    if made > *best {
        let excess = made - best;
        let (more, best) = (brief(&excess), brief(best));
        let summary = format!("Solved in {length}, {more} more than {standard} of {best}.");
        let excess = Some(excess.to_string());
        return Report { excess, ..Report::new(Verdict::Solved, moves, summary) };
    }
    let summary = if puzzle.pegs().is_placing() {
        format!("Optimal: {} placed, the most possible.", counted(moves, puzzle.piece().noun()))
    } else if made < *best {
        format!("Solved in {length}, fewer than {standard} of {}.", brief(best))
    } else {
        let praise = if puzzle.is_proved() { "Optimal" } else { "Optimal as far as is known" };
        format!("{praise}: solved in {length}, {standard}.")
    };
    Report::new(Verdict::Optimal, moves, summary)
}

fn unfinished(puzzle: &dyn Puzzle, position: &Position, moves: usize) -> Report {
    let pegs = puzzle.pegs();
    let mut report = Report::new(Verdict::Unfinished, moves, String::new());
    let (outlook, advice) = match assess(puzzle, position, &moves.into()) {
        Outlook::Winnable(way) => {
            let next = way.hint().map_or(String::new(), |hint| {
                let piece = format!("{} {}", puzzle.piece().noun(), grouped(hint.disk));
                format!(", starting with {piece} {}", pegs.journey(hint))
            });
            report.hint = way.hint().map(|hint| pegs.named(hint));
            report.remaining = Some(way.remaining().to_string());
            let remaining = counted(way.remaining(), "more move");
            (Winnability::Winnable, format!("It can still be won in {remaining}{next}."))
        }
        Outlook::Stuck(blockage) => {
            report.reason = Some(blockage.cause.text());
            (Winnability::Stuck, format!("It cannot be won from here. {}", blockage.cause.text()))
        }
        Outlook::Unknown => {
            (Winnability::Unknown, "Whether it can still be won is unknown.".into())
        }
    };
    let mut state = format!("Unfinished after {}", counted(moves, "legal move"));
    if let Some((found, goal)) = misplaced_tower(puzzle, position) {
        let ends = format!("tower ends on {}, not on {}", pegs.phrase(found), pegs.phrase(goal));
        report.reason = Some(format!("The {ends}."));
        state = format!("{state}: the {ends}");
    }
    Report { outlook: Some(outlook), summary: format!("{state}. {advice}"), ..report }
}

/// Where a whole tower has been moved to, and where it should be.
fn misplaced_tower(puzzle: &dyn Puzzle, position: &Position) -> Option<(Peg, Peg)> {
    let (start, goal) = ends(puzzle);
    let found = tower(position).filter(|_| position.placed() == puzzle.disks());
    found.filter(|_| found != start).zip(goal)
}

/// The pegs of the first and the last position, where those are single towers.
pub fn ends(puzzle: &dyn Puzzle) -> (Option<Peg>, Option<Peg>) {
    let goal = puzzle.solution().and_then(|best| tower(&best.position(&best.count())));
    (tower(&puzzle.start()), goal)
}

fn tower(position: &Position) -> Option<Peg> {
    let mut occupied = position.occupied();
    occupied.next().filter(|_| occupied.next().is_none())
}
