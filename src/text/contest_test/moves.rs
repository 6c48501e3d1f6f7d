//! The moves that may follow the count. A tower on three pegs has one shortest solution, so a list
//! is right exactly if it has those moves.

use super::{WrongCase, filled_lines};
use crate::{
    messages::{say, then},
    puzzles::{Kind, contest::Case},
    text::{Verdict, check},
};

/// Whether an output has moves.
pub fn lists_moves(kind: &Kind, output: &str) -> bool {
    let mut moves = filled_lines(output).filter(|line| is_move(line));
    // A prompt or a total may look like a move in words, but three lines do not by chance.
    kind.contest.lists_moves && (moves.clone().any(is_plain) || moves.nth(2).is_some())
}

/// Whether the line is a move as the contest writes it.
fn is_plain(line: &str) -> bool {
    matches!(line.as_bytes(), [b'1'..=b'3', b' ', b'1'..=b'3'])
}

/// Whether the line names two pegs.
pub fn is_move(line: &str) -> bool {
    let is_peg = |word: &&str| matches!(word.as_bytes(), [b'0'..=b'3' | b'A'..=b'C' | b'a'..=b'c']);
    line.split(|c: char| !c.is_alphanumeric()).filter(is_peg).nth(1).is_some()
}

pub fn wrong_move(kind: &Kind, case: Case, right: &str, output: &str) -> Option<WrongCase> {
    let given = filled_lines(output).filter(|line| is_move(line));
    if !given.clone().all(is_plain) {
        return refereed(kind, case, right, output);
    }
    let (mut expected, mut got) = (right.lines(), given);
    let mut step = 0usize;
    let (expected, got) = loop {
        match (expected.next(), got.next()) {
            (None, None) => return None,
            (expected, got) if expected == got => step += 1,
            (expected, got) => break (expected.unwrap_or(""), got.unwrap_or("")),
        }
    };
    let mut wrong = WrongCase::new(kind, case, expected, got);
    let number = step + 1;
    wrong.cause = match (expected, got) {
        ("", _) => say!("Move {number} comes after the puzzle is solved.", number),
        (_, "") => then(&say!("Move {number} is missing.", number), &wrong.cause),
        _ => then(&say!("Move {number} leaves the shortest solution.", number), &wrong.cause),
    };
    wrong.options = wrong.options.with("step", step);
    Some(wrong)
}

/// Moves in other words than the contest's are the checker's to read. If it cannot, the only fault
/// that is certain is their format.
fn refereed(kind: &Kind, case: Case, right: &str, output: &str) -> Option<WrongCase> {
    let report = check(&*kind.contest.puzzle(case), output).ok()?;
    if report.verdict == Verdict::Optimal {
        return None;
    }
    let expected: Vec<&str> = right.lines().collect();
    let got: Vec<&str> = filled_lines(output).filter(|line| is_move(line)).collect();
    let wrong = WrongCase::new(kind, case, &expected.join(", "), &got.join(", "));
    Some(WrongCase { cause: report.summary, ..wrong })
}
