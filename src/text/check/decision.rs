//! Settles on one reading, or names the doubt.

use super::{
    list::{List, Written},
    naming::{Naming, ends, tower},
    program,
    reading::{DiskNumbers, Reading},
    records::line_of,
    replay::{FaultKind, Replay, replay},
    sample::Sample,
    shapes::{self, Shape},
    slots::Slot,
    stacks,
    tokens::Token,
    vocabulary::Meaning,
};
use crate::{
    input::InputError,
    messages::{quoted, say},
    model::Pegs,
    puzzles::Puzzle,
};

/// A wrong reading can survive so many moves by chance.
pub const LUCKY_MOVES: usize = 2;
/// No wrong choice of columns solves a puzzle in so many moves by chance.
const CONVINCING_MOVES: usize = 7;

/// A text, and what is learnt from it before any move is played.
pub struct Source<'a> {
    text: &'a str,
    pegs: Pegs,
    sample: Sample<'a>,
    stacks: Option<(Vec<Written<'a>>, Vec<&'a str>)>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, pegs: Pegs) -> Self {
        let stacks = if let Pegs::Numbered(_) = pegs { stacks::read(text, pegs) } else { None };
        Self { text, pegs, sample: Sample::of(text, pegs), stacks }
    }
}

/// When a rival that solves the puzzle replaces the likeliest reading. Otherwise it casts a doubt.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// Where the likeliest names a peg that is not there.
    OtherNames,
    /// Where the solution is long.
    OtherColumns,
    /// Where the solution is long, too.
    OtherDisks,
    /// Never, since a faulty program prints the same.
    Excuse,
}

pub struct Decision<'a> {
    pub reading: Reading<'a>,
    pub played: Replay<'a>,
    /// The reading is not the plain one, or rests on names that say nothing.
    pub is_guess: bool,
    /// Why there can be no verdict.
    pub doubt: Option<InputError>,
}

impl<'a> Decision<'a> {
    pub fn new(puzzle: &dyn Puzzle, source: &'a Source<'a>, traces: bool) -> Self {
        let Source { text, pegs, .. } = *source;
        let list = |shapes| List::new(text, pegs, &source.sample.names, shapes);
        let play = |reading: Reading<'a>, is_rival: bool| {
            let played = replay(puzzle, &reading, traces);
            Self { is_guess: is_rival || reading.naming.is_guess(), reading, played, doubt: None }
        };
        if let Some((moves, others)) = &source.stacks {
            let plain = Reading::new(list(Vec::new()), Naming::Counted(1));
            return play(Reading { stacks: Some((moves, others)), ..plain }, false);
        }
        let mut lists = shapes::choose(&source.sample, text, pegs).into_iter().map(list);
        let likeliest = lists.next().unwrap_or_else(|| list(Vec::new()));
        let mut namings = Naming::candidates(&likeliest, puzzle).into_iter();
        let naming = namings.next();
        let has_names = naming.is_some();
        let mut decision =
            play(Reading::new(likeliest, naming.unwrap_or(Naming::Counted(1))), false);

