//! The debugger on a student's run.

use super::{
    super::support::{frames, open},
    RIGHT, outcome, outcome_with,
};
use crate::{
    player::{Command, Player, modes::Exhibit},
    text::program::Outcome,
};
use serde_json::Value;

fn showing(link: &str, Outcome { report, shown }: &Outcome) -> Option<Player> {
    let mut player = open(&format!("{link}&mode=code"));
    player.exhibit(Some(Exhibit::of_run(
        shown.as_ref()?,
        report.as_ref().is_ok_and(|it| it.verdict.solves()),
        None,
    )));
    Some(player)
}

/// `listings.rs` holds the model's stops against a tracer of its own.
#[test]
fn the_model_program_stops_in_code_where_it_does_in_the_recursion_view() {
    for variant in ["disks=4", "disks=3&rule=adjacent", "disks=5&pegs=4"] {
        for stride in ["line", "call"] {
            let link = format!("puzzle=classic&{variant}&stride={stride}");
            let mut model = open(&format!("{link}&view=recursion"));
            let listing = model.debugged().unwrap().listing;
            let mut own = showing(&link, &outcome(&link, &listing)).unwrap();
            while frames(&own) != frames(&model) {
                assert_eq!(frames(&own)[0]["arguments"], Value::Array(Vec::new()), "{link}");
                own.command(Command::Next);
            }
            let mut random = fastrand::Rng::with_seed(1);
            let ways =
                [Command::Next, Command::Next, Command::Next, Command::StepOver, Command::Previous];
            for turn in 0.. {
                let way = ways[random.usize(..if turn < 5 { 1 } else { ways.len() })];
                for player in [&mut model, &mut own] {
                    player.command(way);
                }
                assert_eq!(
                    (frames(&own), own.status().step),
                    (frames(&model), model.status().step),
                    "{link} {way:?}"
                );
                if frames(&own).is_empty() {
                    break;
                }
            }
        }
    }
}

#[test]
fn twelve_disks_are_traced_and_more_are_still_played() {
    for (disks, is_traced) in [(12, true), (16, false)] {
        let link = format!("puzzle=classic&disks={disks}");
        let mut player = showing(&link, &outcome(&link, RIGHT)).unwrap();
        player.seek(&((1 << disks) - 2).to_string()).unwrap();
        assert_eq!(player.debugged().is_some(), is_traced);
        player.command(Command::Next);
        assert!(player.puzzle().is_goal(&player.position()));
    }
}

/// A program can reach the record of its own run.
#[test]
fn a_forged_record_earns_nothing_and_breaks_nothing() {
    let wrong = RIGHT.replace("source, spare, target)", "source, target, spare)");
    let mut replies = Vec::new();
    outcome_with("puzzle=classic", &wrong, &mut |reply| {
        replies.push(reply.clone());
        reply
    });
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..2000 {
        let terms = super::Terms::read(&super::Options::parse("puzzle=classic")).unwrap();
        let (mut test, mut next) = (super::ProgramTest::new(terms, &wrong), replies.iter());
        let forged = loop {
            match test.outcome() {
                Ok(outcome) => break outcome,
                Err(job) => {
                    let digit = |it: char| {
                        if it.is_ascii_digit() && random.u8(..60) == 0 {
                            random.digit(10)
                        } else {
                            it
                        }
                    };
                    let reply: Option<String> =
                        next.next().map(|reply| reply.chars().map(digit).collect());
                    test.take(*job, reply.as_deref());
                }
            }
        };
        assert!(!forged.report.as_ref().is_ok_and(|report| report.verdict.solves()));
        if let Some(mut player) = showing("puzzle=classic&stride=line", &forged) {
            for _ in 0..12 {
                player.command(
                    [Command::Previous, Command::Previous, Command::StepOut][random.usize(..3)],
                );
                player.scene();
            }
        }
    }
}

#[test]
fn a_call_that_is_said_to_end_before_its_move_breaks_nothing() {
    let forged = r#"{"moves": [["A", "B"]], "stops": [[0, 2, 0, 0, 0], [0, 3, 0, 0, 0], [0, 4, 0, 0, 0]],
        "calls": [{"function": "hanoi", "arguments": [1, "A", "C", "B"], "madeAt": null,
        "first": 0, "isGenerator": false, "end": [1, 0, 1]}]}"#;
    let mut forge = |reply: String| if reply.contains("stops") { forged.into() } else { reply };
    assert!(!outcome_with("puzzle=classic", RIGHT, &mut forge).report.unwrap().verdict.solves());
}
