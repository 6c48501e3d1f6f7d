use crate::support::hanoi;

#[test]
fn prints_the_number_or_impossible() {
    for (puzzle, count) in [
        ("grid --disks 10 --size 4", "60\n"),
        ("grid --disks 11 --size 4", "impossible\n"),
        ("classic --disks 64", "18446744073709551615\n"),
        ("balls --pegs 25", "337\n"),
    ] {
        assert_eq!(hanoi(&format!("count {puzzle}"), "").answer(), count);
    }
}

#[test]
fn refuses_bad_options() {
    hanoi("count grid --disks -3", "").assert_refused("negative");
    hanoi("count balls --disks 3", "").assert_refused("not an option of balls");
    hanoi("count chess", "").assert_refused("grid, classic, balls");
}
