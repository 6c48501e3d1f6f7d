//! The player's state, driven as the element drives it.

use crate::{
    model::Count,
    options::Options,
    player::{
        Command, Player,
        modes::Mood,
        pointer::PointerPhase,
        settings::{ModeName, Touched},
    },
    scene::{Size, point},
    tests::support::open,
};
use strum::VariantArray;

const FRAME: u32 = 16_667;

fn step(player: &Player) -> String {
    player.playback().step().to_string()
}

fn run(player: &mut Player, frames: u32) {
    for _ in 0..frames {
        player.advance(FRAME);
    }
}

fn play(player: &mut Player, moves: &str) {
    let pegs = player.puzzle().pegs();
    for (from, to) in moves.split(' ').filter_map(|pair| pair.split_once('>')) {
        assert!(!player.make_move(pegs.find(from), pegs.find(to).unwrap()).refused);
    }
}

fn set(player: &mut Player, fragment: &str, name: &str) {
    player.configure(&Options::parse(fragment), Touched::Only(&[name])).unwrap();
}

#[test]
fn speed_is_in_moves_a_second_at_any_size() {
    let mut player = open("speed=4&autoplay");
    run(&mut player, 130);
    assert_eq!(step(&player), "9");

    let mut player = open("puzzle=classic&disks=100&speed=1000000000000000000000&autoplay");
    player.advance(500_000);
    assert_eq!(step(&player), "500000000000000000001");
}

#[test]
fn the_fastest_speed_finishes_in_seconds() {
    for puzzle in ["puzzle=classic&disks=10000", "disks=998002&size=1000&order=convoy"] {
        let fastest = open(puzzle).outline().speeds.pop().unwrap().value;
        let mut player = open(&format!("{puzzle}&speed={fastest}&autoplay"));
        run(&mut player, 290);
        assert!(player.playback().is_playing(), "{puzzle}");
        run(&mut player, 20);
        assert!(player.playback().has_ended() && !player.playback().is_moving(), "{puzzle}");
    }
}

#[test]
fn presses_do_not_wait_for_animations() {
    let mut player = open("");
    for command in [Command::Next; 7].into_iter().chain([Command::Previous; 2]) {
        player.command(command);
    }
    assert_eq!((step(&player), player.playback().pose().1.len()), ("5".into(), 1));
    run(&mut player, 30);
    assert!(!player.playback().is_moving());
}

#[test]
fn a_convoy_plays_beat_by_beat_but_steps_move_by_move() {
    let mut player = open("disks=10&size=4&order=convoy&step=10");
    player.command(Command::Play);
    run(&mut player, 1);
    assert!(player.playback().pose().1.len() > 1);
    player.command(Command::Next);
    assert_eq!(player.playback().pose().1.len(), 1);
}

#[test]
fn a_looping_range_stays_inside_it() {
    let mut player = open("range=10-14&loop&autoplay&speed=10");
    let mut steps: Vec<_> = (0..400).map(|_| (player.advance(FRAME), step(&player)).1).collect();
    steps.dedup();
    assert_eq!(steps[..8], ["10", "11", "12", "13", "14", "10", "11", "12"]);
    assert!(player.seek("15").is_err());
}

#[test]
fn chapters_and_the_scrubber_reach_one_move_among_2_to_the_64() {
    let mut player = open("puzzle=classic&disks=64");
    let stops = [(); 3].map(|()| (player.command(Command::NextChapter), step(&player)).1);
    assert_eq!(stops, [(1u64 << 63) - 1, 1 << 63, u64::MAX].map(|stop| stop.to_string()));
    player.scrub(0.53);
    assert_eq!(step(&player), (1u64 << 63).to_string());
}

