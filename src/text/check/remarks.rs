//! Completes a verdict with notes for the reader, and says what a text without moves is.

use super::{
    examination::Examination,
    pattern::example,
    peg_names::{PegNames, begins_with},
    reading::{Item, Reader},
    records::{Record, records},
    replay::Replay,
    report::{Report, Verdict},
    tokens::{has, tokens},
    verdict,
    vocabulary::Meaning,
};
use crate::{
    input::InputError,
    messages::{quoted, say, then},
    model::{Count, Move, Outlook, Pegs},
    puzzles::assess,
};

/// A list that leaves the solver's own is searched for its first wasted move for so many moves.
const MOST_ASSESSED: usize = 10_000;

pub fn report(examined: &Examination) -> Report {
    let report = verdict::of(&examined.replay);
    let departure = departure(examined).filter(|_| report.verdict != Verdict::Optimal);
    with_notes(report, departure, examined)
}

pub fn with_notes(mut report: Report, departure: Option<String>, examined: &Examination) -> Report {
    let Examination { reader, lines, .. } = examined;
    if let Some(Record { number, text }) = &lines.crash {
        let crash = say!(
            "The program crashed on line {line}: {text}.",
            line = number.to_string(),
            text = quoted(text)
        );
        if report.verdict == Verdict::Unfinished {
            report.summary = then(&crash, &report.summary);
            report.cause = Some(crash);
        } else {
            report.cause.get_or_insert(crash.clone());
            report.notes.push(crash);
        }
    }
    report.notes.extend(board_names(examined));
    report.notes.extend(departure);
    report.notes.extend(unread(examined));
    Report {
        reading: if lines.moves == 0 { say!("No moves.") } else { reader.describe() },
        ..report
    }
}

/// An empty list, a crash, the answer “impossible”, or a text that is no list.
pub fn without_moves(examined: &Examination) -> Result<Report, InputError> {
    let Examination { puzzle, text, reader, replay, lines, .. } = examined;
    let report = report(examined);
    let is_answer = |it: &Record| says_impossible(&it.text) || is_a_case(&it.text);
    if let [only] = &records(text).filter(is_answer).take(2).collect::<Vec<_>>()[..]
        && says_impossible(&only.text)
    {
        let cause = say!("The text says “impossible”, but this puzzle can be solved.");
        let right = Report::new(Verdict::Optimal, 0, say!("Right: this puzzle is impossible."));
        return Ok(match puzzle.solution() {
            None => Report { reading: report.reading, ..right },
            Some(_) => Report { notes: vec![cause.clone()], cause: Some(cause), ..report },
        });
    }
    match lines.stray.as_ref().or(lines.first_unread.as_ref()) {
        _ if replay.solves() || lines.crash.is_some() && lines.stray.is_none() => Ok(report),
        Some(line) => Err(InputError::at(line.number, why_it_is_no_list(&line.text, text, reader))),
        None => {
            let cause = say!("The list is empty.");
            Ok(Report { summary: then(&cause, &report.summary), cause: Some(cause), ..report })
        }
    }
}

fn says_impossible(line: &str) -> bool {
    let answer = line.rsplit(':').next().unwrap_or_default().trim_matches([' ', '.', '!']);
    ["impossible", "imposible", "impossível"].contains(&&*answer.to_lowercase())
}

fn is_a_case(line: &str) -> bool {
    ["grid #", "case #"].iter().any(|label| begins_with(line, label))
}

fn why_it_is_no_list(line: &str, whole: &str, reader: &Reader) -> String {
    let (text, tokens) = (quoted(line), tokens(line, reader.pegs));
    let is_an_answer =
        |it: Record| it.text.bytes().all(|it| it.is_ascii_digit()) || says_impossible(&it.text);
    if is_a_case(line) || records(whole).all(is_an_answer) {
        say!(
            "{text} is an answer as in contest output, not a list of moves. Use `hanoi test`, or Contest answers on the page.",
            text,
        )
    } else if !reader.patterns.is_empty() {
        say!("{text} is no move with these patterns and names, and no other line is.", text)
    } else if whole.contains("[]") || whole.contains('|') {
        say!("These are stacks or pictures of the pegs, not moves. Print each move's two pegs.")
    } else if has(&tokens, Meaning::Between) || has(&tokens, Meaning::Objection) {
        say!("{text} does not say which way a single move goes.", text)
    } else {
        say!(
            "{text} is not a move, and no other line is. If it is one, give a pattern such as “{example}”.",
            text,
            example = example(reader.pegs),
        )
    }
}

/// For a list whose names for the pegs are not those in the referee's reason.
fn board_names(Examination { reader, replay, .. }: &Examination) -> Option<String> {
    let (from, to) = replay.fault.as_ref()?.pegs?;
    let usual = if reader.pegs.is_lettered() { PegNames::Letters } else { PegNames::Numbers(1) };
    let way = reader.pegs.journey(Move { disk: 1, from, to });
    (reader.names != usual)
        .then(|| say!("With the board’s names for the pegs, that move goes {way}.", way))
}

/// The first legal move that no shortest solution makes. Only on three pegs is that always known.
fn departure(examined: &Examination) -> Option<String> {
    let &Examination { puzzle, text, ref reader, ref replay, .. } = examined;
    let best = puzzle.count().filter(|_| puzzle.pegs() == Pegs::Lettered(3))?;
    if puzzle.solution_through(&replay.position, &replay.moves.into()).is_some() {
        return None;
    }
    let solution = puzzle.solution()?;
    let (mut expected, mut is_on_solution) = (solution.moves_after(&Count::ZERO), true);
    let (mut replay, mut found) = (Replay::new(puzzle), None);
    reader.walk(text, &mut |line, item| {
        let Item::Move(written) = item else { return true };
        let (Some(legal), made) = (replay.play(reader, line, written), replay.moves) else {
            return false;
        };
        is_on_solution &= expected.next() == Some(legal);
        // Between scattered positions there may be a second shortest solution.
        if !is_on_solution
            && let Outlook::Winnable(way) = assess(puzzle, &replay.position, &made.into())
            && way.remaining() + made > best
        {
            found = Some(say!(
                "Move {made} on line {line}, {text}, is the first that no shortest solution makes.",
                made,
                line = line.to_string(),
                text = quoted(written.text),
            ));
        }
        found.is_none() && (is_on_solution || made < MOST_ASSESSED)
    });
    found
}

pub fn unread(Examination { lines, .. }: &Examination) -> Option<String> {
    let first = lines.first_unread.as_ref()?;
    let (line, text) = (first.number.to_string(), quoted(&first.text));
    Some(match lines.unread - 1 {
        0 => say!("Not read as a move: {text} on line {line}.", text, line),
        more => say!(
            "Not read as moves: {text} on line {line}, and text on {more} more line."
                | "Not read as moves: {text} on line {line}, and text on {more} more lines.",
            more,
            text,
            line,
        ),
    })
}
