use crate::{
    model::{Count, Move, Position, Solution},
    options::Options,
    player::Player,
    puzzles::{self, Puzzle},
    text::{Format, write_moves},
};
use serde_json::Value;
use std::rc::Rc;

pub fn puzzle(options: &str) -> Rc<dyn Puzzle> {
    puzzles::build(&Options::parse(options)).unwrap_or_else(|error| panic!("{options}: {error}"))
}

pub fn open(link: &str) -> Player {
    Player::new(&Options::parse(link)).unwrap_or_else(|error| panic!("{link}: {error}"))
}

/// The live calls of the recursion view.
pub fn frames(player: &Player) -> Vec<Value> {
    serde_json::from_str(&player.debugged().unwrap().frames).unwrap()
}

pub fn count(options: &str) -> Option<Count> {
    puzzle(options).count()
}

/// The classic puzzle's rules, so that a new one is tested without being listed here.
pub fn rules() -> &'static [&'static str] {
    puzzles::classic::KIND.options.iter().find(|spec| spec.name == "rule").unwrap().choices()
}

/// Every move that the referee accepts, found by asking it about every pair of pegs.
pub fn legal_moves(puzzle: &dyn Puzzle, position: &Position) -> Vec<Move> {
    let sources = position.occupied().map(Some).chain([None]);
    let pairs = sources.flat_map(|from| (0..puzzle.pegs().count()).map(move |to| (from, to)));
    pairs.filter_map(|(from, to)| puzzle.permit(position, from, to).ok()).collect()
}

pub fn after(position: &Position, next: Move) -> Position {
    let mut position = position.clone();
    position.apply(next);
    position
}

/// A number from 0 to `limit` inclusive.
pub fn random_up_to(random: &mut fastrand::Rng, limit: &Count) -> Count {
    let bytes: Vec<u8> = (0..limit.bits() / 8 + 9).map(|_| random.u8(..)).collect();
    Count::from_bytes_le(&bytes) % (limit + 1u32)
}

pub const FORMATS: [Format; 4] = [Format::Text, Format::Plain, Format::Csv, Format::Json];

/// What `hanoi moves` prints for so many moves skipped and taken.
pub fn written(
    puzzle: &dyn Puzzle,
    solution: &dyn Solution,
    window: (&Count, Option<&Count>),
    format: Format,
) -> String {
    let mut bytes = Vec::new();
    write_moves(puzzle, solution, window, format, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}
