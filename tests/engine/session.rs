//! The player's state, driven as the element drives it.

use hanoi_grid::{
    Count,
    options::Options,
    scene::{Size, point},
    session::Session,
};

const FRAME: u32 = 16_667;

fn open(fragment: &str) -> Session {
    Session::new(Options::parse(fragment)).unwrap_or_else(|error| panic!("{fragment}: {error}"))
}

fn step(session: &Session) -> String {
    session.playback().step().to_string()
}

fn run(session: &mut Session, frames: u32) {
    for _ in 0..frames {
        session.advance(FRAME);
    }
}

fn play(session: &mut Session, moves: &str) {
    let pegs = session.puzzle().pegs();
    for (from, to) in moves.split(' ').filter_map(|pair| pair.split_once('>')) {
        session.try_move(pegs.find(from), pegs.find(to).unwrap()).unwrap();
    }
}

fn set(session: &mut Session, fragment: &str, name: &str) {
    session.configure(Options::parse(fragment), &|touched| touched == name).unwrap();
}

#[test]
fn speed_is_in_moves_a_second_at_any_size() {
    let mut session = open("speed=4&autoplay");
    run(&mut session, 130);
    assert_eq!(step(&session), "9");

    let mut session = open("puzzle=classic&disks=100&speed=1000000000000000000000&autoplay");
    session.advance(500_000);
    assert_eq!(step(&session), "500000000000000000001");
}

#[test]
fn the_fastest_speed_finishes_in_seconds() {
    for puzzle in ["puzzle=classic&disks=10000", "disks=998002&size=1000&order=convoy"] {
        let fastest = open(puzzle).outline().speeds.pop().unwrap().value;
        let mut session = open(&format!("{puzzle}&speed={fastest}&autoplay"));
        run(&mut session, 290);
        assert!(session.playback().is_playing(), "{puzzle}");
        run(&mut session, 20);
        assert!(session.playback().has_ended() && !session.playback().is_moving(), "{puzzle}");
    }
}

#[test]
fn presses_do_not_wait_for_animations() {
    let mut session = open("");
    for command in ["next"; 7].into_iter().chain(["previous"; 2]) {
        session.command(command);
    }
    assert_eq!((step(&session), session.playback().pose().1.len()), ("5".into(), 1));
    run(&mut session, 30);
    assert!(!session.playback().is_moving());
}

#[test]
fn a_convoy_plays_beat_by_beat_but_steps_move_by_move() {
    let mut session = open("disks=10&size=4&order=convoy&step=10");
    session.command("play");
    run(&mut session, 1);
    assert!(session.playback().pose().1.len() > 1);
    session.command("next");
    assert_eq!(session.playback().pose().1.len(), 1);
}

#[test]
fn a_looping_range_stays_inside_it() {
    let mut session = open("range=10-14&loop&autoplay&speed=10");
    let mut steps: Vec<_> = (0..200).map(|_| (session.advance(FRAME), step(&session)).1).collect();
    steps.dedup();
    assert_eq!(steps[..8], ["11", "12", "13", "14", "11", "12", "13", "14"]);
    assert!(session.seek("15").is_err());
}

#[test]
fn chapters_and_the_scrubber_reach_one_move_among_2_to_the_64() {
    let mut session = open("puzzle=classic&disks=64");
    let stops = [(); 3].map(|()| (session.command("next-chapter"), step(&session)).1);
    assert_eq!(stops, [(1u64 << 63) - 1, 1 << 63, u64::MAX].map(|stop| stop.to_string()));
    session.scrub(0.53);
    assert_eq!(step(&session), (1u64 << 63).to_string());
}

#[test]
fn stepping_over_and_out_follows_the_calls() {
    let mut session = open("puzzle=classic&disks=4&view=recursion");
    let mut press = |label| (session.command(label), step(&session)).1;
    assert_eq!(["Step over"; 3].map(&mut press), ["7", "8", "15"]);
    press("first");
    press("next");
    assert_eq!(["Step out"; 4].map(press), ["1", "3", "7", "15"]);
}

