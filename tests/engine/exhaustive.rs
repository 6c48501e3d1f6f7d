//! Every claim of a minimum or a maximum, against a search that knows only the rules.

use crate::{
    model::{Count, Position},
    puzzles::Puzzle,
    puzzles::classic::GRAPH,
    scene::{Moment, Shape, Size},
    tests::support::{after, count, legal_moves, puzzle, rules},
};
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

/// The fewest moves to each position that can be reached.
pub fn distances(puzzle: &dyn Puzzle) -> HashMap<Position, u32> {
    let mut distances = HashMap::from([(puzzle.start(), 0)]);
    let mut queue = VecDeque::from([(puzzle.start(), 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for next in legal_moves(puzzle, &position).into_iter().map(|next| after(&position, next)) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

fn assert_minimal(options: &str) {
    let puzzle = puzzle(options);
    let distances = distances(&*puzzle);
    let shortest = distances.iter().find(|(position, _)| puzzle.is_goal(position));
    assert_eq!(count(options), shortest.map(|(_, &moves)| moves.into()), "{options}");
}

#[test]
fn grid_counts_on_both_sides_of_the_capacity() {
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (2, 5), (3, 3)] {
        for disks in 1..=(rows - 1) * (cols - 1) + 2 {
            assert_minimal(&format!("disks={disks}&rows={rows}&cols={cols}"));
        }
    }
}

#[test]
fn the_referee_allows_exactly_the_known_positions() {
    assert_eq!(distances(&*puzzle("disks=5&size=3")).len(), 6568);
}

#[test]
fn classic_counts_under_every_rule_and_with_more_pegs() {
    for disks in 0..=6 {
        for rule in rules() {
            for ends in ["to=B", "to=C", "from=B&to=A", "from=B&to=C", "from=C&to=A", "from=C&to=B"]
            {
                assert_minimal(&format!("puzzle=classic&disks={disks}&rule={rule}&{ends}"));
            }
        }
        assert_minimal(&format!("puzzle=classic&disks={disks}&pegs=4"));
        assert_minimal(&format!("puzzle=classic&disks={}&pegs=5", disks.min(5)));
    }
}

#[test]
fn shortest_paths_between_all_pairs_of_positions() {
    let spell = |position: &Position| -> String {
        position.pegs_by_disk().into_iter().map(|peg| char::from(b'A' + peg as u8)).collect()
    };
    for disks in 1..=5 {
        let classic = format!("puzzle=classic&disks={disks}");
        for from in distances(&*puzzle(&classic)).keys().map(spell) {
            for (goal, moves) in distances(&*puzzle(&format!("{classic}&from={from}"))) {
                let options = format!("{classic}&from={from}&to={}", spell(&goal));
                let puzzle = puzzle(&options);
                let mut position = puzzle.start();
                let solution = puzzle.solution().unwrap();
                for next in solution.moves_after(&Count::ZERO) {
                    puzzle.play(&mut position, next.from, next.to).unwrap();
                }
                assert_eq!((solution.count(), position), (moves.into(), goal), "{options}");
            }
        }
    }
}

#[test]
fn frame_stewart_takes_the_best_of_all_splits() {
    let mut fewer_pegs: Vec<u128> = (0..=60).map(|disks| (1 << disks) - 1).collect();
    for pegs in 4..=16 {
        let mut best = vec![0, 1];
        for disks in 2..=60 {
            best.push(
                (1..disks).map(|aside| 2 * best[aside] + fewer_pegs[disks - aside]).min().unwrap(),
            );
            let options = format!("puzzle=classic&disks={disks}&pegs={pegs}");
            assert_eq!(count(&options), Some(best[disks].into()), "{options}");
        }
        fewer_pegs = best;
    }
}

#[test]
fn no_play_places_more_balls() {
    fn most(tops: &mut [u32], ball: u32) -> u32 {
        let mut best = ball - 1;
        for peg in 0..tops.len() {
            let top = tops[peg];
            if top == 0 || (top + ball).isqrt().pow(2) == top + ball {
                tops[peg] = ball;
                best = best.max(most(tops, ball + 1));
                tops[peg] = top;
            }
            if top == 0 {
                break;
            }
        }
        best
    }
    for pegs in 1..=9 {
        let expected = most(&mut vec![0; pegs], 1);
        assert_eq!(count(&format!("puzzle=balls&pegs={pegs}")), Some(expected.into()));
    }
}

#[test]
fn each_ball_takes_the_first_peg_that_fits() {
    let balls = puzzle("puzzle=balls&pegs=60");
    let mut position = balls.start();
    for next in balls.solution().unwrap().moves_after(&Count::ZERO) {
        assert_eq!((0..60).find_map(|peg| balls.permit(&position, None, peg).ok()), Some(next));
        position.apply(next);
    }
    assert_eq!(legal_moves(&*balls, &position), []);
}

#[test]
fn the_state_graph_has_an_edge_for_each_legal_move() {
    for rule in rules() {
        let classic = puzzle(&format!("puzzle=classic&disks=3&rule={rule}"));
        let mut edges = HashSet::new();
        for position in distances(&*classic).into_keys() {
            for next in legal_moves(&*classic, &position) {
                let ends = [position.pegs_by_disk(), after(&position, next).pegs_by_disk()];
                edges.insert(BTreeSet::from(ends));
            }
        }
        let start = classic.start();
        let moment = Moment { view: Some(GRAPH), ..Moment::still(&start) };
        let graph = classic.draw_view(&moment, Size { width: 400.0, height: 400.0 }).unwrap();
        let is_edge =
            |shape: &&Shape| matches!(shape, Shape::Path { points, .. } if points.len() == 2);
        assert_eq!(graph.scene.shapes.iter().filter(is_edge).count(), edges.len(), "{rule}");
    }
}