        let mut ambiguity = None;
        if !decision.played.solves {
            let own = |list: List<'a>| {
                let naming = Naming::candidates(&list, puzzle).into_iter().next()?;
                Some((Reading::new(list, naming), Standing::OtherColumns))
            };
            for (rival, standing) in
                decision.rivals(namings).into_iter().chain(lists.filter_map(own))
            {
                let other = replay(puzzle, &rival, false);
                if other.solves && decision.yields_to(&rival, standing, other.moves) {
                    (decision, ambiguity) = (play(rival, true), None);
                    break;
                }
                if other.solves || decision.is_outplayed_by(&rival, &other, standing) {
                    ambiguity = ambiguity.or_else(|| Some(decision.ambiguity(&rival, &other)));
                }
            }
        }
        let has_names = has_names || decision.played.solves;
        let doubt = decision.source_code().or_else(|| decision.undecodable()).or(ambiguity);
        let doubt = doubt.or_else(|| decision.unread(has_names));
        decision.doubt = doubt.or_else(|| decision.unknown_goal(puzzle));
        decision
    }

    fn main_shape(&self) -> Option<&Shape<'a>> {
        self.reading.list.shapes.first()
    }

    fn rivals(&self, namings: impl Iterator<Item = Naming<'a>>) -> Vec<(Reading<'a>, Standing)> {
        let (Some(main), Some(first)) = (self.main_shape(), self.played.first) else {
            return Vec::new();
        };
        let like = || self.reading.clone();
        let mut rivals: Vec<_> =
            namings.map(|naming| (Reading { naming, ..like() }, Standing::OtherNames)).collect();
        if let Pegs::Cells { .. } = self.reading.list.pegs {
            rivals.push((Reading { is_transposed: true, ..like() }, Standing::OtherNames));
        }
        let mut excuse =
            |applies: bool, reading| rivals.extend(applies.then_some((reading, Standing::Excuse)));
        excuse(main.slots.may_be_reversed, Reading { is_reversed: true, ..like() });
        // A header of pegs' names, an echo of the input or a count may have the shape of a move.
        let is_by_name = main.peg_names().any(|(name, _)| matches!(name, Token::Name(_)));
        let is_echo = self.played.moves == 0 && main.group.headings.is_empty() && !main.is_boxed;
        let is_odd = first.follows_a_prompt
            || main.is_bare && (is_by_name || is_echo || main.group.blanks.len() == 1);
        excuse(is_odd, Reading { skips_first: true, ..like() });
        if self.played.fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::WrongDisk) {
            let rows = &main.group.rows;
            let varies =
                main.slots.disk.is_some_and(|at| rows.iter().any(|row| row[at].0 != rows[0][at].0));
            let is_named = main.group.has(Meaning::Disk);
            let may_be_other = varies && main.slots.from.is_some() && (rows.len() > 2 || !is_named);
            let is_early = self.played.moves < LUCKY_MOVES && may_be_other;
            excuse(is_early, Reading { disks: DiskNumbers::Ignored, ..like() });
            let largest_first = Reading { disks: DiskNumbers::LargestFirst, ..like() };
            rivals.insert(0, (largest_first, Standing::OtherDisks));
        }
        rivals
    }

    fn yields_to(&self, rival: &Reading, standing: Standing, moves: usize) -> bool {
        match standing {
            Standing::OtherNames => {
                self.played.fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::NoSuchPeg)
            }
            Standing::OtherColumns => {
                let is_kept = |own: &Shape| {
                    rival.list.shapes.iter().any(|it| std::ptr::eq(it.group, own.group))
                };
                let drops_lines =
                    self.reading.list.shapes.iter().any(|it| !it.slots.is_unsure && !is_kept(it));
                moves >= CONVINCING_MOVES && !drops_lines
            }
            Standing::OtherDisks => moves >= CONVINCING_MOVES,
            Standing::Excuse => false,
        }
    }

    fn is_outplayed_by(&self, rival: &Reading, other: &Replay, standing: Standing) -> bool {
        // A recursion that stops a disk early calls the top disk 2, and is at fault for that.
        if rival.disks == DiskNumbers::Ignored && self.main_shape().is_some_and(Shape::names_disk) {
            return false;
        }
        let is_far_fetched = standing == Standing::OtherColumns || rival.naming.is_guess();
        let reached = other.moves + usize::from(rival.skips_first);
        let is_clean = other.fault.is_none() && other.moves > 1 && !is_far_fetched;
        let is_further = other.moves > self.played.moves + LUCKY_MOVES;
        self.played.fault.is_some() && (is_further || is_clean && reached > self.played.moves)
    }

    fn ambiguity(&self, rival: &Reading, other: &Replay) -> InputError {
        let text = self.reading.list.text;
        let outcome = |played: &Replay| match &played.fault {
            Some(fault) => {
                say!("Then line {line} is illegal.", line = line_of(text, fault.text).to_string())
            }
            None if played.solves => say!("Then it solves the puzzle."),
            None => say!(
                "Then it is unfinished after {moves} move."
                    | "Then it is unfinished after {moves} moves.",
                moves = played.moves,
            ),
        };
        let (one, mut another) = (self.reading.describe(), rival.describe());
        if one == another {
            another = say!("Other lines or other numbers are the moves.");
        }
        let cause = say!(
            "The list can be read in two ways. First: {one} {outcome} Second: {another} {other_outcome} Print only the moves, worded as in the solver's own list.",
            one,
            outcome = outcome(&self.played),
            another,
            other_outcome = outcome(other),
        );
        let line = self.played.fault.as_ref().map(|fault| line_of(text, fault.text));
        InputError { line, cause }
    }

    /// A call's arguments can pass for a move or two. Output that follows the code is judged.
    fn source_code(&self) -> Option<InputError> {
        let has_no_list = !self.played.solves && self.played.moves <= LUCKY_MOVES;
        if has_no_list { program::doubt(self.reading.list.text) } else { None }
    }

    /// Lost characters matter where they may have said which way a move goes.
    fn undecodable(&self) -> Option<InputError> {
        let (main, first) = (self.main_shape()?, self.played.first?);
        let is_lost = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        let (Some(Slot::Peg(from)), Slot::Peg(to)) = (main.slots.from, main.slots.to) else {
            return None;
        };
        let row = &main.group.rows[0];
        let may_be_an_arrow = matches!(row.get(from + 1..to), Some([(_, mark)]) if is_lost(mark) && mark.chars().count() <= 3)
            && main.group.blanks.iter().filter(|token| !token.is_value()).count() == 1;
        let matters = may_be_an_arrow || !self.played.solves && is_lost(first.text);
        (main.slots.may_be_reversed && matters).then(|| {
            let cause = say!(
                "{text} has characters that are not UTF-8, so which way it goes is unknown. Save the file as UTF-8.",
                text = quoted(first.text),
            );
            InputError::at(line_of(self.reading.list.text, first.text), cause)
        })
    }

    /// Under names that say nothing, a tower on the spare peg looks just like one on the goal.
    fn unknown_goal(&self, puzzle: &dyn Puzzle) -> Option<InputError> {
        let Self { played, reading, .. } = self;
        let Naming::Table { entries, is_guess: true } = &reading.naming else { return None };
        let end = tower(&played.position).filter(|&peg| Some(peg) != ends(puzzle).0)?;
        let ((_, name), _) = entries.iter().find(|(_, peg)| *peg == end)?;
        played.fault.is_none().then(|| {
            InputError::whole(say!(
                "The tower ends on {name} after {moves} legal move, but the pegs’ names do not say whether that is the goal. Name them by letter from A, or by number."
                    | "The tower ends on {name} after {moves} legal moves, but the pegs’ names do not say whether that is the goal. Name them by letter from A, or by number.",
                moves = played.moves,
                name = quoted(name),
            ))
        })
    }

    /// Text that the verdict hangs on, and that has not been understood.
    fn unread(&self, has_names: bool) -> Option<InputError> {
        let Self { played, reading, .. } = self;
        let at = |part, cause| Some(InputError::at(line_of(reading.list.text, part), cause));
        let (asides, first) = (&played.asides, played.first?.text);
        let may_be_a_move = |line| {
            let text = quoted(line);
            at(line, say!("{text} may be a move, but cannot be read like the others.", text))
        };
        if let Some(line) = asides.unread_move() {
            return may_be_a_move(line);
        }
        if played.solves {
            return None;
        }
        let text = quoted(first);
        if !has_names {
            let cause = say!("It is not clear which pegs {text} and the lines like it name.", text);
            return at(first, cause);
        }
        // On three pegs, a list without its first move soon goes wrong.
        let has_begun_well = reading.list.pegs == Pegs::Lettered(3) && played.moves > LUCKY_MOVES;
        let opening = asides.possible_opening().filter(|_| !has_begun_well);
        if let Some(line) = opening.or(asides.possible_ending().filter(|_| played.fault.is_none()))
        {
            return may_be_a_move(line);
        }
        if let Some(line) = asides.interruption(played.moves, played.has_variety) {
            let cause = say!(
                "{text} stands among the moves. It may be one of them, or begin another run.",
                text = quoted(line),
            );
            return at(line, cause);
        }
        let main = self.main_shape()?;
        let may_be_stacks = main.is_bare && main.is_boxed && reading.list.text.contains("[]");
        let cause = say!(
            "It is not clear that {text} is a move. Stacks and pictures are not read; print each move's two pegs.",
            text,
        );
        if main.slots.is_unsure || may_be_stacks { at(first, cause) } else { None }
    }
}
