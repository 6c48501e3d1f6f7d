//! The proof as a walk: that it is true, and how it is entered, left, linked and exported.

use crate::{
    model::{Count, NamedPosition, Outlook},
    options::Options,
    player::{
        Command, Player,
        editing::edit,
        settings::{ModeName, Touched},
    },
    render::{
        Still,
        document::{Document, DocumentKind},
        estimate::Medium,
        film::Film,
        svg::svg,
    },
    scene::{Action, Size, Theme},
    tests::support::{open, puzzle},
};
use serde_json::json;

fn sentences(link: &str) -> String {
    puzzle(link).proof().iter().map(|step| step.caption.sentence() + "\n").collect()
}

fn set(player: &mut Player, link: &str, touched: &str) {
    player.configure(&Options::parse(link), Touched::Only(&[touched])).unwrap();
}

#[test]
fn the_referee_accepts_every_move_of_every_proof() {
    let mut links =
        vec!["puzzle=classic&from=CCA&to=AAC".to_owned(), "puzzle=classic&from=BCA".to_owned()];
    for size in 1..=4 {
        for other in 1..=4 {
            links.push(format!("disks={}&rows={}&cols={}", size * 2 - 1, size + 1, other + 1));
        }
        links.push(format!("puzzle=balls&pegs={size}"));
        for variant in ["pegs=3", "pegs=4", "pegs=6", "rule=adjacent", "rule=cyclic"] {
            links.extend(
                ["B", "C"].map(|to| format!("puzzle=classic&disks={}&{variant}&to={to}", size - 1)),
            );
        }
    }
    for link in links {
        for step in puzzle(&link).proof() {
            let [first, last] = &step.span;
            let mut position = step.moves.position(first);
            let length = usize::try_from(last - first).unwrap();
            for next in step.moves.moves_after(first).take(length) {
                assert_eq!(step.board.play(&mut position, next.from, next.to), Ok(next), "{link}");
            }
            assert_eq!(position, step.position(), "{link}: {}", step.caption.lead);
        }
    }
}

#[test]
fn careless_parking_loses_a_game_that_could_be_won() {
    let step = puzzle("disks=10&size=4").proof().swap_remove(8);
    assert!(step.board.solution().is_some());
    let Outlook::Stuck(blockage) = step.board.search(&step.position()) else { panic!("not stuck") };
    assert_eq!((blockage.blocked, blockage.blockers), (Some(6), vec![7]));
}

#[test]
fn the_theorem_is_stated_and_applied() {
    for (link, words) in [
        ("disks=10&size=4", "2d(n − 1) moves if d ≤ (n − 1)² + 1"),
        ("disks=10&size=4", "10 × 6 = 60 moves"),
        ("disks=10&size=4", "14 pegs on 5 diagonals. That leaves 3 × 3"),
        ("disks=4&rows=2&cols=5", "d(R + C − 2)"),
        ("disks=100&size=8", "Here 100 > 7 × 7 + 1, so it is impossible"),
        ("puzzle=classic&from=CCA&to=AAC", "The lesser of 7 and 5 is 5"),
        (
            "puzzle=classic&disks=3&rule=cyclic&to=B",
            "disks 1–2 from A to C is a smaller puzzle, with R(2) = 7",
        ),
        ("puzzle=classic&disks=3&rule=adjacent&to=B", "R(2) + 1 + Q(2) = 13"),
        ("puzzle=classic&disks=2&pegs=4", "Taking disk 1 from A to B"),
        ("puzzle=balls&pegs=4", "Balls 8 to 12 cannot touch"),
    ] {
        assert!(sentences(link).contains(words), "{link}: {}", sentences(link));
    }
}

#[test]
fn pictures_show_what_their_sentences_say() {
    let picture = |link: &str| Still::new(Options::parse(link), Theme::Light).unwrap().svg();
    assert!(picture("disks=100&size=8&why=0").contains(">× 100<"));
    assert!(picture("disks=100&size=8&why=9").contains("nowhere to park"));
    let region = picture("disks=100&size=8&why=10");
    assert_eq!([region.matches("#dde7fb").count(), region.matches("#f0efe9").count()], [1, 0]);
    let diagonals = picture("disks=10&size=4&why=4");
    let spared: Vec<_> = diagonals.split(" − 1</text>").map(|text| text.chars().last()).collect();
    assert_eq!(spared[..5], ['2', '3', '4', '3', '2'].map(Some));
    let aside = open("puzzle=classic&disks=6&pegs=4&why=2");
    let position = json!(NamedPosition(aside.puzzle().pegs(), &aside.position()));
    assert_eq!(position, json!({"A": [6, 5, 4], "B": [3, 2, 1]}));
}

