use crate::support::{hanoi, save, utf16};
use serde_json::{Value, json};
use std::fs::File;

#[test]
fn what_moves_writes_is_optimal() {
    for puzzle in ["grid --disks 10 --size 4", "classic --disks 9 --pegs 4", "balls --pegs 9"] {
        for format in ["text", "plain", "csv", "json"] {
            let list = hanoi(&format!("moves {puzzle} --format {format}"), "").answer();
            let verdict = hanoi(&format!("check {puzzle}"), utf16(&list)).answer();
            assert!(verdict.starts_with("Optimal: "), "{puzzle} {format}: {verdict}");
        }
    }
}

#[test]
fn the_status_says_whether_the_list_solves_the_puzzle() {
    for (list, status) in [("AC", 0), ("AB BC", 0), ("AB", 1), ("BC", 1), ("", 1)] {
        let run = hanoi("check classic --disks 1", list);
        assert_eq!((run.status, run.out.lines().count(), &*run.err), (status, 1, ""), "{list}");
    }
    hanoi("check classic --disks 1", "A ->").assert_refused("Line 1");
    hanoi("check classic --disks many", "AC").assert_refused("not a number");
}

#[test]
fn marks_a_class_and_goes_on_past_an_unreadable_file() {
    save("ann.txt", "1 3\n");
    save("cy.txt", "A -> B\nA -> C\n");
    let command = "check classic --disks 1 ann.txt bo.txt cy.txt";

    let run = hanoi(command, "");
    let openings = ["ann.txt: Optimal", "bo.txt: Not judged", "cy.txt: Illegal at line 2"];
    assert_eq!((run.status, run.out.lines().count()), (2, 3));
    assert!(run.out.lines().zip(openings).all(|(line, it)| line.starts_with(it)), "{}", run.out);
    assert!(run.err.contains("bo.txt: It cannot be read"), "{}", run.err);

    let out = hanoi(&format!("{command} --format json"), "").out;
    let marks: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let fields = |mark: &Value| json!([mark["file"], mark["verdict"], mark["error"].is_object()]);
    assert_eq!(
        marks.iter().map(fields).collect::<Value>(),
        json!([
            ["ann.txt", "optimal", false],
            ["bo.txt", null, true],
            ["cy.txt", "illegal", false]
        ])
    );
}

#[test]
fn refuses_a_file_past_the_limit() {
    let path = save("huge.txt", "");
    File::create(&path).unwrap().set_len(128_000_001).unwrap();
    hanoi("check classic huge.txt", "").assert_refused("limit of 128 MB");
    std::fs::remove_file(path).unwrap();
}
