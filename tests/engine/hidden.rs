//! With `answers=hidden`, nothing gives an answer away.

use crate::{
    options::Options,
    player::{Command, Player, modes::Exhibit, settings::Touched},
    render::svg::svg,
    scene::Theme,
    tests::support::open,
};
use serde_json::json;
use strum::VariantArray;

const DANGER: &str = "#c22525";
const LANE: &str = "#dde7fb";

/// All that is drawn, written or read out.
fn shown(player: &mut Player) -> String {
    let (outline, status) = (player.outline(), player.status());
    let words = json!([
        outline.summary,
        outline.chapters,
        outline.speeds,
        outline.bounds,
        outline.views,
        status,
        player.readout()
    ]);
    format!("{words}\n{}", svg(&player.scene(), Theme::Light, ""))
}

fn play(player: &mut Player, moves: &str) {
    let pegs = player.puzzle().pegs();
    for (from, to) in moves.split(' ').filter_map(|pair| pair.split_once('>')) {
        assert!(!player.make_move(pegs.find(from), pegs.find(to).unwrap()).refused);
    }
    player.advance(1_000_000);
}

/// The words of [`shown`], without the coordinates.
fn words(player: &mut Player) -> String {
    let all = shown(player);
    let (state, picture) = all.split_once('\n').unwrap();
    let texts = picture.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit_once('>'));
    texts.fold(state.to_owned(), |words, (_, text)| words + " " + text).to_lowercase()
}

#[test]
fn no_command_brings_out_an_answer() {
    for (puzzle, secrets) in [
        ("disks=17&size=5&step=3", &["136", "lane", "park", "at most"][..]),
        ("disks=11&size=4", &["impossible", "lane", "park", "at most", "cannot"]),
        ("disks=150&size=40&step=90&view=why", &["11,700", "11700", "lane", "park", "1,522"]),
        ("puzzle=classic&disks=7&step=5&view=graph", &["127", "clear the way"]),
        ("puzzle=balls&pegs=14&step=4", &["111", "112"]),
    ] {
        for mode in ["watch", "try"] {
            let link = format!("{puzzle}&mode={mode}");
            let mut open_player = open(&link);
            assert!(
                secrets.iter().any(|secret| words(&mut open_player).contains(secret)),
                "{link}"
            );
            let mut player = open(&format!("{link}&answers=hidden"));
            let last = player.playback().step().clone();
            for &command in Command::VARIANTS {
                player.command(command);
                player.advance(5_000_000);
                let words = words(&mut player);
                for secret in secrets.iter().chain(&["hint.", "finish from"]) {
                    assert!(!words.contains(secret), "{link}, {command:?}: {secret} in {words}");
                }
                assert!(
                    player.playback().timeline().count() <= &last + 1u32,
                    "{link}, {command:?}"
                );
                let picture = shown(&mut player);
                assert!(puzzle.starts_with("puzzle") || !picture.contains(LANE), "{link}");
            }
        }
    }
}

#[test]
fn a_lost_game_looks_like_any_other() {
    let lost = |answers| {
        let mut player = open(&format!("disks=5&size=3&mode=try&answers={answers}"));
        play(&mut player, "1,1>1,2 1,2>1,3 1,3>2,3 2,3>3,3");
        player
    };
    assert!(shown(&mut lost("shown")).contains(DANGER));
    let mut player = lost("hidden");
    assert_eq!(
        player.status().caption.sentence(),
        "Disk 1 moves from (2, 3) to (3, 3). Your turn."
    );
    assert!(!shown(&mut player).contains(DANGER));
}

#[test]
fn reveal_keeps_the_step() {
    let mut player = open("step=7&answers=hidden");
    player.command(Command::Previous);
    player.configure(&Options::parse("step=7&answers=shown"), Touched::Only(&["answers"])).unwrap();
    assert_eq!(player.status().counter, "Move 6 of 20");
}

#[test]
fn the_best_so_far_goes_along_on_the_same_board_only() {
    let mut player = open("disks=1&size=2&mode=try&answers=hidden");
    play(&mut player, "1,1>1,2 1,2>2,2");
    let carried = player.outline().carried_over;
    assert_eq!(
        open(&format!("disks=2&size=2&{carried}")).status().counter,
        "0 moves · your best: 1 disk"
    );
    assert_eq!(open(&format!("disks=2&size=3&{carried}")).status().counter, "0 moves");
}

#[test]
fn a_result_says_which_moves_were_the_students_own() {
    let mut player = open("puzzle=classic&disks=2&step=1&mode=try");
    player.command(Command::Hint);
    play(&mut player, "A>C B>C");
    let status = player.status();
    assert_eq!(
        json!(status.result),
        json!({"solved": true, "moves": 3.0, "ownMoves": 1, "hints": 1})
    );
    assert!(
        status.caption.sentence().ends_with("You chose 1 of the moves yourself, and took 1 hint.")
    );
    assert_eq!(open(&player.link().to_string()).status().caption, status.caption);
}

#[test]
fn a_checked_list_shows_no_lane() {
    for (answers, has_lane) in [("shown", true), ("hidden", false)] {
        let mut player = open(&format!("disks=17&size=5&mode=code&answers={answers}"));
        player.exhibit(Some(Exhibit::of_list(
            player.settings.puzzle.clone(),
            [(Some(0), 1)].into_iter(),
            None,
        )));
        assert_eq!(shown(&mut player).contains(LANE), has_lane, "{answers}");
    }
}

#[test]
fn a_quiz_is_the_same_whether_or_not_the_disks_fit_and_never_measures_their_board() {
    for (seed, size) in (0..20).flat_map(|seed| [(seed, 3), (seed, 5)]) {
        let [few, many] = [2, 99].map(|disks| {
            let link = format!("disks={disks}&size={size}&answers=hidden&mode=quiz&seed={seed}");
            let (mut player, mut seen) = (open(&link), String::new());
            while player.question().is_some() {
                seen += &player.outline().question.unwrap();
                seen += &words(&mut player);
                player.answer(None, "0");
                seen += &words(&mut player);
                player.command(Command::Next);
            }
            seen
        });
        assert_eq!(few, many);
        assert!(few.contains("board takes at most"));
        assert!(!few.contains(&format!("{size} × {size} board")), "{seed}");
    }
}

#[test]
fn a_step_that_is_hidden_is_refused_in_true_words() {
    for (link, last) in [("answers=hidden", 0), ("answers=hidden&step=7", 7)] {
        assert_eq!(
            open(link).seek("99").unwrap_err().message,
            format!(
                "While the answers are hidden, step must be a whole number no larger than {last}."
            )
        );
    }
}

#[test]
fn the_recursion_view_has_its_calls_but_no_program() {
    for (answers, has_program) in [("shown", true), ("hidden", false)] {
        let mut player = open(&format!("puzzle=classic&view=recursion&step=3&answers={answers}"));
        let words = words(&mut player);
        assert!(words.contains("call stack"));
        for part in ["def hanoi", "its line is"] {
            assert_eq!(words.contains(part), has_program, "{part}");
        }
        assert_eq!(player.debugged().is_some(), has_program);
        assert_eq!(player.outline().code.is_some(), has_program);
    }
}
