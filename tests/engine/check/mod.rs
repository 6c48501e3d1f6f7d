//! The move-list checker.

mod disguises;
mod hidden;
mod mistakes;
mod programs;
mod properties;
mod questions;
mod readings;
mod spellings;
mod verdicts;

use crate::{
    tests::support::puzzle,
    text::{InputError, Reading, Report, check},
};

const TWO_DISKS: &str = "puzzle=classic&disks=2";
const THREE_DISKS: &str = "puzzle=classic&disks=3";
const SMALL_GRID: &str = "disks=2&size=2";
const THREE_PEGS_OF_BALLS: &str = "puzzle=balls&pegs=3";

fn report(options: &str, list: &str) -> Report {
    check(&*puzzle(options), list).unwrap_or_else(|error| panic!("{options}\n{list}\n{error}"))
}

fn refusal(options: &str, list: &str) -> InputError {
    check(&*puzzle(options), list).expect_err(list)
}

/// What is asked about a list, and the report once the offer is taken.
fn asked_once(options: &str, list: &str) -> (InputError, Report) {
    let puzzle = puzzle(options);
    let doubt = Reading::default().check(&*puzzle, list).expect_err(list);
    let offer = doubt.offer.unwrap_or_else(|| panic!("{list}\n{}", doubt.error));
    let report = offer.check(&*puzzle, list).unwrap_or_else(|it| panic!("{list}\n{offer:?}\n{it}"));
    (doubt.error, report)
}
