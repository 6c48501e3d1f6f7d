//! Finds the puzzle that a list is for, where that is not the one that was set.

use super::{
    examination::Examination,
    pattern::Field,
    peg_names::PegNames,
    propose::propose,
    reading::{Item, Reader},
    remarks,
    replay::Replay,
    report::{Report, Verdict},
    verdict,
};
use crate::{
    input::InputError,
    messages::{all_of, say},
    model::{Extent, Peg},
    puzzles::{self, KINDS, PUZZLE, Puzzle},
};
use std::rc::Rc;

/// Any first move or two solve some puzzle.
const FEWEST_MOVES: usize = 3;

/// The report on a list that solves another puzzle of the same kind.
pub fn of_the_same_kind(examined: &Examination) -> Option<Report> {
    let &Examination { puzzle: set, text, ref reader, ref replay, ref lines, .. } = examined;
    // A crash may cut a list off just where it has moved a smaller tower.
    if lines.crash.is_some() && replay.position.top(verdict::ends(set).0?).is_some() {
        return None;
    }
    let notes = Vec::from_iter(remarks::unread(examined));
    let report = Report { reading: reader.describe(), notes, ..verdict::of(replay) };
    let (start, goal) = verdict::ends(set);
    let end = verdict::tower(&replay.position).filter(|&peg| Some(peg) != start && goal.is_some());
    if let Some(other) = end.filter(|_| replay.fault.is_none()).and_then(|end| with_goal(set, end))
    {
        let cause = report.reason.clone();
        let report = solving(report, set, &*other).without_outlook();
        return Some(Report { verdict: Verdict::Elsewhere, cause, ..report });
    }
    let other = solved(set, reader, text).filter(|it| it.options() != set.options())?;
    Some(solving(report, set, &*other))
}

/// Where the puzzle has a choice of goal.
pub fn with_goal(set: &dyn Puzzle, goal: Peg) -> Option<Rc<dyn Puzzle>> {
    let mut options = set.options();
    options.set("to", &set.pegs().name(goal).to_string());
    puzzles::build(&options).ok()
}

/// The report on a list that solves another kind of puzzle. One that only has its moves is refused.
pub fn of_another_kind(examined: &Examination) -> Result<Option<Report>, InputError> {
    let &Examination { puzzle: set, text, ref replay, ref lines, .. } = examined;
    let first = lines.first_move.as_ref().or(lines.first_unread.as_ref());
    let Some(first) = first.filter(|_| replay.moves < FEWEST_MOVES) else { return Ok(None) };
    let mut likely = None;
    for kind in KINDS.iter().filter(|kind| set.options().get(PUZZLE.name) != Some(kind.name)) {
        let Ok(example) = puzzles::build(&kind.named()) else { continue };
        let proposal = propose(&*example, text, Reader::open(example.pegs()));
        let Some(pattern) =
            proposal.reader.patterns.first().filter(|_| proposal.unclear_move.is_none())
        else {
            continue;
        };
        if let Some(other) =
            solved(&*example, &proposal.reader, text).filter(|_| proposal.has_clear_names)
        {
            let reason = say!("This is a move of another puzzle.");
            let illegal = verdict::illegal(0, first.number, &first.text, reason);
            return Ok(Some(solving(illegal, set, &*other)));
        }
        // Any line with a number might place a ball.
        let is_telling = lines.moves == 0
            && !example.piece().is_placed()
            && (!pattern.is_bare() || proposal.reader.names == PegNames::Letters);
        likely = likely.or(is_telling.then_some(kind.name));
    }
    let Some(name) = likely else { return Ok(None) };
    Err(InputError::whole(say!(
        "The puzzle is set to {puzzle}, but these are moves of another one. To check them, set puzzle={name}.",
        puzzle = set.title(),
        name,
    )))
}

fn solved(like: &dyn Puzzle, reader: &Reader, text: &str) -> Option<Rc<dyn Puzzle>> {
    let suited = like.suited_to(&extent(reader, text));
    suited.iter().filter_map(|it| puzzles::build(it).ok()).find(|other| {
        let replay =
            Replay::of(&**other, &Reader { pegs: other.pegs(), ..reader.clone() }, text, 1);
        replay.solves() && replay.moves >= FEWEST_MOVES
    })
}

fn extent(reader: &Reader, text: &str) -> Extent {
    let (mut list, mut largest, mut taken) = (Extent::default(), 0, 0);
    reader.walk(text, &mut |_, item| {
        if let Item::Move(written) = item {
            let [from, to] = [Field::From, Field::To].map(|end| reader.place(written, end));
            (list.start, list.end) = (list.start.or(from), to);
            list.pegs = list.pegs.max(to.map_or(0, |[_, peg]| peg + 1));
            largest = largest.max(written.disk().map_or(0, |(_, disk)| disk));
            let is_the_start = |place: Option<_>| i64::from(place.is_some() && place == list.start);
            taken += is_the_start(from) - is_the_start(to);
            list.disks = list.disks.max(taken);
            let [down, right] = written.way().unwrap_or_default();
            list.steps = [list.steps[0] + down, list.steps[1] + right];
        }
        true
    });
    if list.start.is_some() { list } else { Extent { disks: largest.into(), ..list } }
}

/// The report on a list that was to solve `set`, and solves `other`.
pub fn solving(report: Report, set: &dyn Puzzle, other: &dyn Puzzle) -> Report {
    let cause = say!("It solves another puzzle: {puzzle}.", puzzle = other.title());
    let summary = say!(
        "Another puzzle: this solves {puzzle}. To check it as that, set {options}.",
        puzzle = other.title(),
        options = changes(set, other),
    );
    Report { summary, cause: Some(cause), solves: Some(other.options().to_string()), ..report }
}

/// `disks=5 and to=B`
pub fn changes(set: &dyn Puzzle, other: &dyn Puzzle) -> String {
    let (own, others) = (set.options(), other.options());
    let mut changed: Vec<(&str, &str)> =
        others.pairs().filter(|&(name, value)| own.get(name) != Some(value)).collect();
    // An option that only the set puzzle has goes back to its default. A board's size is replaced.
    let is_dropped = |name| own.get(name).is_some() && others.get(name).is_none();
    if let Ok(kind) = puzzles::kind(&own)
        && set.pegs().is_lettered()
        && other.pegs().is_lettered()
    {
        let dropped = kind.options.iter().filter(|spec| is_dropped(spec.name));
        changed.extend(dropped.map(|spec| (spec.name, spec.default)));
    }
    all_of(&changed.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>())
}
