//! Contest input and output.

use crate::{
    puzzles::{Kind, balls, classic, grid},
    text::{JUDGE_LIMIT, judge},
};

const GRID: &Kind = &grid::KIND;
const CLASSIC: &Kind = &classic::KIND;
const BALLS: &Kind = &balls::KIND;

#[test]
fn answers_in_the_contests_own_formats() {
    for (kind, input, output) in [
        (GRID, "3\n2 2\n100 8\n3 100\n", "Grid #1: 4\n\nGrid #2: impossible\n\nGrid #3: 594\n\n"),
        (GRID, "5 3", "20\n"),
        (GRID, "6 3", "impossible\n"),
        (GRID, "0", ""),
        (CLASSIC, "0", "0\n"),
        (CLASSIC, "100\n", "1267650600228229401496703205375\n"),
        (BALLS, "2\n4\n25\n", "11\n337\n"),
    ] {
        assert_eq!(judge(kind, input).unwrap().output, output, "{input}");
    }
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    for input in [
        "\u{feff}2\r\n2 2\r\n5 3\r\n",
        "2\r2 2\r5 3",
        "\n2  \n\n2\t2\n 5\u{a0}3\n\n\u{1a}",
        "Practice round\n2,\n2,2\n\"5\";\"3\"",
        "2 2 2 5 3",
    ] {
        assert_eq!(judge(GRID, input).unwrap().cases, [[2, 2], [5, 3]], "{input:?}");
    }
}

#[test]
fn bad_input_is_refused_with_its_line_and_cause() {
    for (kind, input, line, cause) in [
        (GRID, " \n", None, "empty"),
        (GRID, "3\n2 2\n5 3", Some(1), "the count says 3 grids, but the input has 2"),
        (GRID, "1\n2 2\n5 3", Some(1), "the count says 1 grid, but the input has 2"),
        (GRID, "2\n2 2\n5", Some(3), "needs 2 numbers, not 1"),
        (GRID, "2\n2 2 2\n5 3", Some(2), "needs 2 numbers, not 3"),
        (GRID, "2 2\n5 3", Some(1), "alone on its line"),
        (GRID, "2\n2 2\nfive 3", Some(3), "“five” is not a number"),
        (GRID, "1\n2 2\nthanks", Some(3), "“thanks” is not a number"),
        (GRID, "1\n-2 2", Some(2), "negative"),
        (GRID, "1\n2.5 2", Some(2), "not a whole number"),
        (GRID, "1\n2 99999999999999999999999", Some(2), "too large"),
        (GRID, "1\n2 1", Some(2), "too small"),
        (CLASSIC, "three", Some(1), "not a number"),
        (CLASSIC, "3\n4", Some(2), "more than the 1 number expected"),
        (CLASSIC, "10001", Some(1), "too large"),
        (BALLS, "1\n0", Some(2), "too small"),
    ] {
        let error = judge(kind, input).err().expect(input);
        assert_eq!(error.line, line, "{input}");
        assert!(error.cause.contains(cause), "{input}: {error}");
    }
    assert!(judge(GRID, &" ".repeat(JUDGE_LIMIT + 1)).err().unwrap().cause.contains("16 MB"));
}
