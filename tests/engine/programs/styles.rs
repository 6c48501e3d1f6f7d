//! Right programs for every puzzle, however they are written and saved.

use super::{RIGHT, assert_verdict, outcome};
use crate::text::{
    Verdict::*,
    program::{pack, unpack},
};

const GRID: &str = "def solve(disks, rows, cols):
    def walk(at, to):
        while at != to:
            step = (at[0] + 1, at[1]) if at[0] < to[0] else (at[0], at[1] + 1)
            move(at, step)
            at = step
    def across(at, to):
        walk(at, (at[0], to[1]))
        walk((at[0], to[1]), to)
    spots = [(r, c) for r in range(rows, 1, -1) for c in range(cols - 1, 0, -1)]
    if disks > len(spots) + 1:
        return
    spots = sorted(spots[: disks - 1], key=lambda it: (it[1], -it[0]))
    for spot in spots:
        across((1, 1), spot)
    across((1, 1), (rows, cols))
    for spot in reversed(spots):
        across(spot, (spot[0], cols))
        walk((spot[0], cols), (rows, cols))
";

const BALLS: &str = "import math
def solve(pegs):
    tops = [0] * pegs
    for ball in range(1, 10**9):
        fits = [i for i, top in enumerate(tops) if not top or math.isqrt(top + ball) ** 2 == top + ball]
        if not fits:
            return
        tops[fits[0]] = ball
        place(fits[0] + 1)
";

/// Breadth first, so it is right under any rule and between any positions.
fn search(allowed: &str) -> String {
    format!(
        "def hanoi(n, source, target, spare=None):
    start, goal = (source * n)[:n], (target * n)[:n]
    ways = {{start: []}}
    queue = [start]
    for now in queue:
        for a, b in '{allowed}'.split():
            if a in now and (b not in now or now.index(a) < now.index(b)):
                then = now.replace(a, b, 1)
                if then not in ways:
                    ways[then] = ways[now] + [(a, b)]
                    queue.append(then)
    for a, b in ways[goal]:
        move(a, b)"
    )
}

#[test]
fn every_puzzle_and_variant_can_be_solved() {
    let any = search("AB BA AC CA BC CB");
    for (link, source) in [
        ("disks=10&size=4", GRID),
        ("disks=4&rows=2&cols=5", GRID),
        ("disks=6&size=3", GRID),
        ("puzzle=balls&pegs=9", BALLS),
        ("puzzle=balls&pegs=9", &BALLS.replace("place(", "print('ball', ball, 'on peg', ")),
        ("puzzle=classic&from=B&to=A", RIGHT),
        ("puzzle=classic&disks=0", RIGHT),
        ("puzzle=classic&disks=64", RIGHT),
        ("puzzle=classic&from=CCAB&to=AACA", &any),
        ("puzzle=classic&rule=cyclic&disks=3", &search("AB BC CA")),
        ("puzzle=classic&rule=adjacent&disks=3", &search("AB BA BC CB")),
        ("puzzle=classic&pegs=4&disks=4", &search("AB BA AC CA BC CB AD DA BD DB CD DC")),
    ] {
        assert_verdict(link, source, Optimal);
    }
    assert_verdict("puzzle=classic&pegs=4", RIGHT, Solved);
    assert_verdict("puzzle=classic&rule=adjacent", RIGHT, Illegal);
}

#[test]
fn a_script_is_tried_on_other_sizes_however_it_gets_its_own() {
    let printing =
        RIGHT.replace("move(source, target)", "print(f'Move disk {n} from {source} to {target}')");
    for ending in [
        "hanoi(3, 'A', 'C', 'B')",
        "k = 3\nhanoi(k, 1, 3, 2)\nprint(2**k - 1, 'moves')",
        "def main():\n    hanoi(int(input('How many? ')), 'A', 'C', 'B')\nif __name__ == '__main__':\n    main()",
        "def main():\n    hanoi(source='A', target='C', spare='B', n=2)",
        "import sys\nhanoi(int(sys.stdin.buffer.readline()), 'left', 'right', 'middle')\nsys.exit()",
        "hanoi(4, 'A', 'C', 'B')\ninput('Press Enter')",
        "hanoi(3, 'ruler', 'pen', 'glue')",
        "print(hanoi(3, 'P1', 'P3', 'P2'))",
        "n, a, b, c = [int(input()) for _ in range(4)]\nhanoi(n, a, c, b)",
        "n, a, b = map(int, input().split())\nhanoi(n, a, b, 6 - a - b)",
        "def count(n):\n    return n and 2 * count(n - 1) + 1\ncount(2)\ncount(3)\nhanoi(3, 1, 3, 2)",
        "for k in [1]:\n    pass\nhanoi(1, 'A', 'C', 'B')\nprint()\nhanoi(3, 'A', 'C', 'B')",
    ] {
        let report =
            assert_verdict("puzzle=classic&disks=5", &format!("{printing}{ending}"), Optimal);
        assert_eq!(report.moves, 31);
    }
    assert_verdict("puzzle=classic", &format!("{printing}hanoi(3, 'A', 'B', 'C')"), Elsewhere);
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    for source in [format!("\u{feff}{}", RIGHT.replace('\n', "\r\n")), RIGHT.replace('\n', "\r")] {
        assert_verdict("puzzle=classic", &source, Optimal);
    }
}

