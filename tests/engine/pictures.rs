//! What every picture promises, whatever the puzzle and the size.

use super::{
    support::{count, puzzle},
    survey::{DESKTOP, PHONE, Placed, Survey, shown},
};
use crate::{
    model::Count,
    player::Command,
    scene::{Colour, Moment, Paint, Rect, Role, Shape, Size, Type, Viewport, point},
};

const SIZES: [Size; 6] = [
    Size { width: 280.0, height: 70.0 },
    PHONE,
    Size { width: 340.0, height: 300.0 },
    DESKTOP,
    Size { width: 960.0, height: 540.0 },
    Size { width: 1400.0, height: 800.0 },
];

const PUZZLES: [&str; 20] = [
    "disks=1&size=2",
    "disks=5&size=3",
    "disks=10&size=4",
    "disks=37&size=8",
    "disks=13&rows=2&cols=13",
    "disks=4&rows=30&cols=2",
    "disks=150&size=14&order=convoy",
    "disks=362&size=20",
    "disks=9802&size=100",
    "puzzle=classic&disks=1",
    "puzzle=classic&disks=4",
    "puzzle=classic&disks=12",
    "puzzle=classic&disks=64",
    "puzzle=classic&disks=9&pegs=7",
    "puzzle=classic&from=CCA&to=AAC",
    "puzzle=balls&pegs=1",
    "puzzle=balls&pegs=4",
    "puzzle=balls&pegs=12",
    "puzzle=balls&pegs=25",
    "puzzle=balls&pegs=50",
];

/// Every puzzle at its first move, its last and five between.
fn links() -> impl Iterator<Item = String> {
    PUZZLES.into_iter().flat_map(|puzzle| {
        let last = count(puzzle).unwrap() - 1u32;
        (0..=6u32).map(move |part| format!("{puzzle}&step={}", &last * part / 6u32 + 1u32))
    })
}

fn survey(link: &str, size: Size) -> Survey {
    Survey::of(shown(link, size).scene())
}

fn encloses(outer: Rect, inner: Rect) -> bool {
    [inner.at(0.0, 0.0), inner.at(1.0, 1.0)].iter().all(|&at| outer.inset(-0.1).contains(at))
}

