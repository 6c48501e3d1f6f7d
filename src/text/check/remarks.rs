//! Completes a verdict with what the text around the moves says, and with notes for the reader.

use super::{
    counts::{self, Miscount, is_case_line},
    decision::{Decision, LUCKY_MOVES},
    list::Item,
    naming::Naming,
    records::{in_context, line_of},
    replay::Board,
    report::{Report, Verdict},
    tokens::{Token, Tokens},
    verdict,
    vocabulary::Meaning,
};
use crate::{
    input::InputError,
    messages::{quantities, quoted, say},
    model::{Count, Move, Outlook, Pegs},
    puzzles::{Puzzle, assess},
};
use std::ops::ControlFlow;

pub fn report(puzzle: &dyn Puzzle, decision: &Decision) -> Result<Report, InputError> {
    let Decision { reading, played, .. } = decision;
    let text = reading.list.text;
    let refuse = |part, cause| Err(InputError::at(line_of(text, part), cause));
    let Some(first) = played.first else { return without_moves(puzzle, decision) };
    if let Some(fault) = &played.fault
        && fault.text == first.text
        && played.moves > LUCKY_MOVES
        && puzzle.is_goal(&played.position)
        && !puzzle.piece().is_placed()
        && has_moves(decision, 2 * played.moves)
    {
        let cause = say!("The puzzle is solved, and another run begins here. Keep only one.");
        return refuse(fault.text, cause);
    }

    let mut report = verdict::of(puzzle, decision);
    let is_worded = reading.list.shapes.first().is_some_and(|shape| shape.is_distinctive());
    let counts = counts::check(&played.asides, puzzle, played.moves, is_worded);
    match counts.miscount.filter(|_| played.fault.is_none()) {
        Some(Miscount::Doubtful(line)) if played.solves => {
            let cause = say!(
                "{text} is either a wrong count of moves or about something else. Mend or remove it.",
                text = quoted(line),
            );
            return refuse(line, cause);
        }
        Some(Miscount::Wrong(part, stated)) => {
            let moves = quantities::moves(played.moves);
            let reason = say!("The count says {stated}, but the list has {moves}.", stated, moves);
            if played.solves {
                report = verdict::illegal(played.moves, line_of(text, part), part.trim(), reason);
                report.notes.push(say!("The moves themselves solve the puzzle."));
            } else {
                report.notes.push(InputError::at(line_of(text, part), reason).to_string());
            }
        }
        _ => {}
    }
    report.notes.extend(board_names(puzzle, decision));
    report.notes.extend(departure(puzzle, decision).filter(|_| report.verdict != Verdict::Optimal));
    report.notes.extend(unchecked_size(decision));
    report.notes.extend(unread(decision, &counts.lines));
    Ok(Report { reading: reading.describe(), guessed: decision.is_guess, ..report })
}

