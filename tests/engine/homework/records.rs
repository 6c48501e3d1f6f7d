use super::{CHALLENGE, finish, play, sit};
use crate::{
    homework::record::Grader,
    options::Options,
    player::{Command, Player},
    tests::support::open,
};

const TRY: &str = "puzzle=classic&disks=2&mode=try";

fn grader(set: &str) -> Grader {
    Grader::read(Options::parse(set)).unwrap().unwrap()
}

fn resume(set: &str, record: &str) -> Player {
    Player::new(&grader(set).resume(record, "fresh")).unwrap()
}

#[test]
fn the_best_stays_and_the_latest_work_is_kept() {
    let mut player = open(TRY);
    play(&mut player, "AB AC BC");
    let solved = grader(TRY).progress("", &player.link(), false, 4096).unwrap();
    player.command(Command::Restart);
    finish(&mut player);
    let helped = grader(TRY).progress(&solved.record, &player.link(), false, 4096).unwrap();
    assert_eq!((helped.score, helped.done), (1.0, true));
    assert_eq!(resume(TRY, &helped.record).grade().unwrap().score, 0);
}

#[test]
fn work_that_is_too_long_is_graded_but_not_kept() {
    let mut player = open(TRY);
    play(&mut player, "AB");
    let short = grader(TRY).progress("", &player.link(), false, 100).unwrap();
    (0..50).for_each(|_| play(&mut player, "BA AB"));
    play(&mut player, "AC BC");
    let long = grader(TRY).progress(&short.record, &player.link(), false, 100).unwrap();
    assert!(long.done && long.record.len() <= 100);
    assert_eq!(resume(TRY, &long.record).status().step, "1");
}

#[test]
fn a_record_belongs_to_one_assignment() {
    let set = "puzzle=classic&disks=4&mode=quiz&questions=4";
    let player = sit(&format!("{set}&seed=own"), [true; 3]);
    let record = grader(set).progress("", &player.link(), false, 4096).unwrap().record;
    assert_eq!(resume(set, &record).grade(), player.grade());
    for other in [
        set.replace("disks=4", "disks=5"),
        set.replace("&questions=4", ""),
        set.replace("quiz", "try"),
        format!("{set}&ask=call"),
        format!("{set}&seed=set"),
    ] {
        let fresh = resume(&other, &record);
        assert_eq!(fresh.submission(), None, "{other}");
        assert_eq!(
            grader(&other).progress(&record, &fresh.link(), false, 4096).unwrap().score,
            0.0
        );
    }
    for faulty in ["score=9&of=0#puzzle=classic", "puzzle=classic&disks=4&responses=~99", "#", "🙂"]
    {
        assert_eq!(resume(set, faulty).link().get("seed"), Some("fresh"), "{faulty}");
    }
}

#[test]
fn what_the_teacher_did_is_not_the_student_s() {
    for set in [
        format!("{TRY}&attempt=0_1-2_1-3_2-3"),
        format!("disks=2&{CHALLENGE}&best=5-3x3"),
        "mode=quiz&seed=20270001&responses=yes~2".to_owned(),
    ] {
        assert_eq!(resume(&set, "").submission(), None, "{set}");
    }
    let set = format!("{TRY}&attempt=0_1-2");
    let mut player = resume(&set, "");
    finish(&mut player);
    assert_eq!(grader(&set).progress("", &player.link(), false, 4096).unwrap().score, 0.0);
}

#[test]
fn a_record_of_version_1_opens_whole_and_without_the_student_s_id() {
    let (set, seed) = ("disks=5&size=3&mode=quiz&questions=3", "seed=ann%40example.edu");
    let player = sit(&format!("{set}&edition=1&{seed}"), [true, true]);
    let responses = player.link().get("responses").unwrap().to_owned();
    let record = format!("puzzle=grid&disks=5&size=3&mode=quiz&{seed}&responses={responses}");
    let resumed = resume(set, &record);
    assert_eq!((resumed.grade(), resumed.position()), (player.grade(), player.position()));
    assert!(!resumed.link().to_string().contains("example"));

    let record = "puzzle=grid&disks=4&size=3&mode=try&best=3-3x3&attempt=0_1-4";
    let resumed = resume(&format!("disks=2&{CHALLENGE}&best=0-3x3"), record);
    assert_eq!((resumed.puzzle().disks(), resumed.grade().unwrap().score), (4, 3));
    assert_eq!(resumed.status().step, "1");
}
