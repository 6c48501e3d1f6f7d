//! Writing moves as text.

use crate::{
    model::{Count, Listed},
    tests::support::{FORMATS, puzzle, random_up_to, written},
    text::{Format, write_moves},
};
use std::io::ErrorKind;

fn window(options: &str, skip: &Count, take: u32, format: Format) -> String {
    let puzzle = puzzle(options);
    written(&*puzzle, &*puzzle.solution().unwrap(), (skip, Some(&take.into())), format)
}

#[test]
fn each_format_spells_each_puzzle() {
    let first_moves =
        |options| FORMATS.map(|format| window(options, &Count::ZERO, 1, format)).concat();
    assert_eq!(
        first_moves("disks=2&size=2"),
        "Move disk 1 from (1, 1) to (2, 1).\n1 1 2 1\nmove,disk,from,to\n1,1,\"1,1\",\"2,1\"\n\
         {\"disk\":1,\"from\":\"1,1\",\"to\":\"2,1\"}\n"
    );
    assert_eq!(
        first_moves("puzzle=classic&disks=1"),
        "Move disk 1 from A to C.\n1 3\nmove,disk,from,to\n1,1,A,C\n{\"disk\":1,\"from\":\"A\",\"to\":\"C\"}\n"
    );
    assert_eq!(
        first_moves("puzzle=balls"),
        "Move ball 1 onto peg 1.\n1\nmove,disk,from,to\n1,1,,1\n{\"disk\":1,\"from\":null,\"to\":\"1\"}\n"
    );
}

#[test]
fn reused_runs_give_the_same_text_as_move_by_move() {
    let mut random = fastrand::Rng::with_seed(5);
    for variant in [
        "disks=16",
        "disks=200",
        "disks=40&rule=adjacent",
        "disks=40&rule=cyclic",
        "disks=500&pegs=5",
    ] {
        let options = format!("puzzle=classic&{variant}");
        let puzzle = puzzle(&options);
        let solution = puzzle.solution().unwrap();
        for format in [Format::Text, Format::Plain, Format::Json] {
            let (skip, take) =
                (random_up_to(&mut random, &solution.count()), random.u32(..150_000));
            let moves = solution.moves_after(&skip).take(take as usize).collect();
            let one_by_one = written(
                &*puzzle,
                &Listed::new(puzzle.start(), moves),
                (&Count::ZERO, None),
                format,
            );
            assert!(
                window(&options, &skip, take, format) == one_by_one,
                "{options}: {take} after {skip}"
            );
        }
    }
}

#[test]
fn move_numbers_pass_any_machine_word_and_any_power_of_ten() {
    let options = "puzzle=classic&disks=70";
    let table = window(options, &(u64::MAX - 1).into(), 2, Format::Csv);
    assert_eq!(
        table,
        "move,disk,from,to\n18446744073709551615,1,B,C\n18446744073709551616,65,A,B\n"
    );
    let table = window(options, &(10u128.pow(20) - 1).into(), 1, Format::Csv);
    assert!(table.contains("\n100000000000000000000,21,"), "{table}");
}

#[test]
fn an_endless_list_stops_when_the_output_does() {
    let puzzle = puzzle("puzzle=classic&disks=100");
    for format in FORMATS {
        let full = &mut &mut [0; 100][..];
        let result =
            write_moves(&*puzzle, &*puzzle.solution().unwrap(), (&Count::ZERO, None), format, full);
        assert_eq!(result.unwrap_err().kind(), ErrorKind::WriteZero);
    }
}