#[test]
fn output_that_has_no_moves_gets_no_verdict() {
    let pictures = "def hanoi(n, source, target, spare):\n    print([[n], [], []])";
    assert!(outcome("puzzle=classic", pictures).report.is_err());
}

#[test]
fn a_contest_program_is_tested_on_every_case() {
    let right =
        "for _ in range(int(input())):\n    n = int(input())\n    print((n + 1) ** 2 // 2 - 1)";
    let link = "puzzle=balls&task=contest";
    assert_verdict(link, right, Accepted);
    let wrong = assert_verdict(link, &right.replace("- 1", "- 1 + (n == 37)"), Wrong);
    assert_eq!(wrong.options.as_deref(), Some("puzzle=balls&pegs=37"));
    let crashed = assert_verdict(link, &right.replace("- 1", "- 1 + 0 // (n - 9)"), Crashed);
    assert_eq!((crashed.line, crashed.options.as_deref()), (Some(3), Some("puzzle=balls&pegs=9")));
}

#[test]
fn a_packed_program_opens_whole_or_not_at_all() {
    // As a result was handed in.
    assert_eq!(unpack("eNpLzCtWsFUwMeICAA2CAjA").as_deref(), Ok("ans = 42\n"));
    let packed = pack(RIGHT);
    assert_eq!(unpack(&packed).as_deref(), Ok(RIGHT));
    assert!((0..packed.len()).all(|end| unpack(&packed[..end]).is_err()));
    assert!(unpack(&pack(&" ".repeat(1_000_000))).is_err());
}

#[test]
fn only_the_size_is_replaced() {
    let looping = "n = 3
pegs = {'A': list(range(n, 0, -1)), 'B': [], 'C': []}
ring = 'ABC' if n % 2 == 0 else 'ACB'
for step in range(1, 2**n):
    disk = 1
    while step % 2**disk == 0:
        disk += 1
    a = next(name for name in pegs if disk in pegs[name])
    b = ring[(ring.index(a) + (1 if disk % 2 else 2)) % 3]
    pegs[b].append(pegs[a].pop())
    print(a, '->', b)";
    assert_verdict("puzzle=classic&disks=5", looping, Optimal);
}

#[test]
fn the_function_that_moves_is_called_wherever_it_stands() {
    let source = RIGHT.replace("hanoi", "tower") + "def count(n):\n    return 2**n - 1\n";
    assert_verdict("puzzle=classic", &source, Optimal);
    assert_verdict("puzzle=classic", &source.replace("n == 0", "n == 1"), Unfinished);
    let gathering = "def hanoi(n, a, b, c):
    return hanoi(n - 1, a, c, b) + [(a, b)] + hanoi(n - 1, c, b, a) if n else []
hanoi(2, 'A', 'C', 'B')
for a, b in hanoi(3, 'A', 'C', 'B'):
    print(a, '->', b)";
    assert_verdict("puzzle=classic", gathering, Optimal);
}

#[test]
fn a_crash_that_comes_from_how_a_program_is_started_is_no_verdict() {
    let keeping = RIGHT.replace("move(", "pegs[target].append(pegs[source].pop())\n    print(");
    let three = keeping + "pegs = {'A': [3, 2, 1], 'B': [], 'C': []}\nhanoi(3, 'A', 'C', 'B')";
    assert_verdict("puzzle=classic&disks=3", &three, Optimal);
    assert!(outcome("puzzle=classic&disks=5", &three).report.is_err());
    assert_verdict("puzzle=classic&disks=5", &three.replace("[3, 2, 1]", "[]"), Crashed);
    let naming = format!("{RIGHT}hanoi(int(input()), input(), input(), input())");
    assert!(outcome("puzzle=classic", &naming).report.is_err());
}
