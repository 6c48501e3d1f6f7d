//! Zoom, pan and the pointer, judged by what the picture shows.

use super::survey::{DESKTOP, PHONE, Survey, shown};
use crate::{
    player::{Command, Player, pointer::PointerPhase},
    scene::{Point, Size, point},
};

const LARGE: &str = "disks=9802&size=100&step=500000";

fn zoomed(link: &str, size: Size, presses: usize) -> Player {
    let mut player = shown(link, size);
    (0..presses).for_each(|_| drop(player.command(Command::ZoomIn)));
    player
}

fn disk(player: &mut Player, disk: u32) -> Point {
    Survey::of(player.scene()).disk(disk).expect("the disk is in view")
}

fn moved_disk(player: &mut Player) -> Option<Point> {
    Survey::of(player.scene()).disk(player.playback().latest_move()?.disk)
}

fn drag(player: &mut Player, from: Point, to: Point) {
    player.point(PointerPhase::Press, from);
    player.point(PointerPhase::Move, to);
    player.point(PointerPhase::Release, to);
    player.point(PointerPhase::Leave, to);
}

#[test]
fn a_pinch_follows_the_next_move_and_a_pan_does_not() {
    let mut player = shown(LARGE, DESKTOP);
    let corner = point(DESKTOP.width * 0.7, 60.0);
    player.point(PointerPhase::Move, corner);
    player.pinch(8.0, corner);
    assert!(moved_disk(&mut player).is_none() && player.status().follows);
    player.command(Command::Next);
    player.advance(u32::MAX);
    assert!(moved_disk(&mut player).is_some());
    let mut unpointed = shown(&player.link().to_string(), DESKTOP);
    assert_eq!(player.scene().shapes.len(), unpointed.scene().shapes.len(), "no label stays");

    drag(&mut player, corner, point(100.0, 300.0));
    player.pinch(0.9, corner);
    player.command(Command::Next);
    assert!(!player.status().follows);
}

#[test]
fn a_zoomed_board_follows_the_move() {
    assert!(moved_disk(&mut zoomed("puzzle=balls&pegs=50&step=1299", DESKTOP, 2)).is_some());
    for (size, presses) in [(DESKTOP, 3), (PHONE, 5)] {
        let mut player = zoomed(LARGE, size, presses);
        for step in (500_000..500_250).chain((1..1_940_796).step_by(19_997)) {
            player.seek(&step.to_string()).unwrap();
            assert!(moved_disk(&mut player).is_some(), "{step} {size:?}");
            let moved = player.playback().latest_move().unwrap().disk;
            assert!(Survey::of(player.scene_at(player.playback(), size)).disk(moved).is_some());
        }
    }
}

#[test]
fn the_pegs_keep_still_for_most_moves() {
    let mut player = zoomed(LARGE, DESKTOP, 3);
    let mut rows = Vec::new();
    for step in 500_000..500_035 {
        player.seek(&step.to_string()).unwrap();
        let survey = Survey::of(player.scene());
        let axes = survey.texts().filter(|(text, ..)| text.len() <= 2);
        rows.push(axes.map(|(_, at, _)| at).collect::<Vec<_>>());
    }
    rows.dedup();
    assert!((2..=6).contains(&rows.len()), "{}", rows.len());
}

#[test]
fn a_pan_ends_the_following_and_a_link_restores_either() {
    for (link, presses) in [(LARGE, 3), ("disks=998002&size=1000&step=700000000", 9)] {
        let mut player = zoomed(link, DESKTOP, presses);
        let followed = moved_disk(&mut player).unwrap();
        let restored =
            |player: &Player| moved_disk(&mut shown(&player.link().to_string(), DESKTOP));
        assert_eq!(restored(&player), Some(followed));

        drag(&mut player, point(400.0, 200.0), point(406.0, 205.0));
        assert!(player.status().follows);
        drag(&mut player, point(400.0, 200.0), point(437.0, 187.0));
        assert!(!player.status().follows);
        for panned in [moved_disk(&mut player), restored(&player)] {
            assert!((panned.unwrap() - followed - point(37.0, -13.0)).length() < 0.2);
        }
        player.command(Command::Follow);
        assert_eq!(moved_disk(&mut player), Some(followed));
        player.command(Command::Last);
        assert!(player.status().follows);
    }
}

