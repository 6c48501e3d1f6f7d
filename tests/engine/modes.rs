//! The one row of modes: each waits as it was left, and none loses what an author chose.

use crate::{
    options::Options,
    player::{
        Command, Player,
        modes::MODES,
        settings::{MODE, ModeName, Touched},
    },
    tests::support::open,
};
use strum::VariantArray;

/// As a mode's button does: the author's options stay, and `mode` is set.
fn visit(player: &mut Player, authored: &str, mode: &str) {
    let mut options = Options::parse(authored);
    options.set("mode", mode);
    player.configure(&options, Touched::Only(&["mode"])).unwrap();
}

fn caption(player: &Player) -> String {
    player.status().caption.sentence()
}

#[test]
fn the_modes_are_listed_in_the_order_of_their_names() {
    assert_eq!(MODES.map(|kind| kind.name), ModeName::VARIANTS);
}

#[test]
fn every_mode_waits_as_it_was_left_and_has_a_link() {
    for authored in [
        "seed=1&step=7&range=5-12",
        "seed=1&why-range=3-5",
        "seed=1&view=why",
        "seed=1&view=why&why=4&why-range=3-5&mode=try&attempt=0_1-2",
        "seed=1&puzzle=classic&view=recursion&step=3&mode=code",
    ] {
        let mut player = open(authored);
        let mut left = Vec::new();
        for mode in MODE.choices() {
            visit(&mut player, authored, mode);
            player.command(Command::Next);
            let mut reopened = open(&player.link().to_string());
            assert_eq!(reopened.status().counter, player.status().counter, "{authored} {mode}");
            // What the author chose for the proof is in every mode's link.
            let link = reopened.link().to_string();
            visit(&mut reopened, &link, "why");
            assert_eq!(reopened.outline().bounds == ["3", "5"], authored.contains("why-range"));
            left.push((player.outline().bounds, player.status().counter));
        }
        for (mode, left) in MODE.choices().iter().zip(left) {
            visit(&mut player, authored, mode);
            assert_eq!(
                (player.outline().bounds, player.status().counter),
                left,
                "{authored} {mode}"
            );
        }
    }
}

#[test]
fn all_rules_are_one_command_away_in_every_mode() {
    for mode in MODE.choices() {
        let mut player = open(&format!("step=3&seed=1&why=none&mode={mode}"));
        let before = caption(&player);
        player.command(Command::Rules);
        assert!(caption(&player).contains("never a larger on a smaller"), "{mode}");
        player.command(Command::Rules);
        assert_eq!(caption(&player), before);
    }
}

#[test]
fn hidden_answers_close_the_proof_until_reveal_and_leave_code_open() {
    let mut player = open("mode=why&answers=hidden");
    let outline = player.outline();
    assert_eq!((outline.mode, outline.closed_mode), (ModeName::Watch, Some(ModeName::Why)));
    assert!(outline.proof.is_empty());
    player.configure(&Options::parse("mode=why"), Touched::Only(&["answers"])).unwrap();
    assert_eq!(player.outline().mode, ModeName::Why);
    assert_eq!(open("mode=code&answers=hidden").outline().mode, ModeName::Code);
}

#[test]
fn with_hidden_answers_a_lost_game_is_told_only_once_no_move_is_left() {
    let game = "disks=2&size=2&mode=try&answers=hidden&attempt=0_1-2_2-4";
    assert!(caption(&open(game)).ends_with("Your turn."));
    assert!(caption(&open(&format!("{game}_1-2"))).contains("No disk can move"));
}

#[test]
fn the_proof_goes_along_to_another_puzzle_only_as_the_mode() {
    assert_eq!(open("why=3").outline().carried_over.get("mode"), None);
    assert_eq!(open("mode=why&why=3").outline().carried_over.to_string(), "mode=why");
}

#[test]
fn only_the_steps_of_the_range_are_listed() {
    for link in ["view=why&why-range=1-2", "view=why&why-range=1-2&why=none"] {
        let numbers: Vec<_> = open(link).outline().proof.iter().map(|step| step.0).collect();
        assert_eq!(numbers, [1, 2]);
    }
}

#[test]
fn restart_goes_to_where_the_game_was_taken_over_and_then_to_the_start() {
    let mut player = open("step=6&mode=try&attempt=6_1-2");
    let steps = [(); 2].map(|()| {
        assert!(player.status().buttons.iter().any(|it| it.label == "Restart" && it.enabled));
        player.command(Command::Restart);
        player.status().step
    });
    assert_eq!(steps, ["6", "0"]);
}

#[test]
fn a_step_may_be_a_power() {
    let mut player = open("puzzle=classic&disks=64");
    for (text, step) in [("2^63", 1 << 63), ("2^64 - 1", u64::MAX), ("10**3+1", 1001), ("2^0−1", 0)]
    {
        player.seek(text).unwrap();
        assert_eq!(player.status().step, step.to_string());
    }
    for text in ["2^64", "2^", "^3", "2^1-3", "9^99999999999999999999", "0^99999999999", "2^3^2"] {
        assert!(player.seek(text).is_err(), "{text}");
    }
}

#[test]
fn the_challenge_is_offered_on_the_grid_and_keeps_a_table_of_bests() {
    let first = open("disks=10&size=4").outline().challenge.unwrap().to_string();
    assert!(open(&first).outline().challenge.is_none());
    assert_eq!(open("theme=dark").outline().challenge.unwrap().get("theme"), Some("dark"));
    assert!(open("puzzle=classic").outline().challenge.is_none());
    let bests = open("disks=3&rows=2&cols=5&mode=try&answers=hidden&best=5-3x3_2-2x2_9-0x0")
        .outline()
        .bests;
    let rows: Vec<_> =
        bests.iter().map(|it| format!("{} {} {}", it.board, it.disks, it.next)).collect();
    assert_eq!(
        rows,
        [
            "2 × 2 2 puzzle=grid&disks=3&size=2",
            "3 × 3 5 puzzle=grid&disks=6&size=3",
            "4 × 4 0 puzzle=grid&disks=6&size=4",
            "2 × 5 0 puzzle=grid&disks=2&rows=2&cols=5",
        ]
    );
}
