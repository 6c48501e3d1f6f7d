//! Every spelling gives the same moves, and a fault in it is found on its line.

use super::{SMALL_GRID, THREE_DISKS, THREE_PEGS_OF_BALLS, TWO_DISKS, report};
use crate::{
    model::{Count, Move, Pegs},
    tests::support::puzzle,
    text::{Verdict, review},
};

/// In a template, `#` is the step and `%` the disk; `%0` counts from 0. `F` and `T` in angle
/// quotes are the pegs, which `name` spells.
fn spell(template: &str, step: usize, next: Move, name: &dyn Fn(u32) -> String) -> String {
    template
        .replace("‹F›", &next.from.map(name).unwrap_or_default())
        .replace("‹T›", &name(next.to))
        .replace('#', &step.to_string())
        .replace("%0", &(next.disk - 1).to_string())
        .replace('%', &next.disk.to_string())
}

fn best_moves(options: &str) -> Vec<Move> {
    puzzle(options).solution().unwrap().moves_after(&Count::ZERO).collect()
}

fn assert_reads(options: &str, list: &str) {
    let review = review(&*puzzle(options), list).unwrap_or_else(|error| panic!("{list}\n{error}"));
    assert_eq!(review.report.verdict, Verdict::Optimal, "{list}\n{:?}", review.report);
    assert_eq!(review.moves, best_moves(options), "{list}");
}

/// Checks the best solution, all but its last move, and one with its third move made twice.
fn assert_template(options: &str, template: &str, name: &dyn Fn(u32) -> String) {
    let list = |moves: &[Move]| -> String {
        (1..).zip(moves).map(|(step, &next)| spell(template, step, next, name) + "\n").collect()
    };
    let mut moves = best_moves(options);
    assert_reads(options, &list(&moves));
    let short = list(&moves[..moves.len() - 1]);
    assert_eq!(report(options, &short).verdict, Verdict::Unfinished, "{short}");
    moves.insert(3, moves[2]);
    assert_eq!(report(options, &list(&moves)).line, Some(4), "{}", list(&moves));
}

#[test]
fn classic_moves_in_any_wording_and_any_naming() {
    let namings = [
        ["A", "B", "C"],
        ["a", "b", "c"],
        ["1", "2", "3"],
        ["0", "1", "2"],
        ["X", "Y", "Z"],
        ["S", "A", "D"],
        ["P1", "P2", "P3"],
        ["left", "middle", "right"],
        ["Source", "Auxiliary", "Destination"],
    ];
    for template in [
        "‹F› ‹T›",
        "‹F›,‹T›",
        "‹F›-‹T›",
        "‹F›->‹T›",
        "‹F› ==> ‹T›",
        "‹F› → ‹T›",
        "‹T› <- ‹F›",
        "('‹F›', '‹T›')",
        "% ‹F› ‹T›",
        "%0 ‹F› ‹T›",
        "#. ‹F›, ‹T›",
        "#) ‹F› to ‹T›",
        "#;%;‹F›;‹T›",
        "% : ‹F› -> ‹T›",
        "[#] ‹F› -> ‹T› (disk %)",
        "Move ‹F› to ‹T›",
        "move ‹F› ‹T›",
        "Move % from ‹F› to ‹T›",
        "Move #: disk % ‹F› --> ‹T›",
        "Move disk %0 from rod ‹F› to rod ‹T›.",
        "MOVE DISC % FROM TOWER ‹F› TO TOWER ‹T›",
        "Move disk % to ‹T› from ‹F›",
        "Move disk % to peg ‹T›",
        "Move a disk from stack ‹F› onto stack ‹T›",
        "Move 1 disk from ‹F› to ‹T›",
        "Step # : Shift first disk from '‹F›' to '‹T›'.",
        "Step #: Move the %th ring from the ‹F› pole to the ‹T› pole",
        "Disk % moves from ‹F› to ‹T›",
        "Take disk % from ‹F› and put it on ‹T›",
        "\u{1b}[32m‹F›\u{1b}[0m -> ‹T›",
        "n=%: ‹F› -> ‹T›",
        "Step # of 15: ‹F› -> ‹T›",
        "> ‹F› -> ‹T› (moves: #)",
        "Move disk % from ‹F› to ‹T› on top of disk 9",
        "Déplacer le disque % de ‹F› vers ‹T›",
        "Scheibe % von ‹F› nach ‹T›",
        "{'to': '‹T›', 'from': '‹F›', 'disk': %}",
    ] {
        for names in namings {
            assert_template("puzzle=classic&disks=4", template, &|peg| names[peg as usize].into());
        }
    }
    for template in ["‹F›‹T›", "‹F› ‹T› %", "src=‹F› dst=‹T›", "from source ‹F› to target ‹T›"]
    {
        assert_template(THREE_DISKS, template, &|peg| Pegs::Lettered(3).name(peg).to_string());
    }
    assert_template("puzzle=classic&disks=5", "‹F› ‹T› %", &|peg| (peg + 1).to_string());
    assert_template(THREE_DISKS, "T‹F› -> T‹T›", &|peg| (peg + 1).to_string());
}

