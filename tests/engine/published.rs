//! Values from contest statements and the OEIS.

use crate::{
    model::Count,
    tests::support::{count, puzzle},
};

fn answers(options: impl IntoIterator<Item = String>) -> String {
    let answer = |options: String| count(&options).map_or("impossible".into(), |n| n.to_string());
    options.into_iter().map(answer).collect::<Vec<_>>().join(" ")
}

fn classic(variant: &str, disks: impl IntoIterator<Item = u32>) -> String {
    answers(disks.into_iter().map(|disks| format!("puzzle=classic&disks={disks}&{variant}")))
}

#[test]
fn the_grid_statement_and_its_boundary() {
    let pairs = [(2, 2), (100, 8), (3, 100), (5, 3), (6, 3), (100, 10), (100, 11), (100, 100)];
    let options = pairs.map(|(disks, size)| format!("disks={disks}&size={size}"));
    assert_eq!(answers(options), "4 impossible 594 20 impossible impossible 2000 19800");
    assert_eq!(
        answers([5, 6].map(|disks| format!("disks={disks}&rows=2&cols=5"))),
        "25 impossible"
    );
}

#[test]
fn three_pegs() {
    assert_eq!(classic("", [0, 20, 32, 64]), "0 1048575 4294967295 18446744073709551615");
    assert_eq!(count("puzzle=classic&disks=10000"), Some(Count::from(2u32).pow(10_000) - 1u32));
    assert_eq!(count("puzzle=classic&from=CCA&to=AAC"), Some(5u32.into()));

    let three = puzzle("puzzle=classic&disks=3");
    let solution = three.solution().unwrap();
    let moves = solution.moves_after(&Count::ZERO).map(|one| three.pegs().named(one));
    let moves: Vec<_> = moves.map(|one| format!("{}{}", one.from.unwrap(), one.to)).collect();
    assert_eq!(moves.join(" "), "AC AB CB AC BA BC AC");
}

#[test]
fn four_pegs_are_oeis_a007664() {
    assert_eq!(classic("pegs=4", (1..=12).chain([64])), "1 3 5 9 13 17 25 33 41 49 65 81 18433");
}

#[test]
fn restricted_moves_are_oeis_a005665_a005666_and_a024023() {
    assert_eq!(classic("rule=cyclic&to=B", 1..=4), "1 5 15 43");
    assert_eq!(classic("rule=cyclic&to=C", 1..=4), "2 7 21 59");
    assert_eq!(classic("rule=adjacent", 1..=4), "2 8 26 80");
}

#[test]
fn magic_balls_are_oeis_a047838() {
    let options = [1, 2, 3, 4, 25, 50].map(|pegs| format!("puzzle=balls&pegs={pegs}"));
    assert_eq!(answers(options), "1 3 7 11 337 1299");
}

#[test]
fn a_convoy_of_100_disks_on_100_by_100_takes_396_beats() {
    let solution = puzzle("disks=100&size=100&order=convoy").solution().unwrap();
    assert_eq!(solution.beat_after(&solution.count()), 396u32.into());
}

#[test]
fn only_proved_counts_are_called_a_minimum() {
    assert!(puzzle("puzzle=classic&pegs=4").summary().label.starts_with("Minimum"));
    assert!(puzzle("puzzle=classic&pegs=5").summary().label.starts_with("Best known"));
    assert!(puzzle("puzzle=classic&disks=64").summary().arithmetic.contains("585 billion years"));
}
