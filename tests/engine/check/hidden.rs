//! While the answers are hidden, a report tells only of the list's own moves.

use super::{SMALL_GRID, THREE_DISKS, THREE_PEGS_OF_BALLS, TWO_DISKS, report};
use crate::{
    tests::support::puzzle,
    text::{Doubt, Reading, Report, Review, Verdict},
};

const FULL_GRID: &str = "disks=5&size=3";
const IMPOSSIBLE_GRID: &str = "disks=6&size=3";

fn review(options: &str, list: &str) -> Result<Review, Doubt> {
    Reading::default().review_hiding_answers(&*puzzle(options), list)
}

fn hidden(options: &str, list: &str) -> Report {
    let report = review(options, list).unwrap_or_else(|doubt| panic!("{list}\n{doubt}")).report;
    let Report { excess, outlook, hint, remaining, .. } = &report;
    assert_eq!((excess, outlook, hint, remaining), (&None, &None, &None, &None), "{list}");
    report
}

#[test]
fn an_optimal_or_illegal_list_is_told_as_ever() {
    for (options, list) in [
        (TWO_DISKS, "A -> B\nA -> C\nB -> C\nDone"),
        (TWO_DISKS, "1 2\n1 2"),
        (SMALL_GRID, "1 1 2 2"),
        (THREE_PEGS_OF_BALLS, "1\n2\n1\n3\n3\n1\n2"),
    ] {
        assert_eq!(hidden(options, list), report(options, list), "{list}");
    }
}

#[test]
fn a_longer_list_is_not_told_by_how_much_or_where() {
    let detour = hidden(TWO_DISKS, "AC CB AC BA AC");
    assert_eq!(detour.summary, "Solved in 5 moves, more than the minimum.");
    assert_eq!((detour.verdict, detour.cause, detour.notes), (Verdict::Solved, None, vec![]));
    let unproved = hidden("puzzle=classic&disks=2&pegs=5", "AD AE DB BE");
    assert_eq!(unproved.summary, "Solved in 4 moves, more than the best known count.");
    assert!(hidden(THREE_DISKS, "A -> B\nA -> B").notes.is_empty());
}

#[test]
fn an_impossible_board_looks_like_any_other() {
    let smaller_board = "1 1 1 2\n1 1 2 1\n2 1 2 2\n1 2 2 2";
    for list in ["", "impossible", "Grid #1: impossible", "1 1 1 2", "1 1 2 2", smaller_board] {
        assert_eq!(hidden(FULL_GRID, list), hidden(IMPOSSIBLE_GRID, list), "{list}");
    }
}

#[test]
fn a_lost_game_looks_like_any_other() {
    let [lost, winnable] =
        ["1 1 1 2\n1 2 2 2", "1 1 1 2\n1 1 2 1"].map(|it| hidden(SMALL_GRID, it));
    assert_eq!(lost, winnable);
    assert_eq!(lost.summary, "Unfinished after 2 legal moves.");
}

#[test]
fn a_crash_and_a_wrong_goal_are_still_named() {
    let crashed = hidden(THREE_DISKS, "A -> B\nSegmentation fault");
    assert!(crashed.summary.starts_with("The program crashed on line 2"), "{crashed:?}");
    assert_eq!(hidden(TWO_DISKS, "AC AB CB"), report(TWO_DISKS, "AC AB CB"));
}

#[test]
fn a_result_is_refused() {
    for work in ["mode=try&attempt=20", "mode=try&answers=hidden&best=1-3x3"] {
        let link = format!("puzzle=grid&{FULL_GRID}&{work}");
        assert!(review(FULL_GRID, &link).unwrap_err().error.cause.contains("only a list"));
    }
}

#[test]
fn unclear_names_are_not_guessed_from_the_solution() {
    let list = "ruler -> pen\nruler -> glue\npen -> glue";
    let doubt = review(TWO_DISKS, list).unwrap_err();
    assert!(doubt.offer.is_none() && !doubt.error.cause.contains("ruler"), "{doubt:?}");
    let reading = Reading { peg_names: "ruler,pen,glue".into(), ..Reading::default() };
    let review = reading.review_hiding_answers(&*puzzle(TWO_DISKS), list).unwrap();
    assert_eq!((review.report.verdict, review.moves.len()), (Verdict::Optimal, 3));
}
