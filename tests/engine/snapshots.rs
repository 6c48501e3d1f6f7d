//! What a player draws and says, for a spread of puzzles, steps and sizes.
//!
//! After a change that is meant, run `INSTA_UPDATE=always cargo test snapshots` and read the diff.

use crate::{
    options::Options,
    player::{Command, Player},
    puzzles::ProofStep,
    render::svg::svg,
    scene::{Size, Theme},
    tests::support::open,
};
use std::fmt::Write;

const DESKTOP: Size = Size { width: 860.0, height: 470.0 };
const PHONE: Size = Size { width: 340.0, height: 300.0 };

pub fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, text) });
}

#[test]
fn scenes() {
    for (name, link) in [
        ("grid", "disks=10&size=4&step=22"),
        ("grid-impossible", "disks=6&size=3"),
        ("grid-corridor", "disks=13&rows=2&cols=13&step=90"),
        ("grid-overhead", "disks=30&size=12&step=200&order=convoy"),
        ("grid-large", "disks=150&size=100&step=9000"),
        ("grid-zoomed", "disks=40&size=60&step=700&zoom=6,0.2,0.9"),
        ("grid-stuck", "disks=3&mode=try&attempt=0_1-2_2-3_3-6_6-9"),
        ("classic", "puzzle=classic&disks=4&step=5"),
        ("classic-tall", "puzzle=classic&disks=64&step=9223372036854775808"),
        ("classic-many-pegs", "puzzle=classic&disks=9&pegs=7&step=12"),
        ("classic-recursion", "puzzle=classic&disks=4&step=5&view=recursion"),
        ("classic-graph", "puzzle=classic&from=CCA&to=AAC&step=2&view=graph"),
        ("classic-binary", "puzzle=classic&disks=6&step=12&view=binary"),
        ("balls", "puzzle=balls&pegs=4&step=11"),
        ("balls-many", "puzzle=balls&pegs=50&step=80"),
        ("balls-try", "puzzle=balls&mode=try&attempt=0_2_4"),
    ] {
        for (screen, size) in [("desktop", DESKTOP), ("phone", PHONE)] {
            let mut player = open(link);
            player.resize(size);
            let picture = svg(&player.scene(), Theme::Light, link);
            assert_snapshot(&format!("scene-{name}-{screen}"), &picture);
        }
    }
}

#[test]
fn scenes_in_the_middle_of_a_move() {
    for (name, link) in [
        ("grid", "disks=5&size=3&step=6"),
        ("classic", "puzzle=classic&disks=3&step=3"),
        ("balls", "puzzle=balls&pegs=4&step=6"),
    ] {
        let mut player = open(link);
        player.resize(DESKTOP);
        player.command(Command::Next);
        player.advance(170_000);
        assert_snapshot(&format!("moving-{name}"), &svg(&player.scene(), Theme::Dark, link));
    }
}

const PUZZLES: [&str; 22] = [
    "disks=1&size=2",
    "disks=2&size=2",
    "disks=3&size=2",
    "disks=5&size=3",
    "disks=4&rows=2&cols=5&order=convoy",
    "disks=100&size=8",
    "disks=9802&size=100",
    "puzzle=classic&disks=0",
    "puzzle=classic&disks=1",
    "puzzle=classic&disks=2&pegs=4",
    "puzzle=classic&disks=3",
    "puzzle=classic&disks=3&to=A",
    "puzzle=classic&disks=2&rule=adjacent",
    "puzzle=classic&disks=2&rule=cyclic&to=B",
    "puzzle=classic&disks=6&pegs=5",
    "puzzle=classic&disks=64",
    "puzzle=classic&disks=200",
    "puzzle=classic&from=CCA&to=AAC",
    "puzzle=classic&from=BCA",
    "puzzle=balls&pegs=1",
    "puzzle=balls&pegs=4",
    "puzzle=balls&pegs=50",
];

fn describe(player: &Player) -> String {
    let status = player.status();
    let buttons: Vec<_> =
        status.buttons.iter().map(|button| (&button.label, button.enabled)).collect();
    format!("{} | {} | {buttons:?}\n", status.counter, status.caption.sentence().trim())
}

