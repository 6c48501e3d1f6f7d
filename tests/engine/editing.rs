//! Typing in a form, and links that are mistyped or cut off.

use crate::{
    options::Options,
    player::{Player, editing::edit, salvage::salvage},
    puzzles,
};

fn edited_link(link: &str, typed: &str) -> Option<String> {
    let edited = edit(&Options::parse(link), &Options::parse(typed)).unwrap();
    edited.link.map(|link| link.to_string())
}

fn refused(link: &str, typed: &str) -> Vec<String> {
    let edited = edit(&Options::parse(link), &Options::parse(typed)).unwrap();
    assert!(edited.link.is_none());
    edited.refusals.into_iter().map(|refusal| refusal.option).collect()
}

#[test]
fn the_same_puzzle_in_other_words_changes_nothing() {
    for typed in ["disks=1,000", "disks=01000", "rows=40", "order=single"] {
        assert_eq!(refused("disks=1000&size=40&step=9", typed), [""; 0], "{typed}");
    }
}

#[test]
fn an_edit_keeps_the_options_that_still_make_sense() {
    for (link, typed, expected) in [
        (
            "size=30&speed=5&zoom=2&step=9",
            "order=convoy",
            "grid&size=30&order=convoy&speed=5&zoom=2",
        ),
        ("size=30&speed=5&zoom=2", "size=31", "grid&size=31&speed=5"),
        ("disks=900&size=40&speed=9000", "disks=2", "grid&disks=2&size=40"),
        ("size=4", "size=&rows=3", "grid&rows=3&cols=4"),
        ("puzzle=classic&view=binary&theme=dark", "pegs=4", "classic&pegs=4&theme=dark"),
        ("puzzle=classic&from=CCA&to=AAC", "disks=4", "classic&disks=4&from=CCAA&to=AACC"),
        ("puzzle=classic&disks=3&from=BCA&to=C", "disks=2", "classic&disks=2&from=BC&to=C"),
        ("puzzle=classic&from=CCA&to=AAC", "pegs=4", "classic&disks=3&pegs=4"),
        ("puzzle=classic&from=CCA", "rule=cyclic", "classic&disks=3&rule=cyclic"),
    ] {
        assert_eq!(edited_link(link, typed), Some(format!("puzzle={expected}")), "{link}");
    }
}

#[test]
fn every_bad_field_is_refused_and_no_other() {
    assert_eq!(refused("size=8", "disks=1e3&size=1"), ["disks", "size"]);
    assert_eq!(refused("puzzle=classic", "disks=x&from=Z"), ["from", "disks"]);
    assert_eq!(refused("puzzle=classic&pegs=5&to=E", "pegs=x"), ["pegs"]);
}

#[test]
fn plus_and_minus_go_to_the_next_number() {
    for (typed, option, is_up, expected) in [
        ("disks=2.5", "disks", true, "disks=3"),
        ("disks=2.5", "disks", false, "disks=2"),
        ("disks=-4", "disks", true, "disks=1"),
        ("disks=2,000,000", "disks", false, "disks=1000000"),
        ("disks=ten", "disks", true, "disks=14"),
        ("", "size", true, "rows=3&cols=14"),
        ("", "size", false, "rows=2&cols=12"),
    ] {
        let link = Options::parse("disks=13&rows=2&cols=13");
        let kind = puzzles::kind(&link).unwrap();
        assert_eq!(kind.nudge(&link, &Options::parse(typed), option, is_up).to_string(), expected);
    }
}

#[test]
fn a_link_loses_only_what_is_wrong_with_it() {
    for (link, kept) in [
        ("disks=37&size=8&theme=blue&step=222", "disks=37&size=8&step=222"),
        ("disks=37&size=8&disks=38", "disks=37&size=8"),
        ("disks=0&size=8", "size=8"),
        ("size=8&utm_source=mail", "size=8"),
        ("mode=try&attempt=0_1-2_1-", "mode=try&attempt=0_1-2"),
        ("mode=try&attempt=0_9-1_1-2_1-4", "mode=try"),
    ] {
        let salvaged = salvage(Options::parse(link));
        assert_eq!((salvaged.link.to_string().as_str(), salvaged.omissions.len()), (kept, 1));
    }
}

#[test]
fn a_link_opens_wherever_it_is_cut_off() {
    let link = "puzzle=classic&disks=3&mode=try&attempt=3_2-3_2-1~4";
    for end in 0..=link.len() {
        let salvaged = salvage(Options::parse(&link[..end]));
        let player = Player::new(&salvaged.link).unwrap();
        assert!(end < "puzzle=classic&disks=3".len() || player.puzzle().disks() == 3);
    }
}