#[test]
fn stepping_into_meets_the_calls_as_a_program_makes_them() {
    fn trace(disks: u32, [from, to, spare]: [char; 3], events: &mut Vec<String>) {
        if disks > 0 {
            let call = format!("hanoi({disks}, {from}, {to})");
            events.push(format!("{call} hanoi(n, from, to):"));
            trace(disks - 1, [from, spare, to], events);
            events.push(format!("{call} move disk n"));
            trace(disks - 1, [spare, to, from], events);
        }
    }
    let mut events = Vec::new();
    trace(4, ['A', 'C', 'B'], &mut events);
    let mut session = open("puzzle=classic&disks=4&view=recursion");
    for event in events {
        let (call, line) = event.split_once(") ").unwrap();
        let told = session.readout().pop().unwrap();
        assert!(told.contains(call) && told.contains(line), "{event}: {told}");
        assert_eq!(open(&session.fragment()).readout(), session.readout());
        session.command("Step into");
    }
    assert_eq!(step(&session), "15");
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
        ("attempt=0_1-9", "attempt"),
        ("attempt=0_1-99", "attempt"),
    ] {
        assert_eq!(Session::new(Options::parse(fragment)).err().expect(fragment).option, name);
    }
}

#[test]
fn an_attempt_survives_watching_and_travels_in_a_link() {
    let mut session = open("puzzle=classic&disks=3&step=2&mode=try");
    play(&mut session, "B>A C>B B>C");
    session.command("previous");
    let position = session.position();
    set(&mut session, "puzzle=classic&disks=3&mode=watch", "mode");
    assert_eq!(step(&session), "2");
    set(&mut session, "puzzle=classic&disks=3&mode=try", "mode");
    assert_eq!(session.position(), position);
    assert_eq!(open(&session.fragment()).position(), position);
}

#[test]
fn a_lost_grid_is_named_at_once_and_can_be_rescued() {
    let mut session = open("disks=3&mode=try");
    play(&mut session, "1,1>1,2 1,2>1,3 1,3>2,3");
    assert_eq!(session.status().mood, "plain");
    play(&mut session, "2,3>3,3");
    assert_eq!(session.status().mood, "bad");
    play(&mut session, "1,1>2,1");
    session.command("rescue");
    assert_eq!(step(&session), "3");
    session.command("finish");
    run(&mut session, 400);
    assert!(session.puzzle().is_goal(&session.position()));
    assert_eq!(session.status().caption.sentence(), "Solved, with help. 12 moves is optimal.");
}

#[test]
fn no_sequence_of_inputs_breaks_a_session() {
    const COMMANDS: [&str; 25] = [
        "play",
        "pause",
        "next",
        "previous",
        "first",
        "last",
        "next-chapter",
        "previous-chapter",
        "zoom-in",
        "zoom-out",
        "hint",
        "finish",
        "rescue",
        "take-over",
        "left",
        "right",
        "up",
        "down",
        "choose",
        "choose",
        "choose",
        "cancel",
        "Step into",
        "Step over",
        "Step out",
    ];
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
        let mut session = open(puzzle);
        for _ in 0..1500 {
            let at = point(random.f32() * 820.0 - 10.0, random.f32() * 470.0 - 10.0);
            match random.u8(..20) {
                0 => set(
                    &mut session,
                    &format!("{puzzle}&mode={}", ["watch", "try"][random.usize(..2)]),
                    "mode",
                ),
                1 => session.resize(Size { width: at.x.abs() + 1.0, height: at.y.abs() + 1.0 }),
                2 => session.scrub(random.f32() * 1.2 - 0.1),
                3..=5 => drop(session.press(at)),
                6 => drop(session.point(Some(at))),
                7..=9 => drop(session.release(at)),
                10..=12 => drop(session.advance(random.u32(..900_000))),
                _ => drop(session.command(COMMANDS[random.usize(..COMMANDS.len())])),
            }
            assert!(!session.scene().shapes.is_empty());
            assert!(session.status().step.parse::<Count>().unwrap() <= session.playback().last);
            assert_eq!(
                open(&session.fragment()).position(),
                session.position(),
                "{}",
                session.fragment()
            );
        }
    }
}
