//! Outlooks and hints, against searches that know only the referee.

use crate::{
    messages::Blank,
    model::{Blockage, Count, Move, Outlook, Position, Way},
    puzzles::{Puzzle, assess},
    tests::{
        exhaustive::distances,
        support::{after, legal_moves, puzzle, random_up_to, rules},
    },
};
use fastrand::Rng;
use std::collections::HashMap;

/// In how many ways each position can be won, for the puzzles in which no position recurs.
fn count_wins(puzzle: &dyn Puzzle, from: &Position, wins: &mut HashMap<Position, u128>) -> u128 {
    if let Some(&known) = wins.get(from) {
        return known;
    }
    let onward = legal_moves(puzzle, from).into_iter().map(|next| after(from, next));
    let total = onward.map(|next| count_wins(puzzle, &next, wins)).sum::<u128>()
        + u128::from(puzzle.is_goal(from));
    wins.insert(from.clone(), total);
    total
}

fn assert_wins(puzzle: &dyn Puzzle, from: &Position, way: &Way) {
    let mut position = from.clone();
    let middle = &way.from + way.remaining() / 2u32;
    let mut step = way.from.clone();
    for next in way.solution.moves_after(&way.from) {
        if step == way.from || step == middle {
            assert_eq!(way.solution.position(&step), position);
            assert_eq!(way.solution.moves_after(&step).next(), Some(next));
        }
        assert_eq!(puzzle.play(&mut position, next.from, next.to), Ok(next), "from {from:?}");
        step += 1u32;
    }
    assert!(puzzle.is_goal(&position), "from {from:?}");
    assert_eq!(step, way.solution.count());
}

/// Whether the position is winnable, once the way has been replayed or the blockage checked.
fn verdict(puzzle: &dyn Puzzle, position: &Position) -> Option<bool> {
    match puzzle.search(position) {
        Outlook::Winnable(way) => assert_wins(puzzle, position, &way),
        Outlook::Stuck(Blockage { cause, blocked, blockers }) => {
            assert!(cause.text().ends_with('.'), "{cause:?}");
            assert!(blocked.iter().chain(&blockers).all(|&peg| position.top(peg).is_some()));
            return Some(false);
        }
        Outlook::Unknown => return None,
    }
    Some(true)
}

/// Returns the numbers of reachable positions, winnable positions and solutions.
fn assert_exact(options: &str) -> (usize, usize, u128) {
    let puzzle = puzzle(options);
    let mut wins = HashMap::new();
    let solutions = count_wins(&*puzzle, &puzzle.start(), &mut wins);
    for (position, &wins) in &wins {
        assert_eq!(verdict(&*puzzle, position), Some(wins > 0), "{options}: {position:?}");
    }
    (wins.len(), wins.values().filter(|&&wins| wins > 0).count(), solutions)
}

fn way(outlook: Outlook) -> Way {
    match outlook {
        Outlook::Winnable(way) => way,
        Outlook::Stuck(blockage) => panic!("{}", blockage.cause.text()),
        Outlook::Unknown => panic!("unknown"),
    }
}

#[test]
fn every_position_of_the_small_grids() {
    assert_eq!(assert_exact("disks=5&size=3"), (6568, 454, 9328));
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (2, 5), (5, 2), (3, 3)] {
        for disks in 1..=(rows - 1) * (cols - 1) + 2 {
            assert_exact(&format!("disks={disks}&rows={rows}&cols={cols}"));
        }
    }
    assert_exact("disks=4&rows=3&cols=4");
    assert_exact("disks=4&rows=4&cols=3");
}

#[test]
#[ignore = "slow"]
fn every_position_of_full_grids_of_12_pegs() {
    for options in ["disks=6&rows=2&cols=6", "disks=6&rows=6&cols=2", "disks=7&rows=3&cols=4"] {
        println!("{options}: {:?}", assert_exact(options));
    }
}

/// The position after some routes, each written as `peg>peg>peg`.
fn played(puzzle: &dyn Puzzle, moves: &str) -> Position {
    let mut position = puzzle.start();
    for route in moves.split(' ') {
        let pegs: Vec<_> = route.split('>').map(|name| puzzle.pegs().find(name)).collect();
        for step in pegs.windows(2) {
            puzzle.play(&mut position, step[0], step[1].unwrap()).unwrap();
        }
    }
    position
}

#[test]
fn a_blockage_names_the_disk_and_what_is_in_its_way() {
    for (options, moves, reason, blocked, blocker) in [
        ("disks=5&size=3", "1,1>1,2>1,3>2,3>3,3", "Disk 1 is home too early: disk 5", "1,1", "3,3"),
        ("disks=5&size=3", "1,1>2,1>3,1>3,2", "Disk 5 will have no free lane", "1,1", "3,2"),
        ("disks=900&rows=1000&cols=2", "1,1>1,2>2,2 1,1>1,2", "Disk 2 has no free", "1,2", "2,2"),
    ] {
        let grid = puzzle(options);
        let Outlook::Stuck(blockage) = grid.search(&played(&*grid, moves)) else {
            panic!("{moves} is not stuck");
        };
        assert!(blockage.cause.text().starts_with(reason), "{}", blockage.cause.text());
        assert_eq!(blockage.blocked, grid.pegs().find(blocked));
        assert_eq!(blockage.blockers, [grid.pegs().find(blocker).unwrap()]);
    }
}

