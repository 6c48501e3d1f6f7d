//! A contest program's output against the right one.

use crate::{
    puzzles::{Kind, balls, classic, grid},
    text::{
        contest_test::{Comparison, compare, lists_moves},
        judge,
    },
};

const GRIDS: &str = "Grid #1: 4\n\nGrid #2: impossible\n\nGrid #3: 594\n\n";
const TOWER: &str = "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n";

fn verdict(kind: &Kind, input: &str, output: &str) -> String {
    match compare(kind, &judge(kind, input).unwrap(), output, lists_moves(kind, output)) {
        Comparison::Accepted => "accepted".to_owned(),
        Comparison::Format(fault) => format!("format: {fault}"),
        Comparison::Wrong(cases) => {
            let wrong = &cases[0];
            let case = (kind.contest.write_case)(wrong.case);
            format!(
                "wrong: {case} wants [{}], not [{}] #{}",
                wrong.expected, wrong.got, wrong.options
            )
        }
    }
}

/// Each row is an edit of the right output, and how its verdict begins.
#[track_caller]
fn assert_edits(kind: &Kind, input: &str, right: &str, rows: &[(&str, &str, &str)]) {
    for (old, new, opening) in rows {
        assert!(right.contains(old));
        let found = verdict(kind, input, &right.replace(old, new));
        assert!(found.starts_with(opening), "{old:?} as {new:?}: {found}");
    }
}

#[test]
fn grids_with_right_values() {
    let rows = [
        ("\n", "\r\n", "accepted"),
        ("\n", " \t\n", "accepted"),
        ("594\n\n", "594", "accepted"),
        ("Grid #1", "\u{feff}Grid #1", "accepted"),
        ("impossible", "Impossible", "format: Line 3 differs in capital letters"),
        ("\n\n", "\n", "format: A blank line is missing before line 2"),
        ("\n\n", "\n\n\n", "format: Line 3 is a blank line too many"),
        ("\n\n", "", "format: Line 1 should be"),
        ("\n\n", " ", "format: Line 1 should be"),
        ("#1", "#0", "format: Line 1 has the wrong case number"),
        ("#3", "#2", "format: Line 5 has the wrong case number"),
        ("Grid #", "Case ", "format: Line 1 should be"),
        (": ", " ", "format: Line 1 should be"),
        (": ", ":\n", "format: Line 1"),
        ("594", "594.0", "format: Line 5 writes the value another way"),
        ("594", "594 moves", "format: Line 5 should be"),
        ("Grid #1", "How many? Grid #1", "format: Line 1 has “How many?” before the answer"),
        ("Grid", "Enter 2 numbers\nGrid", "format: Line 1"),
        ("Grid #1", "Cases:\nGrid #1", "format: Line 1, “Cases:”, is not an answer"),
        (
            "594\n\n",
            "594\n\nGrid #4: 594",
            "format: Line 7, “Grid #4: 594”, comes after the last answer",
        ),
    ];
    assert_edits(&grid::KIND, grid::KIND.contest.sample, GRIDS, &rows);
    assert!(verdict(&grid::KIND, "2 2 2 3 3", "Grid #1: 4Grid #2: 12").starts_with("format"));
}

#[test]
fn grids_with_wrong_values() {
    let rows = [
        ("594", "595", "wrong: 3 100 wants [594], not [595] #puzzle=grid&disks=3&size=100"),
        ("594", "594.5", "wrong: 3 100"),
        ("4", "5", "wrong: 2 2 wants [4], not [5]"),
        ("impossible", "-1", "wrong: 100 8 wants [impossible], not [-1]"),
        ("impossible", "possible", "wrong: 100 8 wants [impossible], not [possible]"),
        ("Grid #2: impossible\n\n", "", "wrong: 100 8 wants [impossible], not []"),
        ("impossible\n\nGrid #3: 594", "Impossible\nEnter: Grid #2: 6", "wrong: 3 100"),
        (GRIDS, "4\nimpossible\n6\n", "wrong: 3 100 wants [594], not [6]"),
        (GRIDS, "", "wrong: 2 2 wants [4], not []"),
    ];
    assert_edits(&grid::KIND, grid::KIND.contest.sample, GRIDS, &rows);
}