#[test]
fn a_link_with_a_centre_keeps_it() {
    let mut player = shown(&format!("{LARGE}&zoom=4,0.25,0.75"), DESKTOP);
    player.command(Command::Next);
    assert_eq!(player.link().get("zoom"), Some("4,0.25,0.75"));
    let survey = Survey::of(player.scene());
    let (_, row, _) = survey.texts().find(|(text, ..)| *text == "76").unwrap();
    assert!((row.y - DESKTOP.height / 2.0).abs() < 16.0 && !player.status().follows);
}

#[test]
fn any_zoomed_board_can_be_zoomed_out() {
    for link in ["disks=150&size=14&step=1500&zoom=3.346,0.327,0.255", "disks=5&zoom=3"] {
        let mut player = shown(link, Size { width: 1400.0, height: 800.0 });
        for _ in 0..2 {
            assert!(player.is_zoomable() && player.status().zoomed);
            player.command(Command::ZoomOut);
        }
        assert_eq!(player.link().get("zoom"), None);
    }
}

#[test]
fn a_disk_dropped_on_top_of_the_goal_tower_wins() {
    for size in [DESKTOP, PHONE] {
        for above in [0.0, 12.0, 20.0] {
            let mut player = shown("disks=10&size=4&step=59&mode=try", size);
            let (from, tower) = (disk(&mut player, 1), disk(&mut player, 2));
            drag(&mut player, from, tower.raised(above));
            assert!(player.puzzle().is_goal(&player.position()), "{size:?} {above}");
        }
    }
}

#[test]
fn a_tower_is_picked_up_by_any_of_its_disks() {
    for link in ["disks=5&size=3", "puzzle=classic&disks=5"] {
        for part in 1..=5 {
            let mut player = shown(&format!("{link}&mode=try"), DESKTOP);
            let at = disk(&mut player, part);
            assert!(player.point(PointerPhase::Press, at).keeps_gesture);
            assert!(player.status().caption.sentence().contains("Disk 1 is in your hand"));
        }
    }
}

#[test]
fn a_press_during_a_glide_takes_the_next_disk() {
    let mut player = shown("disks=2&size=2&mode=try", PHONE);
    let tower = disk(&mut player, 1);
    player.make_move(Some(0), 2);
    player.point(PointerPhase::Press, tower.raised(-8.0));
    assert!(player.status().caption.sentence().contains("Disk 2 is in your hand"));
}

#[test]
fn a_swipe_on_blank_space_is_the_pages_and_a_sliding_tap_is_a_tap() {
    let mut player = shown("puzzle=classic&disks=3&mode=try", PHONE);
    let (blank, before) = (point(20.0, 60.0), player.status().caption.sentence());
    assert!(!player.point(PointerPhase::Press, blank).keeps_gesture);
    player.point(PointerPhase::Leave, blank);
    assert_eq!(player.status().caption.sentence(), before);

    for at in [blank, point(280.0, 100.0)] {
        drag(&mut player, at, at + point(0.0, 8.0));
    }
    assert_eq!(player.position().top(2), Some(1));
}

#[test]
fn a_zoomed_board_shows_a_hint_and_follows_on_after_the_keyboard() {
    let mut player = shown("disks=150&size=14&step=13&zoom=3&mode=try", DESKTOP);
    player.command(Command::Hint);
    let hinted = player.status().hint.unwrap().disk;
    disk(&mut player, hinted);
    player.command(Command::CursorRight);
    player.command(Command::Finish);
    for _ in 0..20 {
        player.advance(900_000);
        assert!(player.status().follows && moved_disk(&mut player).is_some());
    }
}