#[test]
fn grid_moves_by_coordinates_in_either_order_and_from_either_origin() {
    let namings: [fn(u32, u32) -> String; 6] = [
        |row, col| format!("{} {}", row + 1, col + 1),
        |row, col| format!("{row},{col}"),
        |row, col| format!("({}, {})", row + 1, col + 1),
        |row, col| format!("[{row}][{col}]"),
        |row, col| format!("(x={col}, y={row})"),
        |row, col| format!("column {} row {}", col + 1, row + 1),
    ];
    for template in
        ["‹F› ‹T›", "% ‹F› ‹T›", "#: ‹F› -> ‹T›", "Move disk %0 from ‹F› to ‹T›", "disk % to ‹T›"]
    {
        for name in namings {
            assert_template("disks=4&rows=2&cols=4", template, &|peg| name(peg / 4, peg % 4));
        }
    }
}

#[test]
fn balls_with_or_without_their_numbers() {
    for template in [
        "‹T›",
        "% ‹T›",
        "ball % -> peg ‹T›",
        "Place ball % on peg ‹T›",
        "Peg ‹T›: ball %",
        "‹T› <- %",
    ] {
        for first in [0, 1] {
            assert_template("puzzle=balls&pegs=4", template, &|peg| (peg + first).to_string());
        }
    }
}

#[test]
fn grid_moves_by_direction_or_route() {
    for list in [
        "1,1 down\n1,1 right\n1,2 down\n2,1 right",
        "1D 2R 2D 1R",
        "1 down\n2 right\n2 down\n1 right",
        "disk 1 down, disk 2 right, disk 2 down, disk 1 right\n4 steps",
        "1 1 down 1 1 right 1 2 down 2 1 right",
        "disk 1 steps down to (2, 1)\ndisk 2 steps right to (1, 2)\n\
         disk 2 steps down to (2, 2)\ndisk 1 steps right to (2, 2)",
        "0 0 D\n0 0 R\n0 1 D\n1 0 R",
        "disk 1 down\ndisk 2 right\ndisk 2 down\ndisk 1 right",
        "(1, 1) ↓ (2, 1)\n(1, 1) → (1, 2)\n(1, 2) ↓ (2, 2)\n(2, 1) → (2, 2)",
        "Disk 1: (1,1) -> (2,1)\nDisk 2: (1,1) -> (1,2) -> (2,2)\nDisk 1: (2,1) -> (2,2)",
        "Grid #1: 4\n\n1 1 2 1\n1 1 1 2\n1 2 2 2\n2 1 2 2",
    ] {
        assert_reads(SMALL_GRID, list);
    }
}

