//! One drag takes a disk as far as it can go, and a touch begins Try it.

use super::survey::{DESKTOP, Survey, shown};
use crate::{
    model::{Count, Peg, Position},
    player::{Command, Player, pointer::PointerPhase, settings::ModeName},
    puzzles::Puzzle,
    scene::{Point, Viewport},
    tests::support::{after, legal_moves, puzzle},
};

fn middle_of(player: &Player, peg: Peg) -> Point {
    player.puzzle().lattice(&Viewport::whole(DESKTOP)).cell(peg).at(0.5, 0.8)
}

fn top_disk(player: &mut Player, peg: Peg) -> Point {
    let disk = player.position().top(peg).unwrap();
    Survey::of(player.scene()).disk(disk).unwrap()
}

fn drag(player: &mut Player, from: Peg, to: Peg) {
    let (start, end) = (top_disk(player, from), middle_of(player, to));
    player.point(PointerPhase::Press, start);
    player.point(PointerPhase::Move, end);
    player.point(PointerPhase::Release, end);
}

#[test]
fn ten_disks_take_nineteen_drags_from_watching() {
    let mut player = shown("disks=10&size=4", DESKTOP);
    let solution = puzzle("disks=10&size=4").solution().unwrap();
    let moves: Vec<_> = solution.moves_after(&Count::ZERO).collect();
    let trips: Vec<_> = moves.chunk_by(|one, next| one.disk == next.disk).collect();
    assert_eq!(trips.len(), 19);
    for trip in trips {
        drag(&mut player, trip[0].from.unwrap(), trip[trip.len() - 1].to);
    }
    assert_eq!(player.status().caption.sentence(), "Solved! 60 moves is optimal.");
}

/// By the referee alone.
fn fewest_moves(puzzle: &dyn Puzzle, position: &Position, from: Peg, to: Peg) -> Option<u32> {
    let mut reached = vec![(position.clone(), from)];
    for moves in 1..8 {
        let onward = |(position, at): &(Position, Peg)| {
            let own = legal_moves(puzzle, position).into_iter().filter(|it| it.from == Some(*at));
            own.map(|next| (after(position, next), next.to)).collect::<Vec<_>>()
        };
        reached = reached.iter().flat_map(onward).collect();
        if reached.iter().any(|(_, at)| *at == to) {
            return Some(moves);
        }
    }
    None
}

#[test]
fn a_drag_makes_the_shortest_trip_exactly_where_there_is_one() {
    let mut random = fastrand::Rng::with_seed(4);
    for link in
        ["disks=6&rows=3&cols=4", "puzzle=classic&rule=cyclic", "puzzle=classic&rule=adjacent"]
    {
        let (rules, mut made) = (puzzle(link), 0);
        for _ in 0..20 {
            let mut player = shown(&format!("{link}&mode=try"), DESKTOP);
            for _ in 0..12 {
                let (position, before) = (player.position(), player.playback().step().clone());
                let from = random.choice(position.occupied().collect::<Vec<_>>()).unwrap();
                let to = (from + random.u32(1..rules.pegs().count())) % rules.pegs().count();
                player.command(Command::Cancel);
                // Keys, since a tower may cover the peg behind it.
                for peg in [from, to] {
                    let [_, cols] = rules.pegs().sides();
                    let keys = [Command::CursorUp, Command::CursorLeft].repeat(4).into_iter();
                    let keys = keys.chain([Command::CursorDown].repeat((peg / cols) as usize));
                    let keys = keys.chain([Command::CursorRight].repeat((peg % cols) as usize));
                    keys.chain([Command::Choose]).for_each(|key| drop(player.command(key)));
                }
                let moves = fewest_moves(&*rules, &position, from, to).unwrap_or(0);
                assert_eq!(*player.playback().step(), before + moves, "{}", player.link());
                assert_eq!(
                    shown(&player.link().to_string(), DESKTOP).position(),
                    player.position()
                );
                made += usize::from(moves > 1);
            }
        }
        assert!(made > 10, "{link}");
    }
}

#[test]
fn a_trip_that_cannot_be_made_says_why() {
    for (attempt, from, to, reason) in [
        ("0_1-2_2-5", 4, 0, "moves one peg right or down"),
        ("0_1-2", 0, 2, "Disk 2 has no free way to (1, 3)."),
        ("0_1-2_2-5", 0, 4, "Disk 1 is on (2, 2)"),
        ("0_1-2_2-3_3-6_6-9", 0, 8, "cannot go on the smaller disk 1"),
    ] {
        let mut player = shown(&format!("disks=3&mode=try&attempt={attempt}"), DESKTOP);
        drag(&mut player, from, to);
        let sentence = player.status().caption.sentence();
        assert!(sentence.starts_with("Not allowed.") && sentence.contains(reason), "{sentence}");
    }
}

#[test]
fn a_touch_begins_trying_only_with_a_way_back_and_never_replaces_a_game() {
    for (link, mode, step) in [
        ("step=4", ModeName::Try, "5"),
        ("step=4&attempt=0_1-4", ModeName::Try, "1"),
        ("step=4&controls=minimal", ModeName::Watch, "4"),
        ("step=4&mode=code&task=contest", ModeName::Code, "4"),
    ] {
        let mut player = shown(link, DESKTOP);
        drag(&mut player, 0, 1);
        assert_eq!((player.outline().mode, &*player.status().step), (mode, step), "{link}");
    }
}
