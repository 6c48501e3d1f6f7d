//! What a reload and the history keep.

use crate::{
    options::Options,
    player::visit::{leaves_behind, resumed, with_waiting_work},
};

#[test]
fn a_reload_keeps_the_viewers_place_and_work_and_the_authors_choices() {
    for (authored, left, expected) in [
        (
            "why=3&why-range=3-5&theme=dark",
            "why=none&why-range=3-5&mode=try&attempt=0_1-2",
            Some("theme=dark&why-range=3-5&mode=try&attempt=0_1-2&why=none"),
        ),
        ("disks=2&best=0-3x3", "disks=3&best=2-3x3", Some("disks=3&best=2-3x3")),
        ("answers=hidden&step=2", "answers=shown&step=20", Some("answers=hidden&step=2")),
        ("disks=2", "disks=3&step=1", None),
        ("autoplay", "autoplay&step=4", None),
    ] {
        let link = resumed(&Options::parse(authored), &Options::parse(left));
        assert_eq!(link.map(|it| it.to_string()), expected.map(|it| format!("puzzle=grid&{it}")));
    }
}

#[test]
fn an_entry_is_added_exactly_when_work_would_be_gone() {
    for (before, after, is_added) in [
        ("attempt=0_1-2", "attempt=0_1-2_2-3", false),
        ("attempt=0_1-2_2-3", "attempt=0_1-2_2-3~0", false),
        ("attempt=0_1-2_s1-2-3_n1", "attempt=0_1-2_h2-3_n1", false),
        ("attempt=0_1-2_2-3~1", "attempt=0_1-2_2-5", true),
        ("attempt=0_1-2_n1", "attempt=4_n1", true),
        ("attempt=0_1-2", "", true),
        ("seed=1&responses=~2", "seed=1&responses=_4~2", false),
        ("seed=1&responses=_4~3", "seed=1&responses=7_4_1~3", false),
        ("seed=1&responses=7_4~3", "seed=1&responses=7~2", true),
        ("seed=1&responses=4~2", "seed=2&responses=4~2", true),
        ("disks=4", "disks=5", true),
    ] {
        let links = [before, after].map(Options::parse);
        assert_eq!(leaves_behind(&links[0], &links[1]), is_added, "{before} {after}");
    }
}

#[test]
fn going_back_to_another_mode_brings_the_work_along() {
    let left = Options::parse("mode=quiz&seed=1&responses=4~2&attempt=4_1-2");
    for (entry, expected) in [
        ("step=3", "step=3&attempt=4_1-2&seed=1&responses=4~2"),
        ("mode=try&attempt=0_1-2", "mode=try&attempt=0_1-2&seed=1&responses=4~2"),
        ("disks=4", "disks=4"),
    ] {
        assert_eq!(with_waiting_work(Options::parse(entry), &left).to_string(), expected);
    }
}

#[test]
fn an_earlier_entry_of_the_same_work_gets_what_was_added_since() {
    let left = Options::parse("seed=1&responses=4_7~3");
    for (entry, expected) in [
        ("mode=quiz&seed=1&responses=4~2", "mode=quiz&seed=1&responses=4_7~3"),
        ("mode=quiz&seed=1&responses=4_7_9~4", "mode=quiz&seed=1&responses=4_7_9~4"),
        ("mode=quiz&seed=2&responses=4~2", "mode=quiz&seed=2&responses=4~2"),
        ("mode=quiz&attempt=0_1-2&seed=1", "mode=quiz&attempt=0_1-2&seed=1&responses=4_7~3"),
    ] {
        assert_eq!(with_waiting_work(Options::parse(entry), &left).to_string(), expected);
    }
}
