//! The player, marking and a course system give one grade.

use super::{CHALLENGE, cross, finish, play, sit};
use crate::{
    homework::{Grade, record::Grader},
    options::Options,
    player::{Command, Effect, Player},
    puzzles,
    tests::support::open,
    text::{Pile, Report, Verdict},
};

const TRY: &str = "puzzle=classic&disks=3&mode=try";
const SOLUTION: &str = "AC AB CB AC BA BC AC";

fn marked(set: &Options, player: &Player) -> Report {
    let mut assignment = puzzles::in_link(set).unwrap().options();
    assignment.copy_from(set, &[puzzles::STEP]);
    let mut pile = Pile::of_assignment(&assignment).unwrap();
    pile.add(None, &player.submission().unwrap());
    pile.finish().remove(0).report.unwrap()
}

/// Also after a reload.
#[track_caller]
fn assert_grade(set: &str, player: &Player, (score, out_of, done): (u32, u32, bool)) {
    let set = Options::parse(set);
    for player in [player, &open(&player.link().to_string())] {
        assert_eq!(player.grade(), Some(Grade { score, out_of, done }));
        let report = marked(&set, player);
        assert_eq!((report.score, report.out_of), (Some(score as usize), Some(out_of as usize)));
        let grader = Grader::read(set.clone()).unwrap().unwrap();
        let progress = grader.progress("", &player.link(), false, 4096).unwrap();
        assert_eq!((progress.score, progress.done), (f64::from(score) / f64::from(out_of), done));
    }
}

fn lead(player: &Player) -> String {
    player.status().caption.lead
}

#[test]
fn a_quiz_earns_its_right_answers() {
    for puzzle in ["disks=5&size=3", "puzzle=classic&disks=4", "puzzle=balls&pegs=5"] {
        let set = format!("{puzzle}&mode=quiz&questions=4&seed=a");
        assert_grade(&set, &sit(&set, [true, false, true]), (2, 4, false));
        assert_grade(&set, &sit(&set, [true, true, false, true]), (3, 4, true));
    }
}

#[test]
fn a_game_earns_the_moves_that_were_not_given() {
    let mut player = open(TRY);
    play(&mut player, "AC AB");
    assert_grade(TRY, &player, (0, 7, false));
    finish(&mut player);
    assert_grade(TRY, &player, (2, 7, false));
    assert_eq!(lead(&player), "Solved, with help.");
    player.command(Command::Restart);
    play(&mut player, &format!("AB BA {SOLUTION}"));
    assert_grade(TRY, &player, (7, 7, true));
    assert_eq!(lead(&player), "Solved!");
}

#[test]
fn finish_alone_earns_nothing() {
    for (set, idle_moves) in [(format!("{TRY}&step=7"), 0), (TRY.to_owned(), 50)] {
        let mut player = open(&set);
        (0..idle_moves).for_each(|_| play(&mut player, "AB BA"));
        finish(&mut player);
        assert_grade(&set, &player, (0, 7, false));
    }
}

#[test]
fn moves_that_were_set_are_no_help() {
    let set = format!("{TRY}&step=5");
    let mut player = open(&set);
    play(&mut player, "BC AC");
    assert_grade(&set, &player, (2, 2, true));
    assert_eq!(lead(&player), "Solved from step 5!");
    let unset = marked(&Options::parse(TRY), &player);
    assert_eq!((unset.verdict, unset.score), (Verdict::Assisted, Some(2)));
    assert!(unset.cause.unwrap().contains("took over at step 5"));

    player.command(Command::First);
    play(&mut player, "AC AB");
    finish(&mut player);
    assert_grade(&set, &player, (0, 2, false));
}

#[test]
fn a_hinted_move_stays_hinted_until_the_game_is_solved() {
    let mut player = open(TRY);
    player.command(Command::Hint);
    for detour in ["AC", "AB"] {
        play(&mut player, detour);
        player.command(Command::Previous);
    }
    let mut player = open(&player.link().to_string());
    play(&mut player, SOLUTION);
    assert_grade(TRY, &player, (6, 7, false));
    player.command(Command::Restart);
    play(&mut player, SOLUTION);
    assert_grade(TRY, &player, (7, 7, true));
    assert_eq!(marked(&Options::parse(TRY), &player).cause.unwrap(), "1 hint was shown.");
}

#[test]
fn a_challenge_earns_its_best_and_can_always_be_handed_in() {
    let set = format!("disks=2&{CHALLENGE}&best=0-3x3");
    let mut player = open(&format!("disks=4&{CHALLENGE}&best=3-3x3_7-4x4"));
    cross(&mut player);
    assert_eq!(player.link().get("best"), Some("7-4x4_4-3x3"));
    assert_grade(&set, &player, (4, 5, false));

    let stuck = open(&format!("disks=6&{CHALLENGE}&best=5-3x3"));
    assert!(stuck.status().buttons.iter().any(|it| matches!(it.effect, Effect::CopyResult)));
    assert_grade(&set, &stuck, (5, 5, true));
    assert!(marked(&Options::parse(&set), &stuck).is_accepted());

    let mut revealed = open("disks=5&size=3&mode=try&best=4-3x3");
    assert!(revealed.status().buttons.iter().any(|it| matches!(it.effect, Effect::CopyResult)));
    cross(&mut revealed);
    assert_grade(&set, &revealed, (4, 5, false));

    let edited = open(&format!("disks=6&{CHALLENGE}&best=6-3x3"));
    assert_grade(&set, &edited, (0, 5, false));
    assert!(marked(&Options::parse(&set), &edited).cause.unwrap().contains("impossible"));
}

#[test]
fn a_game_with_hidden_answers_does_not_become_a_challenge() {
    let set = format!("disks=3&{CHALLENGE}");
    let mut player = open(&set);
    cross(&mut player);
    assert_grade(&set, &player, (12, 12, true));
}
