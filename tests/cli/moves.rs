use crate::support::{finish, hanoi, spawn};
use std::io::Read;

#[test]
fn prints_any_stretch_of_the_list() {
    assert_eq!(hanoi("moves classic --disks 2 --format plain", "").answer(), "1 2\n1 3\n2 3\n");
    assert_eq!(
        hanoi("moves classic --disks 65 --skip 18446744073709551615 --take 1", "").answer(),
        "Move disk 65 from A to C.\n"
    );
    assert_eq!(hanoi("moves balls --skip 10 --take 5 --format plain", "").answer(), "3\n");
    assert_eq!(hanoi("moves balls --skip 11", "").answer(), "");
    assert_eq!(hanoi("moves balls --take 0", "").answer(), "");
}

#[test]
fn refuses_a_stretch_that_does_not_exist() {
    hanoi("moves balls --skip 12 --format csv", "").assert_refused("past the last move");
    hanoi("moves balls --take -1", "").assert_refused("negative");
}

#[test]
fn an_impossible_puzzle_has_no_moves() {
    let run = hanoi("moves grid --disks 6 --size 3", "");
    assert_eq!((run.status, &*run.out), (1, ""));
    assert!(run.err.starts_with("hanoi: "), "{}", run.err);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn("moves classic --disks 100");
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    assert_eq!(finish(child).answer(), "");
}
