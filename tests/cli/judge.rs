use crate::support::{hanoi, save, utf16};

#[test]
fn reads_standard_input_or_a_file() {
    let (input, output) = ("2\r\n2 2\r\n100 8\r\n", "Grid #1: 4\n\nGrid #2: impossible\n\n");
    assert_eq!(hanoi("judge grid", input).answer(), output);
    save("contest.in", utf16(input));
    assert_eq!(hanoi("judge grid contest.in", "").answer(), output);
}

#[test]
fn only_the_classic_puzzle_lists_its_moves() {
    assert_eq!(hanoi("judge classic --moves", "2").answer(), "3\n1 2\n1 3\n2 3\n");
    hanoi("judge balls --moves", "1 4").assert_refused("not an option");
}

#[test]
fn a_late_fault_leaves_no_partial_output() {
    hanoi("judge grid", "2\n2 2\n5 x").assert_refused("Line 3");
    hanoi("judge grid nowhere.in", "").assert_refused("nowhere.in: It cannot be read");
}