#[test]
fn player_options_are_refused_by_name() {
    for (fragment, name) in [
        ("step=21", "step"),
        ("range=5-21", "range"),
        ("range=9-3", "range"),
        ("range=5-9&step=2", "step"),
        ("speed=0", "speed"),
        ("loop=maybe", "loop"),
        ("view=binary", "view"),
        ("puzzle=classic&pegs=4&view=graph", "view"),
        ("zoom=0.5", "zoom"),
        ("call=0", "call"),
        ("call=2-ends", "call"),
        ("code=rust", "code"),
        ("attempt=0_1-9", "attempt"),
        ("attempt=0_1-99", "attempt"),
    ] {
        assert_eq!(Player::new(&Options::parse(fragment)).err().expect(fragment).option, name);
    }
}

#[test]
fn an_attempt_survives_watching_and_travels_in_a_link() {
    let mut player = open("puzzle=classic&disks=3&step=2&mode=try");
    play(&mut player, "B>A C>B B>C");
    player.command(Command::Previous);
    let position = player.position();
    set(&mut player, "puzzle=classic&disks=3&mode=watch", "mode");
    assert_eq!(step(&player), "2");
    set(&mut player, "puzzle=classic&disks=3&mode=try", "mode");
    assert_eq!(player.position(), position);
    assert_eq!(open(&player.link().to_string()).position(), position);
}

#[test]
fn a_lost_grid_is_named_at_once_and_can_be_rescued() {
    let mut player = open("disks=3&mode=try");
    play(&mut player, "1,1>1,2 1,2>1,3 1,3>2,3");
    assert_eq!(player.status().mood, Mood::Plain);
    play(&mut player, "2,3>3,3");
    assert_eq!(player.status().mood, Mood::Bad);
    play(&mut player, "1,1>2,1");
    player.command(Command::BackToWinnable);
    assert_eq!(step(&player), "3");
    player.command(Command::Finish);
    run(&mut player, 400);
    assert!(player.puzzle().is_goal(&player.position()));
    assert_eq!(
        player.status().caption.sentence(),
        "Solved, with help. 12 moves is optimal. You chose 3 of the moves yourself, and took 0 hints."
    );
}

#[test]
fn no_sequence_of_inputs_breaks_a_player() {
    let mut random = fastrand::Rng::with_seed(5);
    for puzzle in [
        "disks=5&size=3",
        "disks=7&size=3",
        "disks=40&size=60&order=convoy&range=7-999&loop",
        "puzzle=classic&disks=0",
        "puzzle=classic&disks=70&view=binary&range=5-50",
        "puzzle=classic&disks=7&view=graph&rule=cyclic",
        "puzzle=classic&disks=9&pegs=13&view=recursion",
        "puzzle=balls&pegs=1",
        "puzzle=balls&pegs=70",
    ] {
        let mut player = open(puzzle);
        for _ in 0..1500 {
            let at = point(random.f32() * 820.0 - 10.0, random.f32() * 470.0 - 10.0);
            match random.u8(..20) {
                0 => set(
                    &mut player,
                    &format!(
                        "{puzzle}&mode={}",
                        ["watch", "why", "try", "quiz", "code"][random.usize(..5)]
                    ),
                    "mode",
                ),
                1 => player.resize(Size { width: at.x.abs() + 1.0, height: at.y.abs() + 1.0 }),
                2 => drop(player.scrub(random.f32() * 1.2 - 0.1)),
                3..=5 => drop(player.point(PointerPhase::Press, at)),
                6 => drop(player.point(PointerPhase::Move, at)),
                7..=9 => drop(player.point(PointerPhase::Release, at)),
                10..=12 => drop(player.advance(random.u32(..900_000))),
                _ => {
                    drop(player.command(Command::VARIANTS[random.usize(..Command::VARIANTS.len())]))
                }
            }
            assert!(!player.scene().shapes.is_empty());
            assert!(player.status().step.parse::<Count>().unwrap() <= *player.playback().last());
            let link = player.link().to_string();
            // A link holds a quiz's answers, but not how far a demonstration has played.
            match player.question() {
                Some(question) => {
                    assert!(open(&link).question().unwrap().is_like(&question), "{link}")
                }
                None if player.outline().mode == ModeName::Quiz => {}
                None => assert_eq!(open(&link).position(), player.position(), "{link}"),
            }
        }
    }
}
