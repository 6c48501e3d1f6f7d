use crate::support::hanoi;

fn show(arguments: &str) -> String {
    hanoi(&format!("show {arguments}"), "").answer()
}

#[test]
fn prints_the_position_peg_by_peg() {
    let text = show("classic --disks 3 --step 4");
    assert!(text.starts_with("Move 4 of 7. "), "{text}");
    assert!(text.ends_with("\nB: 2 1\nC: 3\n"), "{text}");
    assert_eq!(show("grid --disks 2 --format json"), "{\"1,1\":[2,1]}\n");
    assert_eq!(show("balls --format json"), "{}\n");
    let halfway = show("classic --disks 65 --step 18446744073709551616 --format json");
    assert!(halfway.ends_with(",2,1],\"C\":[65]}\n"), "{halfway}");
}

#[test]
fn refuses_what_it_cannot_show() {
    hanoi("show classic --disks 3 --step 8", "").assert_refused("past the last move");
    hanoi("show grid --view binary --format svg", "").assert_refused("does not apply");
    hanoi("show classic --view graph", "").assert_refused("--format svg");
}

#[test]
fn a_picture_follows_its_options() {
    let svg = |more: &str| show(&format!("classic --disks 3 --step 4 --format svg {more}"));
    let plain = svg("");
    for (option, sign) in [
        ("--caption", ">Move 4 of 7</text>"),
        ("--theme dark", "#161a22"),
        ("--view recursion", "monospace"),
        ("--view recursion --code java", "static void hanoi"),
    ] {
        assert!(svg(option).contains(sign) && !plain.contains(sign), "{option}");
    }
}

#[test]
fn an_impossible_puzzle_shows_where_it_jams() {
    assert!(show("grid --disks 6 --size 3 --format svg").contains("nowhere to park"));
}

#[test]
fn pictures_stay_within_what_pdflatex_takes() {
    for puzzle in [
        "grid --disks 10 --size 4 --step 22",
        "grid --disks 6 --size 3",
        "grid --disks 9802 --size 100 --step 900000",
        "grid --disks 998002 --size 1000 --step 900000000",
        "classic --disks 4 --step 5 --view recursion",
        "classic --disks 4 --step 5 --view graph",
        "classic --disks 64 --step 99999 --view binary",
        "classic --disks 10000 --step 99999",
        "balls --step 7",
        "balls --pegs 1000 --step 500000",
    ] {
        let tikz = show(&format!("{puzzle} --format tikz --caption"));
        let unmapped: String = tikz.chars().filter(|c| !c.is_ascii()).collect();
        assert_eq!(unmapped, "", "{puzzle}");
        assert!(tikz.len() < 300_000, "{puzzle}: {} bytes", tikz.len());
    }
}

#[test]
fn prints_the_proof_or_one_of_its_steps() {
    let proof = show("grid --disks 10 --size 4 --view why");
    assert!(proof.starts_with("0. The rules.") && proof.contains("\n10. Which puzzles"), "{proof}");
    assert!(show("grid --why 4 --format svg --caption").contains("Each diagonal spares one peg."));
    assert_eq!(show("grid --view why --step 4"), show("grid --why 4"));
    hanoi("show grid --why 11", "").assert_refused("from 0 to 10");
}

#[test]
fn a_tag_holds_a_still_of_bounded_size() {
    let tag = show("classic --disks 3 --step 4 --format html");
    assert!(tag.starts_with("<hanoi-player disks=\"3\" puzzle=\"classic\" step=\"4\">\n"), "{tag}");
    assert!(tag.contains(">Move 4 of 7. ") && tag.ends_with("\n</hanoi-player>\n"), "{tag}");
    for puzzle in [
        "grid --disks 362 --size 20 --step 6000",
        "grid --disks 998002 --size 1000 --step 900000000",
        "classic --disks 7 --step 30 --view graph",
        "balls --pegs 50 --step 1000",
    ] {
        let tag = show(&format!("{puzzle} --format html"));
        assert!(tag.contains("<svg") && tag.len() < 42_000, "{puzzle}: {} bytes", tag.len());
    }
}
