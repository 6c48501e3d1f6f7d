//! The recursion view as a viewer meets it. `listings.rs` holds its stops against CPython's.

use super::{
    support::{frames, open},
    survey::{DESKTOP, Survey, shown},
};
use crate::{
    player::{Command, Player, modes::Exhibit, pointer::PointerPhase},
    scene::{Colour, Face, Paint, Role, Shape, Size},
};
use serde_json::json;

const PHONE: Size = Size { width: 351.0, height: 480.0 };

fn debugger(options: &str) -> Player {
    shown(&format!("puzzle=classic&view=recursion&{options}"), DESKTOP)
}

/// The marked line of code, then the picked call.
fn marked(player: &mut Player) -> Vec<String> {
    let survey = Survey::of(player.scene());
    let texts = survey.texts().filter(|(.., style)| {
        style.face == Face::Code && style.colour == Colour::Role(Role::Surface)
    });
    texts.map(|(text, ..)| text.to_owned()).collect()
}

fn click(player: &mut Player, words: &str) {
    let survey = Survey::of(player.scene());
    let (_, mut at, _) = survey.texts().find(|(text, ..)| *text == words).expect(words);
    at.x += 2.0;
    player.point(PointerPhase::Press, at);
    player.point(PointerPhase::Release, at);
}

#[test]
fn a_call_that_is_stepped_over_leaves_nothing_on_the_stack() {
    let mut player = debugger("disks=4");
    for (step, line) in [("0", 4), ("7", 5), ("8", 6)] {
        player.command(Command::StepOver);
        assert_eq!(player.status().step, step);
        assert_eq!(frames(&player), [json!({ "line": line, "arguments": [4, "A", "C", "B"] })]);
    }
    player.command(Command::StepOver);
    assert!(
        frames(&player).is_empty() && Survey::of(player.scene()).says("The program has ended.")
    );
}

#[test]
fn picking_a_caller_shows_its_line_and_pegs_and_changes_nothing() {
    let mut player = debugger("disks=4&step=1&call=5-2");
    let before = frames(&player);
    assert_eq!(marked(&mut player), ["return", "hanoi(0, C, B, A)"]);
    click(&mut player, "hanoi(3, A, B, C)");
    assert_eq!(frames(&player), before);
    assert_eq!(marked(&mut player), ["hanoi(n - 1, source, spare, target)", "hanoi(3, A, B, C)"]);
    let survey = Survey::of(player.scene());
    assert!(["A · source", "B · target", "C · spare"].iter().all(|peg| survey.says(peg)));
    assert_eq!(marked(&mut shown(&player.link().to_string(), DESKTOP)), marked(&mut player));
}

#[test]
fn first_step_leaves_the_calls_before_the_first_move() {
    let mut player = debugger("disks=4");
    let start = frames(&player);
    for _ in 0..9 {
        player.command(Command::StepInto);
    }
    assert_eq!(marked(&mut player), ["return", "hanoi(0, A, C, B)"]);
    player.command(Command::First);
    assert_eq!(frames(&player), start);
}

#[test]
fn a_click_in_the_tree_goes_to_the_first_line_of_that_call() {
    let mut player = debugger("disks=3");
    click(&mut player, "2: B→C");
    assert_eq!(player.status().step, "4");
    assert_eq!(marked(&mut player), ["if n == 0:", "hanoi(2, B, C, A)"]);
    assert_eq!(frames(&player).len(), 2);
}

#[test]
fn with_four_pegs_the_code_names_the_disk_that_moves() {
    let mut player = debugger("disks=8&pegs=4&step=14");
    assert_eq!(player.playback().latest_move().unwrap().disk, 6);
    let survey = Survey::of(player.scene());
    let variables: String = survey.texts().map(|(text, ..)| format!(" {text} ")).collect();
    for variable in [" n=1 ", " smaller=5 ", " k=0 "] {
        assert!(variables.contains(variable), "{variables}");
    }
}

#[test]
fn links_of_the_first_release_open_on_their_call() {
    for (link, call) in [
        ("step=7&call=2", "hanoi(3, A, B, C)"),
        ("step=8&call=2-begins", "hanoi(3, B, C, A)"),
        ("call=3", "hanoi(2, A, C, B)"),
        ("step=2&call=2-begins", "hanoi(3, A, B, C)"),
        ("step=15&call=1", "hanoi(4, A, C, B)"),
        ("step=5&call=99", "hanoi(1, C, A, B)"),
    ] {
        assert_eq!(marked(&mut debugger(&format!("disks=4&{link}")))[1], call, "{link}");
    }
}

#[test]
fn a_step_that_moves_one_disk_glides_both_ways() {
    let mut player = debugger("disks=2&call=2-6");
    for command in [Command::StepInto, Command::StepBack] {
        player.command(command);
        assert!(player.playback().is_gliding(), "{command:?}");
        player.advance(1_000_000);
    }
}