#[test]
fn several_moves_on_a_line() {
    for list in [
        "A->B A->C B->C",
        "A->BA->CB->C",
        "AB AC BC",
        "1 2 1 3 2 3",
        "1 2, 1 3, 2 3",
        "1,2;1,3;2,3;",
        "[(1.0, 2.0), (1.0, 3.0), (2.0, 3.0)]",
        "Moves: [(0, 1), (0, 2), (1, 2)]",
        "[[1, 'A', 'B'], [2, 'A', 'C'], [1, 'B', 'C']]",
        "['Move disk 1 from A to B', 'Move disk 2 from A to C', 'Move disk 1 from B to C']",
        "Move disk 1 from A to BMove disk 2 from A to CMove disk 1 from B to C",
        r#"[{"from":"A","to":"B"},{"from":"A","to":"C"},{"from":"B","to":"C"}]"#,
    ] {
        assert_reads(TWO_DISKS, list);
    }
    assert_reads(
        SMALL_GRID,
        "[((1, 1), (2, 1)), ((1, 1), (1, 2)), ((1, 2), (2, 2)), ((2, 1), (2, 2))]",
    );
    assert_reads("puzzle=balls&pegs=4", "11\n1 2 1 3 3 1 2 4 2 1 3");
    assert_reads(THREE_PEGS_OF_BALLS, "7\n[1, 2, 1, 3, 3, 1, 2]");
}

#[test]
fn tables_in_any_column_order_and_indented_json() {
    assert_reads(TWO_DISKS, "to,from\nB,A\nC,A\nC,B\n3");
    assert_reads(TWO_DISKS, "from\tto\tdisk\n1\t2\t1\n1\t3\t2\n2\t3\t1");
    assert_reads(TWO_DISKS, "move,disk,from,to,note\n1,1,A,B,small\n2,2,A,C,\n3,1,B,C,small");
    assert_reads(SMALL_GRID, "to_row,to_col,from_row,from_col\n2,1,1,1\n1,2,1,1\n2,2,1,2\n2,2,2,1");
    let named = best_moves(TWO_DISKS).into_iter().map(|next| Pegs::Lettered(3).named(next));
    let json = serde_json::to_string_pretty(&named.collect::<Vec<_>>()).unwrap();
    assert_reads(TWO_DISKS, &json);
    assert_eq!(report(TWO_DISKS, &json).notes, [""; 0]);
    assert_eq!(report(TWO_DISKS, &json.replacen('C', "B", 1)).line, Some(7));
}

#[test]
fn text_around_the_moves() {
    for moves in ["1 2\n1 3\n2 3", "A -> B\nA -> C\nB -> C"] {
        for (before, after) in [
            ("3\n", ""),
            ("2\n3\n", "\n\n"),
            ("\u{feff}", "  \r\nTotal moves: 3\r\n"),
            ("Enter number of disks: 2\n", "\nSolved 2 disks in 3 moves."),
            ("Enter the number of disks: ", "\nTotal = 2^2 - 1 = 3"),
            ("Enter number of disks:\n2\n", "\nAnswer: 3"),
            ("Moving 2 disks from A to C:\n", "\nAll disks moved from A to C!"),
            ("Lab 4: moves of the puzzle\n", "\nRecursive call count: 7\nMoves per second: 900"),
            ("Steps for n = 2\n-----\n", "\nTotal time: 12 ms"),
            ("PS C:\\Users\\kim> python hanoi.py 2\n", "\n\nProcess finished with exit code 0"),
            ("Welcome to the Towers of Hanoi!\n", "\nPress any key to continue . . ."),
        ] {
            assert_reads(TWO_DISKS, &format!("{before}{moves}{after}"));
        }
    }
    assert_reads(
        TWO_DISKS,
        "A: [2, 1] B: [] C: []\nA -> B\nA: [2] B: [1] C: []\nA -> C\nB -> C\nPeg C: 2 1",
    );
    assert_reads(
        THREE_PEGS_OF_BALLS,
        "Enter number of pegs: 3\n1\n2\n1\n3\n3\n1\n2\nTotal balls: 7",
    );
}
