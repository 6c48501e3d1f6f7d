//! Links as students hand them in.

use crate::{
    tests::support::puzzle,
    text::{Pile, Report},
};

fn marked(work: &str) -> Report {
    let options = "puzzle=classic&disks=2";
    let mut pile = Pile::new(puzzle(options), None);
    pile.add(None, &format!("Ana,#{options}&{work},late"));
    pile.finish().remove(0).report.unwrap()
}

#[test]
fn a_game_in_the_link_does_not_cut_its_quiz_short() {
    let report = marked("mode=quiz&questions=2&attempt=0_1-2~0&seed=a&responses=2,A,B,C_5~3");
    assert_eq!((report.out_of, report.cause), (Some(2), None));
}

#[test]
fn a_table_tells_of_hints_whose_moves_were_made_again() {
    assert_eq!(marked("mode=try&attempt=0_1-2_1-3_2-3").cause, None);
    assert_eq!(marked("mode=try&attempt=0_1-2_1-3_2-3_n3").cause.unwrap(), "3 hints were shown.");
}