#[test]
fn summaries_and_captions() {
    let mut text = String::new();
    for link in PUZZLES {
        let mut player = open(link);
        let outline = player.outline();
        let summary = outline.summary;
        let chapters: Vec<_> = outline.chapters.iter().map(|(title, _)| title).collect();
        let speeds: Vec<_> = outline.speeds.iter().map(|speed| &speed.label).collect();
        writeln!(text, "\n# {link}\n{}: {}", summary.label, summary.headline).unwrap();
        writeln!(text, "{}\n{chapters:?}\n{speeds:?}", summary.arithmetic).unwrap();
        let last: crate::model::Count = outline.bounds[1].parse().unwrap();
        let mut steps: Vec<_> = (0..=20u32).map(|part| &last * part / 20u32).collect();
        steps.dedup();
        for step in steps {
            player.seek(&step.to_string()).unwrap();
            text += &describe(&player);
        }
        writeln!(text, "{:?}", player.readout().iter().take(3).collect::<Vec<_>>()).unwrap();
    }
    assert_snapshot("captions", &text);
}

#[test]
fn captions_of_attempts() {
    let mut text = String::new();
    for link in [
        "disks=2&size=2",
        "disks=6&size=3&attempt=0_1-2",
        "disks=3&attempt=0_1-2_2-3_3-6_6-9",
        "disks=5&attempt=0_1-2_2-5",
        "disks=5&step=9&attempt=2_1-2",
        "puzzle=classic&disks=2&attempt=0_1-3_3-2_1-3_2-3",
        "puzzle=classic&disks=2&attempt=0_1-2_1-3_2-3",
        "puzzle=classic&disks=2&attempt=0_1-3_f",
        "puzzle=classic&disks=1&pegs=5&attempt=0_1-5",
        "puzzle=balls&pegs=2",
        "puzzle=balls&pegs=2&attempt=0_1_2_1",
        "puzzle=balls&pegs=4&attempt=0_1_2_3",
    ] {
        let mut player = open(&format!("{link}&mode=try"));
        write!(text, "\n# {link}\n{}", describe(&player)).unwrap();
        for command in [
            Command::Hint,
            Command::Cancel,
            Command::Choose,
            Command::CursorRight,
            Command::CursorRight,
            Command::Choose,
        ] {
            player.command(command);
            text += &describe(&player);
        }
    }
    assert_snapshot("attempts", &text);
}

#[test]
fn proofs() {
    let mut text = String::new();
    for link in PUZZLES {
        writeln!(text, "\n# {link}").unwrap();
        for step in open(link).puzzle().proof() {
            writeln!(text, "{}", step.caption.sentence()).unwrap();
        }
    }
    assert_snapshot("proofs", &text);
}

#[test]
fn figures_of_proofs() {
    for (name, link) in [
        ("grid", "disks=5&size=3"),
        ("classic", "puzzle=classic&disks=3"),
        ("balls", "puzzle=balls&pegs=3"),
    ] {
        let draw = |step: &ProofStep| svg(&step.draw(PHONE, 1.0), Theme::Light, link);
        let pictures: String = open(link).proof().iter().map(draw).collect();
        assert_snapshot(&format!("figures-{name}"), &pictures);
    }
}

#[test]
fn refused_options() {
    let mut text = String::new();
    for link in [
        "puzzle=chess",
        "disks=0",
        "disks=",
        "disks=-3",
        "disks=2.5",
        "disks=ten",
        "size=1001",
        "size=3&rows=2",
        "disks=2&disks=3",
        "pegs=3",
        "step=21",
        "disks=6&step=1",
        "range=5",
        "range=9-3",
        "range=5-9&step=2",
        "speed=0",
        "speed=0.0001",
        "loop=maybe",
        "view=binary",
        "view=film",
        "zoom=0.5",
        "call=0",
        "attempt=0_1-9",
        "attempt=0_1-99",
        "puzzle=classic&pegs=4&rule=cyclic",
        "puzzle=classic&pegs=4&from=AB",
        "puzzle=classic&disks=3&from=AB",
        "puzzle=classic&to=D",
    ] {
        let error = Player::new(&Options::parse(link)).err().expect(link);
        writeln!(text, "{link} | {} | {error}", error.option).unwrap();
    }
    assert_snapshot("refused-options", &text);
}
