//! Finds the puzzle that a list solves, where that is not the one that was set.

use super::{
    decision::{Decision, LUCKY_MOVES, Source},
    list::{Item, Place},
    reading::Reading,
    records::line_of,
    report::{Report, Review, Trace},
    tokens::Direction,
    verdict,
};
use crate::{
    messages::{all_of, quantities, say},
    model::Pegs,
    options::Options,
    puzzles::{self, KINDS, Puzzle},
};
use std::{ops::ControlFlow, rc::Rc};

pub struct Elsewhere {
    puzzle: Rc<dyn Puzzle>,
    /// The first move's line and words, where the list is of another kind of puzzle.
    foreign: Option<(usize, String)>,
}

pub fn find(puzzle: &dyn Puzzle, decision: &Decision) -> Option<Elsewhere> {
    let text = decision.reading.list.text;
    let solved = |like: &dyn Puzzle, reading: &Reading, fewest: usize| {
        suited(like, reading).into_iter().find_map(|options| {
            let other =
                puzzles::build(&options).ok().filter(|it| it.options() != puzzle.options())?;
            let source = Source::new(text, other.pegs());
            let Decision { played, doubt, .. } = Decision::new(&*other, &source, false);
            let is_telling = played.moves >= fewest;
            let first = played.first.filter(|_| played.solves && doubt.is_none() && is_telling)?;
            Some((other, (line_of(text, first.text), first.text.to_owned())))
        })
    };
    // Any first move solves some puzzle.
    let fewest = if puzzle.disks() == 1 { 1 } else { LUCKY_MOVES + 1 };
    if decision.doubt.is_none()
        && let Some((other, _)) = solved(puzzle, &decision.reading, fewest)
    {
        return Some(Elsewhere { puzzle: other, foreign: None });
    }
    if decision.played.moves > LUCKY_MOVES && decision.doubt.is_none() {
        return None;
    }
    let own = puzzles::kind(&puzzle.options()).ok()?.name;
    KINDS.iter().filter(|kind| kind.name != own).find_map(|kind| {
        let example = puzzles::build(&kind.named()).ok()?;
        let source = Source::new(text, example.pegs());
        let reading = Decision::new(&*example, &source, false).reading;
        // The disks of a short classic list are also a way to place balls.
        let fewest = if example.piece().is_placed() { 8 } else { LUCKY_MOVES + 1 };
        let (other, first) = solved(&*example, &reading, fewest)?;
        Some(Elsewhere { puzzle: other, foreign: Some(first) })
    })
}

/// The puzzles of one kind that have the size and the ends of a list.
fn suited(like: &dyn Puzzle, reading: &Reading) -> Vec<Options> {
    if reading.list.shapes.is_empty() && reading.stacks.is_none() {
        return Vec::new();
    }
    let index = |place| match place {
        Place::Peg(name) => reading.naming.index(name).map(|index| (0, index)),
        Place::Cell { row, col } => reading.cell(row, col),
        Place::Direction(_) => None,
    };
    let (mut start, mut end, mut last_peg, mut largest) = (None, None, 0, 0);
    let (mut taken, mut most_taken, mut downs, mut rights) = (0i64, 0, 0, 0);
    reading.walk(|item| {
        if let Item::Move(written) = item {
            let from = written.from.and_then(index);
            (start, end) = (start.or(from), index(written.to));
            last_peg = end.map_or(last_peg, |(_, peg)| peg.max(last_peg));
            largest = largest.max(written.disk.and_then(|it| reading.disk(it, 0)).unwrap_or(0));
            taken += i64::from(from.is_some() && from == start)
                - i64::from(end.is_some() && end == start);
            most_taken = most_taken.max(taken);
            downs += i64::from(written.to == Place::Direction(Direction::Down));
            rights += i64::from(written.to == Place::Direction(Direction::Right));
        }
        ControlFlow::Continue(())
    });
    let disks = if start.is_some() { most_taken } else { largest.into() };
    let own = like.options();
    let Ok(options) = puzzles::kind(&own).map(|kind| kind.named()) else { return Vec::new() };
    let pegs = last_peg.saturating_add(1);
    match (like.pegs(), end) {
        (Pegs::Numbered(_), Some(_)) => vec![options.with("pegs", pegs)],
        (Pegs::Cells { .. }, _) if disks > 0 => {
            let (row, col) =
                end.map_or((downs / disks, rights / disks), |it| (it.0.into(), it.1.into()));
            vec![options.with("disks", disks).with("rows", row + 1).with("cols", col + 1)]
        }
        (Pegs::Lettered(count), Some((_, goal))) if pegs <= 26 => {
            let letter = |peg| Pegs::Lettered(26).name(peg % 26);
            let options = options
                .with("disks", disks)
                .with("pegs", pegs.max(count))
                .with("from", letter(start.map_or(0, |(_, peg)| peg)))
                .with("to", letter(goal));
            let ruled = own.get("rule").map(|rule| options.clone().with("rule", rule));
            ruled.into_iter().chain([options]).collect()
        }
        _ => Vec::new(),
    }
}

