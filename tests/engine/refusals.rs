//! What is refused, and in which words.

use crate::{
    options::Options,
    puzzles,
    tests::support::{count, puzzle},
};

#[test]
fn bad_options_are_refused_by_name() {
    for (options, name, cause) in [
        ("puzzle=chess", "puzzle", "grid, classic or balls"),
        ("disks=0", "disks", "too small"),
        ("disks=1000001", "disks", "too large"),
        ("disks=99999999999999999999999", "disks", "too large"),
        ("disks=-3", "disks", "negative"),
        ("disks=2.5", "disks", "not a whole number"),
        ("disks=", "disks", "empty"),
        ("disks=3&disks=4", "disks", "twice"),
        ("size=3&rows=4", "size", "rows or cols"),
        ("pegs=4", "pegs", "not an option of grid"),
        ("puzzle=balls&disks=4", "disks", "not an option of balls"),
        ("puzzle=classic&pegs=4&rule=cyclic", "rule", "three pegs"),
        ("puzzle=classic&to=D", "to", "A to C"),
        ("puzzle=classic&disks=4&from=ABC", "from", "3 letters"),
        ("puzzle=classic&pegs=4&from=ABCD", "from", "pegs=3"),
        ("puzzle=classic&rule=adjacent&to=ABCA", "to", "rule=any"),
    ] {
        let error = puzzles::build(&Options::parse(options)).err().expect(options);
        assert_eq!(error.option, name, "{options}");
        assert!(error.message.contains(cause), "{options}: {error}");
    }
}

#[test]
fn case_spaces_and_digit_groups_do_not_matter() {
    assert_eq!(count("#Puzzle=GRID& disks = 9,802 &SIZE=100"), count("disks=9802&size=100"));
    assert_eq!(count("puzzle=classic&from=c c a&to=aac"), Some(5u32.into()));
}

#[test]
fn the_referee_names_the_rule_that_a_move_breaks() {
    for (options, moves, rule) in [
        ("", "1,2>1,3", "no disk on (1, 2)"),
        ("", "1,1>2,2", "one peg right or down"),
        ("", "1,1>1,2 1,2>1,3 1,3>2,1", "one peg right or down"),
        ("", "1,1>1,2 1,1>1,2", "only the start and the goal"),
        ("size=2", "1,1>1,2 1,2>2,2 1,1>1,2 1,2>2,2", "Disk 2 cannot go on the smaller disk 1"),
        ("puzzle=classic", "A>B A>B", "smaller disk 1 on B"),
        ("puzzle=classic", "A>A", "already on A"),
        ("puzzle=classic&rule=adjacent", "A>C", "neighbouring"),
        ("puzzle=classic&rule=cyclic", "A>B B>A", "from B to A"),
        ("puzzle=balls", ">1 >1", "1 + 2 = 3, which is not a square"),
        ("puzzle=balls", ">1 1>2", "stays"),
    ] {
        let puzzle = puzzle(options);
        let mut position = puzzle.start();
        let results = moves.split(' ').map(|pair| {
            let (from, to) = pair.split_once('>').unwrap();
            puzzle.play(&mut position, puzzle.pegs().find(from), puzzle.pegs().find(to).unwrap())
        });
        let mut results: Vec<_> = results.collect();
        let reason = results.pop().unwrap().unwrap_err().to_string();
        assert!(reason.contains(rule) && results.iter().all(Result::is_ok), "{moves}: {reason}");
    }
}
