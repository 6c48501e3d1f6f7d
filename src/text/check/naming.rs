//! Which peg each of a list's names stands for.

use super::{
    list::List,
    records::offset,
    shapes::Shape,
    tokens::{Spelled, Token},
    vocabulary::{PegRole, letter_role, peg_role},
};
use crate::{
    messages::{all_of, excerpt, say},
    model::{Count, Peg, Pegs, Position},
    puzzles::Puzzle,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Naming<'a> {
    /// Numbers from this origin, and letters from A.
    Counted(u32),
    Table {
        entries: Vec<(Spelled<'a>, Peg)>,
        /// The names do not say which peg is the goal.
        is_guess: bool,
    },
}

impl<'a> Naming<'a> {
    /// The likeliest first. There is none where the list has more names than there are pegs.
    pub fn candidates(list: &List<'a>, puzzle: &dyn Puzzle) -> Vec<Self> {
        let mut uses: Vec<Spelled> = list.shapes.iter().flat_map(Shape::peg_names).collect();
        let opening = list.shapes.iter().filter_map(|shape| shape.peg_names().next());
        let Some(opening) = opening.min_by_key(|(_, text)| offset(list.text, text)) else {
            return vec![Self::Counted(1)];
        };
        let limit = match list.pegs {
            Pegs::Cells { rows, cols } => rows.max(cols),
            pegs => pegs.count(),
        };
        let fits = |origin: u32| {
            let naming = Self::Counted(origin);
            uses.iter().filter(|it| naming.index(it.0).is_some_and(|index| index < limit)).count()
        };
        let has_sources = list.shapes[0].slots.from.is_some();
        let starts_at_zero = opening.0 == Token::Number(0);
        let origins = if starts_at_zero || fits(0) > fits(1) { [0, 1] } else { [1, 0] };
        let is_counted = 2 * fits(origins[0]) > uses.len()
            || opening.0.is_number() && opening.0 <= Token::Number(1)
            || has_sources && matches!(opening.0, Token::Letter('A' | 'a'));
        let has_misfits = fits(origins[0]) < uses.len();
        let mut namings =
            origins.map(Self::Counted)[..1 + usize::from(opening.0.is_number())].to_vec();
        if !matches!(list.pegs, Pegs::Lettered(_)) {
            return namings;
        }
        uses.insert(0, opening);
        let mut names: Vec<Spelled> = Vec::new();
        for name in uses {
            if names.len() <= limit as usize && !names.iter().any(|known| is_same(known.0, name.0))
            {
                names.push(name);
            }
        }
        if !is_counted {
            namings.clear();
        }
        if has_misfits
            && (names.len() == limit as usize || !is_counted && names.len() < limit as usize)
        {
            namings.push(table(&names, puzzle, has_sources));
        }
        namings
    }

    /// From 0. It may lie beyond the board.
    pub fn index(&self, name: Token) -> Option<u32> {
        match (self, name) {
            (Self::Counted(origin), Token::Number(number)) => number.checked_sub(*origin),
            (Self::Counted(_), Token::Letter(letter)) => Some(letter.to_digit(36)? - 10),
            (Self::Counted(_), _) => None,
            (Self::Table { entries, .. }, _) => {
                entries.iter().find(|((known, _), _)| is_same(*known, name)).map(|&(_, peg)| peg)
            }
        }
    }

    pub fn is_guess(&self) -> bool {
        matches!(self, Self::Table { is_guess: true, .. })
    }

    pub fn describe(&self, list: &List) -> String {
        let first = list.shapes.first().and_then(|shape| shape.peg_names().next());
        match (self, list.pegs, first) {
            (Self::Table { entries, .. }, pegs, _) => {
                let entry = |&((_, text), peg): &(Spelled, Peg)| {
                    say!("{name} is {peg}", name = excerpt(text, 20), peg = pegs.name(peg))
                };
                let names = all_of(&entries.iter().map(entry).collect::<Vec<_>>());
                say!("Pegs by name: {names}.", names)
            }
            (_, Pegs::Cells { .. }, None) => say!("Moves by direction."),
            (Self::Counted(origin), Pegs::Cells { .. }, _) => {
                say!("Rows and columns numbered from {origin}.", origin)
            }
            (_, _, Some((Token::Letter(_), _))) => say!("Pegs by letter."),
            (Self::Counted(origin), ..) => say!("Pegs numbered from {origin}.", origin),
        }
    }
}

fn is_same(one: Token, other: Token) -> bool {
    match (one, other) {
        (Token::Letter(one), Token::Letter(other)) => one.eq_ignore_ascii_case(&other),
        _ => one == other,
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

/// What each name says, given the others.
fn roles(names: &[Spelled], count: u32) -> Vec<Option<PegRole>> {
    let letter = |name: &Spelled| match name.0 {
        Token::Letter(letter) => letter.to_uppercase().next(),
        _ => None,
    };
    let letters: Vec<char> = names.iter().filter_map(letter).collect();
    // `10 20 30` and `F G H` stand in their order.
    let is_near = |one: &char| letters.iter().all(|&other| (*one as u32) < other as u32 + count);
    let is_run = letters.len() == names.len() && letters.iter().all(is_near);
    let role = |name: &Spelled| {
        if names.len() == count as usize && (is_run || name.0.is_number()) {
            let place = names.iter().filter(|other| other.0 < name.0).count();
            return Some(PegRole::Place(place as u32));
        }
        letter(name).map_or_else(|| peg_role(name.1), |own| letter_role(own, &letters))
    };
    let roles: Vec<_> = names.iter().map(role).collect();
    // Between a source and a target, the middle peg is the spare one.
    let is_by_role = roles.iter().any(|it| matches!(it, Some(PegRole::Source | PegRole::Target)));
    let spare = |role| if is_by_role && role == PegRole::Place(1) { PegRole::Spare } else { role };
    roles.into_iter().map(|role| role.map(spare)).collect()
}

/// Names that say nothing get the pegs in the order in which the best solution first uses them.
fn table<'a>(names: &[Spelled<'a>], puzzle: &dyn Puzzle, has_sources: bool) -> Naming<'a> {
    let count = puzzle.pegs().count();
    let (start, goal) = ends(puzzle);
    let (start, goal) = (start.unwrap_or(0), goal.unwrap_or(count - 1));
    let best = puzzle.solution();
    let opening = best.iter().flat_map(|best| best.moves_after(&Count::ZERO).take(200));
    let used = opening.flat_map(|next| [next.from.filter(|_| has_sources), Some(next.to)]);
    let order: Vec<Peg> = used.flatten().chain(0..count).collect();

    let mut entries: Vec<(Spelled, Peg)> = Vec::new();
    let is_free =
        |entries: &[(Spelled, Peg)], peg| peg < count && entries.iter().all(|it| it.1 != peg);
    let (mut unknown, mut has_clash) = (Vec::new(), false);
    for (&name, role) in names.iter().zip(roles(names, count)) {
        let peg = role.and_then(|role| match role {
            PegRole::Source => Some(start),
            PegRole::Target => Some(goal),
            PegRole::Place(place) => Some(place),
            PegRole::Last => Some(count - 1),
            PegRole::Spare => {
                (0..count).find(|&peg| peg != start && peg != goal && is_free(&entries, peg))
            }
        });
        let peg = peg.filter(|&peg| is_free(&entries, peg));
        has_clash |= role.is_some() && peg.is_none();
        match peg {
            Some(peg) => entries.push((name, peg)),
            None => unknown.push(name),
        }
    }
    let open = (0..count).filter(|&peg| peg != start && is_free(&entries, peg)).count();
    let is_guess = !unknown.is_empty() && is_free(&entries, goal) && (open > 1 || has_clash);
    for name in unknown {
        let peg = order.iter().copied().find(|&peg| is_free(&entries, peg));
        entries.extend(peg.map(|peg| (name, peg)));
    }
    entries.sort_by_key(|&(_, peg)| peg);
    Naming::Table { entries, is_guess }
}