#[test]
fn text_is_legible_whole_and_inside_its_disk() {
    let others = [
        "disks=6&size=3",
        "disks=100&size=8",
        "disks=9802&size=100&step=500000&zoom=9",
        "puzzle=balls&pegs=50&step=1299&zoom=4",
        "puzzle=classic&disks=7&step=40&view=graph",
        "puzzle=classic&disks=40&step=4096&view=binary",
    ];
    for link in links().chain(others.map(String::from)) {
        for size in SIZES {
            let mut disk = Rect::default();
            for Placed { shape, window } in survey(&link, size).0 {
                match shape {
                    Shape::Barrel { top, height, .. } => {
                        disk = Rect { height: top.height + height, ..top };
                    }
                    Shape::Rect { frame, paint: Paint::Fill(Colour::Disk(_)), .. }
                    | Shape::Ellipse { frame, paint: Paint::Fill(Colour::Disk(_)) } => disk = frame,
                    Shape::Text { at, text, style } => {
                        let (frame, case) = (style.frame(at, &text), (&text, &link, size));
                        assert!(style.size >= 12.0, "{case:?}");
                        assert!(encloses(window.size().frame(), frame), "{case:?}");
                        if matches!(style.colour, Colour::OnDisk(_)) && size.height > 100.0 {
                            let digits = Rect::around(at, frame.width, style.size * 0.73);
                            assert!(encloses(disk, digits), "{case:?}");
                        }
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn every_board_has_an_arrow_to_the_disk_just_moved() {
    for link in links() {
        for size in &SIZES[1..] {
            let mut player = shown(&link, *size);
            let moved = player.playback().latest_move().unwrap().disk;
            let survey = Survey::of(player.scene());
            let arrows = survey.arrows();
            assert!(!arrows.is_empty(), "{link} {size:?}");
            if let Some(disk) = survey.disk(moved) {
                let is_near = |tip: &_| (disk - *tip).length() < size.width / 4.0;
                assert!(arrows.iter().any(is_near), "{link} {size:?}");
            }
        }
    }
    assert!(survey("disks=5", DESKTOP).arrows().is_empty());
}

#[test]
fn the_lane_and_the_parking_are_named_unless_the_answer_is_hidden() {
    for link in ["disks=5&size=3", "disks=6&size=3", "disks=37&size=8", "disks=9802&size=100"] {
        for size in [PHONE, DESKTOP] {
            let (grid, step) = (puzzle(link), Count::ZERO);
            let start = grid.start();
            for shows_answer in [true, false] {
                let moment = Moment { shows_answer, step: Some(&step), ..Moment::still(&start) };
                let survey = Survey::of(grid.draw(&moment, &Viewport::whole(size)));
                assert_eq!(
                    ["parking", "free lane"].map(|name| survey.says(name)),
                    [shows_answer; 2]
                );
                let is_blocked = survey.says("nowhere to park: blocks the lane");
                assert_eq!(is_blocked, shows_answer && grid.count().is_none());
            }
        }
    }
}

#[test]
fn boards_use_the_room() {
    let board = |link: &str, size| puzzle(link).lattice(&Viewport::whole(size)).frame;
    assert!(board("disks=9802&size=100", DESKTOP).width > DESKTOP.width * 0.6);
    let beside_a_view = Size { width: 387.0, ..DESKTOP };
    assert!(board("puzzle=classic&disks=3", beside_a_view).height > DESKTOP.height * 0.7);
    for link in PUZZLES {
        assert!(board(link, SIZES[0]).height >= 24.0, "{link}");
    }
}

#[test]
fn the_last_ball_shows_why_the_next_fails() {
    for (pegs, last, reason) in [
        (4, 11, "Sums 20 to 23 lie between 4² and 5²."),
        (12, 83, "Sums 156 to 167 lie between 12² and 13²."),
        (25, 337, "Sums 651 to 675 lie between 25² and 26²."),
        (50, 1299, "Sums 2,550 to 2,599 lie between 50² and 51²."),
    ] {
        for size in &SIZES[1..] {
            let survey = survey(&format!("puzzle=balls&pegs={pegs}&step={last}"), *size);
            assert!(survey.says(reason) && survey.disk(last).is_some(), "{pegs} {size:?}");
        }
    }
    assert!(survey("puzzle=balls&pegs=4&step=11", DESKTOP).says("sum 20"));
}

#[test]
fn the_disks_of_a_convoy_pass_each_other() {
    let mut player = shown("disks=101&size=11&order=convoy&step=300&speed=100", DESKTOP);
    player.command(Command::Play);
    for _ in 0..100 {
        player.advance(23_000);
        let disk = |placed: Placed| match placed.shape {
            Shape::Ellipse { frame, paint: Paint::Fill(Colour::Disk(_)) } => Some(frame),
            _ => None,
        };
        let disks: Vec<Rect> = Survey::of(player.scene()).0.into_iter().filter_map(disk).collect();
        assert!(disks.len() > 10);
        for (index, one) in disks.iter().enumerate() {
            for other in &disks[..index] {
                let apart = one.centre() - other.centre();
                let (across, down) = (one.width + other.width, one.height + other.height);
                let distance = point(apart.x / across, apart.y / down).length() * 2.0;
                // A disk leaves the start and enters the goal over others.
                let is_at_a_tower = is_tower(one, &disks) || is_tower(other, &disks);
                assert!(distance >= 0.99 || is_at_a_tower, "{one:?} {other:?}");
            }
        }
    }
}

/// Whether a disk is the first or the last along the diagonal.
fn is_tower(disk: &Rect, disks: &[Rect]) -> bool {
    let place = |disk: &Rect| disk.centre().x + disk.centre().y;
    disks.iter().all(|other| place(other) >= place(disk))
        || disks.iter().all(|other| place(other) <= place(disk))
}

#[test]
fn wide_characters_are_measured_and_wrapped() {
    let style = Type::new(20.0, Role::Ink);
    assert_eq!([style.width("원반"), style.width("圆盘")], [40.0; 2]);
    assert_eq!(style.lines("把圆盘移到终点", 65.0), ["把圆盘", "移到终", "点"]);
}

/// The room that each text's digits and capitals take.
fn texts_of(survey: &Survey) -> Vec<(&str, Rect)> {
    let texts = survey.0.iter().filter_map(|placed| match &placed.shape {
        Shape::Text { at, text, style } => {
            let frame = style.frame(*at, text);
            Some((text.as_str(), Rect::around(frame.centre(), frame.width, style.size * 0.73)))
        }
        _ => None,
    });
    texts.collect()
}

#[test]
fn no_arrow_strikes_the_name_of_a_top_disk() {
    let mut names = 0;
    for step in (1..1000).step_by(7) {
        for size in [DESKTOP, Size { width: 640.0, height: 200.0 }] {
            let link = format!("puzzle=classic&disks=30&pegs=4&step={step}");
            let survey = survey(&link, size);
            let mut labels = texts_of(&survey);
            labels.retain(|(text, _)| text.ends_with("on top"));
            names += labels.len();
            for Placed { shape, .. } in &survey.0 {
                let Shape::Path { points, paint: Paint::Stroke(..) } = shape else { continue };
                for (pair, tenth) in
                    points.windows(2).flat_map(|pair| (0..10u8).map(move |n| (pair, n)))
                {
                    let at = pair[0].toward(pair[1], f32::from(tenth) / 10.0);
                    assert!(!labels.iter().any(|(_, frame)| frame.contains(at)), "{link} {size:?}");
                }
            }
        }
    }
    assert!(names > 400, "{names}");
}

#[test]
fn a_refused_balls_sums_keep_clear_of_the_squares() {
    for pegs in 2..=14 {
        let puzzle = format!("puzzle=balls&pegs={pegs}");
        let link = format!("{puzzle}&step={}", count(&puzzle).unwrap());
        for size in [Size { width: 830.0, height: 490.0 }, SIZES[4], SIZES[5]] {
            let survey = survey(&link, size);
            let texts = texts_of(&survey);
            for (index, (one, a)) in texts.iter().enumerate() {
                for (other, b) in &texts[..index] {
                    let overlap =
                        a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
                    assert!(!overlap, "{one} and {other} in {link} {size:?}");
                }
            }
        }
    }
}