/// Follows hints, but now and then makes a random move, and takes it back unless it is winnable.
/// Returns how many random moves were found winnable, stuck and unknown.
fn stray(options: &str, strays: usize) -> [usize; 3] {
    let (puzzle, mut random) = (puzzle(options), Rng::with_seed(1));
    let (mut position, mut verdicts) = (puzzle.start(), [0; 3]);
    let mut plan = way(puzzle.search(&position));
    while verdicts.iter().sum::<usize>() < strays {
        let Some(hint) = plan.hint() else {
            position = puzzle.start();
            plan = way(puzzle.search(&position));
            continue;
        };
        if random.u32(..5) > 0 {
            position.apply(hint);
            plan.from += 1u32;
            continue;
        }
        let next = after(&position, random.choice(legal_moves(&*puzzle, &position)).unwrap());
        match puzzle.search(&next) {
            Outlook::Winnable(way) => {
                assert_wins(&*puzzle, &next, &way);
                (position, plan) = (next, way);
                verdicts[0] += 1;
            }
            Outlook::Stuck(_) => verdicts[1] += 1,
            Outlook::Unknown => verdicts[2] += 1,
        }
    }
    verdicts
}

#[test]
fn strays_on_larger_boards_are_mostly_decided() {
    for (options, most_unknown) in [
        ("disks=10&size=4", 0),
        ("disks=30&size=8", 15),
        ("disks=12&rows=9&cols=14", 5),
        ("puzzle=balls&pegs=20", 0),
    ] {
        let verdicts @ [winnable, _, unknown] = stray(options, 100);
        assert!(winnable >= 30 && unknown <= most_unknown, "{options}: {verdicts:?}");
    }
}

#[test]
fn every_position_of_few_balls() {
    /// Empty pegs are all alike, so only the first is tried.
    fn can_win(balls: &dyn Puzzle, position: &Position) -> bool {
        let mut moves = legal_moves(balls, position);
        moves.retain(|next| next.to == 0 || position.top(next.to - 1).is_some());
        let wins = moves.iter().filter(|&&next| can_win(balls, &after(position, next))).count();
        let can_win = wins > 0 || balls.is_goal(position);
        assert_eq!(verdict(balls, position), Some(can_win), "{position:?}");
        can_win
    }
    assert_exact("puzzle=balls&pegs=4");
    for pegs in 1..=9 {
        let balls = puzzle(&format!("puzzle=balls&pegs={pegs}"));
        assert!(can_win(&*balls, &balls.start()));
    }
}

/// Plays to the end, asking afresh for each hint.
fn follow_hints(puzzle: &dyn Puzzle, position: &mut Position, most: u32) {
    let mut made = 0;
    while let Some(Move { from, to, .. }) = way(puzzle.search(position)).hint() {
        puzzle.play(position, from, to).unwrap();
        made += 1;
        assert!(made <= most, "the hints go round in circles");
    }
    assert!(puzzle.is_goal(position));
}

#[test]
fn classic_ways_are_shortest() {
    for (variant, goal) in
        [("disks=6", "C"), ("disks=5", "BACAB"), ("disks=5&pegs=4", "B"), ("disks=4&pegs=6", "F")]
    {
        let classic = puzzle(&format!("puzzle=classic&{variant}&to={goal}"));
        // Any move can be taken back, so the distance from the goal is the distance to it.
        for (position, moves) in
            distances(&*puzzle(&format!("puzzle=classic&{variant}&from={goal}")))
        {
            let way = way(classic.search(&position));
            assert_wins(&*classic, &position, &way);
            assert_eq!(way.remaining(), moves.into(), "{variant}: {position:?}");
        }
    }
}

#[test]
fn classic_hints_end_at_the_goal_under_every_rule() {
    for rule in rules() {
        for goal in ["A", "B", "C"] {
            let classic = puzzle(&format!("puzzle=classic&disks=4&rule={rule}&to={goal}"));
            for mut position in distances(&*classic).into_keys() {
                assert_eq!(verdict(&*classic, &position), Some(true));
                follow_hints(&*classic, &mut position, 81);
            }
        }
    }
}

#[test]
fn classic_hints_end_at_the_goal_beyond_the_search() {
    let mut random = Rng::with_seed(1);
    for (disks, pegs) in [(7, 6), (8, 16)].repeat(3) {
        let classic = puzzle(&format!("puzzle=classic&disks={disks}&pegs={pegs}"));
        let mut position = Position::stacked(pegs, disks, |_| random.u32(..pegs));
        assert_eq!(verdict(&*classic, &position), Some(true));
        follow_hints(&*classic, &mut position, 1 << disks);
    }
}

#[test]
fn both_orders_are_winnable_at_any_size() {
    let mut random = Rng::with_seed(1);
    for (board, samples) in
        [("disks=10&size=4", 200), ("disks=700&rows=20&cols=40", 40), ("disks=998002&size=1000", 2)]
    {
        let orders = ["single", "convoy"].map(|order| puzzle(&format!("{board}&order={order}")));
        for [played, asked] in [[0, 1], [1, 0]].repeat(samples) {
            let solution = orders[played].solution().unwrap();
            let step = random_up_to(&mut random, &solution.count());
            let position = solution.position(&step);
            let way = way(assess(&*orders[asked], &position, &step));
            assert_eq!(way.remaining(), solution.count() - step);
            assert!(way.solution.position(&way.from) == position);
            if way.remaining() < Count::from(50_000u32) {
                assert_wins(&*orders[asked], &position, &way);
            }
        }
    }
}