impl Elsewhere {
    pub fn review(&self, puzzle: &dyn Puzzle, decision: Decision) -> Review {
        let (report, trace) = match &self.foreign {
            Some((line, text)) => {
                let reason = say!("This is a move of another puzzle.");
                (verdict::illegal(0, *line, text, reason), Trace::default())
            }
            None => {
                let reading = decision.reading.describe();
                (Report { reading, ..verdict::of(puzzle, &decision) }, decision.played.trace)
            }
        };
        trace.with(solving(report, puzzle, &*self.puzzle))
    }
}

/// The report on a list that was to solve `set`, and solves `other`.
pub fn solving(report: Report, set: &dyn Puzzle, other: &dyn Puzzle) -> Report {
    let cause = say!("It solves another puzzle: {puzzle}.", puzzle = describe(other));
    let summary = say!(
        "Another puzzle: this solves {puzzle}. To check it as that, set {options}.",
        puzzle = describe(other),
        options = changes(set, other),
    );
    Report { summary, cause: Some(cause), solves: Some(other.options().to_string()), ..report }
}

pub fn describe(puzzle: &dyn Puzzle) -> String {
    let disks = quantities::disks(puzzle.disks());
    let pegs = quantities::pegs(puzzle.pegs().count());
    match (puzzle.pegs(), super::naming::ends(puzzle)) {
        (Pegs::Cells { rows, cols }, _) => {
            say!("the grid with {disks} on {rows} × {cols} pegs", disks, rows, cols)
        }
        (Pegs::Numbered(_), _) => say!("magic balls on {pegs}", pegs),
        (names, (Some(from), Some(to))) => say!(
            "the classic puzzle with {disks} on {pegs}, from {from} to {to}",
            disks,
            pegs,
            from = names.name(from),
            to = names.name(to),
        ),
        _ => say!("the classic puzzle with {disks} on {pegs}", disks, pegs),
    }
}

/// `disks=5 and to=B`
pub fn changes(set: &dyn Puzzle, other: &dyn Puzzle) -> String {
    let (own, others) = (set.options(), other.options());
    let mut changed: Vec<(&str, &str)> =
        others.pairs().filter(|&(name, value)| own.get(name) != Some(value)).collect();
    // An option that only the set puzzle has goes back to its default. A board's size is replaced.
    if let (Ok(kind), Pegs::Lettered(_), Pegs::Lettered(_)) =
        (puzzles::kind(&own), set.pegs(), other.pegs())
    {
        let dropped = kind
            .options
            .iter()
            .filter(|it| own.get(it.name).is_some() && others.get(it.name).is_none());
        changed.extend(dropped.map(|spec| (spec.name, spec.default)));
    }
    all_of(&changed.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>())
}