#[test]
fn leaving_the_proof_returns_to_the_step_or_the_attempt() {
    for link in
        ["disks=10&size=4&step=22", "disks=5&mode=try&attempt=0_1-2", "disks=99&size=40&zoom=4"]
    {
        let mut player = open(link);
        let before = (player.link(), player.position(), player.status().caption);
        set(&mut player, &format!("{link}&why=3"), "why");
        for command in [Command::Next, Command::ZoomIn] {
            player.command(command);
        }
        assert_eq!(open(&player.link().to_string()).status().counter, "Step 4 of 10");
        set(&mut player, link, "why");
        assert_eq!((player.link(), player.position(), player.status().caption), before);
    }
}

#[test]
fn the_view_opens_the_proof_unless_a_place_is_named() {
    for (link, mode) in [
        ("view=why", ModeName::Why),
        ("view=why&step=7", ModeName::Watch),
        ("view=why&mode=try", ModeName::Try),
        ("view=why&why=3&answers=hidden", ModeName::Watch),
        ("why=3&mode=quiz&seed=1", ModeName::Quiz),
    ] {
        assert_eq!(open(link).outline().mode, mode, "{link}");
    }
    let mut player = open("step=7");
    set(&mut player, "step=7&view=why", "view");
    assert_eq!(player.outline().mode, ModeName::Why);
    set(&mut player, "step=7", "view");
    assert_eq!(player.status().counter, "Move 7 of 20");
}

#[test]
fn a_range_confines_the_proof_and_a_wrong_step_is_refused() {
    let mut player = open("why-range=3-4");
    player.command(Command::Last);
    assert_eq!(player.link().to_string(), "puzzle=grid&why=4&why-range=3-4&mode=why");
    for link in ["why=11", "why=x", "why=-1", "why-range=4-3", "why=2&why-range=3-4"] {
        let error = Player::new(&Options::parse(link)).err().expect(link);
        assert!(error.message.contains("takes steps of the proof from"), "{link}");
    }
}

#[test]
fn another_puzzle_keeps_the_step_of_the_proof() {
    let edited = edit(&Options::parse("disks=5&why=4"), &Options::parse("disks=6")).unwrap();
    assert_eq!(edited.link.unwrap().get("why"), Some("4"));
    let player = open("disks=5&why=10");
    let plot = player.scene_at(player.playback(), Still::SIZE);
    let Action::Open(link) = &plot.links[0].1 else { panic!("the plot opens no puzzle") };
    assert!(open(&link.to_string()).status().caption.lead.starts_with("Which puzzles"));
}

#[test]
fn disks_move_during_a_step() {
    let step = puzzle("disks=10&size=4").proof().swap_remove(5);
    let size = Size { width: 800.0, height: 450.0 };
    let [early, late, end] =
        [0.3, 0.6, 1.0].map(|time| svg(&step.draw(size, time), Theme::Light, ""));
    assert!(early != late && late != end);
}

#[test]
fn the_whole_proof_is_exported_like_a_range() {
    let still =
        || Still::new(Options::parse("disks=5&why=0"), Theme::Light).unwrap().captioned(true);
    let whole = || [Count::ZERO, 10u32.into()];
    let strip: String = Document::new(still(), DocumentKind::Filmstrip, whole()).collect();
    assert_eq!(strip.matches("<figure").count(), 11);
    let slides: String = Document::new(still(), DocumentKind::Beamer, whole()).collect();
    assert!(slides.is_ascii() && slides.contains("only<11|"));
    assert_eq!(still().estimate(Medium::Gif, &whole()).offer, None);
    let film: u32 = Film::new(still(), whole()).map(|frame| frame.milliseconds).sum();
    assert!((80_000..90_000).contains(&film), "{film} ms");
}