fn has_moves(decision: &Decision, wanted: usize) -> bool {
    let mut moves = 0;
    decision.reading.walk(|item| {
        moves += usize::from(matches!(item, Item::Move(_)));
        if moves < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    moves >= wanted
}

/// An empty list, the answer “impossible”, or a text that is no list.
fn without_moves(puzzle: &dyn Puzzle, decision: &Decision) -> Result<Report, InputError> {
    let (text, lines) = (decision.reading.list.text, &decision.played.asides.before);
    let tokens = |line| Tokens::new(line, puzzle.pegs(), &[]).map(|(token, _)| token).take(200);
    let has = |line, meaning| tokens(line).any(|token| token.meaning() == Some(meaning));
    let is_answer = |line| has(line, Meaning::Impossible) && !has(line, Meaning::Objection);
    let is_number = |line| tokens(line).map(Token::blank).eq([Token::Number(0)]);
    let is_header = |line| {
        has(line, Meaning::From)
            && has(line, Meaning::To)
            && line.contains(',')
            && !tokens(line).any(Token::is_value)
    };
    let only_stacks =
        || say!("These are stacks or pictures of the pegs, not moves. Print each move's two pegs.");
    let answers = lines.iter().filter(|line| is_case_line(line) || is_answer(line)).count();
    let mut report = verdict::of(puzzle, decision);
    if answers == 1 && lines.iter().any(|line| is_answer(line)) {
        if puzzle.solution().is_none() {
            let summary = say!("Right: this puzzle is impossible.");
            report = Report::new(Verdict::Optimal, 0, summary);
        } else {
            let cause = say!("The text says “impossible”, but this puzzle can be solved.");
            (report.notes, report.cause) = (vec![cause.clone()], Some(cause));
        }
    } else if let Some(&line) =
        lines.iter().find(|line| !is_header(line)).filter(|_| !decision.played.solves)
    {
        let line = *lines.iter().find(|line| is_case_line(line)).unwrap_or(&line);
        let shown = quoted(line);
        let cause = if is_case_line(line) || lines.iter().all(|line| is_number(line)) {
            say!(
                "{text} is an answer as in contest output, not a list of moves. Use `hanoi test`, or Judge on the page.",
                text = shown,
            )
        } else if text.contains("[]") || line.contains('|') {
            only_stacks()
        } else if has(line, Meaning::Objection) {
            say!("{text} does not say which way a single move goes.", text = shown)
        } else {
            say!("{text} is not a move, and no other line is.", text = shown)
        };
        return Err(InputError::at(line_of(text, line), cause));
    } else if text.contains("[]") && text.matches('[').nth(1).is_some() && !decision.played.solves {
        return Err(InputError::whole(only_stacks()));
    }
    Ok(Report { reading: say!("No moves."), ..report })
}

/// For a list whose names for the pegs are not those in the referee's reason.
fn board_names(puzzle: &dyn Puzzle, Decision { reading, played, .. }: &Decision) -> Option<String> {
    let (from, to) = played.fault.as_ref()?.pegs?;
    let is_lettered = reading.list.shapes.first()?.peg_names().all(|it| !it.0.is_number());
    let is_usual = reading.naming == Naming::Counted(1)
        && is_lettered == matches!(puzzle.pegs(), Pegs::Lettered(_));
    let way = puzzle.pegs().journey(Move { disk: 1, from, to });
    (!is_usual).then(|| say!("With the board’s names for the pegs, that move goes {way}.", way))
}

/// The first legal move that no shortest solution makes. Only on three pegs is that always known.
fn departure(puzzle: &dyn Puzzle, Decision { reading, played, .. }: &Decision) -> Option<String> {
    let best = puzzle.count().filter(|_| puzzle.pegs() == Pegs::Lettered(3))?;
    if puzzle.solution_through(&played.position, &played.moves.into()).is_some() {
        return None;
    }
    let solution = puzzle.solution()?;
    let mut expected = solution.moves_after(&Count::ZERO);
    let (mut board, mut made, mut found) = (Board::new(puzzle), 0usize, None);
    let mut is_on_solution = true;
    reading.walk(|item| {
        let Item::Move(written) = item else { return ControlFlow::Continue(()) };
        let Ok(legal) = board.play(reading, written) else { return ControlFlow::Break(()) };
        made += 1;
        is_on_solution &= expected.next() == Some(legal);
        // Between scattered positions there may be a second shortest solution.
        if !is_on_solution
            && let Outlook::Winnable(way) = assess(puzzle, &board.position, &made.into())
            && way.remaining() + made > best
        {
            found = Some(written.text);
        }
        let gives_up = !is_on_solution && made > 10_000;
        if found.is_some() || gives_up { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let text = in_context(reading.list.text, found?);
    Some(say!(
        "Move {made} on line {line}, {text}, is the first that no shortest solution makes.",
        made,
        line = line_of(reading.list.text, text).to_string(),
        text = quoted(text),
    ))
}

fn unchecked_size(Decision { reading, played, .. }: &Decision) -> Option<String> {
    let mut tokens = Tokens::new(played.first?.text, reading.list.pegs, &[]);
    let (_, word) = tokens.find(|(token, _)| token.meaning() == Some(Meaning::Size))?;
    Some(say!("Sizes in words, such as {word}, are not checked.", word = quoted(word)))
}

/// Names the text that was neither a move, a count nor a table's header.
fn unread(Decision { reading, played, .. }: &Decision, counts: &[&str]) -> Option<String> {
    let asides = &played.asides;
    let has_header = reading.list.shapes.first().is_some_and(|it| !it.group.headings.is_empty());
    let header = asides.before.last().filter(|_| has_header);
    let is_read = |line: &&str| counts.contains(line) || header == Some(line);
    let lines =
        asides.before.iter().copied().chain(asides.first_inner).chain(asides.after.iter().copied());
    let read = lines.clone().filter(is_read).count();
    let first = lines.clone().find(|line| !is_read(line))?;
    let (line, text) = (line_of(reading.list.text, first).to_string(), quoted(first.trim()));
    Some(match asides.count - read - 1 {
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
