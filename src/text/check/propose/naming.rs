//! Which peg each of a list's names stands for.

use crate::{
    model::{Count, Peg},
    puzzles::Puzzle,
    text::check::{
        peg_names::{PegNames, names_needed},
        verdict::ends,
        vocabulary::{PegRole, letter_role, peg_role},
    },
};

/// The ways to take the names that moves use, the likeliest first, and whether the names say
/// which peg is which.
pub fn candidates(uses: &[String], puzzle: &dyn Puzzle) -> (Vec<PegNames>, bool) {
    let pegs = puzzle.pegs();
    let count = names_needed(pegs);
    let fits = |names: &PegNames| uses.iter().filter(|name| names.has(name, count)).count();
    let mut counted = vec![PegNames::Numbers(1), PegNames::Numbers(0), PegNames::Letters];
    let starts_at_zero = uses.first().is_some_and(|name| name == "0");
    counted.sort_by_key(|names| {
        (!(starts_at_zero && *names == PegNames::Numbers(0)), uses.len() - fits(names))
    });
    let mut names: Vec<&str> = Vec::new();
    for name in uses {
        if names.len() <= count as usize && !names.iter().any(|it| it.eq_ignore_ascii_case(name)) {
            names.push(name);
        }
    }
    // With more names than pegs, one that does not fit is a peg that is not there.
    let is_surplus = names.len() > count as usize;
    let fitting = fits(&counted[0]);
    if fitting == uses.len() || is_surplus && 2 * fitting > uses.len() || !pegs.is_lettered() {
        // Only numbers can be counted in two ways.
        counted.truncate(if counted[0] == PegNames::Letters { 1 } else { 2 });
        return (counted, true);
    }
    names.truncate(count as usize);
    let (listed, is_clear) = by_role(&names, fitting == 0, puzzle);
    (vec![PegNames::Listed(listed)], is_clear && !is_surplus)
}

/// What each name says, given the others.
fn roles(names: &[&str], are_all_new: bool, count: u32) -> Vec<Option<PegRole>> {
    let letter =
        |name: &&str| name.to_uppercase().parse::<char>().ok().filter(|it| it.is_uppercase());
    let letters: Vec<char> = names.iter().filter_map(letter).collect();
    // `10 20 30` and `F G H` stand in their order. In `S T U`, the T may be the target.
    let is_near = |one: &char| letters.iter().all(|&other| (*one as u32) < other as u32 + count);
    let is_run =
        letters.len() == names.len() && letters.iter().all(is_near) && !letters.contains(&'T')
            || are_all_new && names.iter().all(|name| name.parse::<u32>().is_ok());
    let role = |name: &&str| {
        if names.len() == count as usize && is_run {
            let place = names.iter().filter(|it| (it.len(), it) < (name.len(), &name)).count();
            return Some(PegRole::Place(place as u32));
        }
        match letter(name).filter(|_| letters.len() == names.len()) {
            Some(own) => letter_role(own, &letters),
            None => peg_role(name),
        }
    };
    let roles: Vec<_> = names.iter().map(role).collect();
    // Between a source and a target, the middle peg is the spare one.
    let is_by_role = roles.iter().any(|it| matches!(it, Some(PegRole::Source | PegRole::Target)));
    let spare = |role| if is_by_role && role == PegRole::Place(1) { PegRole::Spare } else { role };
    roles.into_iter().map(|role| role.map(spare)).collect()
}

/// Names that say nothing get the pegs in the order in which the best solution first uses them.
fn by_role(names: &[&str], are_all_new: bool, puzzle: &dyn Puzzle) -> (Vec<String>, bool) {
    let count = puzzle.pegs().count();
    let (start, goal) = ends(puzzle);
    let (start, goal) = (start.unwrap_or(0), goal.unwrap_or(count - 1));
    let (mut listed, mut unknown) = (vec![String::new(); count as usize], Vec::new());
    let is_free =
        |listed: &[String], peg: Peg| listed.get(peg as usize).is_some_and(String::is_empty);
    let mut has_clash = false;
    for (&name, role) in names.iter().zip(roles(names, are_all_new, count)) {
        let peg = role.and_then(|role| match role {
            PegRole::Source => Some(start),
            PegRole::Target => Some(goal),
            PegRole::Place(place) => Some(place),
            PegRole::Last => Some(count - 1),
            PegRole::Spare => {
                (0..count).find(|&it| it != start && it != goal && is_free(&listed, it))
            }
        });
        match peg.filter(|&peg| is_free(&listed, peg)) {
            Some(peg) => listed[peg as usize] = name.into(),
            None => {
                has_clash |= role.is_some();
                unknown.push(name);
            }
        }
    }
    let open = (0..count).filter(|&peg| peg != start && is_free(&listed, peg)).count();
    let is_clear = unknown.is_empty() || !is_free(&listed, goal) || open == 1 && !has_clash;
    let best = puzzle.solution();
    let opening = best.iter().flat_map(|best| best.moves_after(&Count::ZERO).take(200));
    let mut order = opening.flat_map(|next| [next.from, Some(next.to)]).flatten().chain(0..count);
    for name in unknown {
        if let Some(peg) = order.find(|&peg| is_free(&listed, peg)) {
            listed[peg as usize] = name.into();
        }
    }
    (listed, is_clear)
}