#[test]
fn the_smallest_case_is_first_wherever_it_stands() {
    let found = verdict(&balls::KIND, "3 25 4 3", "336\n10\n7\n");
    assert_eq!(found, "wrong: 4 wants [11], not [10] #puzzle=balls&pegs=4");
}

#[test]
fn balls() {
    let rows = [
        ("\n", " ", "format"),
        ("11", "3\n11", "format"),
        ("337", "338\nTook 5 ms", "wrong: 25 wants [337], not [338]"),
        ("337", "None", "wrong: 25 wants [337], not [None]"),
        ("337", "", "wrong: 25 wants [337], not []"),
    ];
    assert_edits(&balls::KIND, "2 4 25", "11\n337\n", &rows);
}

#[test]
fn a_count_alone() {
    let rows = [
        ("\n", "", "accepted"),
        ("1048575", "1.04858e+06", "format: Line 1 writes the value another way"),
        ("1048575", "1,048,575", "format: Line 1 writes the value another way"),
        ("1048575", "It takes 1048575 moves for 20 disks.", "format"),
        ("1048575", "1.04859e+06", "wrong: 20"),
        ("1048575", "Enter 1 number\n399", "wrong: 20 wants [1048575], not [399]"),
    ];
    assert_edits(&classic::KIND, "20", "1048575\n", &rows);
}

#[test]
fn a_count_and_its_moves() {
    let rows = [
        ("\n", "\r\n", "accepted"),
        ("7\n", "", "format"),
        ("7", "8", "wrong: 3 wants [7], not [8]"),
        ("2 1", "2 3", "wrong: 3 wants [2 1], not [2 3] #puzzle=classic&disks=3&step=4"),
        ("2 3\n1 3\n", "2 3\n", "wrong: 3 wants [1 3], not []"),
        ("2 3\n1 3\n", "2 3\n1 3\n3 1\n", "wrong: 3 wants [], not [3 1]"),
        (" ", " -> ", "format: Line 2"),
        (TOWER, "7\nA -> B\nA -> C\nB -> C\nA -> B\nC -> A\nC -> B\nA -> B\n", "wrong: 3"),
        (TOWER, "Disk 1 to the right\nDisk 2 to the left\nDisk 1 to the right\n", "format"),
    ];
    assert_edits(&classic::KIND, "3", TOWER, &rows);
}

fn hidden(kind: &Kind, input: &str, output: &str) -> Comparison {
    let right = judge(kind, input).unwrap();
    let mut comparison = compare(kind, &right, output, lists_moves(kind, output));
    comparison.hide_answers();
    comparison
}

#[test]
fn a_wrong_case_keeps_hidden_answers_hidden() {
    for (kind, input, output, board) in [
        (&grid::KIND, "3 100", "595", "puzzle=grid&disks=3&size=100"),
        (&grid::KIND, "100 8", "", "puzzle=grid&disks=100&size=8"),
        (&classic::KIND, "2", "3\n1 2\n1 2\n", "puzzle=classic&disks=2"),
        (&classic::KIND, "2", "3\nA -> B\nB -> C\nA -> B\n", "puzzle=classic&disks=2"),
    ] {
        let Comparison::Wrong(cases) = hidden(kind, input, output) else { panic!("{output}") };
        let wrong = &cases[0];
        assert_eq!((&*wrong.expected, &*wrong.cause), ("", "The right answer is hidden."));
        assert_eq!(wrong.options.to_string(), board);
    }
}

#[test]
fn a_fault_of_format_keeps_hidden_answers_hidden() {
    for (kind, input, output, sentence) in [
        (&grid::KIND, "1\n2 2", "7 8\n9", "Line 1 should be “Grid #1: …”, but is “7 8”."),
        (&classic::KIND, "2", "1 2\n1 3\n2 3", "Line 1 should be “…”, but is “1 2”."),
        (&classic::KIND, "2", "3\n1 > 2\n1 > 3\n2 > 3", "Line 2 should be “…”, but is “1 > 2”."),
    ] {
        let Comparison::Format(fault) = hidden(kind, input, output) else { panic!("{output}") };
        assert_eq!(fault.to_string(), sentence);
    }
}
