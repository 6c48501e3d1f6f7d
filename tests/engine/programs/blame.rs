//! What is said of a program that fails.

use super::{RIGHT, assert_verdict, report};
use crate::text::Verdict::*;

const THREE: &str = "puzzle=classic&disks=3";

/// Where only one of a recursion's lines is wrong, the report names that line or one that it has upset.
#[test]
fn each_order_of_arguments_passes_or_has_a_call_at_fault() {
    let pegs = ["source", "target", "spare"];
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    for (right, line) in [("source, spare, target)", 4), ("spare, target, source)", 6)] {
        for order in orders {
            let arguments = order.map(|index| pegs[index]).join(", ") + ")";
            let source = RIGHT.replace(right, &arguments);
            let printing = source.replace("move(source, target)", "print(source, '->', target)");
            let [moved, printed] = [source, printing].map(|source| report(THREE, &source));
            assert_eq!(moved.verdict == Optimal, arguments == right, "{arguments}");
            if arguments != right {
                assert_eq!(moved.options.as_deref(), Some("puzzle=classic&disks=2"));
                assert!(
                    moved.summary.to_lowercase().contains(&format!("line {line}")),
                    "{}",
                    moved.summary
                );
                assert!(moved.call.is_some());
                assert_eq!((moved.summary, moved.call), (printed.summary, printed.call));
            }
        }
    }
}

#[test]
fn a_move_through_a_helper_is_blamed_on_the_line_of_the_recursion() {
    let source =
        RIGHT.replace("move(", "step(").replace("source, spare, target)", "source, target, spare)");
    let report = assert_verdict(THREE, &(source + "def step(a, b):\n    move(a, b)\n"), Illegal);
    assert_eq!(report.line, Some(5));
    assert!(report.summary.contains("Line 4 took disk 1 to C"), "{}", report.summary);
}

#[test]
fn names_that_say_nothing_are_understood_from_a_right_first_move() {
    let source = "def f(k, a, b, c):
    if k:
        f(k - 1, a, c, b)
        print(a, '->', c)
        f(k - 1, a, b, c)
f(int(input()), 'A', 'B', 'C')";
    let report = assert_verdict(THREE, source, Illegal);
    assert!(report.summary.contains("Line 5 calls f(1, A, B, C)"), "{}", report.summary);
}

#[test]
fn no_call_is_blamed_where_its_duty_is_not_known() {
    let gathers = "def hanoi(n, source, target, spare):
    if n == 0:
        return []
    return hanoi(n - 1, source, target, spare) + [(source, target)] + hanoi(n - 1, spare, target, source)
for a, b in hanoi(int(input()), 'A', 'C', 'B'):
    move(a, b)";
    let yields = "def hanoi(n, source, target, spare):
    if n:
        yield from hanoi(n - 1, source, target, spare)
        yield source, target
for a, b in hanoi(int(input()), 'A', 'C', 'B'):
    move(a, b)";
    for source in [gathers, yields] {
        let report = assert_verdict(THREE, source, Illegal);
        assert_eq!((report.line, report.call), (Some(6), None), "{}", report.summary);
    }
}

#[test]
fn a_harmless_call_for_no_disks_is_not_blamed() {
    let source =
        RIGHT.replace("n == 0", "n <= 0") + "    hanoi(n - 2 * n, source, source, source)\n";
    assert_verdict(THREE, &source, Optimal);
}

#[test]
fn a_fault_that_only_the_puzzle_on_show_has_is_found_there() {
    let source = RIGHT.replace("move(source, target)", "move(source, target if n < 13 else spare)");
    let report = assert_verdict("puzzle=classic&disks=13", &source, Illegal);
    assert_eq!(report.options.as_deref(), Some("puzzle=classic&disks=13"));
    assert_eq!(report.line, Some(5));
}

#[test]
fn a_list_of_moves_for_one_size_does_not_pass() {
    let source = "move('A', 'B')\nmove('A', 'C')\nmove('B', 'C')";
    let report = assert_verdict("puzzle=classic&disks=2", source, Illegal);
    assert!(report.summary.contains("the same for every puzzle"), "{}", report.summary);
}

fn starter(link: &str) -> String {
    super::Terms::read(&super::Options::parse(link)).unwrap().starter()
}

#[test]
fn each_starter_runs_and_does_not_pass() {
    for link in [
        THREE,
        "puzzle=classic&pegs=5",
        "puzzle=classic&from=CCA&to=AAC",
        "disks=6&size=3",
        "puzzle=balls",
    ] {
        for (task, verdict) in [("moves", Unfinished), ("contest", Wrong)] {
            let link = format!("{link}&task={task}");
            assert_verdict(&link, &starter(&link), verdict);
        }
    }
}

#[test]
fn hidden_answers_take_the_sample_out_of_a_starter() {
    let link = "puzzle=classic&disks=3&task=contest";
    assert!(starter(link).contains("# 7"));
    assert!(!starter(&format!("{link}&answers=hidden")).contains('7'));
}

#[test]
fn hidden_answers_give_no_count_and_no_hint() {
    let idle = "def hanoi(n, source, target, spare):\n    go(n, source, spare, target)\n    go(n, spare, target, source)\n";
    let idle = RIGHT.replace("hanoi", "go") + idle;
    let short = "def solve(pegs):\n    for peg in range(pegs):\n        place(peg + 1)";
    for (link, source, secret) in
        [(THREE, &*idle, "minimum of 7"), ("puzzle=balls", short, "still be won")]
    {
        assert!(report(link, source).summary.contains(secret));
        assert!(!report(&format!("{link}&answers=hidden"), source).summary.contains(secret));
    }
}

#[test]
fn a_base_case_that_contradicts_the_rest_has_no_call_blamed() {
    let unnamed = "def hanoi(n, a, b, c):
    if n == 1:
        return move(a, b)
    hanoi(n - 1, a, c, b)
    move(a, c)
    hanoi(n - 1, b, a, c)";
    let named =
        RIGHT.replace("n == 0:\n        return", "n == 1:\n        return move(source, spare)");
    for source in [unnamed, &(named + "hanoi(3, 'A', 'B', 'C')")] {
        assert_eq!(assert_verdict(THREE, source, Illegal).call, None, "{source}");
    }
}

#[test]
fn a_beginners_slip_is_named() {
    let with_base =
        |line: &str| RIGHT.replace("0:\n        return", &format!("1:\n        return {line}"));
    for (link, source, words) in [
        (
            THREE,
            RIGHT.replace("move(source, target)", "print('{source} to {target}')"),
            "is the same",
        ),
        (THREE, with_base("print(source, target)"), "is not played"),
        (THREE, format!("{RIGHT}hanoi(3, 'A', 'B', 'C')"), "order of the pegs"),
        (THREE, format!("{RIGHT}hanoi(3, A, C, B)"), "needs quotes"),
        ("size=3", "def solve(d, r, c):\n    move((0, 0), (0, 1))".into(), "from (1, 1) to (2, 2)"),
    ] {
        let report = report(link, &source);
        let said = report.summary + &report.notes.concat();
        assert!(said.contains(words), "{said}");
    }
}