#[test]
fn the_arrows_and_play_go_by_the_stride() {
    // Two disks take 7 calls, 3 of them for a disk. Those run 4 lines, and the others 2.
    for (stride, strides) in [("move", 3), ("call", 7), ("line", 3 * 4 + 4 * 2)] {
        let mut player = debugger(&format!("disks=2&stride={stride}&speed=10"));
        let mut places = vec![frames(&player)];
        for _ in 0..strides {
            player.command(Command::Next);
            places.push(frames(&player));
        }
        assert!(places.windows(2).all(|pair| pair[0] != pair[1]), "{stride}");
        player.command(Command::Next);
        assert_eq!(frames(&player), places[strides], "{stride}");
        for earlier in places.iter().rev().skip(1) {
            player.command(Command::Previous);
            assert_eq!(frames(&player), *earlier, "{stride}");
        }
        let mut played = places[..1].to_vec();
        player.command(Command::Play);
        while player.status().playing {
            played.push(frames(&player));
            player.advance(20_000);
        }
        played.dedup();
        assert_eq!(played, places, "{stride}");
    }
}

#[test]
fn ten_thousand_calls_are_entered_and_left_at_once() {
    let mut player = debugger("disks=10000&step=1");
    assert_eq!(frames(&player).len(), 10_000);
    player.command(Command::StepBack);
    assert!(player.link().to_string().ends_with("call=10000-20002"));
    let mut player = debugger("disks=64&step=9223372036854775808");
    player.command(Command::StepOver);
    assert_eq!(player.status().step, u64::MAX.to_string());
}

#[test]
fn no_step_leaves_the_range_or_passes_a_hidden_answer() {
    for (options, last) in [("step=5&answers=hidden", 5u32), ("range=3-6&step=4", 6)] {
        let mut player = debugger(&format!("disks=4&{options}"));
        let mut random = fastrand::Rng::with_seed(2);
        let ways = [Command::StepBack, Command::StepInto, Command::StepOver, Command::StepOut];
        // While the answers are hidden a player gives no frames, so they are those of its link.
        let frames =
            |player: &Player| frames(&open(&player.link().to_string().replace("hidden", "shown")));
        let at_the_end = frames(&debugger(&format!("disks=4&step={last}")));
        for _ in 0..400 {
            if player.settings.answers.are_hidden() {
                assert!(*player.playback().step() < last.into() || frames(&player) == at_the_end);
            }
            player.command(ways[[0, 0, 0, 1, 1, 2, 3][random.usize(..7)]]);
            assert_eq!(open(&player.link().to_string()).readout(), player.readout());
            assert!(*player.playback().step() <= last.into());
        }
    }
    assert!(Survey::of(debugger("disks=3&step=3").scene()).says("2: B→C"));
    assert!(!Survey::of(debugger("disks=3&step=3&answers=hidden").scene()).says("2: B→C"));
}

#[test]
fn it_is_not_offered_for_the_viewers_own_moves() {
    let mut checked = debugger("disks=3&mode=code");
    checked.exhibit(Some(Exhibit::of_list(
        checked.settings.puzzle.clone(),
        [(Some(0), 1)].into_iter(),
        None,
    )));
    for player in [debugger("disks=3&mode=try"), checked] {
        let outline = player.outline();
        let offered: Vec<_> = outline.views.iter().map(|view| &*view.value).collect();
        assert_eq!((outline.view, outline.code, offered), (None, None, vec!["graph"]));
        assert!(player.debugged().is_none());
    }
}

#[test]
fn no_text_is_cut_off_or_lies_on_another() {
    for variant in ["disks=4", "disks=64", "disks=5&rule=adjacent", "disks=9&pegs=4"] {
        for code in ["python", "java", "cpp"] {
            for size in [PHONE, DESKTOP] {
                let link = format!("puzzle=classic&view=recursion&{variant}&code={code}&step=9");
                let mut player = shown(&link, size);
                assert!(marked(&mut player).last().unwrap().starts_with("hanoi("));
                let survey = Survey::of(player.scene());
                let texts = survey.texts().filter(|(_, at, _)| match size {
                    PHONE => at.y > size.height * 0.36,
                    _ => at.x > size.width * 0.45,
                });
                let boxes: Vec<_> =
                    texts.map(|(text, at, style)| (text, style.frame(at, text))).collect();
                for (index, (text, one)) in boxes.iter().enumerate() {
                    assert!(*text == "…" || !text.ends_with('…'), "{link}: {text}");
                    for (second, other) in &boxes[..index] {
                        let apart = one.centre() - other.centre();
                        let is_clear = apart.x.abs() * 2.0 >= one.width + other.width
                            || apart.y.abs() * 2.0 >= one.height + other.height;
                        assert!(is_clear, "{link} {size:?}: {text} on {second}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_cyclic_graph_has_an_arrow_for_each_legal_move() {
    let arrows = |rule: &str| -> Vec<_> {
        let mut player = shown(&format!("puzzle=classic&view=graph&{rule}"), DESKTOP);
        let tip_and_back = |shape| match shape {
            Shape::Path { points, paint: Paint::Fill(Colour::Role(Role::Muted)) } => {
                Some(points[0] - points[1].toward(points[2], 0.5))
            }
            _ => None,
        };
        Survey::of(player.scene()).0.into_iter().filter_map(|it| tip_and_back(it.shape)).collect()
    };
    assert_eq!(["disks=2", "disks=2&rule=cyclic"].map(|rule| arrows(rule).len()), [0, 12]);
    // A is at the top, B at the bottom left and C at the bottom right.
    let ways: Vec<_> =
        arrows("disks=1&rule=cyclic").iter().map(|way| (way.x > 0.0, way.y > 0.1)).collect();
    assert_eq!(ways, [(false, true), (true, false), (false, false)]);
}
